"""Reads an exercise that somebody wrote as a skill's question, whose wrong methods are known."""

import re
from collections.abc import Iterator
from fractions import Fraction

from kit.course.lesson import Exercise
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.gap_sums import FIRST, PLUS, SECOND, TIMES, Sum
from kit.course.skills.lesson_skills import skill_of_exercise
from kit.course.skills.question import Question
from kit.course.skills.skill import Numbers
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import FillGaps
from kit.language import Translator
from kit.rules.sums.tiles import as_faces

_WHOLE = r"[1-9]\d{0,2}"
_DECIMAL = r"\d{1,3}(?:\.\d?[1-9])?"
_LEVEL = 2
_LARGEST_BOND = 100


def question_of(exercise: Exercise) -> Question:
    """Give an exercise its skill, if it has one, and the numbers from which that would ask it."""
    skill, level = skill_of_exercise(exercise) or ("", 0)
    line = _line(exercise)
    for code, numbers in _readings(line, skill):
        if _line(SKILLS[code].ask(numbers, _LEVEL, Translator("en"))) == line:
            return Question(exercise, code, level or _LEVEL, numbers)
    return Question(exercise, skill, level)


def _line(exercise: Exercise) -> str:
    """Write a sum or an equation in one spelling, with no spaces or brackets round its numbers."""
    match exercise.task:
        case FillGaps(text) | FillNumbers(text) | Solve(text):
            line = "x".join(map(as_faces, "".join(text.split()).split("x"))).replace(",", ".")
            return re.sub(r"\((-\d+)\)", r"\1", line)
    return ""


def _readings(line: str, skill: str) -> Iterator[tuple[str, Numbers]]:
    """Yield what a line may be. The coach needs no help with a whole number's plain result."""
    if skill and (found := re.fullmatch(rf"(□|{_WHOLE})([+×])(□|{_WHOLE})=({_WHOLE})", line)):
        is_bond = found[2] == "+" and int(found[4]) <= _LARGEST_BOND
        yield from (("bonds" if is_bond else skill, each) for each in _gap_sums(found))
    elif found := re.fullmatch(rf"({_WHOLE})÷({_WHOLE})([-+×])({_WHOLE})÷({_WHOLE})=□", line):
        a, b, c, d = (int(found[n]) for n in (1, 2, 4, 5))
        c = -c if found[3] == "-" else c
        if min(b, d) > 1 and Fraction(a, b) + Fraction(c, d) > 0:
            yield "multiply_fractions" if found[3] == "×" else "add_fractions", (a, b, c, d)
    elif "." in line and (found := re.fullmatch(rf"({_DECIMAL})([-+]{_DECIMAL})=□", line)):
        a, b = (int(1000 * Fraction(term)) for term in found.groups())
        if a and b and a + b > 0:
            yield "add_decimals", (a, b)
    elif found := re.fullmatch(rf"(-?{_WHOLE})([-+])(-?{_WHOLE})=□", line):
        a, operation, b = int(found[1]), int(f"{found[2]}1"), int(found[3])
        if min(a, b, a + operation * b) < 0:
            yield "add_negatives", (a, operation, b)
    elif found := re.fullmatch(rf"({_WHOLE})?x([-+]{_WHOLE})?=(-?{_WHOLE})", line):
        times, plus, total = int(found[1] or 1), int(found[2] or 0), int(found[3])
        if skill and (times, plus) != (1, 0):
            yield skill, ((total - plus) // times, times, plus, 1, 0)


def _gap_sums(found: re.Match[str]) -> Iterator[Numbers]:
    first, sign, second, result = found.groups()
    if (first == "□") != (second == "□"):
        given = int(second if first == "□" else first)
        missing = int(result) - given if sign == "+" else int(result) // given
        a, b, gap = (missing, given, FIRST) if first == "□" else (given, missing, SECOND)
        if missing > 0:
            yield tuple(Sum(a, PLUS if sign == "+" else TIMES, b, gap))
