"""Reflects drawings, compares them, and finds their axes of symmetry."""

from cmath import phase
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import degrees

from kit.coach.geometry.figure import Figure, freehand_judge, judges_for
from kit.coach.geometry.judges import EXACT, Judge, loosest
from kit.coach.geometry.plane import (
    Segment,
    as_complex,
    between,
    cross,
    ends,
    foot,
    mean,
    squared_radius,
    unit,
    vector,
)
from kit.rules import Circle, Drawing, Line, Shape
from kit.rules.drawing.elements import DrawingError, Element, Number, Point

# A shape cannot be flipped, but each is its own image (the cloud only roughly) in an axis at 90°,
# or at the angle given here.
SHAPE_AXES = {"crescent": 0}


def mirror(drawing: Iterable[Element], axis: Line) -> Drawing:
    """Reflect a drawing in the infinite line along `axis`. Exact coordinates stay exact."""
    if not isinstance(axis, Line):
        raise DrawingError("geometry.not_an_axis")
    return Drawing(tuple(_mirrored(element, ends(axis)) for element in drawing))


def lies_along(element: Element, axis: Line) -> bool:
    """Tell whether an element is a line on the infinite line along `axis`, within tolerance."""
    if not isinstance(element, Line):
        return False
    (judge,) = judges_for([element], freehand_judge([element, axis]))
    return all(judge.coincide(end, foot(end, ends(axis))) for end in ends(element))


def same_figure(first: Iterable[Element], second: Iterable[Element]) -> bool:
    """Tell whether two drawings look the same, however their lines are split.

    What is exact must match exactly. Where a line or circle is freehand, about is enough.
    """
    return compare(tuple(first), tuple(second)) == (0, 0)


def compare(
    first: Sequence[Element],
    second: Sequence[Element],
    given: Sequence[Element] = (),
    points: Sequence[Point] = (),
) -> tuple[int, int]:
    """Count what each drawing lacks of the other. Both may rest on `given` elements and points."""
    loose = freehand_judge([*first, *second])
    figures = (
        Figure(each, loose, judges_for(each, loose, given, points)) for each in (first, second)
    )
    return differences(*figures)


def differences(first: Figure, second: Figure) -> tuple[int, int]:
    """Count the parts of each figure that the other lacks."""
    ours, theirs = _parts(first), _parts(second)

    def lacking(parts: list[_Part], others: list[_Part]) -> int:
        return sum(not any(map(part.matches, others)) for part in parts)

    return lacking(ours, theirs), lacking(theirs, ours)


def _image(point: Point, axis: Segment) -> Point:
    return between(point, foot(point, axis), 2)


def _mirrored(element: Element, axis: Segment) -> Element:
    if isinstance(element, Line):
        return Line(_image(element.start, axis), _image(element.end, axis))
    centre = _image(element.centre, axis)
    if isinstance(element, Circle):
        return Circle(centre, element.radius)
    tilt = degrees(phase(vector(axis))) - SHAPE_AXES.get(element.name, 90)
    return Shape(element.name, centre, element.radius, 2 * tilt - element.angle)


@dataclass(frozen=True, slots=True)
class _Part:
    """A run, a circle or a shape, reduced to the points and radius that define it."""

    sort: str
    points: tuple[Point, ...]
    squared_radius: Number
    places: tuple[complex, ...]
    centre: complex
    judge: Judge

    @classmethod
    def of(cls, sort: str, judge: Judge, points: Iterable[Point], square: Number = 0) -> "_Part":
        points = tuple(points)
        places = tuple(map(as_complex, points))
        return cls(sort, points, square, places, sum(places) / len(places), judge)

    def key(self, axis: Segment | None = None) -> object:
        points = (_image(point, axis) if axis else point for point in self.points)
        return frozenset(points), self.squared_radius

    def matches(self, other: "_Part") -> bool:
        judge = loosest(self.judge, other.judge)
        if abs(self.centre - other.centre) > judge.gap:
            return False
        return self.key() == other.key() if judge is EXACT else self.is_among([other], judge.gap)

    def is_among(self, others: list["_Part"], gap: float, axis: Segment | None = None) -> bool:
        """Tell whether this part, or its image in an axis, is within `gap` of one of the others."""
        centre, *places = self.centre, *self.places
        if axis:
            origin, turn = as_complex(axis[0]), unit(vector(axis)) ** 2
            centre, *places = (origin + (z - origin).conjugate() * turn for z in (centre, *places))
        return any(
            abs(other.centre - centre) <= gap
            and other.sort == self.sort
            and abs(other.squared_radius**0.5 - self.squared_radius**0.5) <= gap
            and all(any(abs(z - w) <= gap for w in other.places) for z in places)
            and all(any(abs(z - w) <= gap for z in places) for w in other.places)
            for other in others
        )


def _parts(figure: Figure) -> list[_Part]:
    parts = [
        *(_Part.of("line", run.judge, run.ends) for run in figure.runs),
        *(
            _Part.of("circle", figure.judges[i], [circle.centre], squared_radius(circle))
            for i, circle in figure.circles.items()
        ),
        *(_Part.of(s.name, figure.judges[i], s.outline) for i, s in figure.shapes.items()),
    ]
    return list(dict.fromkeys(parts))


def find_axes(figure: Figure) -> Iterator[tuple[Point, ...]]:
    """Yield two points of each axis of symmetry, or just the centre of concentric circles."""
    parts, judge = _parts(figure), figure.judge(*range(len(figure.elements)))
    if not parts:
        return
    # Every axis goes through the centre, and sends the furthest point to one as far away.
    centre = mean([mean(part.points) for part in parts])
    reach = {point: abs(vector((centre, point))) for part in parts for point in part.points}
    furthest = max(reach, key=reach.__getitem__)
    if len(figure.circles) == len(figure.elements) and judge.coincide(furthest, centre):
        yield (centre,)
        return
    keys = {part.key() for part in parts} if judge is EXACT else set()
    found: list[complex] = []
    for point, distance in reach.items():
        if reach[furthest] - distance > judge.gap:
            continue
        axis = _axis_swapping(furthest, point, centre)
        direction = unit(vector(axis))
        if any(abs(cross(direction, other)) <= 2 * judge.angle for other in found):
            continue
        if _is_axis(axis, parts, judge.gap) and (
            judge is not EXACT or all(part.key(axis) in keys for part in parts)
        ):
            found.append(direction)
            yield axis


def _axis_swapping(first: Point, second: Point, centre: Point) -> Segment:
    (x, y), (u, v), (cx, cy) = first, second, centre
    # Both directions are right. The longer is the less disturbed by a shaky hand.
    directions = (x + u - 2 * cx, y + v - 2 * cy), (y - v, u - x)
    dx, dy = max(directions, key=lambda direction: abs(as_complex(direction)))
    return centre, (cx + dx, cy + dy)


def _is_axis(axis: Segment, parts: list[_Part], gap: float) -> bool:
    for i, part in enumerate(parts):
        if not part.is_among(parts, gap, axis):
            # What spoils one axis tends to spoil the next, so it is tried first from now on.
            parts.insert(0, parts.pop(i))
            return False
    return True
