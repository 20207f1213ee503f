"""Finds the line or the circle that an equation stands for, whether typed or sympy's."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from msgspec.structs import astuple, replace

from kit.rules.drawing.clipping import shares_within
from kit.rules.drawing.elements import (
    MAX_ELEMENTS,
    Bounds,
    Circle,
    Drawing,
    DrawingError,
    Element,
    Line,
    Point,
    exact,
    point,
)
from kit.rules.drawing.irrationals import is_sympy, to_sympy
from kit.rules.typed import Expression, Unreadable, quote, read_relation, unknowns

# As in "d: y = 2x" and "(AB) : x = 1". After x or y, a colon divides.
_LABELLED = re.compile(r" *(\(?(?![xyXY]\b)[^\W\d][\w'’′]{0,9}\)?) *:(.*)")
_TIMES_FOR_X = re.compile(r"× *[-−+=²^]")  # A tablet has × among its digits.


def drawing_within(things: Any, area: Bounds, language: str) -> Drawing:
    """Make a drawing of elements, sympy's shapes and equations. A whole line spans the area."""
    if isinstance(things, Drawing):
        return things
    if isinstance(things, Element) or is_sympy(things) or (things and isinstance(things, str)):
        things = [things]
    if not isinstance(things, Iterable):
        raise DrawingError("elements.not_an_element")
    listed = islice(things, MAX_ELEMENTS + 1)
    return Drawing(tuple(_with_ends(thing, area, language) for thing in listed))


def read_element(text: str, language: str, area: Bounds, old: Element | None = None) -> Element:
    """Read a typed equation, perhaps after a label. It keeps what it can of an `old` element."""
    label, equation = found.groups() if (found := _LABELLED.fullmatch(text)) else (None, text)
    if _TIMES_FOR_X.search(equation) and "x" not in equation.lower():
        raise Unreadable("typed.times_for_x", text=equation)
    left, sign, right, divisors = read_relation(equation, language)
    if sign != "=" or divisors:
        raise DrawingError("equations.other_curve", text=quote(text))
    element = curve_of(left - right, text, area)
    if isinstance(old, Line) and isinstance(element, Line) and not spans(old, area):
        element = _same_stretch(element, old, area)
    return replace(element, colour=old and old.colour, label=label or (old and old.label))


def spans(line: Line, area: Bounds) -> bool:
    """Tell whether a line goes from edge to edge, and so stands for the whole of it."""
    return all(
        area.contains((x, y)) and (x in (area.left, area.right) or y in (area.bottom, area.top))
        for x, y in _ends(line)
    )


def extended(line: Line, area: Bounds) -> Line:
    """Draw a line on, or cut it, to the area's edges."""
    (a, b), (c, d) = _exact_ends(line)
    whole = _across((a, b), (c - a, d - b), area)
    return replace(line, start=whole.start, end=whole.end)


def _with_ends(thing: Any, area: Bounds, language: str) -> Any:
    if isinstance(thing, str):
        return read_element(thing, language, area)
    if not is_sympy(thing):
        return thing
    import sympy

    if isinstance(thing, sympy.Eq):
        return curve_of(_in_x_and_y(thing.lhs - thing.rhs), str(thing), area)
    if isinstance(thing, sympy.Line | sympy.Ray):
        start, way = (list(map(to_sympy, point(each))) for each in (thing.p1, thing.direction))
        return _across(start, way, area, is_ray=isinstance(thing, sympy.Ray))
    return thing


def _in_x_and_y(expression: Expression) -> Expression:
    """Take any symbols called x and y for ours, and a float for the number that it stands for."""
    from sympy import Float

    ours = dict(zip("xy", unknowns(), strict=True))
    swaps = {number: to_sympy(exact(number)) for number in expression.atoms(Float)}
    for symbol in expression.free_symbols:
        if str(symbol) not in ours:
            raise DrawingError("elements.has_symbols", names=str(symbol))
        swaps[symbol] = ours[str(symbol)]
    return expression.xreplace(swaps)


def curve_of(zero: Expression, text: str, area: Bounds) -> Line | Circle:
    """Return the line or the circle on which an expression in x and y is 0."""
    from sympy import S, radsimp, sqrt

    polynomial = zero.as_poly(*unknowns())
    if polynomial is not None and polynomial.is_ground:
        raise DrawingError("equations.no_letter", text=quote(text))
    terms = {} if polynomial is None else polynomial.as_dict()
    powers = (2, 0), (0, 2), (1, 0), (0, 1), (0, 0)
    xx, yy, a, b, c = (terms.pop(power, S.Zero) for power in powers)
    if polynomial is None or terms or xx != yy or not all(n.is_real for n in (xx, a, b, c)):
        raise DrawingError("equations.other_curve", text=quote(text))
    if xx == 0:
        start = (S.Zero, -c / b) if b != 0 else (-c / a, S.Zero)
        way = (S.One, -a / b) if b != 0 else (S.Zero, S.One)
        return _across(start, way, area)
    centre = radsimp(-a / (2 * xx)), radsimp(-b / (2 * xx))
    square = (centre[0] ** 2 + centre[1] ** 2 - c / xx).expand()
    if not square.is_positive:
        raise DrawingError("equations.no_radius", text=quote(text))
    return Circle(centre, sqrt(square))


def _across(start: Any, way: Any, area: Bounds, is_ray: bool = False) -> Line:
    """Draw a line to the area's edges. One that is out of view gets the area's width or height."""
    from sympy import oo, radsimp

    box, least = list(map(to_sympy, astuple(area))), 0 if is_ray else -oo
    is_steep = abs(way[1]) > abs(way[0])
    band = [-oo, box[1], oo, box[3]] if is_steep else [box[0], -oo, box[2], oo]
    within = (shares_within(start, way, each, least, oo) for each in (box, band))
    first, last = (
        point([radsimp(at + share * step).expand() for at, step in zip(start, way, strict=True)])
        for share in next(filter(None, within), (0, 1))
    )
    return Line(first, last)


def _same_stretch(line: Line, old: Line, area: Bounds) -> Line:
    """Give a line the ends' x of an old one, or their y if it is vertical, where that fits."""
    (a, b), (c, d) = _exact_ends(line)
    xs, ys = map(list, zip(*_exact_ends(old), strict=True))
    if a != c:
        ys = [b + (x - a) * (d - b) / (c - a) for x in xs]
    ends = [(a if a == c else x, y) for x, y in zip(xs, ys, strict=True)]
    fits = all(area.contains((float(x), float(y))) for x, y in ends)
    return Line(*ends) if fits and ends[0] != ends[1] else line


def _exact_ends(line: Line) -> list[tuple[Expression, Expression]]:
    return [(to_sympy(x), to_sympy(y)) for x, y in _ends(line)]


def _ends(line: Line) -> tuple[Point, Point]:
    return line.start, line.end
