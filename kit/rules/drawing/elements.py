"""Lines, circles and shapes (the elements), and the `Drawing` that holds them."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import cos, radians, sin
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import force_setattr

from kit.language import ArdoiseError
from kit.rules import display
from kit.rules.drawing.shapes import SHAPES

# Whole and fractional coordinates stay exact; a float is a measurement.
if TYPE_CHECKING:
    Number = int | float | Fraction
else:
    Number = numbers.Real  # msgspec takes no union with Fraction in it; see rules/codec.py.

Point = tuple[Number, Number]

MAX_ELEMENTS = 500
MAX_COORDINATE = 10**6
_MAX_DENOMINATOR = 10**18


class DrawingError(ArdoiseError):
    """The error for an invalid point, element or drawing."""


def exact(value: object) -> Number:
    """Check a coordinate, and return it as a plain int, Fraction or float."""
    # Nearly all are so, and the checks below take thirty times as long.
    if (type(value) is int or type(value) is float) and abs(value) <= MAX_COORDINATE:
        return int(value) if value == int(value) else value
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise DrawingError("elements.not_a_number")
    number: Number
    if isinstance(value, numbers.Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    else:
        number = float(value)
    if number != number:
        raise DrawingError("elements.not_a_number")
    if not -MAX_COORDINATE <= number <= MAX_COORDINATE:
        raise DrawingError("elements.too_far", limit=MAX_COORDINATE)
    if isinstance(number, Fraction) and number.denominator > _MAX_DENOMINATOR:
        return float(number)
    return int(number) if number == int(number) else number


def point(value: Any) -> Point:
    """Check a pair of coordinates, and return it as a `Point`."""
    try:
        x, y = value
    except (TypeError, ValueError):
        raise DrawingError("elements.not_a_point") from None
    return exact(x), exact(y)


def _positive(value: object) -> Number:
    if (length := exact(value)) <= 0:
        raise DrawingError("elements.radius")
    return length


class Bounds(Struct, frozen=True):
    """A rectangle with horizontal and vertical sides. The y axis points up."""

    left: Number
    bottom: Number
    right: Number
    top: Number

    @classmethod
    def around(cls, points: Iterable[Point]) -> Bounds:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def holds(self, element: Element) -> bool:
        """Tell whether an element lies wholly inside, allowing for the rounding of floats (D6)."""
        box = element.bounds
        across = min(box.left - self.left, self.right - box.right)
        return min(across, box.bottom - self.bottom, self.top - box.top) > -1e-9


SLATE = Bounds(0, 0, 100, 100)


class Line(Struct, frozen=True, tag="line", tag_field="kind"):
    """A straight line between two different points."""

    start: Point
    end: Point

    def __post_init__(self) -> None:
        force_setattr(self, "start", point(self.start))
        force_setattr(self, "end", point(self.end))
        if self.start == self.end:
            raise DrawingError("elements.zero_length")

    @property
    def bounds(self) -> Bounds:
        return Bounds.around((self.start, self.end))

    def moved(self, dx: Number, dy: Number) -> Line:
        return Line(_shifted(self.start, dx, dy), _shifted(self.end, dx, dy))


class Circle(Struct, frozen=True, tag="circle", tag_field="kind"):
    """A whole circle."""

    centre: Point
    radius: Number

    def __post_init__(self) -> None:
        force_setattr(self, "centre", point(self.centre))
        force_setattr(self, "radius", _positive(self.radius))

    @property
    def bounds(self) -> Bounds:
        (x, y), radius = self.centre, self.radius
        return Bounds(x - radius, y - radius, x + radius, y + radius)

    def moved(self, dx: Number, dy: Number) -> Circle:
        return Circle(_shifted(self.centre, dx, dy), self.radius)


class Shape(Struct, frozen=True, tag="shape", tag_field="kind"):
    """One of the ten ready-made shapes, turned by `angle` degrees. It cannot be stretched (D16)."""

    name: str
    centre: Point
    radius: Number
    angle: Number = 0

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in SHAPES:
            raise DrawingError("elements.unknown_shape", shapes=tuple(SHAPES))
        force_setattr(self, "centre", point(self.centre))
        force_setattr(self, "radius", _positive(self.radius))
        force_setattr(self, "angle", exact(self.angle) % 360)

    @property
    def outline(self) -> list[tuple[float, float]]:
        (x, y), turn = self.centre, radians(self.angle)
        c, s = self.radius * cos(turn), self.radius * sin(turn)
        return [(x + u * c - v * s, y + u * s + v * c) for u, v in SHAPES[self.name]]

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.outline)

    def moved(self, dx: Number, dy: Number) -> Shape:
        return Shape(self.name, _shifted(self.centre, dx, dy), self.radius, self.angle)


Element = Line | Circle | Shape


def _shifted(origin: Point, dx: Number, dy: Number) -> Point:
    return origin[0] + dx, origin[1] + dy


class Drawing(Struct, frozen=True):
    """A sequence of lines, circles and shapes, in the order in which they were drawn."""

    elements: tuple[Element, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.elements, Iterable):
            raise DrawingError("elements.not_an_element")
        elements = tuple(islice(self.elements, MAX_ELEMENTS + 1))
        if len(elements) > MAX_ELEMENTS:
            raise DrawingError("elements.too_many", limit=MAX_ELEMENTS)
        if not all(isinstance(element, Element) for element in elements):
            raise DrawingError("elements.not_an_element")
        force_setattr(self, "elements", elements)

    @property
    def count(self) -> int:
        """The number of elements: each line, circle and shape counts 1 (D8, D16)."""
        return len(self.elements)

    def __len__(self) -> int:
        return len(self.elements)

    def __iter__(self) -> Iterator[Element]:
        return iter(self.elements)

    def _repr_svg_(self) -> str:
        return display.markup(self)
