"""Parses calculations, and equations and inequalities in x and y. No text ever reaches sympy."""

import re
from collections import deque
from fractions import Fraction
from functools import cache
from math import isqrt
from typing import Any, NamedTuple

from kit.rules.typed.exact import Exact, Expression, as_exact, as_sympy
from kit.rules.typed.tokens import COMPARISONS, NUMBERS, Token, Unreadable, kinds_of, scan

MAX_DEGREE = 4
MAX_DIGITS = 120
MAX_ROOTS = 3  # Different square roots in one expression.
MAX_UNDER_ROOT = 10**12  # Up to it, sympy finds every square factor.
_MAX_POWER_OF_ROOT = 12

Value = Any  # An `Exact`, or a sympy expression with an unknown in it.

_IN_ALGEBRA = {"{": "(", "}": ")"}
_IN_ARITHMETIC = {**_IN_ALGEBRA, "x": "×", "y": "?"}


class Relation(NamedTuple):
    """An equation or an inequality. It means nothing where one of its `divisors` is 0."""

    left: Expression
    sign: str  # One of = < ≤ > ≥
    right: Expression
    divisors: tuple[Expression, ...] = ()


@cache
def unknowns() -> tuple[Expression, Expression]:
    """Return sympy's symbols x and y."""
    from sympy import Symbol

    return Symbol("x"), Symbol("y")


def read_calculation(text: str, language: str, *, left_to_right: bool = False) -> Exact:
    """Work out a number, or a calculation such as an author's "0.1+0.2" or "2√3"."""
    return _Parser(scan(text, language), text, _IN_ARITHMETIC, left_to_right).side()


def calculated(tokens: list[Token], text: str) -> Exact:
    """Evaluate some of a text's tokens. Among numbers alone, x is a times sign."""
    return _Parser(tokens, text, _IN_ARITHMETIC).side()


def read_relation(text: str, language: str) -> Relation:
    """Read an equation or an inequality. It may hold square roots, and divide by a letter."""
    kinds = kinds_of(tokens := scan(text, language))
    for found in re.finditer(rf"(?<=[{NUMBERS})])x(?=[xy({NUMBERS}])", kinds):
        before, x, after = tokens[found.start() - 1 : found.end() + 1]
        if after.kind == "x" or before.end < x.start < x.end < after.start:
            raise Unreadable("typed.x_or_times", text=text)
    signs = [place for place, kind in enumerate(kinds) if kind in f"={COMPARISONS}"]
    if len(signs) != 1:
        is_equation = set(kinds).isdisjoint(COMPARISONS)
        raise Unreadable("typed.one_equals" if is_equation else "typed.one_comparison", text=text)
    (at,) = signs
    parsers = [_Parser(side, text, _IN_ALGEBRA) for side in (tokens[:at], tokens[at + 1 :])]
    left, right = (as_sympy(parser.side()) for parser in parsers)
    return Relation(left, kinds[at], right, (*parsers[0].divisors, *parsers[1].divisors))


def _roots_in(value: Expression) -> set[Expression]:
    from sympy import Pow

    return {power for power in value.atoms(Pow) if power.is_number}


def _is_number(value: Value) -> bool:
    return isinstance(value, Fraction) or value.is_number


class _Parser:
    def __init__(
        self, tokens: list[Token], text: str, kinds: dict[str, str], left_to_right: bool = False
    ) -> None:
        self.tokens = deque(t._replace(kind=kinds.get(t.kind, t.kind)) for t in tokens)
        self.text, self.is_algebra = text, "x" not in kinds
        self.divisors: list[Expression] = []
        self._weak, self._strong = ("+-×÷", "") if left_to_right else ("+-", "×÷")

    def side(self) -> Value:
        value = self._sum()
        if self.tokens:
            raise self._syntax_error()
        return value

    def _is_next(self, kinds: str) -> bool:
        return bool(self.tokens) and self.tokens[0].kind in kinds

    def _take(self, kinds: str) -> str:
        return self.tokens.popleft().kind if self._is_next(kinds) else ""

    def _syntax_error(self) -> Unreadable:
        if not self.tokens:
            return Unreadable("typed.unfinished", text=self.text)
        part = self.text[self.tokens[0].start : self.tokens[0].end]
        code = "typed.not_in_algebra" if self.is_algebra else "typed.not_in_a_number"
        return Unreadable(code, text=self.text, part=part)

    def _too_large(self) -> Unreadable:
        return Unreadable("typed.too_large", text=self.text, limit=MAX_DEGREE)

    def _sum(self) -> Value:
        value = self._product()
        while sign := self._take(self._weak):
            value = self._operate(value, sign, self._product())
        return value

    def _product(self) -> Value:
        value = self._signed()
        while (sign := self._take(self._strong)) or self._is_next("xy(√"):
            value = self._operate(value, sign or "×", self._signed())
        return value

    def _operate(self, left: Value, sign: str, right: Value) -> Value:
        if sign in "+-":
            return self._bounded(left + right if sign == "+" else left - right)
        return self._bounded(left * (self._inverse(right) if sign == "÷" else right))

    def _signed(self) -> Value:
        sign, value = self._take("+-"), self._atom()
        if self._take("^"):
            value = self._power(value, -self._atom() if self._take("+-") == "-" else self._atom())
        if self._take("%"):
            value *= Fraction(1, 100)
        return -value if sign == "-" else value

    def _power(self, base: Value, power: Value) -> Value:
        if not isinstance(power, Fraction) or power.denominator > (2 if _is_number(base) else 1):
            raise self._too_large()
        if power.denominator == 2:
            base, power = self._root(base), 2 * power
        if power < 0:
            base, power = self._inverse(base), -power
        if isinstance(base, Fraction) and power <= MAX_DIGITS:
            return self._bounded(base ** int(power))
        if power > (_MAX_POWER_OF_ROOT if _is_number(base) else MAX_DEGREE):
            raise self._too_large()
        value = Fraction(1)
        for _ in range(int(power)):
            value = self._bounded(value * base)
        return value

    def _atom(self) -> Value:
        if letter := self._take("xy"):
            return unknowns()[letter == "y"]
        if self._take("√"):
            if self._is_next("-"):
                raise Unreadable("typed.negative_root", text=self.text)
            return self._root(self._atom())
        if self._take("("):
            value = self._sum()
            if not self._take(")"):
                raise self._syntax_error()
            return value
        if self._is_next(NUMBERS):
            return self._bounded(self.tokens.popleft().value)
        raise self._syntax_error()

    def _root(self, value: Value) -> Value:
        if not isinstance(value, Fraction):
            raise Unreadable("typed.under_root", text=self.text)
        if value < 0:
            raise Unreadable("typed.negative_root", text=self.text)
        whole = value.numerator * value.denominator
        if isqrt(whole) ** 2 == whole:
            return Fraction(isqrt(whole), value.denominator)
        if whole > MAX_UNDER_ROOT:
            raise Unreadable("typed.too_many_roots", text=self.text, limit=MAX_ROOTS)
        return as_sympy(whole) ** as_sympy(Fraction(1, 2)) / value.denominator

    def _inverse(self, value: Value) -> Value:
        if not value:
            raise Unreadable("typed.division_by_zero", text=self.text)
        if isinstance(value, Fraction):
            return 1 / value
        if value.is_number:
            return self._bounded(as_exact(1 / value))
        self.divisors.append(value.as_numer_denom()[0])
        return 1 / value

    def _bounded(self, value: Value) -> Value:
        """Expand a value, and refuse it before it grows too large to work with."""
        numbers = [value]
        if not isinstance(value, Fraction):
            value = self._expanded(value)
            numbers = [Fraction(n.p, n.q) for n in value.atoms() if n.is_Rational]
            value = numbers[0] if value.is_Rational else value
        if any(max(abs(n.numerator), n.denominator) >= 10**MAX_DIGITS for n in numbers):
            raise self._too_large()
        return value

    def _expanded(self, value: Expression) -> Expression:
        from sympy import total_degree

        has_bar = not value.is_polynomial(*unknowns())
        value = value.cancel() if has_bar else value.expand()
        roots = _roots_in(value)
        if len(roots) > MAX_ROOTS or any(root.base > MAX_UNDER_ROOT for root in roots):
            raise Unreadable("typed.too_many_roots", text=self.text, limit=MAX_ROOTS)
        if roots and self.divisors:  # sympy cannot cancel these reliably.
            raise Unreadable("typed.root_and_divisor", text=self.text)
        parts = () if value.is_number else value.as_numer_denom() if has_bar else (value,)
        if any(total_degree(part, *unknowns()) > MAX_DEGREE for part in parts):
            raise self._too_large()
        return value
