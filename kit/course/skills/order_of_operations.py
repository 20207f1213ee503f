"""The skill of doing several operations in the right order."""

from collections.abc import Iterator
from random import Random

from kit.coach.mistakes.methods import MISREADINGS
from kit.course.lesson import Exercise
from kit.course.skills.arithmetic import whole_steps
from kit.course.skills.gap_sums import gap_exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.tasks.task import Result
from kit.language import Translator, message
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import printed

# Each calculation, with its level. A question's numbers are a place in this list, then its own.
_SHAPES = (
    ("{}+{}×{}", 1),
    ("{}-{}+{}", 1),
    ("({}+{})×{}", 1),
    ("{}-{}×{}", 2),
    ("{}+{}÷{}", 2),
    ("{}÷{}×{}", 2),
    ("{}×({}+{})", 2),
    ("{}×{}+{}×{}", 3),
    ("{}+{}×({}-{})", 3),
    ("{}-{}÷{}+{}", 3),
    ("{}-({}+{})×{}", 3),
)
_LARGEST = (60, 100, 150)
_BRACKETS = SumRules(brackets=True)


def _calculation(numbers: Numbers) -> str:
    return _SHAPES[numbers[0]][0].format(*numbers[1:])


def _value(calculation: str) -> int | None:
    return steps[-1].result if (steps := whole_steps(calculation)) else None


def _draw(level: int, random: Random) -> Numbers:
    """Draw a calculation in whole numbers, which the wrong order gets wrong in whole numbers."""
    place = random.choice([place for place, (_, each) in enumerate(_SHAPES) if each == level])
    # A number that is then divided, or has something taken from it, may be larger.
    largest = [(12, 40, 40)[level - 1] if s[:1] in ("-", "÷") else 9 for s in _after_each(place)]
    while True:
        numbers = (place, *(random.randint(2, most) for most in largest))
        is_small = 0 < (_value(_calculation(numbers)) or 0) <= _LARGEST[level - 1]
        if is_small and set(_misread(numbers).values()) - {"stopped_early"}:
            return numbers


def _after_each(place: int) -> list[str]:
    return _SHAPES[place][0].split("{}")[1:]


def _misread(numbers: Numbers) -> dict[int, str]:
    """Give each wrong result with the misreading that leads to it, the most specific first."""
    calculation = _calculation(numbers)
    found: dict[int, str] = {}
    for misread, _ in MISREADINGS:
        for value in map(_value, misread(calculation, DEFAULT_RULES)):
            if value is not None and value != _value(calculation):
                found.setdefault(value, misread.__name__)
    return found


def _ask(numbers: Numbers, level: int, say: Translator) -> Exercise:
    calculation = _calculation(numbers)
    signs = set(calculation)
    has_priority = signs & set("+-") and signs & set("×÷")
    hint = "brackets" if "(" in signs else "priority" if has_priority else "in_turn"
    rules = _BRACKETS if "(" in signs else DEFAULT_RULES
    result = whole_steps(calculation)[-1].result
    return gap_exercise(
        f"{calculation}=□", result, message(f"skills.hint.{hint}"), say, None, rules
    )


def _work_through(numbers: Numbers, say: Translator) -> Result:
    steps = whole_steps(_calculation(numbers))
    sums = tuple(printed(f"{each.a}{each.sign}{each.b}={each.result}") for each in steps)
    return Result(True, (message("mistakes.step.in_order", steps=sums),))


def _wrong_answers(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    return (wrong_answer(code, value) for value, code in _misread(numbers).items())


SKILLS = (
    Skill(
        code="order_of_operations",
        area="calculating",
        ages=(10, 12),
        seconds=30,
        needs=("equals", "division"),
        mistakes=("left_to_right", "brackets_ignored", "right_first", "stopped_early"),
        draw=_draw,
        ask=_ask,
        work_through=_work_through,
        wrong_answers=_wrong_answers,
    ),
)
