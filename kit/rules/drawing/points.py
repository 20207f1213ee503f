"""Named points, such as A and B, and the move that drags one."""

from collections.abc import Iterable, Mapping
from itertools import islice
from string import ascii_uppercase

from msgspec.structs import replace

from kit.rules.drawing.elements import (
    Drawing,
    DrawingError,
    Element,
    Line,
    Point,
    label_text,
    point,
)
from kit.rules.game import Move, require

MAX_POINTS = 100

NamedPoints = tuple[tuple[str, Point], ...]


class MovePoint(Move, frozen=True):
    """Move a named point, with the ends and centres that are on it."""

    name: str
    to: Point


def named_points(points: object) -> NamedPoints:
    """Check a mapping of names to points. A plain list of points is lettered from A."""
    if isinstance(points, Iterable) and not isinstance(points, Mapping | str):
        listed = list(islice(points, len(ascii_uppercase) + 1))
        if len(listed) <= len(ascii_uppercase):
            points = dict(zip(ascii_uppercase, listed, strict=False))
    if isinstance(points, Mapping) and len(points) <= MAX_POINTS:
        named = {label_text(name): point(at) for name, at in points.items()}
        if len(named) == len(points) and all(named):
            return tuple(named.items())
    raise DrawingError("elements.bad_points", limit=MAX_POINTS)


def with_point_moved(
    drawing: Drawing, points: NamedPoints, move: MovePoint
) -> tuple[Drawing, NamedPoints]:
    """Return a drawing and its points after one has moved, or refuse."""
    places = dict(points)
    require(move.name in places, "drawing.no_such_element")
    pulled = tuple(_pulled(element, places[move.name], move.to) for element in drawing)
    return Drawing(pulled), tuple((places | {move.name: point(move.to)}).items())


def _pulled(element: Element, place: Point, to: Point) -> Element:
    if not isinstance(element, Line):
        return replace(element, centre=to) if element.centre == place else element
    start, end = (to if each == place else each for each in (element.start, element.end))
    return replace(element, start=start, end=end)
