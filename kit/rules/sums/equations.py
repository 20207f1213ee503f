"""Judges one line of tiles that has no joker. Its numbers become sympy's, which does the sums.

No text reaches sympy: alone, it says that `1/0 = 2/0` is true, and reads `5--3` and `2**3`.
"""

import operator
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from kit.rules.sums.grammar import shape_fault, tokens_of, without_signs
from kit.rules.sums.rules import SumRules

Rational = Any  # A sympy.Rational; sympy is only imported once a sum needs judging.

# Two values, the operation between them and what they make.
Operation = tuple[Rational, str, Rational, Rational]
Operate = Callable[[Any, str, Any], Any]

_OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.truediv}


class Side(NamedTuple):
    """One side of an equation, with its steps and its value: None if it divides by zero."""

    text: str
    value: Rational
    working: list[Operation]


@lru_cache(maxsize=2048)
def _integer(digits: str) -> Rational:
    from sympy import Integer

    return Integer(int(digits))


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
    if rules.no_shortcuts:
        if any(shortcuts(sides)):
            return "shortcut"
        if len({side.text for side in sides}) < len(sides):
            return "same_sides"
    if rules.required_operation and rules.required_operation not in without_signs(line):
        return "missing_operation"
    return "true"


def work_out(line: str, rules: SumRules) -> list[Side]:
    """Evaluate each side of a well-formed line, in the order that a pupil would."""
    return [_worked_out(text, rules.left_to_right) for text in line.split("=")]


def _worked_out(text: str, left_to_right: bool) -> Side:
    working: list[Operation] = []
    if text.isdigit():
        return Side(text, _integer(text), working)

    def operate(left: Rational, operation: str, right: Rational) -> Rational:
        if operation == "÷" and right.p == 0:
            raise ZeroDivisionError
        made = _OPERATORS[operation](left, right)
        working.append((left, operation, right, made))
        return made

    try:
        return Side(text, evaluate(text, left_to_right, _integer, operate), working)
    except ZeroDivisionError:
        return Side(text, None, working)


def evaluate(side: str, left_to_right: bool, number: Callable[[str], Any], operate: Operate) -> Any:
    """Evaluate a side in any type of number: brackets first, then × and ÷, then + and −."""
    levels = ("+-×÷",) if left_to_right else ("×÷", "+-")
    return _group(iter(tokens_of(side)), levels, number, operate)


def _group(
    tokens: Iterator[str], levels: tuple[str, ...], number: Callable[[str], Any], operate: Operate
) -> Any:
    """Evaluate tokens up to a closing bracket or the end."""
    values, operations = [], []
    for token in tokens:
        if is_negative := token == "-":
            token = next(tokens)
        value = _group(tokens, levels, number, operate) if token == "(" else number(token)
        values.append(-value if is_negative else value)
        if (operation := next(tokens, ")")) == ")":
            break
        operations.append(operation)
    for level in levels:
        i = 0
        while i < len(operations):
            if operations[i] in level:
                values[i] = operate(values[i], operations.pop(i), values.pop(i + 1))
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
