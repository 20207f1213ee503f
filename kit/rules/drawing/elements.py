"""Lines, circles and shapes (the elements), and the `Drawing` that holds them."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice, pairwise, starmap
from math import cos, radians, sin
from typing import TYPE_CHECKING, Any

from msgspec import Struct, StructMeta
from msgspec.structs import force_setattr, replace

from kit.language import ArdoiseError, Translator
from kit.rules import display
from kit.rules.drawing import sympy_shapes
from kit.rules.drawing.colours import CHALKS, colour_code
from kit.rules.drawing.irrationals import Irrational, from_sympy, is_sympy, to_sympy
from kit.rules.drawing.shapes import REGULAR, SHAPES
from kit.rules.typed import Expression

# Whole and fractional coordinates stay exact, as does an `Irrational`. A float is a measurement.
if TYPE_CHECKING:
    Number = int | float | Fraction
else:
    Number = numbers.Real  # msgspec takes no union with Fraction in it; see rules/codec.py.

Point = tuple[Number, Number]

MAX_ELEMENTS = 500
MAX_LABEL = 30
MAX_COORDINATE = 10**6
_MAX_DENOMINATOR = 10**18


class DrawingError(ArdoiseError):
    """The error for an invalid point, element or drawing."""


def exact(value: object) -> Number:
    """Check a coordinate, and return it as a plain int, Fraction or float, or an `Irrational`."""
    # Nearly all are so, and the checks below take thirty times as long.
    if (type(value) is int or type(value) is float) and abs(value) <= MAX_COORDINATE:
        return int(value) if value == int(value) else value
    if is_sympy(value) and not isinstance(value, numbers.Rational):
        value = _evaluated(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise DrawingError("elements.not_a_number")
    number: Number
    if isinstance(value, numbers.Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    else:
        number = value if isinstance(value, Irrational) else float(value)
    if number != number:
        raise DrawingError("elements.not_a_number")
    if not -MAX_COORDINATE <= number <= MAX_COORDINATE:
        raise DrawingError("elements.too_far", limit=MAX_COORDINATE)
    if isinstance(number, Fraction) and number.denominator > _MAX_DENOMINATOR:
        return float(number)
    return int(number) if number == int(number) else number


def _evaluated(expression: Expression) -> float | None:
    if names := sorted(map(str, expression.free_symbols)):
        raise DrawingError("elements.has_symbols", names=names[0])
    return from_sympy(expression)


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

    def nearest(self, point: Point) -> Point:
        """Return a point itself if it is inside, or else the nearest one of the edge."""
        return min(max(point[0], self.left), self.right), min(max(point[1], self.bottom), self.top)

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def holds(self, element: Element) -> bool:
        """Tell whether an element lies wholly inside, allowing for the rounding of floats (D6)."""
        box = element.bounds
        across = min(box.left - self.left, self.right - box.right)
        return min(across, box.bottom - self.bottom, self.top - box.top) > -1e-9


SLATE = Bounds(0, 0, 100, 100)


def label_text(label: object) -> str:
    """Check an element's label or a point's name."""
    text = " ".join(label.split()) if isinstance(label, str) else None
    if text is None or len(text) > MAX_LABEL or not text.isprintable():
        raise DrawingError("elements.bad_label", limit=MAX_LABEL)
    return text


def _colour_name(colour: object) -> str:
    with suppress(ValueError):
        if isinstance(colour, str) and colour_code(name := "".join(colour.lower().split())):
            return name
    french = Translator().language == "fr"
    raise DrawingError("elements.bad_colour", names=", ".join(pair[french] for pair in CHALKS))


class _EitherSpelling(StructMeta):
    """Lets `color=` stand for `colour=`. A struct cannot have an `__init__` of its own."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if "color" in keywords:
            keywords.setdefault("colour", keywords.pop("color"))
        return super().__call__(*arguments, **keywords)


class _Element(
    Struct,
    metaclass=_EitherSpelling,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    repr_omit_defaults=True,
    tag_field="kind",
):
    """What lines, circles and shapes share."""

    colour: str | None = None
    label: str | None = None

    def __post_init__(self) -> None:
        if self.colour is not None:
            force_setattr(self, "colour", None if self.colour == "" else _colour_name(self.colour))
        if self.label is not None:
            force_setattr(self, "label", label_text(self.label) or None)

    @property
    def color(self) -> str | None:
        """The same as `colour`."""
        return self.colour

    def to_sympy(self) -> Expression:
        raise NotImplementedError

    def _sympy_(self) -> Expression:
        return self.to_sympy()


class Line(_Element, frozen=True, tag="line"):
    """A straight line between two different points.

    A point is a pair of numbers, Python's or sympy's, or a sympy `Point`. Any element may have a
    `colour` (or `color`), such as "red" or "#ff8800", and a `label`, which is written beside it.
    """

    start: Point
    end: Point

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "start", point(self.start))
        force_setattr(self, "end", point(self.end))
        if self.start == self.end:
            raise DrawingError("elements.zero_length")

    @property
    def bounds(self) -> Bounds:
        """The smallest upright rectangle that holds it."""
        return Bounds.around((self.start, self.end))

    @property
    def equation(self) -> Expression:
        """The sympy equation y = mx + c of the whole line, or x = c if it is vertical."""
        return sympy_shapes.line_equation(self.start, self.end)

    def moved(self, dx: Number, dy: Number) -> Line:
        """Return a copy that is `dx` to the right and `dy` higher."""
        return replace(self, start=shifted(self.start, dx, dy), end=shifted(self.end, dx, dy))

    def to_sympy(self) -> Expression:
        """Return it as a sympy `Segment`, with exact numbers."""
        return sympy_shapes.segment(self.start, self.end)


class Circle(_Element, frozen=True, tag="circle"):
    """A whole circle. Like a `Line`, it takes sympy's numbers, a `colour` and a `label`."""

    centre: Point
    radius: Number

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "centre", point(self.centre))
        force_setattr(self, "radius", _positive(self.radius))

    @property
    def bounds(self) -> Bounds:
        """The smallest upright rectangle that holds it."""
        (x, y), radius = self.centre, self.radius
        return Bounds(x - radius, y - radius, x + radius, y + radius)

    @property
    def equation(self) -> Expression:
        """The sympy equation (x − a)² + (y − b)² = r²."""
        return sympy_shapes.circle_equation(self.centre, self.radius)

    def moved(self, dx: Number, dy: Number) -> Circle:
        """Return a copy that is `dx` to the right and `dy` higher."""
        return replace(self, centre=shifted(self.centre, dx, dy))

    def to_sympy(self) -> Expression:
        """Return it as a sympy `Circle`, with exact numbers."""
        return sympy_shapes.circle(self.centre, self.radius)


class Shape(_Element, frozen=True, tag="shape"):
    """One of the ten ready-made shapes, turned by `angle` degrees. It cannot be stretched (D16).

    Like a `Line`, it takes sympy's numbers, a `colour` and a `label`.
    """

    name: str
    centre: Point
    radius: Number
    angle: Number = 0.0  # It becomes 0, which is not the default, so an angle is always stored.

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.name, str) or self.name not in SHAPES:
            raise DrawingError("elements.unknown_shape", shapes=tuple(SHAPES))
        force_setattr(self, "centre", point(self.centre))
        force_setattr(self, "radius", _positive(self.radius))
        force_setattr(self, "angle", exact(self.angle) % 360)

    @property
    def outline(self) -> list[tuple[float, float]]:
        """Its corners. A curve is made of many short sides."""
        (x, y), turn = self.centre, radians(self.angle)
        c, s = self.radius * cos(turn), self.radius * sin(turn)
        return [(x + u * c - v * s, y + u * s + v * c) for u, v in SHAPES[self.name]]

    @property
    def bounds(self) -> Bounds:
        """The smallest upright rectangle that holds it."""
        return Bounds.around(self.outline)

    def moved(self, dx: Number, dy: Number) -> Shape:
        """Return a copy that is `dx` to the right and `dy` higher."""
        return replace(self, centre=shifted(self.centre, dx, dy))

    def to_sympy(self) -> Expression:
        """Return a sympy `RegularPolygon` if it is one, and else the `Polygon` of its outline."""
        if self.name in REGULAR:
            sides, first = REGULAR[self.name]
            return sympy_shapes.regular_polygon(self.centre, self.radius, sides, first + self.angle)
        return sympy_shapes.polygon(self.outline)


Element = Line | Circle | Shape


def shifted(origin: Point, dx: Number, dy: Number) -> Point:
    return _sum(origin[0], dx), _sum(origin[1], dy)


def _sum(value: Number, by: Number) -> Number:
    if isinstance(value, Irrational) or isinstance(by, Irrational) or is_sympy(by):
        return exact(to_sympy(value) + to_sympy(exact(by)))
    return exact(value + by)


def elements_in(thing: Any) -> Iterable[Element]:
    """Return an element by itself, or those that make up one of sympy's shapes."""
    if isinstance(thing, Element):
        return (thing,)
    if is_sympy(thing):
        from sympy import geometry

        match thing:
            case geometry.Segment():
                return (Line(*thing.points),)
            case geometry.Circle():
                return (Circle(thing.center, thing.radius),)
            case geometry.RegularPolygon() if thing.args[2] > MAX_ELEMENTS:
                raise DrawingError("elements.too_many", limit=MAX_ELEMENTS)
            case geometry.Polygon():
                corners = list(map(point, thing.vertices))
                return starmap(Line, pairwise([*corners, corners[0]]))
            case geometry.Line() | geometry.Ray():
                raise DrawingError("elements.endless")
            case geometry.Point():
                raise DrawingError("elements.lone_point")
            case geometry.entity.GeometryEntity():
                raise DrawingError("elements.not_round", name=type(thing).__name__)
    raise DrawingError("elements.not_an_element")


class Drawing(Struct, frozen=True):
    """A sequence of lines, circles and shapes, in the order in which they were drawn.

    It also takes sympy's segments, circles and polygons. A polygon becomes its sides.
    """

    elements: tuple[Element, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.elements, Iterable):
            raise DrawingError("elements.not_an_element")
        found = chain.from_iterable(map(elements_in, self.elements))
        elements = tuple(islice(found, MAX_ELEMENTS + 1))
        if len(elements) > MAX_ELEMENTS:
            raise DrawingError("elements.too_many", limit=MAX_ELEMENTS)
        force_setattr(self, "elements", elements)

    def to_sympy(self) -> list[Expression]:
        """Return the list of its elements as sympy's shapes."""
        return [element.to_sympy() for element in self.elements]

    @property
    def count(self) -> int:
        """The number of elements: each line, circle and shape counts 1 (D8, D16)."""
        return len(self.elements)

    def __len__(self) -> int:
        return len(self.elements)

    def __iter__(self) -> Iterator[Element]:
        return iter(self.elements)

    def __getitem__(self, index: int) -> Element:
        return self.elements[index]

    def _sympy_(self) -> list[Expression]:
        return self.to_sympy()

    def _repr_svg_(self) -> str:
        return display.markup(self)
