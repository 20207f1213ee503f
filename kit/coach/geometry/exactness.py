"""Tells the exact elements of a drawing from those that were placed by hand.

Whole and fractional numbers are exact, and so is a crossing of exact elements, though it may be
irrational. The slate keeps such a crossing to nine decimals and a hand's place to far fewer, so it
stays exact when it is saved, and when the circles that made it are erased. Any other float is a
measurement.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, dist, floor, sqrt

from kit.coach.geometry.plane import as_complex, crossings, squared_radius
from kit.rules.drawing.elements import Circle, Element, Line, Number, Point, Shape, exact
from kit.rules.drawing.irrationals import Irrational

HAND_DECIMALS = 6  # At most.
_DECIMALS = 9
_SAME = 1e-8
_MOST_DENOMINATOR = 200  # With larger ones, a root would often pass for a fraction.
_MOST_SEARCHED = 60  # Elements. The crossings of more would take too long.
_WIDEST_SEARCHED = 150


def as_fraction(value: Number) -> Number:
    """Return the simple fraction that a computed float stands for, or else the float."""
    if not isinstance(value, float):
        return value
    fraction = Fraction(value).limit_denominator(_MOST_DENOMINATOR)
    if abs(fraction - value) > _SAME:
        return value
    return fraction.numerator if fraction.denominator == 1 else fraction


def exact_number(value: float) -> Number:
    """Round a constructed number to a fraction or nine decimals, which marks it as exact."""
    number = as_fraction(value)
    if not isinstance(number, float):
        return number
    number = round(number, _DECIMALS)
    return number if _is_exact(number) else round(number + 10**-_DECIMALS, _DECIMALS)


def exact_point(place: complex) -> Point:
    return exact_number(place.real), exact_number(place.imag)


def exact_distance(first: Point, second: Point) -> Number:
    """Return the distance between two exact points. A whole number's root is not rounded."""
    square = as_fraction(dist(first, second) ** 2)
    return exact(sqrt(square)) if isinstance(square, int) else exact_number(dist(first, second))


def is_exact_point(point: Point) -> bool:
    """Tell from its numbers alone whether a point is exact."""
    return all(_is_exact(exact(value)) for value in point)


def find_exact(
    elements: Sequence[Element], given: Sequence[Element] = (), points: Iterable[Point] = ()
) -> list[bool]:
    """Tell for each element whether it is exact. What is `given`, and its `points`, always are."""
    known = _ExactSoFar(given, points)
    found = [False] * len(elements)
    # Elements may come in any order, so one pass can settle what the next one needs.
    while new := [i for i, e in enumerate(elements) if not found[i] and known.determines(e)]:
        for i in new:
            found[i] = True
        if len(elements) <= _MOST_SEARCHED:
            known.add(elements[i] for i in new)
    return found


def _is_exact(value: Number) -> bool:
    if not isinstance(value, float) or isinstance(value, Irrational):
        return True
    # Moving or mirroring a point disturbs its last bits. A large float has no bits to spare.
    has_nine = abs(value - round(value, _DECIMALS)) < 1e-13 and abs(value) < 1000
    return has_nine and abs(value - round(value, HAND_DECIMALS)) > 1e-12


class _ExactSoFar:
    """The exact elements and points found so far."""

    def __init__(self, elements: Iterable[Element], points: Iterable[Point]) -> None:
        self.elements: list[Line | Circle] = []
        self.places = list(map(as_complex, points))
        self._crossed = 0  # So many elements have their crossings among the places.
        self.add(elements)

    def add(self, elements: Iterable[Element]) -> None:
        for element in elements:
            if not isinstance(element, Shape):
                self.elements.append(element)
                self.places += map(as_complex, _points_of(element))

    def determines(self, element: Element) -> bool:
        if isinstance(element, Shape) or not all(map(self._has_point, _points_of(element))):
            return False
        return isinstance(element, Line) or self._has_radius(element)

    def _has_point(self, point: Point) -> bool:
        place = as_complex(point)
        return is_exact_point(point) or any(abs(place - z) < _SAME for z in self._places())

    def _has_radius(self, circle: Circle) -> bool:
        """Tell whether a radius is exact: it reaches an exact point, or is another circle's."""
        if _is_exact(circle.radius) or not isinstance(squared_radius(circle), float):
            return True
        radii = [abs(place - as_complex(circle.centre)) for place in self._places()]
        radii += (float(each.radius) for each in self.elements if isinstance(each, Circle))
        return any(abs(r - circle.radius) < _SAME for r in radii) or _meets_the_grid(circle)

    def _places(self) -> list[complex]:
        """List the exact points. Crossings are worked out late, as most drawings need none."""
        for i in range(self._crossed, len(self.elements)):
            for other in self.elements[:i]:
                self.places += crossings(self.elements[i], other)
        self._crossed = len(self.elements)
        return self.places


def _points_of(element: Line | Circle) -> tuple[Point, ...]:
    return (element.start, element.end) if isinstance(element, Line) else (element.centre,)


def _meets_the_grid(circle: Circle) -> bool:
    """Tell whether a circle whose centre is a crossing goes through a point with whole numbers."""
    (x, y), radius = map(float, circle.centre), float(circle.radius)
    if radius > _WIDEST_SEARCHED:
        return False
    for column in range(ceil(x - radius), floor(x + radius) + 1):
        rise = sqrt(max(radius**2 - (column - x) ** 2, 0))
        rows = round(y + rise), round(y - rise)
        if any(abs(dist((x, y), (column, row)) - radius) < _SAME for row in rows):
            return True
    return False
