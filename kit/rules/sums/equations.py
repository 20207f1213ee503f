"""Judges one line of tiles that has no joker and no x. Its numbers become sympy's, to do the sums.

No text reaches sympy: alone, it says that `1/0 = 2/0` is true, and reads `5--3` and `2**3`.
"""

import operator
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from kit.rules.sums.grammar import operations_in, shape_fault, tokens_of, with_products
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MARK, UNKNOWN

Rational = Any  # A sympy.Rational; sympy is only imported once a sum needs judging.

# Two values, the operation between them and what they make.
Operation = tuple[Rational, str, Rational, Rational]
Operate = Callable[[Any, str, Any], Any]

_UNWRITTEN = "·"  # The × of 2x, which comes before any other operation.

OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.truediv}


class Side(NamedTuple):
    """One side of an equation, with its steps and its value: None if it divides by zero."""

    text: str
    value: Rational
    working: list[Operation]


@lru_cache(maxsize=2048)
def number_of(digits: str) -> Rational:
    """Return the exact value of some digits, which may have a decimal mark."""
    from sympy import Integer

    whole, _, decimals = digits.partition(MARK)
    number = Integer(int(whole + decimals))
    return number / 10 ** len(decimals) if decimals else number


def judge(line: str, rules: SumRules) -> str:
    """Return "true", or the code of what is wrong, for a line with no joker."""
    if fault := shape_fault(line, rules):
        return fault
    sides = work_out(line, rules)
    first = sides[0].value
    if any(side.value is None for side in sides):
        return "division_by_zero"
    if rules.largest or rules.whole_numbers or rules.never_negative:
        for fault, _ in out_of_range(sides, rules):
            return fault
    if any(side.value != first for side in sides):
        return "false"
    return style_fault(line, sides, rules) or "true"


def style_fault(line: str, sides: list[Side], rules: SumRules) -> str | None:
    """Return the code of what the rules dislike in a true line."""
    if rules.no_shortcuts:
        if any(shortcuts(sides)):
            return "shortcut"
        if len({side.text for side in sides}) < len(sides):
            return "same_sides"
    if rules.required_operation and rules.required_operation not in operations_in(line):
        return "missing_operation"
    return None


def work_out(line: str, rules: SumRules, x: Rational = None) -> list[Side]:
    """Evaluate each side of a well-formed line, in the order that a pupil would."""
    return [_worked_out(text, rules.left_to_right, x) for text in line.split("=")]


def _worked_out(text: str, left_to_right: bool, x: Rational) -> Side:
    working: list[Operation] = []
    if text.isdigit():
        return Side(text, number_of(text), working)

    def operate(left: Rational, operation: str, right: Rational) -> Rational:
        if operation == "÷" and right.p == 0:
            raise ZeroDivisionError
        made = OPERATORS[operation](left, right)
        working.append((left, operation, right, made))
        return made

    leaf = number_of if x is None else lambda token: x if token == UNKNOWN else number_of(token)
    try:
        return Side(text, evaluate(text, left_to_right, leaf, operate), working)
    except ZeroDivisionError:
        return Side(text, None, working)


def evaluate(
    side: str,
    left_to_right: bool,
    number: Callable[[str], Any],
    operate: Operate,
    negate: Callable[[Any], Any] = operator.neg,
) -> Any:
    """Evaluate a side in any type of number: brackets first, then × and ÷, then + and −."""
    levels: tuple[str, ...] = ("+-×÷",) if left_to_right else ("×÷", "+-")
    if _UNWRITTEN in (side := with_products(side, _UNWRITTEN)):
        levels = (_UNWRITTEN, *levels)
    return _group(iter(tokens_of(side)), levels, number, operate, negate)


def _group(
    tokens: Iterator[str],
    levels: tuple[str, ...],
    number: Callable[[str], Any],
    operate: Operate,
    negate: Callable[[Any], Any],
) -> Any:
    """Evaluate tokens up to a closing bracket or the end."""
    values, operations = [], []
    for token in tokens:
        if is_negative := token == "-":
            token = next(tokens)
        value = _group(tokens, levels, number, operate, negate) if token == "(" else number(token)
        values.append(negate(value) if is_negative else value)
        if (operation := next(tokens, ")")) == ")":
            break
        operations.append(operation)
    for level in levels:
        i = 0
        while i < len(operations):
            if operations[i] in level:
                operation = operations.pop(i).replace(_UNWRITTEN, "×")
                values[i] = operate(values[i], operation, values.pop(i + 1))
            else:
                i += 1
    return values[0]


def out_of_range(sides: list[Side], rules: SumRules) -> Iterator[tuple[str, Rational]]:
    """Yield each number, written or reached, that the rules forbid, with the fault's code."""
    for side in sides:
        reached = [
            number for left, _, right, made in side.working for number in (left, right, made)
        ]
        for number in (*reached, side.value):
            if rules.never_negative and number.p < 0:
                yield "negative", number
            elif rules.whole_numbers and number.q != 1:
                yield "fraction", number
            elif rules.largest and abs(number.p) > rules.largest * number.q:
                yield "too_large", number


def shortcuts(sides: list[Side]) -> Iterator[Operation]:
    """Yield each operation with 0 or 1 as a factor, 0 divided, or a division by 1."""
    for side in sides:
        for done in side.working:
            left, operation, right, _ = done
            if (operation == "×" and (left in (0, 1) or right in (0, 1))) or (
                operation == "÷" and (left == 0 or right == 1)
            ):
                yield done
