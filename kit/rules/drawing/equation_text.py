"""Writes the equation of a line or a circle as a pupil would, in text that can be typed back."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import floor, log10
from typing import NamedTuple

from kit.rules.drawing.elements import Circle, Line, Point
from kit.rules.drawing.irrationals import to_sympy
from kit.rules.typed import Expression, unknowns, write_number

_MOST_DECIMALS = 4
_MOST_DENOMINATOR = 50
_MOST_ROUNDED_DECIMALS = 9

_Terms = list[tuple[Fraction, int]]  # A sum of multiples of square roots, of which √1 is one.


class Written(NamedTuple):
    """An equation or a point in plain notation. Numbers that nobody would write are rounded."""

    text: str
    is_rounded: bool

    @property
    def shown(self) -> str:
        """The text, with ≈ if it is rounded."""
        if not self.is_rounded:
            return self.text
        return self.text.replace("=", "≈") if "=" in self.text else f"≈ {self.text}"


@lru_cache(maxsize=1024)
def equation_text(element: Line | Circle, language: str) -> Written:
    """Write "y = 2x + 1", "x = 3" or "(x − 1)² + y² = 9"."""
    (x, _), (left, right) = unknowns(), element.equation.args
    if isinstance(element, Circle):
        (a, b, square), is_rounded = _simple([*(-to_sympy(at) for at in element.centre), right])
        sides = f"{_squared('x', a, language)} + {_squared('y', b, language)}"
        return Written(f"{sides} = {_sum('', square, language)}", is_rounded)
    (slope, rest), is_rounded = _simple([right.coeff(x), right.subs(x, 0)])
    return Written(f"{left} = {_sum(_times_x(slope, language), rest, language)}", is_rounded)


def point_text(point: Point, language: str) -> Written:
    """Write "(1.5, 2)", or "(1,5 ; 2)" in French."""
    both, is_rounded = _simple(list(map(to_sympy, point)))
    between = " ; " if language == "fr" else ", "
    return Written(f"({between.join(_sum('', each, language) for each in both)})", is_rounded)


def _simple(numbers: Sequence[Expression]) -> tuple[list[_Terms], bool]:
    """Return each number's terms, and whether they had to be rounded, which is then true of all."""
    exact = [terms for terms in map(_terms, numbers) if terms is not None]
    if len(exact) == len(numbers):
        return exact, False
    return [[(value, 1)] if (value := _rounded(float(n))) else [] for n in numbers], True


def _terms(number: Expression) -> _Terms | None:
    terms = []
    for root, factor in number.expand().as_coefficients_dict().items():
        square, share = root**2, Fraction(int(factor.p), int(factor.q))
        is_short = share.denominator <= _MOST_DENOMINATOR or (root == 1 and _is_decimal(share))
        if not (square.is_Integer and is_short):
            return None
        terms += [(share, int(square))] if share else []
    return sorted(terms, key=lambda term: term[1]) if len(terms) <= 2 else None


def _is_decimal(value: Fraction, decimals: int = _MOST_DECIMALS) -> bool:
    return bool(10**decimals % value.denominator == 0)


def _rounded(value: float) -> Fraction:
    """Keep two decimals, or two significant figures of a small number."""
    decimals = max(2, 1 - floor(log10(abs(value) or 1)))
    return round(Fraction(value), min(decimals, _MOST_ROUNDED_DECIMALS))


def _sum(start: str, terms: _Terms, language: str) -> str:
    text = start
    for factor, square in terms:
        signs = (" + ", " − ") if text else ("", "−")
        text += signs[factor < 0] + _term(abs(factor), square, language)
    return text or "0"


def _term(factor: Fraction, square: int, language: str) -> str:
    top, bottom = factor.as_integer_ratio()
    if square != 1:
        return f"{top if top != 1 else ''}√{square}{f'/{bottom}' if bottom != 1 else ''}"
    is_fraction = bottom <= _MOST_DENOMINATOR and not _is_decimal(factor, 2)
    return str(factor) if is_fraction else write_number(factor, language)


def _times_x(slope: _Terms, language: str) -> str:
    if len(slope) != 1:
        return f"({_sum('', slope, language)})x" if slope else ""
    ((factor, square),) = slope
    size = _term(abs(factor), square, language)
    if "/" in size:
        size = f"({size})"
    elif square != 1:
        size += " "  # The root's bar must not seem to reach the x.
    elif size == "1":
        size = ""
    return f"{'−' * (factor < 0)}{size}x"


def _squared(letter: str, shift: _Terms, language: str) -> str:
    return f"({_sum(letter, shift, language)})²" if shift else f"{letter}²"
