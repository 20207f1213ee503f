"""Plane geometry helpers. A `Point` keeps exact numbers, and complex numbers are used for speed."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import sqrt
from typing import TypeVar

from kit.rules.drawing.elements import Circle, Element, Line, Number, Point

Segment = tuple[Point, Point]
Item = TypeVar("Item")


def as_complex(point: Point) -> complex:
    return complex(point[0], point[1])


def as_point(place: complex) -> tuple[float, float]:
    return place.real, place.imag


def ends(line: Line) -> Segment:
    return line.start, line.end


def vector(segment: Segment) -> complex:
    (x, y), (u, v) = segment
    return complex(u - x, v - y)


def cross(u: complex, v: complex) -> float:
    return u.real * v.imag - u.imag * v.real


def dot(u: complex, v: complex) -> float:
    return u.real * v.real + u.imag * v.imag


def unit(u: complex) -> complex:
    return u / abs(u) if u else 1


def around(items: Sequence[Item]) -> list[tuple[Item, Item]]:
    """Pair each item with the next, and the last with the first."""
    return list(zip(items, [*items[1:], items[0]], strict=True))


def from_line(place: complex, a: complex, b: complex) -> float:
    """Return the distance from a place to the infinite line through two others."""
    return abs(cross(unit(b - a), place - a))


def from_segment(place: complex, a: complex, b: complex) -> float:
    along = unit(b - a)
    return abs(place - a - along * min(max(dot(place - a, along), 0), abs(b - a)))


def ratio(top: Number, bottom: Number) -> Number:
    """Divide, and stay exact if both numbers are."""
    if isinstance(top, float) or isinstance(bottom, float):
        return top / bottom
    share = Fraction(top, bottom)
    return share.numerator if share.denominator == 1 else share


def between(start: Point, end: Point, share: Number) -> Point:
    x, y = (ratio(a + (b - a) * share, 1) for a, b in zip(start, end, strict=True))
    return x, y


def middle(segment: Segment) -> Point:
    return between(*segment, Fraction(1, 2))


def mean(points: Sequence[Point]) -> Point:
    x, y = (ratio(sum(values), len(points)) for values in zip(*points, strict=True))
    return x, y


def foot(point: Point, segment: Segment) -> Point:
    """Return the foot of the perpendicular from a point to the infinite line along a segment."""
    (x, y), (u, v) = segment
    along = (point[0] - x) * (u - x) + (point[1] - y) * (v - y)
    return between(*segment, ratio(along, (u - x) ** 2 + (v - y) ** 2 or 1))


def crossing(first: Segment, second: Segment) -> Point:
    """Return where the infinite lines along two segments cross. They must not be parallel."""
    ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) = first, second
    reach = (cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)
    return between(*first, ratio(reach, (bx - ax) * (dy - cy) - (by - ay) * (dx - cx) or 1))


def meeting(a: complex, b: complex, c: complex, d: complex, gap: float) -> complex | None:
    """Find where the segments ab and cd cross, if neither stops more than `gap` short."""
    u, v = b - a, d - c
    turn = cross(u, v)
    if abs(turn) <= 1e-9 * abs(u) * abs(v):
        return None
    s, t = cross(c - a, v) / turn, cross(c - a, u) / turn
    if (abs(s - 0.5) - 0.5) * abs(u) > gap or (abs(t - 0.5) - 0.5) * abs(v) > gap:
        return None
    return a + s * u


def crossings(first: Line | Circle, second: Line | Circle, gap: float = 1e-7) -> Iterator[complex]:
    """Yield the places where two elements cross."""
    if isinstance(second, Line):
        if isinstance(first, Circle):
            yield from crossings(second, first, gap)
        else:
            a, b, c, d = map(as_complex, ends(first) + ends(second))
            if (place := meeting(a, b, c, d, gap)) is not None:
                yield place
    elif isinstance(first, Line):
        a, b = map(as_complex, ends(first))
        chord = _chord(second, as_complex(foot(second.centre, ends(first))), unit(b - a))
        yield from (place for place in chord if from_segment(place, a, b) <= gap)
    elif abs(apart := vector((first.centre, second.centre))) > 1e-7:
        along = (abs(apart) + float(first.radius**2 - second.radius**2) / abs(apart)) / 2
        yield from _chord(first, as_complex(first.centre) + along * unit(apart), 1j * unit(apart))


def _chord(circle: Circle, centre: complex, direction: complex) -> list[complex]:
    away = abs(centre - as_complex(circle.centre))
    if abs(away - circle.radius) < 1e-8:  # A root would turn this rounding into a visible gap.
        return [centre]
    if away > circle.radius:
        return []
    half = direction * sqrt((circle.radius - away) * (circle.radius + away))
    return [centre + half, centre - half]


def squared_radius(circle: Circle) -> Number:
    """Return the square of a radius, as an int if the radius is a whole number's root."""
    square = circle.radius**2
    if not isinstance(square, float) or square <= 0.5:
        return square
    return round(square) if abs(sqrt(round(square)) - circle.radius) < 1e-9 else square


def is_rational(element: Element) -> bool:
    """Tell whether whole and fractional numbers are enough to write an element."""
    if isinstance(element, Circle):
        return _are_rational(*element.centre, squared_radius(element))
    return isinstance(element, Line) and _are_rational(*element.start, *element.end)


def _are_rational(*values: Number) -> bool:
    return not any(isinstance(value, float) for value in values)


def extent(elements: Iterable[Element]) -> float:
    """Return the longer side of the bounding box of some elements."""
    boxes = [element.bounds for element in elements]
    if not boxes:
        return 0
    width = max(box.right for box in boxes) - min(box.left for box in boxes)
    return float(max(width, max(box.top for box in boxes) - min(box.bottom for box in boxes)))
