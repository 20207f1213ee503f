"""The skills of multiplying beyond the tables: with 0 and 1, with tens, and in columns."""

from random import Random

from kit.course.skills.gap_sums import DIVIDE, TIMES, Sum, draw_sum, place_shift, sum_skill
from kit.language import Message, message
from kit.rules.sums.tiles import printed


def _with_zero_or_one(level: int, random: Random) -> Sum:
    """Multiply by 0 or 1, then divide too, then do either with large numbers."""
    n = random.randint(*((2, 9), (2, 12), (13, 500))[level - 1])
    products = [Sum(n, TIMES, 0), Sum(0, TIMES, n), Sum(n, TIMES, 1), Sum(1, TIMES, n)]
    quotients = [Sum(n, DIVIDE, 1), Sum(0, DIVIDE, n), Sum(n, DIVIDE, n)]
    return random.choice(products if level == 1 else products + 2 * quotients)


def _as_a_story(asked: Sum) -> Message:
    def count(things: str, n: int) -> Message:
        return message(f"skills.count.{things}", n=n)

    a, b = asked.a, asked.b
    if asked.operation == TIMES:
        return message("skills.hint.bags", bags=count("bags", a), marbles=count("marbles", b))
    return message("skills.hint.shares", marbles=count("marbles", a), children=count("children", b))


def _with_tens(level: int, random: Random) -> Sum:
    """Multiply or divide by 10, then by 100 too, then scale a fact of a table."""
    if level == 3:
        a, b = random.randint(2, 9) * random.choice((10, 10, 100)), random.randint(2, 9)
        sums = [Sum(a, TIMES, b), Sum(a, TIMES, 10 * b), Sum(a * b, DIVIDE, b)]
        return random.choice(sums)
    power = 10 if level == 1 else random.choice((10, 100, 100))
    n = random.randint(13, 99) * (10 if level == 2 and power == 10 else 1)
    return random.choice((Sum(n, TIMES, power), Sum(n * power, DIVIDE, power)))


def _tens_hint(asked: Sum) -> Message:
    if asked.b in (10, 100):
        return place_shift(asked)
    a, b = (int(str(number).rstrip("0")) for number in (asked.a, asked.b))
    a = a if asked.operation == TIMES else b * int(str(asked.result)[0])
    return message("skills.hint.scale", fact=printed(f"{a}{asked.sign}{b}"))


def _by_one_digit(level: int, random: Random) -> Sum:
    """Multiply two digits with no carry, then with one, then three digits."""
    longs = (range(13, 45), range(13, 100), range(112, 900))[level - 1]
    shorts = (range(2, 5), range(3, 7), range(3, 10))[level - 1]
    return draw_sum(
        random, longs, TIMES, shorts, lambda a, b: a % 10 > 0 and (a % 10 * b > 9) == (level > 1)
    )


def _by_two_digits(level: int, random: Random) -> Sum:
    longs = (range(13, 45), range(23, 100), range(112, 500))[level - 1]
    shorts = (range(11, 15), range(13, 50), range(23, 80))[level - 1]
    return draw_sum(random, longs, TIMES, shorts, lambda a, b: bool(a % 10 and b % 10))


def _in_parts(number: int, times: int) -> Message:
    """Suggest splitting a number by place value, and multiplying each part."""
    digits = enumerate(reversed(str(number)))
    parts = [f"{int(digit) * 10**place} × {times}" for place, digit in digits if digit != "0"]
    return message("skills.hint.in_parts", parts=tuple(reversed(parts)))


SKILLS = (
    sum_skill(
        code="zero_and_one",
        area="multiplying",
        ages=(8, 9),
        seconds=15,
        needs=("table_2",),
        mistakes=("times_zero", "times_one", "zero_divided", "divided_by_itself"),
        draw=_with_zero_or_one,
        hint=_as_a_story,
    ),
    sum_skill(
        code="times_ten",
        area="multiplying",
        ages=(8, 10),
        seconds=20,
        needs=("table_10",),
        mistakes=("end_zero_lost", "wrong_operation"),
        draw=_with_tens,
        hint=_tens_hint,
    ),
    sum_skill(
        code="short_multiplication",
        area="multiplying",
        ages=(8, 10),
        seconds=40,
        needs=("carrying", "table_3", "table_4"),
        mistakes=(
            "times_carry_forgotten",
            "products_side_by_side",
            "carry_added_first",
            "only_ones_multiplied",
        ),
        draw=_by_one_digit,
        hint=lambda asked: _in_parts(asked.a, asked.b),
    ),
    sum_skill(
        code="long_multiplication",
        area="multiplying",
        ages=(9, 11),
        seconds=70,
        needs=("short_multiplication", "times_ten"),
        mistakes=("row_not_shifted", "column_by_column"),
        draw=_by_two_digits,
        hint=lambda asked: _in_parts(min(asked.a, asked.b), max(asked.a, asked.b)),
    ),
)
