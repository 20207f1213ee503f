"""Parses calculations, and equations in x and y. No text ever reaches sympy."""

import re
from collections import deque
from fractions import Fraction
from functools import cache
from typing import Any

from kit.rules.typed.tokens import NUMBERS, Token, Unreadable, kinds_of, scan

MAX_DEGREE = 4
MAX_DIGITS = 120

Poly = Any  # sympy ships no types.
Value = Any  # A Fraction, so that plain numbers need no sympy, or a Poly with an unknown in it.

_IN_ALGEBRA = {"{": "(", "}": ")"}
_IN_ARITHMETIC = {**_IN_ALGEBRA, "x": "×", "y": "?"}


@cache
def unknowns() -> tuple[Any, Any]:
    from sympy import Symbol

    return Symbol("x"), Symbol("y")


def poly(value: object) -> Poly:
    """Make a polynomial of an exact number, or of an unknown."""
    from sympy import QQ, Poly, Rational

    if isinstance(value, int | Fraction):
        value = Rational(value.numerator, value.denominator)
    return Poly(value, *unknowns(), domain=QQ)


def read_calculation(text: str, language: str) -> Fraction:
    """Work out a number, or a calculation such as an author's "0.1+0.2"."""
    return calculated(scan(text, language), text)


def calculated(tokens: list[Token], text: str) -> Fraction:
    """Evaluate some of a text's tokens. Among numbers alone, x is a times sign."""
    return Fraction(_Parser(tokens, text, _IN_ARITHMETIC).side())


def read_equation(text: str, language: str) -> tuple[Poly, Poly]:
    """Return the two sides of an equation."""
    kinds = kinds_of(tokens := scan(text, language))
    for found in re.finditer(rf"(?<=[{NUMBERS})])x(?=[xy({NUMBERS}])", kinds):
        before, x, after = tokens[found.start() - 1 : found.end() + 1]
        if after.kind == "x" or before.end < x.start < x.end < after.start:
            raise Unreadable("typed.x_or_times", text=text)
    if kinds.count("=") != 1:
        raise Unreadable("typed.one_equals", text=text)
    sides = tokens[: kinds.index("=")], tokens[kinds.index("=") + 1 :]
    left, right = (poly(_Parser(side, text, _IN_ALGEBRA).side()) for side in sides)
    return left, right


class _Parser:
    def __init__(self, tokens: list[Token], text: str, kinds: dict[str, str]) -> None:
        self.tokens = deque(t._replace(kind=kinds.get(t.kind, t.kind)) for t in tokens)
        self.text, self.is_algebra = text, "x" not in kinds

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

    def _sum(self) -> Value:
        value = self._product()
        while sign := self._take("+-"):
            value = self._bounded(value + self._product() * (1 if sign == "+" else -1))
        return value

    def _product(self) -> Value:
        value = self._signed()
        while (sign := self._take("×÷")) or self._is_next("xy("):
            factor = self._signed()
            value = self._bounded(value * (self._inverse(factor) if sign == "÷" else factor))
        return value

    def _signed(self) -> Value:
        sign, value = self._take("+-"), self._atom()
        if self._take("^"):
            power = -self._atom() if self._take("+-") == "-" else self._atom()
            most = MAX_DIGITS if isinstance(value, Fraction) else MAX_DEGREE
            if not isinstance(power, Fraction) or power.denominator > 1 or abs(power) > most:
                raise Unreadable("typed.too_large", text=self.text, limit=MAX_DEGREE)
            value = self._bounded((self._inverse(value) if power < 0 else value) ** int(abs(power)))
        if self._take("%"):
            value *= Fraction(1, 100)
        return -value if sign == "-" else value

    def _atom(self) -> Value:
        if letter := self._take("xy"):
            return poly(unknowns()[letter == "y"])
        if self._take("("):
            value = self._sum()
            if not self._take(")"):
                raise self._syntax_error()
            return value
        if self._is_next(NUMBERS):
            return self._bounded(self.tokens.popleft().value)
        raise self._syntax_error()

    def _inverse(self, value: Value) -> Value:
        if not isinstance(value, Fraction):
            raise Unreadable("typed.divisor", text=self.text)
        if not value:
            raise Unreadable("typed.division_by_zero", text=self.text)
        return 1 / value

    def _bounded(self, value: Value) -> Value:
        is_number = isinstance(value, Fraction)
        numbers = [value] if is_number else [Fraction(c.p, c.q) for c in value.coeffs()]
        is_small = all(max(abs(n.numerator), n.denominator) < 10**MAX_DIGITS for n in numbers)
        if not is_small or (not is_number and value.total_degree() > MAX_DEGREE):
            raise Unreadable("typed.too_large", text=self.text, limit=MAX_DEGREE)
        return numbers[0] if is_number or value.is_ground else value
