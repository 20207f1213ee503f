"""Finds the element under a finger, and resizes, turns or describes the selected one."""

from cmath import rect
from collections.abc import Iterable
from itertools import pairwise
from math import atan2, degrees, dist, radians

from msgspec.structs import replace

from kit.coach.geometry.plane import as_complex, as_point, from_segment
from kit.language import Message, message
from kit.rules.drawing.clipping import runs_within
from kit.rules.drawing.elements import Bounds, Circle, Element, Line, Number, Point, Shape
from kit.screens.slate.snapping import Snapper

_TURN = 15  # Degrees. A shape settles on a multiple of this when it is close to one.


def distance_to(element: Element, point: Point) -> float:
    if isinstance(element, Circle):
        return abs(dist(element.centre, point) - element.radius)
    outline = (element.start, element.end) if isinstance(element, Line) else element.outline
    sides = pairwise(map(as_complex, (*outline, outline[0])))
    return min(from_segment(as_complex(point), a, b) for a, b in sides if a != b)


def element_at(elements: Iterable[Element], point: Point, reach: float) -> Element | None:
    nearest = min(elements, key=lambda element: distance_to(element, point), default=None)
    return nearest if nearest and distance_to(nearest, point) <= reach else None


def handles_of(element: Element, area: Bounds) -> dict[Point, Point]:
    """Map each handle to the point that stays put while it is dragged."""
    if isinstance(element, Line):
        return {element.start: element.end, element.end: element.start}
    centre, radius = as_complex(element.centre), float(element.radius)
    if isinstance(element, Shape):
        return {as_point(centre + rect(radius, radians(90 + element.angle))): element.centre}
    # A circle may run off the slate, and its handle must not.
    rim = [as_point(centre + rect(radius, radians(angle))) for angle in range(0, 360, _TURN)]
    if not area.holds(element):
        rim += (run[len(run) // 2] for run in runs_within(element, area))
    return {next(filter(area.contains, rim), rim[0]): element.centre}


def pulled(element: Element, handle: Point, to: Point, snapper: Snapper) -> Element | None:
    """Return an element with one handle dragged to a point, unless nothing would be left of it."""
    if isinstance(element, Line):
        return snapper.stretched(element, handle, to)
    if not (radius := snapper.radius(element.centre, to)):
        return None
    if isinstance(element, Circle):
        return snapper.shrunk(replace(element, radius=radius))
    angle = degrees(atan2(to[1] - element.centre[1], to[0] - element.centre[0])) - 90
    settled = _TURN * round(angle / _TURN)
    angle = settled if abs(settled - angle) < 4 else round(angle)
    return snapper.shrunk(replace(element, radius=radius, angle=angle))


def grown(element: Element, by: Number, snapper: Snapper) -> Element | None:
    """Lengthen a line at its end, or widen a circle or a shape: the keyboard's way to resize."""
    if not isinstance(element, Line):
        radius = element.radius + by
        return snapper.shrunk(replace(element, radius=radius)) if radius > 0 else None
    start, along = as_complex(element.start), as_complex(element.end) - as_complex(element.start)
    end = start + along * (1 + float(by) / abs(along))
    return _with_end(element, end, snapper) if abs(along) + by > 0 else None


def turned(element: Element, snapper: Snapper) -> Element | None:
    if isinstance(element, Line):
        start, turn = as_complex(element.start), rect(1, radians(_TURN))
        return _with_end(element, start + (as_complex(element.end) - start) * turn, snapper)
    if isinstance(element, Shape):
        return snapper.shrunk(replace(element, angle=element.angle + _TURN))
    return None


def _with_end(line: Line, end: complex, snapper: Snapper) -> Line | None:
    point = snapper.rounded((end.real, end.imag))
    return replace(line, end=point) if point != line.start else None


def describe_element(element: Element) -> Message:
    """Describe an element to a screen reader."""
    if element.label:
        plain = describe_element(replace(element, label=None))
        return message("slate.labelled", label=element.label, what=plain)
    if isinstance(element, Line):
        start, end = map(describe_point, (element.start, element.end))
        return message("slate.line", start=start, end=end)
    name = "slate.tool.circle" if isinstance(element, Circle) else f"elements.shape.{element.name}"
    centre, radius = describe_point(element.centre), f"{float(element.radius):.3g}"
    return message("slate.round", name=message(name), centre=centre, radius=radius)


def describe_point(point: Point) -> str:
    return f"({float(point[0]):.3g}; {float(point[1]):.3g})"
