"""Carries numbers between a drawing and sympy, with no loss for an irrational one."""

from __future__ import annotations

import sys
from fractions import Fraction
from functools import lru_cache
from math import copysign, sqrt
from typing import Any

from kit.rules.typed import Expression, as_sympy

_MOST_DENOMINATOR = 1000
_FURTHEST_WHOLE_PART = 100  # Of a number such as 50 + 25√3. With more, chance would find some.


class Irrational(float):
    """A float that also holds the sympy expression that it stands for, such as 10*sqrt(2)."""

    expression: Expression

    def __new__(cls, value: float, expression: Expression) -> Irrational:
        number = super().__new__(cls, value)
        number.expression = expression
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return Irrational, (float(self), self.expression)

    def __repr__(self) -> str:
        return str(self.expression)


def is_sympy(thing: object) -> bool:
    """Tell whether something is a sympy object, without loading sympy to find out."""
    return isinstance(thing, getattr(sys.modules.get("sympy"), "Basic", ()))


def from_sympy(expression: Expression) -> float | None:
    """Return the float or `Irrational` for a sympy expression, or None if it is no real number."""
    from sympy import Float

    if not (expression.is_number and (value := expression.evalf(30, chop=True)).is_extended_real):
        return None
    return float(value) if expression.has(Float) else Irrational(float(value), expression)


def to_sympy(value: int | float | Fraction) -> Expression:
    """Return an exact sympy number. For a float, it is the simple one that the float stands for."""
    if isinstance(value, Irrational):
        return value.expression
    return _recognised(value) if isinstance(value, float) else as_sympy(value)


@lru_cache(maxsize=1024)
def _recognised(value: float) -> Expression:
    """Find the decimal, fraction or square root that a float stands for, as 1.414… does for √2."""
    import sympy

    slack = 1e-13 * max(1, abs(value))
    if abs(value - round(value, 6)) <= slack:
        return to_sympy(Fraction(f"{value:.6f}"))
    if abs(value - round(value, 9)) <= slack:  # That is how the slate keeps a crossing.
        slack = 6e-10
    fraction = Fraction(value).limit_denominator(_MOST_DENOMINATOR)
    if abs(fraction - value) <= slack:
        return to_sympy(fraction)
    # Each is a rational part, and the square of the rest.
    guesses = [(0.0, Fraction(value**2).limit_denominator(_MOST_DENOMINATOR // 10))]
    for halves in sorted(range(-2 * _FURTHEST_WHOLE_PART, 2 * _FURTHEST_WHOLE_PART + 1), key=abs):
        guesses.append((halves / 2, Fraction(round((2 * value - halves) ** 2), 4)))
    for part, square in guesses if abs(value) <= 2 * _FURTHEST_WHOLE_PART else ():
        sign = int(copysign(1, value - part))
        if abs(part + sign * sqrt(square) - value) <= slack:
            return to_sympy(Fraction(part)) + sign * sympy.sqrt(to_sympy(square))
    return to_sympy(Fraction(repr(value)))
