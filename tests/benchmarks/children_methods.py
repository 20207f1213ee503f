"""Wrong methods as children carry them out, on what a question shows, digit by digit.

They use none of the kit's own methods, so that the kit is not judged against itself. Each gives
what the child writes, or None for a question that is not of its kind.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple


class WrongMethod(NamedTuple):
    """A method, with the kit's name for it, the skills that it spoils and the ages that have it."""

    mistake: str
    skills: tuple[str, ...]
    ages: tuple[int, ...]
    answer: Callable[[str], object]


METHODS: dict[str, WrongMethod] = {}


def method(look, skills, ages):
    """Register a method for questions of some look. It is given their numbers and signs."""

    def register(work):
        def answer(shown):
            found = re.fullmatch(look, shown)
            return work(*map(_read, found.groups())) if found else None

        METHODS[work.__name__] = WrongMethod(work.__name__, tuple(skills.split()), ages, answer)
        return work

    return register


def _read(part):
    return int(part) if re.fullmatch(r"-?\d+", part or "") else part


def set_out(top, bottom):
    """Write two numbers one above the other, and give the columns from the right."""
    width = max(len(str(top)), len(str(bottom)))
    pairs = zip(f"{top:0{width}}", f"{bottom:0{width}}", strict=True)
    return [(int(above), int(below)) for above, below in pairs][::-1]


@method(r"(1?\d)([-+])([2-9])=□", "adding subtracting", (6, 7))
def start_counted(a, sign, b):
    """Raise a finger on the first number too."""
    said = range(a, a + b) if sign == "+" else range(a, a - b, -1)
    return said[-1]


@method(r"(?=.*□.*=)(?:□\+)?(\d+)(?:\+□)?=(\d+)", "bonds", (6, 7))
def all_numbers_added(part, total):
    """See a + and two numbers, and add them."""
    return part + total


@method(r"(\d+)\+(\d+)=(?:□[-+]\d+|\d+\+□)", "equals", (7, 8))
def and_then(a, b):
    """Write the answer, since = says that it comes next."""
    return a + b


@method(r"([2-9]\d)([-+])(\d)=□", "tens_and_ones", (7,))
def not_lined_up(a, sign, b):
    """Write the single digit under the tens."""
    result = a + 10 * b if sign == "+" else a - 10 * b
    return result if result >= 0 else None


@method(r"(\d{2,})\+(\d{2,})=□", "carrying", (7, 8))
def carry_forgotten(a, b):
    *columns, (above, below) = set_out(a, b)
    written = ""
    for column in columns:
        written = str(sum(column))[-1] + written
    return int(f"{above + below}{written}")


@method(r"(\d{2,})\+(\d{2,})=□", "carrying", (7, 8))
def columns_side_by_side(a, b):
    return int("".join(str(sum(column)) for column in reversed(set_out(a, b))))


@method(r"(\d{2,})-(\d{2,})=□", "borrowing across_zero", (7, 8, 9))
def smaller_from_larger(a, b):
    return int("".join(str(max(column) - min(column)) for column in reversed(set_out(a, b))))


@method(r"(\d{2,})-(\d{2,})=□", "borrowing across_zero", (8, 9))
def borrow_not_paid(a, b):
    """Put a little 1 by the top digit, and cross nothing out."""
    written = ""
    for above, below in set_out(a, b):
        written = str((above if above >= below else int(f"1{above}")) - below) + written
    return int(written)


@method(r"(\d0+\d)-(\d{2,})=□", "across_zero", (9, 10))
def borrow_from_zero(a, b):
    """Cross out the 0 and write 9, without going on to its neighbour."""
    written, is_crossed_out = "", False
    for above, below in set_out(a, b):
        if is_crossed_out:
            above = above - 1 if above else 9
        is_crossed_out = above < below
        written = str(above + 10 * is_crossed_out - below) + written
    return int(written)


@method(r"(?=0×|.*×0=)(\d+)×(\d+)=□", "zero_and_one", (8, 9))
def times_zero(a, b):
    """Leave the number alone, as when adding nothing."""
    return a or b


@method(r"(1[3-9]|[2-9]\d|\d{3})×([2-9])=□", "short_multiplication", (9, 10))
def times_carry_forgotten(a, b):
    first, *others = str(a)
    return int(str(int(first) * b) + "".join(str(int(digit) * b)[-1] for digit in others))


@method(r"(1[3-9]|[2-9]\d|\d{3})×([1-9])([1-9])=□", "long_multiplication", (10, 11))
def row_not_shifted(a, tens, ones):
    """Forget the 0 that starts the second row."""
    return a * ones + a * tens


@method(r"(\d{2,})÷([2-9])=□", "short_division", (10, 11))
def remainder_not_carried(a, b):
    """Go along the bus stop, and write no little digits. A fact of a table is simply known."""
    return int("".join(str(int(digit) // b) for digit in str(a))) if a > 12 * b else None


@method(r"\D*(\d+)\D+(\d+)\D*(?:needed|faut-il)\D*", "remainders", (9, 10))
def remainder_dropped(eggs, size):
    return eggs // size


@method(r"(\d+(?:[-+×÷]\d+){2,})=□", "order_of_operations", (11, 12))
def left_to_right(calculation):
    """Work as one reads. Having to go below zero or into fractions makes the child think again."""
    total = int(re.match(r"\d+", calculation)[0])
    for sign, digits in re.findall(r"([-+×÷])(\d+)", calculation):
        n = int(digits)
        if (sign == "-" and n > total) or (sign == "÷" and total % n):
            return None
        total = {"+": total + n, "-": total - n, "×": total * n, "÷": total // n}[sign]
    return total


@method(r"([^|]*)\| (\d[.,]\d+(?: \| \d[.,]\d+)+)", "compare_decimals", (9, 10, 11))
def longer_is_larger(question, options):
    """Read 0.15 as "nought point fifteen", which is more than "nought point seven"."""
    pick = min if re.search("smallest|petit", question) else max
    return pick(options.split(" | "), key=lambda text: list(map(int, re.split("[.,]", text))))


@method(r"(\d+[.,]\d+)\+(\d+[.,]\d+)=□", "add_decimals", (10, 11))
def decimal_parts_apart(a, b):
    (whole, mark, part), (other_whole, _, other_part) = (re.split("([.,])", n) for n in (a, b))
    return f"{int(whole) + int(other_whole)}{mark}{int(part) + int(other_part)}"


@method(r"(\d+[.,]\d+)×(10+)=□", "scale_decimals", (10, 11))
def zero_added(number, power):
    """Put a 0 on the end, which has always worked."""
    return number + str(power)[1:]


@method(r"\D*(\d+)/(\d+) ?= ?(?:□/(\d+)|(\d+)/□)", "equivalent_fractions", (10, 11))
def same_added(top, bottom, new_bottom, new_top):
    """Keep the gap between the top and the bottom."""
    result = new_bottom - (bottom - top) if new_bottom else new_top + (bottom - top)
    return result if result > 0 else None


@method(r"(\d+)/(\d+)\+(\d+)/(\d+)=□", "add_fractions", (11, 12, 13))
def tops_and_bottoms_added(a, b, c, d):
    return f"{a + c}/{b + d}"


@method(r"\D*(\d+)\s?% (?:of|de) (\d+)\D*", "percentages", (12, 13))
def divided_by_percentage(rate, amount):
    """Divide by 20 for 20%, as by 10 for 10%. One that never ends makes the child think."""
    return f"{amount / rate:g}" if 100 * amount % rate == 0 else None


@method(r"-(\d+)(?:\+\()?-(\d+)\)?=□", "add_negatives", (12, 13))
def two_minuses_make_plus(a, b):
    return a + b


@method(r"-(\d+)([×÷])\(-(\d+)\)(?:×(\d+))?=□", "multiply_negatives", (13, 14))
def minus_times_minus(a, sign, b, third):
    """Keep the minus, since both numbers have one."""
    return -(a * b if sign == "×" else a // b) * (third or 1)


@method(r"(\d*)x(?:/(\d+))?([-+]\d+)?=(-?\d+)", "one_step_equations two_step_equations", (12, 13))
def same_operation(factor, divisor, term, total):
    """Move the last number across the = with the sign that it has, and do the rest properly."""
    if term is None:
        return Fraction(total * (factor or 1), divisor or 1)
    return Fraction((total + int(term)) * (divisor or 1), factor or 1)
