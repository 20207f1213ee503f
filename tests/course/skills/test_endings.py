"""The puzzles and drawings that end a series."""

from random import Random

import pytest
from msgspec.structs import replace

from kit.course.lesson import Lesson
from kit.course.skills.endings import ending_for
from kit.course.skills.question import LEVELS
from kit.course.tasks.sums import LayTiles
from kit.printouts.lessons import lesson_sheets
from kit.rules.sums.rules import SumRules


def endings(age, language="en", days=12):
    random = Random(age)
    return [ending_for(age, n, random, language).exercise for n in LEVELS for _ in range(days)]


@pytest.mark.parametrize(("age", "language"), [(6, "fr"), (9, "en"), (13, "fr")])
def test_endings_vary_and_each_has_a_hint_and_a_right_key(age, language):
    made = endings(age, language)
    assert len({type(each.task) for each in made}) == 3
    assert len({each.key.answer for each in made}) >= 30
    for each in made:
        assert each.hints
        assert each.judge(each.key.answer, language).ok


@pytest.mark.parametrize("age", [6, 9, 13])
def test_a_puzzle_keeps_to_the_sums_of_its_age(age):
    rules = {each.task.rules for each in endings(age) if isinstance(each.task, LayTiles)}
    assert rules == {SumRules.for_age(age)}


def test_every_kind_of_ending_prints_with_its_key():
    kinds = {(type(e.task), e.hints): e for e in (*endings(6), *endings(9))}.values()
    steps = tuple(replace(each, name=str(n)) for n, each in enumerate(kinds, 1))
    assert lesson_sheets(Lesson("Endings", steps)).pdf.startswith(b"%PDF")


@pytest.mark.parametrize("age", [6, 9, 13])
def test_most_puzzles_show_whole_on_a_phone(age):
    bounds = [e.key.answer.board.bounds for e in endings(age) if isinstance(e.task, LayTiles)]
    fitting = [right - left < 8 and bottom - top < 6 for left, top, right, bottom in bounds]
    assert sum(fitting) > len(fitting) / 2
