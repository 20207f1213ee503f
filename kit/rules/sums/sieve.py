"""Filters the digits for a line's white jokers, trying them all at once in integer arrays.

Each joker is an axis of an array. The sieve never stops a valid line, and lets few others through.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any, NamedTuple

import numpy as np

from kit.rules.sums.equations import evaluate
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MARK, WHITE_JOKER

Integers = Any  # An int, or an array with one for each naming of the jokers.

_SAFE = 2**61  # Two such products can be added in 64 bits.


class Ratio(NamedTuple):
    """A fraction, not reduced."""

    above: Integers
    below: Integers = 1

    def __neg__(self) -> "Ratio":
        return Ratio(-self.above, self.below)


class Sieve:
    """The digits that may make one line true, once its blue jokers are named."""

    def __init__(self, shape: str, rules: SumRules, spend: Callable[[int], None]) -> None:
        """Keep the digits that make the sides equal, and tell `spend` what each step costs."""
        self._shape, self._rules, self._spend = shape, rules, spend
        size = (10,) * shape.count(WHITE_JOKER)
        self._axes = iter(np.indices(size, dtype=np.int64, sparse=True))
        self._kept = np.ones(size, bool)
        first, *others = [
            self._in_range(evaluate(side, rules.left_to_right, self._number, self._operate))
            for side in shape.split("=")
        ]
        for side in others:
            self._keep(self._times(side.above, first.below) == self._times(first.above, side.below))

    def covers(self, shape: str) -> bool:
        """Tell whether a line as long as this one is the same, but with some jokers named."""
        pairs = zip(self._shape, shape, strict=True)
        return all(own in (face, WHITE_JOKER) for own, face in pairs)

    def survivors(self, shape: str) -> Iterator[str]:
        """Yield the digits that passed, one for each joker of a line that this sieve covers."""
        faces = (face for own, face in zip(self._shape, shape, strict=True) if own == WHITE_JOKER)
        kept = self._kept[tuple(slice(None) if f == WHITE_JOKER else int(f) for f in faces)]
        for index in np.flatnonzero(kept)[::-1]:
            yield str(index).zfill(kept.ndim)

    def _number(self, token: str) -> Ratio:
        whole, _, decimals = token.partition(MARK)
        faces = whole + decimals
        value, *digits = [next(self._axes) if face == WHITE_JOKER else int(face) for face in faces]
        if len(whole) > 1:
            self._keep(value != 0)
        for digit in digits:
            value = self._times(value, 10, plus=digit)
        return Ratio(value, 10 ** len(decimals))

    def _operate(self, left: Ratio, operation: str, right: Ratio) -> Ratio:
        (a, b), (c, d) = self._in_range(left), self._in_range(right)
        if self._rules.no_shortcuts and operation in "×÷":
            self._keep((a != 0) & (c != 0) & (c != d))
            self._keep(operation == "÷" or a != b)
        if operation == "÷":
            self._keep(c != 0)
            c, d = d, c + (c == 0)
        if operation in "×÷":
            return Ratio(self._times(a, c), self._times(b, d))
        term = self._times(c if operation == "+" else -c, b)
        return Ratio(self._times(a, d, plus=term), self._times(b, d))

    def _in_range(self, value: Ratio) -> Ratio:
        above, below = value
        if self._rules.never_negative:
            self._keep(self._times(above, below) >= 0)
        if self._rules.whole_numbers:
            is_wide = max(_magnitude(above), _magnitude(below)) >= _SAFE
            self._keep((_unbounded(above) if is_wide else above) % below == 0)
        if self._rules.largest:
            self._keep(abs(above) <= self._times(abs(below), self._rules.largest))
        return value

    def _times(self, a: Integers, b: Integers, plus: Integers = 0) -> Integers:
        """Multiply and add, in Python's own integers once 64 bits might not be enough."""
        if isinstance(a, int) and isinstance(b, int) and isinstance(plus, int):
            self._spend(2)
            return a * b + plus
        if is_wide := _magnitude(a) * _magnitude(b) + _magnitude(plus) >= _SAFE:
            a, b, plus = map(_unbounded, (a, b, plus))
        result = a * b + plus
        self._spend(20 + result.size // (3 if is_wide else 150))
        return result

    def _keep(self, condition: Any) -> None:
        if condition is not True:
            self._spend(5 + self._kept.size // 500)
            self._kept &= condition


def _unbounded(numbers: Integers) -> Integers:
    return np.atleast_1d(np.asarray(numbers, dtype=object))


def _magnitude(numbers: Integers) -> float:
    if isinstance(numbers, int):
        return min(abs(numbers), _SAFE) or 1
    return inf if numbers.dtype == object else int(abs(numbers).max()) or 1
