"""The skills of adding and subtracting, from number bonds to exchanging across a zero."""

from random import Random

from kit.course.figures import Balance, Counters
from kit.course.skills.arithmetic import carries, exchanges, is_across_zero
from kit.course.skills.gap_sums import FIRST, MINUS, PLUS, SECOND, Sum, draw_sum, sum_skill
from kit.language import Message, message

_DIGIT, _TWO_DIGITS, _THREE_DIGITS = range(2, 10), range(11, 100), range(101, 1000)
_ZEROS = 1 / 8  # The share of the second level's sums that add or take away 0.


def _bond(level: int, random: Random) -> Sum:
    total = random.choice(((5, 6, 7, 8, 10, 10), (9, 10, 10), (20, 20, 100))[level - 1])
    step = 10 if total == 100 else 1
    part = random.randrange(step, total, step)
    return Sum(part, PLUS, total - part, random.choice((FIRST, SECOND)) if level > 1 else SECOND)


def _bond_hint(asked: Sum) -> Message:
    if asked.result == 20 and asked.given < 10:
        return message("skills.hint.through_ten", start=asked.given)
    code = "skills.hint.tens_up" if asked.result == 100 else "skills.hint.count_up"
    return message(code, start=asked.given, total=asked.result)


def _addition(level: int, random: Random) -> Sum:
    """Add within 10, then within 20, then across 10."""
    if level == 1:
        return draw_sum(random, range(1, 8), PLUS, range(1, 5), lambda a, b: a + b <= 10)
    if level == 3:
        return draw_sum(random, _DIGIT, PLUS, range(4, 10), lambda a, b: a + b > 10)
    if random.random() < _ZEROS:
        return Sum(random.randint(3, 19), PLUS, 0)
    return draw_sum(random, range(3, 18), PLUS, range(2, 7), lambda a, b: a % 10 + b <= 10)


def _addition_hint(asked: Sum) -> Message:
    small, large = sorted((asked.a, asked.b))
    if large < 10 < asked.result:
        return message("skills.hint.make_ten", start=large, part=10 - large, n=small)
    return message("skills.hint.count_on" if small else "skills.hint.zero", start=large, n=small)


def _subtraction(level: int, random: Random) -> Sum:
    """Subtract within 10, then within 20, then across 10."""
    if level == 1:
        return draw_sum(random, range(3, 11), MINUS, range(1, 5), lambda a, b: a > b)
    if level == 3:
        return draw_sum(random, range(11, 19), MINUS, range(3, 10), lambda a, b: a % 10 < b)
    if random.random() < _ZEROS:
        return Sum(random.randint(3, 19), MINUS, 0)
    return draw_sum(random, range(6, 20), MINUS, range(2, 8), lambda a, b: a % 10 > b)


def _subtraction_hint(asked: Sum) -> Message:
    a, b = asked.a, asked.b
    if asked.result < 10 < a:
        return message("skills.hint.back_to_ten", start=a, part=a - 10, n=b)
    return message("skills.hint.count_back" if b else "skills.hint.zero", start=a, n=b)


def _no_exchange(level: int, random: Random) -> Sum:
    """Add or take away one digit within 50, then that or whole tens, then tens and ones."""
    firsts = range(21, 50 if level == 1 else 100)
    ones_or_tens = (*_DIGIT, *range(10, 70, 10))
    seconds = (_DIGIT, ones_or_tens, [n for n in _TWO_DIGITS if n % 10])[level - 1]
    if random.random() < 0.5:
        return draw_sum(random, firsts, PLUS, seconds, lambda a, b: not carries(a, b))
    return draw_sum(random, firsts, MINUS, seconds, lambda a, b: a > b and not exchanges(a, b))


def _carrying(level: int, random: Random) -> Sum:
    """Carry once within 100, then once with hundreds, then twice."""
    tops = _TWO_DIGITS if level == 1 else _THREE_DIGITS
    bottoms = (range(12, 50), range(12, 300), _THREE_DIGITS)[level - 1]
    limit, wanted = (100, 1000, 1000)[level - 1], 2 if level == 3 else 1
    return draw_sum(
        random, tops, PLUS, bottoms, lambda a, b: a + b < limit and carries(a, b) == wanted
    )


def _borrowing(level: int, random: Random) -> Sum:
    """Exchange once within 100, then once with hundreds, then twice."""
    tops = range(30, 100) if level == 1 else _THREE_DIGITS
    bottoms = (range(12, 70), range(12, 500), _THREE_DIGITS)[level - 1]

    def fits(a: int, b: int) -> bool:
        is_plain = a - b > 10 and not is_across_zero(a, b)
        return is_plain and exchanges(a, b) == (2 if level == 3 else 1)

    return draw_sum(random, tops, MINUS, bottoms, fits)


def _across_zero(level: int, random: Random) -> Sum:
    """Subtract from a number such as 305: two digits, then three. Then from one such as 4003."""
    place = 1000 if level == 3 else 100
    tops = [first * place + ones for first in range(2, 10) for ones in range(8)]
    bottoms = (range(12, 90), range(112, 790), range(112, 7900))[level - 1]
    return draw_sum(random, tops, MINUS, bottoms, lambda a, b: a - b > 100 and is_across_zero(a, b))


def _by_columns(asked: Sum) -> Message:
    code = "skills.hint.only_tens" if asked.b % 10 == 0 else "skills.hint.ones_first"
    return message(code, a=asked.a)


SKILLS = (
    sum_skill(
        code="adding",
        area="adding",
        ages=(6, 7),
        seconds=20,
        mistakes=(
            "start_counted",
            "wrong_operation",
            "digits_reversed",
            "numbers_joined",
            "zero_wipes_out",
        ),
        draw=_addition,
        hint=_addition_hint,
        picture=lambda asked: Counters((asked.a, asked.b)),
    ),
    sum_skill(
        code="bonds",
        area="adding",
        ages=(6, 7),
        seconds=20,
        mistakes=("all_numbers_added", "start_counted"),
        draw=_bond,
        hint=_bond_hint,
        picture=lambda asked: Balance((asked.a, None), (asked.result,)),
    ),
    sum_skill(
        code="subtracting",
        area="adding",
        ages=(6, 7),
        seconds=20,
        needs=("adding",),
        mistakes=("start_counted", "wrong_operation", "zero_wipes_out"),
        draw=_subtraction,
        hint=_subtraction_hint,
        picture=lambda asked: Counters((asked.a,)),
    ),
    sum_skill(
        code="tens_and_ones",
        area="adding",
        ages=(6, 7),
        seconds=25,
        needs=("adding", "subtracting"),
        mistakes=(
            "not_lined_up",
            "digits_added",
            "needless_carry",
            "needless_borrow",
            "blank_as_one",
        ),
        draw=_no_exchange,
        hint=_by_columns,
    ),
    sum_skill(
        code="carrying",
        area="adding",
        ages=(7, 8),
        seconds=35,
        needs=("tens_and_ones",),
        mistakes=("carry_forgotten", "columns_side_by_side", "wrong_digit_carried"),
        draw=_carrying,
        hint=lambda _: message("skills.hint.carry"),
    ),
    sum_skill(
        code="borrowing",
        area="adding",
        ages=(7, 9),
        seconds=40,
        needs=("tens_and_ones",),
        mistakes=("smaller_from_larger", "borrow_not_paid", "zero_for_borrow", "zero_minus_digit"),
        draw=_borrowing,
        hint=lambda _: message("skills.hint.exchange"),
    ),
    sum_skill(
        code="across_zero",
        area="adding",
        ages=(8, 10),
        seconds=45,
        needs=("borrowing",),
        mistakes=(
            "borrow_from_zero",
            "borrow_across_zero",
            "borrow_stops_at_zero",
            "smaller_from_larger",
        ),
        draw=_across_zero,
        hint=lambda _: message("skills.hint.across_zero"),
    ),
)
