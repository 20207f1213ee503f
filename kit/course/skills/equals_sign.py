"""The skill of reading = as "is worth the same as": 8+4=□+5."""

from collections.abc import Iterator
from random import Random

from kit.course.figures import Balance
from kit.course.lesson import Exercise
from kit.course.skills.gap_sums import gap_exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.tasks.task import Result
from kit.language import Translator, message
from kit.rules.sums.tiles import printed

# A question's numbers are a place in this list, then a, b and c.
_RIGHT_SIDES = ("□+{c}", "{c}+□", "□-{c}")
_TAKING_AWAY = 2


def _draw(level: int, random: Random) -> Numbers:
    """Balance sums within 10, then within 20, then with tens or a subtraction."""
    a = random.randint(*((2, 5), (5, 11), (12, 40))[level - 1])
    b = random.randint(*((1, 5), (3, 9), (3, 9))[level - 1])
    c = random.choice([n for n in range(1, min(a + b, 11)) if n not in (a, b)] or [1])
    return random.randrange(level), a, b, c


def _missing(numbers: Numbers) -> int:
    side, a, b, c = numbers
    return a + b + c if side == _TAKING_AWAY else a + b - c


def _ask(numbers: Numbers, level: int, say: Translator) -> Exercise:
    side, a, b, c = numbers
    pattern = f"{a}+{b}={_RIGHT_SIDES[side].format(c=c)}"
    picture = Balance((a, b), (None, c)) if level == 1 else None
    hint = message("skills.hint.same_worth", a=a, b=b)
    return gap_exercise(pattern, _missing(numbers), hint, say, picture)


def _work_through(numbers: Numbers, say: Translator) -> Result:
    side, a, b, c = numbers
    second = _RIGHT_SIDES[side].format(c=c).replace("□", str(_missing(numbers)))
    step = message("skills.step.same_worth", a=a, b=b, total=a + b, second=printed(second))
    return Result(True, (step,))


def _wrong_answers(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    side, a, b, c = numbers
    yield wrong_answer("and_then", a + b)
    if side != _TAKING_AWAY:
        yield wrong_answer("all_numbers_added", a + b + c)


SKILLS = (
    Skill(
        code="equals",
        area="calculating",
        ages=(6, 8),
        seconds=30,
        needs=("adding", "bonds"),
        mistakes=("and_then", "all_numbers_added"),
        draw=_draw,
        ask=_ask,
        work_through=_work_through,
        wrong_answers=_wrong_answers,
    ),
)
