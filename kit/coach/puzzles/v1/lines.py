"""Picks random true lines on a topic. Each topic proposes sides, and the rules filter them."""

from collections.abc import Callable

from kit.coach.puzzles.v1.arithmetic import Value, is_true, value_of
from kit.coach.puzzles.v1.dice import Dice
from kit.coach.puzzles.v1.levels import RULES, Ranges

LONGEST = 11


def draw_line(dice: Dice, ranges: Ranges, topic: str) -> str:
    while True:
        sort = dice.pick(ranges.mix.split()) if topic == "any" else topic
        side = _SIDES[sort](dice, ranges)
        if (value := value_of(side, ranges.preset)) is None:
            continue
        is_plain = value.denominator == 1 and value >= 0 and sort != "balance"
        other = str(value) if is_plain else _side_worth(value, dice)
        # Pupils who only ever see the result on the right come to read = as "and then".
        line = f"{other}={side}" if dice.below(5) == 0 else f"{side}={other}"
        if len(line) <= LONGEST and other != side and is_true(line, ranges.preset):
            return line


def draw_target(dice: Dice, ranges: Ranges, topic: str, operations: int) -> str:
    """Draw a line that ends on a lone number, and has at least so many operations."""
    while True:
        side = max(draw_line(dice, ranges, topic).split("="), key=_count_operations)
        for _ in range(operations - _count_operations(side)):
            side += dice.pick(RULES[ranges.preset].operations) + str(dice.between(2, 9))
        line = f"{side}={value_of(side, ranges.preset)}"
        if len(line) <= LONGEST + 2 and is_true(line, ranges.preset):
            return line


def _count_operations(side: str) -> int:
    return sum(not face.isdigit() for face in side)


def _side_worth(value: Value, dice: Dice) -> str:
    if value.denominator > 1:
        scale = dice.between(1, 4)
        return f"{value.numerator * scale}÷{value.denominator * scale}"
    number = dice.between(1, 9)
    if value < 0:
        return f"{number}-{number - value}"
    return f"{value - number}+{number}" if value > number else f"{value + number}-{number}"


def _parts(dice: Dice, ranges: Ranges, *, carry: bool = False) -> tuple[int, int]:
    """Split a number in two, if asked so that the ones add up to ten or more."""
    while True:
        total = dice.between(11, max(ranges.top, 18)) if carry else dice.between(3, ranges.top)
        part = dice.between(1, total - 1)
        if not carry or part % 10 > total % 10:
            return total - part, part


def _adding(dice: Dice, ranges: Ranges, *, carry: bool = False) -> str:
    return "{}+{}".format(*_parts(dice, ranges, carry=carry))


def _subtracting(dice: Dice, ranges: Ranges, *, carry: bool = False) -> str:
    left, taken = _parts(dice, ranges, carry=carry)
    return f"{left + taken}-{taken}"


def _across_zero(dice: Dice, ranges: Ranges) -> str:
    hundreds, digit = dice.between(2, 9), dice.between(1, 8)
    top = dice.pick((f"{hundreds}0{digit}",) * 2 + (f"{hundreds}{digit}0",))
    return f"{top}-{dice.between(1, 9)}{dice.between(digit + 1, 9)}"


def _tables(dice: Dice, ranges: Ranges) -> str:
    return f"{dice.between(2, max(ranges.table, 9))}×{dice.between(2, ranges.table)}"


def _multiplying(dice: Dice, ranges: Ranges) -> str:
    return f"{dice.between(12, 8 * ranges.table)}×{dice.between(2, min(ranges.table, 9))}"


def _long_multiplying(dice: Dice, ranges: Ranges) -> str:
    return f"{dice.between(11, 4 * ranges.table)}×{dice.between(11, 2 * ranges.table + 5)}"


def _dividing(dice: Dice, ranges: Ranges) -> str:
    divisor = dice.between(2, ranges.table)
    return f"{divisor * dice.between(2, max(ranges.table, 9))}÷{divisor}"


def _place_value(dice: Dice, ranges: Ranges) -> str:
    a, b = dice.between(2, 9), dice.between(2, 9)
    return dice.pick((f"{a}0×{b}", f"{a * b}0÷{b}", f"{(100 + a) * b}÷{b}"))


def _zero_and_one(dice: Dice, ranges: Ranges) -> str:
    forms = ("n+0", "0+n", "n-0", "n×0", "0×n", "n×1", "n÷1", "0÷n", "n÷n")
    return dice.pick(forms).replace("n", str(dice.between(2, min(ranges.top, 30))))


def _chains(dice: Dice, ranges: Ranges) -> str:
    first = dice.between(2, min(ranges.top, 50))
    return str(first) + "".join(dice.pick("+-") + str(dice.between(1, 9)) for _ in range(2))


def _order(dice: Dice, ranges: Ranges) -> str:
    product = dice.pick((_tables, _tables, _dividing))(dice, ranges)
    return f"{dice.between(2, 4 * ranges.table)}{dice.pick('++-')}{product}"


def _balance(dice: Dice, ranges: Ranges) -> str:
    return _tables(dice, ranges) if ranges.table and dice.below(2) else _adding(dice, ranges)


def _beyond_whole(dice: Dice, ranges: Ranges) -> str:
    small = dice.between(1, 8)
    return f"{small}{dice.pick('-÷')}{dice.between(small + 1, 12)}"


_SIDES: dict[str, Callable[[Dice, Ranges], str]] = {
    "adding": _adding,
    "carrying": lambda dice, ranges: _adding(dice, ranges, carry=True),
    "subtracting": _subtracting,
    "borrowing": lambda dice, ranges: _subtracting(dice, ranges, carry=True),
    "across_zero": _across_zero,
    "tables": _tables,
    "multiplying": _multiplying,
    "long_multiplying": _long_multiplying,
    "dividing": _dividing,
    "place_value": _place_value,
    "zero_and_one": _zero_and_one,
    "chains": _chains,
    "order": _order,
    "balance": _balance,
    "beyond_whole": _beyond_whole,
}
