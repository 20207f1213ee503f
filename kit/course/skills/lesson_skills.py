"""Tells which skill an exercise of a lesson tries, from its task alone."""

import re
from contextlib import suppress

from kit.course.lesson import Exercise
from kit.course.skills.classifying import SkillAtLevel, skills_of
from kit.course.tasks.drawings import FindAxes, Reflect
from kit.course.tasks.fillings import NUMBER_GAP, SYMBOL_GAP, true_answers
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import FillGaps, TrueOrFalse
from kit.rules.drawing.elements import Line
from kit.rules.game import Refusal
from kit.rules.sums.tiles import as_faces

_DECIMAL, _FRACTION = r"(?:\d+(?:[.,]\d+)?|□)", r"(?:\d+|□)÷(?:\d+|□)"
_SIGNED = r"(?:-?\d+|\(-\d+\))"
# Each skill, with the look of its lines once `as_faces` has made a division of each bar.
_LINES = {
    "equivalent_fractions": rf"{_FRACTION}={_FRACTION}",
    "add_fractions": rf"{_FRACTION}[-+]{_FRACTION}=(?:□|{_FRACTION})",
    "multiply_fractions": rf"{_FRACTION}×{_FRACTION}=(?:□|{_FRACTION})",
    "scale_decimals": rf"(?=.*[.,]){_DECIMAL}[×÷]10+={_DECIMAL}",
    "add_decimals": rf"(?=.*[.,]){_DECIMAL}[-+]{_DECIMAL}={_DECIMAL}",
    "add_negatives": rf"(?=-|.*\(-){_SIGNED}[-+]{_SIGNED}=□",
    "multiply_negatives": rf"(?=-|.*[(×÷]-){_SIGNED}[×÷]{_SIGNED}=□",
}
_USUAL_LEVEL = 2


def skill_of_exercise(exercise: Exercise) -> SkillAtLevel | None:
    """Return an exercise's skill and level, or None if it is not plainly about one."""
    match task := exercise.task:
        case Reflect(backdrop):
            axes = [axis for axis in backdrop.dashed if isinstance(axis, Line)]
            is_hard = len(axes) > 1 or any(map(_is_slanting, axes))
            return "reflection", 3 if is_hard else _USUAL_LEVEL
        case FindAxes():
            return "axes_of_symmetry", _USUAL_LEVEL
        case Solve(equation):
            return _of_equation("".join(equation.split()).replace("−", "-"))
        case TrueOrFalse(line):
            return _of_sum(line)
        case FillGaps() | FillNumbers():
            return _of_gaps(task)
    return None


def _is_slanting(line: Line) -> bool:
    return line.start[0] != line.end[0] and line.start[1] != line.end[1]


def _of_equation(equation: str) -> SkillAtLevel | None:
    sides = [side for side in equation.split("=") if "x" in side]
    is_linear = re.fullmatch(r"[-+×*÷/()x\d.,=]+", equation) and not re.search(
        r"[÷/]\(?\d*x|[x)][×*]?[x(]", equation
    )
    if not (is_linear and sides):
        return None
    level = 3 if re.search(r"[(÷/]", equation) else _USUAL_LEVEL
    if len(sides) > 1:
        return "x_on_both_sides", level
    if re.fullmatch(r"x[-+÷/][\d.,]+|[\d.,]+[+×*]?x", sides[0]):
        return "one_step_equations", _USUAL_LEVEL
    return "two_step_equations", level


def _of_gaps(task: FillGaps | FillNumbers) -> SkillAtLevel | None:
    line = as_faces("".join(task.pattern.split()))
    for skill, look in _LINES.items():
        if re.fullmatch(look, line):
            return skill, _USUAL_LEVEL
    # With several gaps, the pupil chooses the numbers, and so how hard it is.
    if isinstance(task, FillGaps) and line.count(NUMBER_GAP) == 1 and SYMBOL_GAP not in line:
        for answer in true_answers(line, task.rules, "en"):
            with suppress(Refusal):
                return _of_sum(task.filled(answer, "en"))
    return None


def _of_sum(line: str) -> SkillAtLevel | None:
    return next(iter(skills_of(line)), None)
