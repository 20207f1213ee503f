"""The skills of taking a share of a quantity: a fraction of it, or a percentage."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd
from random import Random

from kit.course.figures import MOST_COUNTERS, Counters
from kit.course.lesson import Exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.skills.typed_answers import WORK_IT_OUT, decimal, typed_exercise
from kit.course.tasks.questions import GiveNumber
from kit.course.tasks.task import Result
from kit.language import Translator, message

_MOST_HEAPS = 5

# A fraction of a quantity. The numbers: the top, the bottom and the quantity.


def _draw_share(level: int, random: Random) -> Numbers:
    bottom = random.choice(((2, 3, 4, 5), (3, 4, 5, 10), (5, 6, 7, 8, 9))[level - 1])
    top = 1 if level == 1 else random.choice([n for n in range(2, bottom) if gcd(n, bottom) == 1])
    return top, bottom, bottom * random.randint(*((2, 6), (2, 10), (6, 12))[level - 1])


def _ask_share(numbers: Numbers, level: int, say: Translator) -> Exercise:
    top, bottom, total = numbers
    key = str(total // bottom * top)
    task = GiveNumber(key, shown=(say("fractions.ask.share", part=f"{top}/{bottom}", total=total),))
    code = "fractions.hint.share" if top == 1 else "fractions.hint.one_part_first"
    hint = message(code, total=total, n=bottom, part=f"1/{bottom}")
    picture = Counters((total,)) if level == 1 else None
    return typed_exercise(WORK_IT_OUT, task, key, hint, say, picture)


def _share_out(numbers: Numbers, say: Translator) -> Result:
    top, bottom, total = numbers
    part = total // bottom
    steps = f"{total} ÷ {bottom} = {part}", f"{top} × {part} = {top * part}"
    step = message("fractions.step.share", total=total, parts=bottom, n=top)
    is_small = total <= MOST_COUNTERS and bottom <= _MOST_HEAPS
    picture = Counters((part,) * bottom) if is_small else None
    return Result(True, (step,), steps[: 1 if top == 1 else 2], picture)


def _wrong_shares(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    top, bottom, total = numbers
    part = total // bottom
    results = {"one_part_only": part}
    if total % top == 0:
        results["fraction_upside_down"] = total // top * bottom
    if top == 1:
        results["bottom_taken_away"] = total - bottom
    for code, result in results.items():
        if result != top * part:
            yield wrong_answer(code, result, top=top, bottom=bottom)


# Percentages. The numbers: the percentage, the quantity, and 1 or −1 if that goes up or down by it.


def _draw_percentage(level: int, random: Random) -> Numbers:
    rates = (50, 25, 10), (20, 30, 40, 60, 70, 75, 5, 15), (10, 20, 25, 30, 50, 5, 15)
    rate = random.choice(rates[level - 1])
    parts = 100 // gcd(rate, 100)
    totals = [n for n in range(parts, 300, parts) if n % 100 and n > rate and n % 10 == 0]
    return rate, random.choice(totals), random.choice((1, -1)) if level == 3 else 0


def _percentage(numbers: Numbers) -> int:
    rate, total, way = numbers
    share = total * rate // 100
    return total + way * share if way else share


def _ask_percentage(numbers: Numbers, level: int, say: Translator) -> Exercise:
    rate, total, way = numbers
    key = str(_percentage(numbers))
    asked = message(f"fractions.ask.{('of', 'up', 'down')[way]}", rate=rate, total=total)
    if way:
        hint = message("fractions.hint.change", rate=rate, total=total)
        return typed_exercise(asked, GiveNumber(key), key, hint, say)
    if level == 1 or rate == 75:
        hint = message("fractions.hint.per_cent", rate=rate, fraction=str(Fraction(rate, 100)))
    else:
        hint = message("fractions.hint.ten_per_cent", total=total)
    return typed_exercise(WORK_IT_OUT, GiveNumber(key, shown=(say(asked),)), key, hint, say)


def _as_a_fraction(numbers: Numbers, say: Translator) -> Result:
    rate, total, way = numbers
    top, bottom = (rate // 10, 10) if rate % 10 == 0 and rate != 50 else _lowest(rate)
    share = total * rate // 100
    steps = [f"{total} ÷ {bottom}{f' × {top}' * (top > 1)} = {share}"]
    if way:
        steps.append(f"{total} {'+' if way > 0 else '−'} {share} = {_percentage(numbers)}")
    step = message("fractions.step.per_cent", rate=rate, fraction=f"{top}/{bottom}")
    return Result(True, (step,), tuple(steps))


def _lowest(rate: int) -> tuple[int, int]:
    return Fraction(rate, 100).as_integer_ratio()


def _wrong_percentages(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    rate, total, way = numbers
    results = {"percentage_as_amount": Fraction(total + (way or -1) * rate)}
    if way:
        results["change_only"] = Fraction(total * rate, 100)
    elif total * 10 % rate == 0:
        results["divided_by_percentage"] = Fraction(total, rate)
    for code, result in results.items():
        if result != _percentage(numbers):
            yield wrong_answer(code, decimal(result, say), rate=rate)


SKILLS = (
    Skill(
        code="fraction_of",
        area="fractions",
        ages=(8, 10),
        seconds=30,
        needs=("division",),
        mistakes=("one_part_only", "bottom_taken_away", "fraction_upside_down"),
        draw=_draw_share,
        ask=_ask_share,
        work_through=_share_out,
        wrong_answers=_wrong_shares,
    ),
    Skill(
        code="percentages",
        area="fractions",
        ages=(11, 13),
        seconds=35,
        needs=("fraction_of",),
        mistakes=("divided_by_percentage", "percentage_as_amount", "change_only"),
        draw=_draw_percentage,
        ask=_ask_percentage,
        work_through=_as_a_fraction,
        wrong_answers=_wrong_percentages,
    ),
)
