"""Builds sympy's shapes and equations from a drawing's numbers."""

from collections.abc import Iterable
from fractions import Fraction

from kit.rules.drawing.irrationals import to_sympy
from kit.rules.typed import Expression, unknowns

_Number = int | float | Fraction
_Point = tuple[_Number, _Number]


def segment(start: _Point, end: _Point) -> Expression:
    from sympy import Segment

    return Segment(*_ends(start, end))


def circle(centre: _Point, radius: _Number) -> Expression:
    from sympy import Circle

    return Circle(_point(centre), _length(radius))


def regular_polygon(centre: _Point, radius: _Number, sides: int, degrees: _Number) -> Expression:
    from sympy import RegularPolygon, rad

    return RegularPolygon(_point(centre), _length(radius), sides, rad(to_sympy(degrees)))


def polygon(corners: Iterable[tuple[float, float]]) -> Expression:
    from sympy import Polygon

    return Polygon(*(_point((round(x, 6), round(y, 6))) for x, y in corners))


def line_equation(start: _Point, end: _Point) -> Expression:
    from sympy import Eq, radsimp

    (x, y), ((a, b), (c, d)) = unknowns(), _ends(start, end)
    if a == c or start[0] == end[0]:
        return Eq(x, a, evaluate=False)
    slope = (d - b) / (c - a)
    slope = slope if slope.is_Rational else radsimp(slope).expand()
    return Eq(y, slope * x + (b - slope * a).expand(), evaluate=False)


def circle_equation(centre: _Point, radius: _Number) -> Expression:
    from sympy import Eq

    (x, y), (a, b) = unknowns(), _point(centre)
    return Eq((x - a) ** 2 + (y - b) ** 2, (_length(radius) ** 2).expand(), evaluate=False)


def _point(point: _Point) -> tuple[Expression, Expression]:
    return to_sympy(point[0]), to_sympy(point[1])


def _length(length: _Number) -> Expression:
    return to_sympy(length) or to_sympy(Fraction(length))  # A tiny float passes for 0.


def _ends(start: _Point, end: _Point) -> list[tuple[Expression, Expression]]:
    ends = [_point(start), _point(end)]
    if ends[0] == ends[1]:  # They differ only in their last bits.
        return [_point((Fraction(x), Fraction(y))) for x, y in (start, end)]
    return ends
