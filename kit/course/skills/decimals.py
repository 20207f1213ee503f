"""The skills of decimals: comparing them, adding them, and × or ÷ by 10, 100 and 1000."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from random import Random

from kit.coach.mistakes import columns
from kit.course.lesson import Exercise, Key
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.skills.typed_answers import WORK_IT_OUT, decimal, typed_exercise
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.questions import Choose
from kit.course.tasks.task import Answer, Option, Result
from kit.language import Translator, message
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import with_mark_of

_ONE = 1000  # A question's numbers are in thousandths.


def _written(thousandths: int, say: Translator, places: int = 0) -> str:
    """Write a number, with zeros at the end if it has fewer than so many decimal places."""
    places = max(places, _places(thousandths))
    whole, part = divmod(thousandths, _ONE)
    return with_mark_of(say.language, f"{whole}.{part:03}"[: places - 3 or None].rstrip("."))


def _places(thousandths: int) -> int:
    return len(f"{thousandths % _ONE:03}".rstrip("0"))


def _decimal_part(thousandths: int) -> int:
    """Read the digits after the point as a whole number: 35 for 1.35."""
    return thousandths % _ONE // int(10 ** (3 - _places(thousandths)))


def _with_places(places: int, low: int, high: int, random: Random) -> int:
    """Draw a number from `low` up to `high` that has just so many decimal places."""
    step = int(10 ** (3 - places))
    while _places(number := random.randrange(low, high, step)) != places:
        pass
    return number


# Comparing. The numbers: 1 if the smallest is asked for, then the options.


def _draw_options(level: int, random: Random) -> Numbers:
    low = random.randint(1, 9) * _ONE if level > 1 else 0
    high = low + _ONE
    if level == 3:  # They are close together, and some have a 0 after the point.
        low += random.choice((0, 0, 100, 300, 500, 700))
        high = low + 300
    lengths = ((1, 2, random.randint(1, 2)), (1, 2, 3), (1, 2, 3, random.randint(2, 3)))[level - 1]
    while len(options := {_with_places(n, low, high, random) for n in lengths}) < len(lengths):
        pass
    return int(level == 3 and random.random() < 0.5), *random.sample(sorted(options), len(options))


def _picked(numbers: Numbers, size: Callable[[int], tuple[int, int]] = lambda n: (0, n)) -> int:
    """Return the option that is picked by whoever tells a number's size like this."""
    return (min if numbers[0] else max)(numbers[1:], key=size)


def _ask_which(numbers: Numbers, level: int, say: Translator) -> Exercise:
    texts, key = [_written(n, say) for n in numbers[1:]], _written(_picked(numbers), say)
    return Exercise(
        say("decimals.ask.smallest" if numbers[0] else "decimals.ask.largest"),
        Choose(tuple(Option(text, text) for text in texts), (key,)),
        hints=(say("decimals.hint.compare"),),
        key=Key(Answer(key)),
    )


def _put_in_order(numbers: Numbers, say: Translator) -> Result:
    places = max(map(_places, numbers[1:]))
    order = " < ".join(_written(n, say, places) for n in sorted(numbers[1:]))
    return Result(True, (message("decimals.step.compare"),), (order,))


def _wrong_picks(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    right = _picked(numbers)
    picks = {
        "longer_is_larger": _picked(numbers, lambda n: (_decimal_part(n), n)),
        "shorter_is_larger": _picked(numbers, lambda n: (-_places(n), n)),
    }
    return (wrong_answer(code, _written(n, say)) for code, n in picks.items() if n != right)


# Adding. The numbers: the two terms, of which the second is negative in a subtraction.


def _draw_terms(level: int, random: Random) -> Numbers:
    if level == 1:  # Tenths that make more than a whole.
        tenths = random.randint(3, 9)
        parts = tenths, random.randint(11 - tenths, 9)
        return tuple(random.randint(0, 4) * _ONE + part * 100 for part in parts)
    if level == 2:
        return tuple(_with_places(n, 0, 9 * _ONE, random) for n in random.sample((1, 2), 2))
    first = _with_places(random.choice((0, 1, 1)), 5 * _ONE, 20 * _ONE, random)
    return first, -_with_places(2, _ONE, 5 * _ONE, random)


def _sum_of(a: str, b: str, numbers: Numbers) -> str:
    return f"{a} {'+' if numbers[1] > 0 else '−'} {b}"


def _ask_sum(numbers: Numbers, level: int, say: Translator) -> Exercise:
    a, b = (_written(abs(n), say) for n in numbers)
    task = FillNumbers(f"{_sum_of(a, b, numbers)} = □".replace(" ", ""))
    hint = message("decimals.hint.tenths" if level == 1 else "decimals.hint.line_up")
    return typed_exercise(WORK_IT_OUT, task, _written(sum(numbers), say), hint, say)


def _add_in_columns(numbers: Numbers, say: Translator) -> Result:
    places, total = max(map(_places, numbers)), sum(numbers)
    a, b, result = (str(abs(n) // 10 ** (3 - places)) for n in (*numbers, total))
    code = "decimals.step.in_tenths" if places == 1 else "decimals.step.in_hundredths"
    step = message(code, sum=f"{_sum_of(a, b, numbers)} = {result}")
    a, b = (_written(abs(n), say, places) for n in numbers)
    return Result(True, (step,), (f"{_sum_of(a, b, numbers)} = {_written(total, say)}",))


def _wrong_sums(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    a, b = numbers[0], abs(numbers[1])
    unit = int(10 ** (3 - max(map(_places, numbers))))
    if numbers[1] < 0:
        results = {
            "last_digit_brought_down": [a - b + 2 * (b % 100)] if _places(a) else [],
            "smaller_from_larger": [
                n * unit for n in columns.smaller_from_larger(a // unit, b // unit)
            ],
        }
    else:
        apart = Fraction(f"{a // _ONE + b // _ONE}.{_decimal_part(a) + _decimal_part(b)}")
        results = {
            "decimal_parts_apart": [int(apart * _ONE)],
            "points_not_lined_up": [sum(n // 10 ** (3 - _places(n)) for n in numbers) * unit],
            "carry_forgotten": [n * unit for n in columns.carry_forgotten(a // unit, b // unit)],
        }
    for code, found in results.items():
        yield from (wrong_answer(code, _written(n, say)) for n in found if n != sum(numbers))


# × and ÷. The numbers: the first one, and how many places its digits go left.


def _draw_scaling(level: int, random: Random) -> Numbers:
    shift = random.choice(((1,), (2, -1, -1, -2), (2, 3, -2, -3))[level - 1])
    if shift < 0:  # The result has at most as many decimal places as the level's number.
        places = random.randint(0, level + shift)
    else:
        places = random.randint(1, 2) if level < 3 else random.randint(1, shift - 1)
    high = (10, 60, 30)[level - 1] * _ONE
    return _with_places(places, 0 if places else _ONE, high, random), shift


def _shifted(thousandths: int, shift: int) -> Fraction:
    return Fraction(thousandths, _ONE) * Fraction(10) ** shift


def _scaling(numbers: Numbers, say: Translator) -> str:
    number, shift = numbers
    return f"{_written(number, say)} {'×' if shift > 0 else '÷'} {10 ** abs(shift)}"


def _ask_scaling(numbers: Numbers, level: int, say: Translator) -> Exercise:
    pattern = f"{_scaling(numbers, say)} = □".replace(" ", "")
    task = FillNumbers(pattern, SumRules(decimals=True)) if numbers[1] < 0 else FillNumbers(pattern)
    code = "decimals.hint.times" if numbers[1] > 0 else "decimals.hint.divide"
    hint = message(code, n=10 ** abs(numbers[1]))
    return typed_exercise(WORK_IT_OUT, task, decimal(_shifted(*numbers), say), hint, say)


def _move_digits(numbers: Numbers, say: Translator) -> Result:
    shift = numbers[1]
    code = "decimals.step.left" if shift > 0 else "decimals.step.right"
    step = message(code, n=abs(shift), times=10 ** abs(shift))
    worked = f"{_scaling(numbers, say)} = {decimal(_shifted(*numbers), say)}"
    return Result(True, (step,), (worked,))


def _wrong_scalings(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    number, shift = numbers
    if shift > 0:
        yield wrong_answer("zero_added", _written(number, say) + "0" * shift)
        if whole := number // _ONE:
            scaled = whole * 10**shift * _ONE + number % _ONE
            yield wrong_answer("whole_part_scaled", _written(scaled, say))
    yield wrong_answer("moved_wrong_way", decimal(_shifted(number, -shift), say))
    if abs(shift) > 1:
        nearer = shift - 1 if shift > 0 else shift + 1
        yield wrong_answer("places_miscounted", decimal(_shifted(number, nearer), say))


SKILLS = (
    Skill(
        code="compare_decimals",
        area="fractions",
        ages=(9, 11),
        seconds=20,
        needs=("tens_and_ones",),
        mistakes=("longer_is_larger", "shorter_is_larger"),
        draw=_draw_options,
        ask=_ask_which,
        work_through=_put_in_order,
        wrong_answers=_wrong_picks,
    ),
    Skill(
        code="add_decimals",
        area="fractions",
        ages=(9, 11),
        seconds=40,
        needs=("compare_decimals", "carrying"),
        mistakes=(
            "decimal_parts_apart",
            "points_not_lined_up",
            "last_digit_brought_down",
            "carry_forgotten",
            "smaller_from_larger",
        ),
        draw=_draw_terms,
        ask=_ask_sum,
        work_through=_add_in_columns,
        wrong_answers=_wrong_sums,
    ),
    Skill(
        code="scale_decimals",
        area="fractions",
        ages=(10, 11),
        seconds=25,
        needs=("compare_decimals", "times_ten"),
        mistakes=("zero_added", "whole_part_scaled", "moved_wrong_way", "places_miscounted"),
        draw=_draw_scaling,
        ask=_ask_scaling,
        work_through=_move_digits,
        wrong_answers=_wrong_scalings,
    ),
)
