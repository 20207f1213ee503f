"""Writes numbers, points and equations as a textbook does, with each language's decimal sign."""

from fractions import Fraction
from functools import reduce
from math import floor, isqrt, log10

from kit.coach.geometry.exactness import as_fraction
from kit.coach.geometry.judges import STRICT
from kit.coach.geometry.plane import Segment, ratio, squared_radius
from kit.language import Message, message
from kit.rules.drawing.elements import Circle, Number, Point

Text = str | Message

_LARGEST_SQUARE = 20_000


class _CutShort(float):
    """An exact number that no simple fraction gives. Unless it is a root, it ends in dots."""

    def __neg__(self) -> "_CutShort":
        return _CutShort(-float(self))


def _simplified(value: Number, exact: bool) -> Number:
    if not exact:
        return value
    value = as_fraction(value)
    return _CutShort(value) if isinstance(value, float) else value


def number(value: Number) -> Text:
    """Write a fraction or a square root in full, and a measurement to about three figures."""
    if not isinstance(value, float):
        return str(value).replace("-", "−")
    if isinstance(value, _CutShort):
        if root := _as_root(value):
            return root
        whole, _, part = f"{value:.9f}".replace("-", "−").partition(".")
        return message("geometry.decimal", whole=whole, part=f"{part[:3]}…")
    digits = f"{value:.{_decimals(value)}f}".replace("-", "−")
    whole, _, part = digits.partition(".")
    if part := part.rstrip("0"):
        return message("geometry.decimal", whole=whole, part=part)
    return "0" if whole == "−0" else whole


def _as_root(value: float) -> str:
    """Write the square root of a simple fraction, as in "−2√3/3", or else nothing."""
    square = as_fraction(value**2)
    if isinstance(square, float) or not 0 < square <= _LARGEST_SQUARE:
        return ""
    below = Fraction(square).denominator
    under = int(square * below**2)
    taken = max(n for n in range(1, isqrt(under) + 1) if under % n**2 == 0)
    if taken**2 == under:
        return ""
    top, bottom = Fraction(taken, below).as_integer_ratio()
    root = f"{'−' * (value < 0)}{top if top > 1 else ''}√{under // taken**2}"
    return f"{root}/{bottom}" if bottom > 1 else root


def _decimals(value: float) -> int:
    return min(3, max(1, 2 - floor(log10(abs(value))))) if value else 0


def _rounded(value: Number) -> Number:
    return round(value, _decimals(value)) if type(value) is float else value


def coordinates(point: Point, exact: bool = False) -> Message:
    x, y = (number(_simplified(value, exact)) for value in point)
    return message("geometry.point", x=x, y=y)


def line_equation(segment: Segment, exact: bool = False) -> Text:
    """Write y = mx + c, or x = c for an upright line."""
    (x, y), (u, v) = segment
    # A measured line that is all but upright has a slope that means nothing.
    lean = (STRICT.angle if exact else 0.01) if isinstance(u - x + v - y, float) else 0
    if u == x or abs(float(u - x)) < lean * abs(float(v - y)):
        return _joined("x = ", number(_simplified(ratio(x + u, 2), exact)))
    slope = ratio(v - y, u - x)
    intercept, slope = _simplified(y - slope * x, exact), _rounded(_simplified(slope, exact))
    if slope == 0:
        return _joined("y = ", number(_simplified(ratio(y + v, 2), exact)))
    return _joined(
        "y = ", "−" if slope < 0 else "", _factor(max(slope, -slope)), "x", _plus(intercept)
    )


def circle_equation(circle: Circle, exact: bool = False) -> Text:
    x, y, square = (_simplified(value, exact) for value in (*circle.centre, squared_radius(circle)))
    return _joined(_squared("x", x), " + ", _squared("y", y), " = ", number(square))


def radius(circle: Circle, exact: bool = False) -> Text:
    square = squared_radius(circle)
    is_root = isinstance(circle.radius, float) and not isinstance(square, float)
    if not is_root:
        return number(_simplified(circle.radius, exact))
    whole = round(circle.radius)
    if whole**2 == square:
        return str(whole)
    return f"√{square}" if square == int(square) else f"√({square})"


def _factor(value: Number) -> Text:
    if value == 1:
        return ""
    written = number(value)
    return f"({written})" if isinstance(written, str) and {"/", "√"} & {*written} else written


def _plus(value: Number) -> Text:
    sign = " − " if value < 0 else " + "
    return _joined(sign, number(max(value, -value))) if _rounded(value) else ""


def _squared(letter: str, centre: Number) -> Text:
    return _joined("(", letter, _plus(-centre), ")²") if _rounded(centre) else f"{letter}²"


def _joined(*parts: Text) -> Text:
    def join(left: Text, right: Text) -> Text:
        if isinstance(left, str) and isinstance(right, str):
            return left + right
        return message("geometry.joined", left=left, right=right)

    return reduce(join, filter(None, parts))
