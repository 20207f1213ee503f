"""Finds what lies within an area, of an element that may cross its edge."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import acos, asin, ceil, cos, inf, pi, sin, tau
from typing import Any

from msgspec.structs import astuple

from kit.rules.drawing.elements import Bounds, Circle, Element, Line

Run = list[tuple[float, float]]

_ARC_STEP = tau / 180
_FEWEST_STEPS = 16


def shares_within(
    start: Sequence[Any], way: Sequence[Any], box: Sequence[Any], least: Any = -inf, most: Any = inf
) -> tuple[Any, Any] | None:
    """Find the range of t for which start + t × way is in a box: left, bottom, right and top.

    The numbers may be sympy's, and then the result is exact.
    """
    for at, step, low, high in zip(start, way, box[:2], box[2:], strict=True):
        if step != 0:
            enters, leaves = sorted(((low - at) / step, (high - at) / step))
            least, most = max(least, enters), min(most, leaves)
        elif not low <= at <= high:
            return None
    return (least, most) if least < most else None


def runs_within(element: Element, area: Bounds) -> list[Run]:
    """Return each stretch of an element that is within an area, as points to join."""
    box = tuple(map(float, astuple(area)))
    if isinstance(element, Circle):
        return list(_arcs(element, box))
    if isinstance(element, Line):
        corners = [(float(x), float(y)) for x, y in (element.start, element.end)]
    else:
        corners = [*element.outline, element.outline[0]]
    runs: list[Run] = []
    for (x, y), (u, v) in pairwise(corners):
        if shares := shares_within((x, y), (u - x, v - y), box, 0, 1):
            first, last = ((x + t * (u - x), y + t * (v - y)) for t in shares)
            if not runs or shares[0] > 0:
                runs.append([first])
            runs[-1].append(last)
    return runs


def _arcs(circle: Circle, box: Sequence[float]) -> Iterator[Run]:
    (x, y), radius = map(float, circle.centre), float(circle.radius)
    left, bottom, right, top = box

    def at(angle: float) -> tuple[float, float]:
        return x + radius * cos(angle), y + radius * sin(angle)

    across = [acos((edge - x) / radius) for edge in (left, right) if abs(edge - x) <= radius]
    up = [asin((edge - y) / radius) for edge in (bottom, top) if abs(edge - y) <= radius]
    crossings = (*across, *(-angle for angle in across), *up, *(pi - angle for angle in up))
    cuts = sorted({angle % tau for angle in crossings}) or [0.0]
    for first, last in pairwise([*cuts, cuts[0] + tau]):
        u, v = at((first + last) / 2)
        if left <= u <= right and bottom <= v <= top:
            steps = max(_FEWEST_STEPS, ceil((last - first) / _ARC_STEP))
            yield [at(first + (last - first) * i / steps) for i in range(steps + 1)]
