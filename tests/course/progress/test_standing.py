"""A pupil's standing in a skill, and what the teacher is told to reteach."""

from datetime import date, timedelta

import pytest

from kit.course.progress.attempt import Attempt
from kit.course.progress.reteaching import to_reteach
from kit.course.progress.standing import standings, trend

DAY = date(2026, 9, 7)
NAMED = {"c": "carry_forgotten", "s": "columns_side_by_side", "n": "next_fact"}


def tries(marks, day=0, skill="carrying", level=2, **others):
    """Read + as right, - as wrong, and a letter as a named mistake."""
    when = DAY + timedelta(day)
    return [
        Attempt(when, skill, level, mark == "+", f"line {n}", NAMED.get(mark, ""), **others)
        for n, mark in enumerate(marks)
    ]


def standing(attempts, day=0):
    return standings(attempts, DAY + timedelta(day))["carrying"]


@pytest.mark.parametrize(
    ("marks", "status", "habit"),
    [
        ("++", "too_little", ""),
        ("cc", "too_little", ""),
        ("+++", "secure", ""),
        ("+-+-", "learning", ""),
        ("+++++++c++", "secure", ""),
        ("c+cc", "needs_help", "carry_forgotten"),
        ("c+c+c+c+", "needs_help", "carry_forgotten"),
        ("c+++c+++c+++", "learning", ""),
        ("cscs", "needs_help", ""),
        ("nnnn", "needs_help", ""),
        ("cccc++++++++", "learning", ""),
    ],
)
def test_status_and_habit(marks, status, habit):
    found = standing(tries(marks))
    assert (found.status, found.habit) == (status, habit)
    assert (found.right, found.tries) == (marks.count("+"), len(marks))


def test_hard_questions_count_for_more_and_hints_and_chosen_sums_for_less():
    plain = standing(tries("++++")).chance
    assert standing(tries("++++", level=3)).chance > plain
    for less in ({"level": 1}, {"hints": 1}, {"is_chosen": True}):
        assert standing(tries("++++", **less)).chance < plain
    assert standing(tries("++++", is_chosen=True)).status == "too_little"


def test_old_answers_fade():
    assert standing(tries("ccc"), day=7).habit
    assert (standing(tries("ccc"), day=90).status, standing(tries("ccc"), day=90).habit) == (
        "too_little",
        "",
    )
    soon, late = (standing(tries("+" * 12) + tries("-", day), day).chance for day in (1, 200))
    assert late < soon


def test_a_skill_rests_longer_after_each_good_day_and_not_after_a_miss():
    def rest(attempts):
        last = (attempts[-1].day - DAY).days
        return next(n for n in range(99) if standing(attempts, last + n).is_due)

    days = [each for day in range(9) for each in tries("+", day)]
    assert [rest(days[:n]) for n in (1, 2, 3, 9)] == [2, 4, 8, 32]
    assert rest(days + tries("-+", 9)) == 1


def test_the_trend_has_a_point_for_each_day_and_ends_on_the_standing():
    attempts = tries("--") + tries("+", 1, "bonds") + tries("+++", 2)
    (first, low), (last, high) = trend(attempts, "carrying")
    assert (first, last) == (DAY, DAY + timedelta(2))
    assert low < high == standing(attempts, 2).chance


def test_a_long_past_is_counted_whole_and_rated_as_its_trend_is():
    attempts = [each for day in range(100) for each in tries("+-++" if day > 20 else "----", day)]
    found = standing(attempts, 99)
    assert found.tries == 400
    assert found.chance == pytest.approx(trend(attempts, "carrying")[-1][1], abs=0.001)


def test_pupils_are_grouped_by_their_mistake_with_an_example_from_each():
    attempts = {"a": tries("ccc"), "b": tries("+++"), "c": tries("----"), "d": tries("+ccc")}
    shared, weak = to_reteach(attempts, {id_: standings(a, DAY) for id_, a in attempts.items()})
    assert (shared.mistake, shared.pupils) == ("carry_forgotten", ("a", "d"))
    assert [each.line for each in shared.examples] == ["line 2", "line 3", "line 1", "line 2"]
    assert (weak.skill, weak.mistake, weak.pupils) == ("carrying", "", ("c",))
