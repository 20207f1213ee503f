"""Wrong methods of column arithmetic. Each yields the results that a child using it may write.

Brown and VanLehn study such "bugs" in subtraction: "Repair Theory", Cognitive Science 4, 1980.
"""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Literal

Results = Iterator[int]


def digits_of(number: int) -> list[int]:
    """List the digits from the ones up."""
    return [int(digit) for digit in reversed(str(number))]


def columns_of(top: int, bottom: int) -> list[tuple[int, int]]:
    return list(zip_longest(digits_of(top), digits_of(bottom), fillvalue=0))


def side_by_side(parts: Iterable[int]) -> int:
    """Join each column's result into one number, from the ones up, with no carrying."""
    return int("".join(map(str, reversed(list(parts)))))


def _uncarried(parts: list[int]) -> int:
    return side_by_side([*(part % 10 for part in parts[:-1]), parts[-1]])


def _totals(a: int, b: int) -> list[int]:
    return [top + bottom for top, bottom in columns_of(a, b)]


def carry_forgotten(a: int, b: int) -> Results:
    """Drop the carry: 27+15=32."""
    if len(totals := _totals(a, b)) > 1:
        yield _uncarried(totals)
        yield side_by_side(total % 10 for total in totals)


def columns_side_by_side(a: int, b: int) -> Results:
    """Write each column's total in full: 27+15=312."""
    yield side_by_side(_totals(a, b))


def wrong_digit_carried(a: int, b: int) -> Results:
    """Write the 1 of 12 and carry the 2: 27+15=51."""
    *totals, last = _totals(a, b)
    written, carry = [], 0
    for total in totals:
        digit, carry = divmod(total + carry, 10) if total + carry > 9 else (total + carry, 0)
        written.append(digit)
    yield side_by_side([*written, last + carry])


def needless_carry(a: int, b: int) -> Results:
    """Carry 1 when there is nothing to carry: 23+14=47."""
    if min(a, b) > 9 and a % 10 + b % 10 < 10:
        yield a + b + 10


def digits_added(a: int, b: int) -> Results:
    """Add up all the digits: 27+15=15."""
    if max(a, b) > 9:
        yield sum(_totals(a, b))


def smaller_from_larger(a: int, b: int) -> Results:
    """Take the smaller digit from the larger in each column: 52-38=26."""
    yield side_by_side(abs(top - bottom) for top, bottom in columns_of(a, b))


def borrow_not_paid(a: int, b: int) -> Results:
    """Borrow ten without taking 1 from the next column: 52-38=24."""
    yield side_by_side((top - bottom) % 10 for top, bottom in columns_of(a, b))


def zero_for_borrow(a: int, b: int) -> Results:
    """Write 0 in a column that needs a borrow: 52-38=20."""
    yield side_by_side(max(top - bottom, 0) for top, bottom in columns_of(a, b))


def needless_borrow(a: int, b: int) -> Results:
    """Borrow when there is no need: 57-23=24."""
    if b > 9 and a % 10 >= b % 10 and a - b >= 10:
        yield a - b - 10


def blank_as_one(a: int, b: int) -> Results:
    """Take 1 from each top digit that has no digit under it: 68-5=53."""
    blanks = sum(10**place for place in range(len(str(b)), len(str(a))))
    if blanks and a - b >= blanks:
        yield a - b - blanks


def zero_minus_digit(a: int, b: int) -> Results:
    """Write 0 − 1 as 1, but borrow correctly in the other columns: 640-271=371."""
    written, owed = [], 0
    for top, bottom in columns_of(a, b):
        is_bare_zero = top == owed == 0
        written.append(bottom if is_bare_zero else (top - owed - bottom) % 10)
        owed = not is_bare_zero and top - owed < bottom
    if not owed and (result := side_by_side(written)) not in smaller_from_larger(a, b):
        yield result


def _subtract(a: int, b: int, at_zero: Literal["make_nine", "jump_over", "stop"]) -> Results:
    """Subtract in columns, with one of three faults when the digit to borrow from is a 0."""
    tops, written = digits_of(a), []
    for place, (_, bottom) in enumerate(columns_of(a, b)):
        if tops[place] < bottom:
            lender = next((i for i in range(place + 1, len(tops)) if tops[i]), None)
            if lender is None:
                return
            tops[place] += 10
            if lender == place + 1 or at_zero == "jump_over":
                tops[lender] -= 1
            elif at_zero == "make_nine":
                tops[place + 1] = 9
        written.append(tops[place] - bottom)
    yield side_by_side(written)


def borrow_from_zero(a: int, b: int) -> Results:
    """Turn the 0 into a 9, and take nothing from the hundreds: 305-127=278."""
    return _subtract(a, b, "make_nine")


def borrow_across_zero(a: int, b: int) -> Results:
    """Borrow straight from the hundreds, and leave the 0 as it is: 305-127=88."""
    return _subtract(a, b, "jump_over")


def borrow_stops_at_zero(a: int, b: int) -> Results:
    """Take nothing from a 0, though other digits lend as they should: 305-127=188."""
    return (result for result in _subtract(a, b, "stop") if result not in borrow_not_paid(a, b))


def _products(a: int, b: int) -> list[int]:
    """Multiply each digit of a long number by a one-digit number, if that is the sum."""
    short, long = sorted((a, b))
    return [digit * short for digit in digits_of(long)] if 1 < short < 10 <= long else []


def times_carry_forgotten(a: int, b: int) -> Results:
    """Drop the carry of a multiplication: 47×6=242."""
    if products := _products(a, b):
        yield _uncarried(products)


def products_side_by_side(a: int, b: int) -> Results:
    """Write each digit's product in full: 47×6=2442."""
    if products := _products(a, b):
        yield side_by_side(products)


def carry_added_first(a: int, b: int) -> Results:
    """Add the carry to the tens before multiplying them: 47×6=482."""
    written, carry = [], 0
    for product in _products(a, b):
        carry, digit = divmod(product + carry * min(a, b), 10)
        written.append(digit)
    if written:
        yield side_by_side([*written, carry])


def only_ones_multiplied(a: int, b: int) -> Results:
    """Multiply the ones, and copy the other digits: 23×3=29."""
    if products := _products(a, b):
        yield max(a, b) // 10 * 10 + products[0]


def row_not_shifted(a: int, b: int) -> Results:
    """Write the second row as 24, where it should be 240: 24×13=96."""
    if min(a, b) > 9:
        yield from (x * sum(digits_of(y)) for x, y in ((a, b), (b, a)) if y % 10)


def column_by_column(a: int, b: int) -> Results:
    """Multiply ones by ones and tens by tens, as in an addition: 23×12=26."""
    if a > 9 and len(str(a)) == len(str(b)) and a % 10 and b % 10:
        columns = enumerate(columns_of(a, b))
        yield sum(top * bottom * 10**place for place, (top, bottom) in columns)
