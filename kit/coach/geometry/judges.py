"""Judges test geometric relations (parallel, equal, tangent), within a tolerance or exactly."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kit.coach.geometry.plane import (
    Segment,
    as_complex,
    cross,
    dot,
    ends,
    foot,
    from_segment,
    squared_radius,
    vector,
)
from kit.rules.drawing.elements import Circle, Line, Number, Point


@dataclass(frozen=True)
class Judge:
    """Tests relations in floats, within a distance, an angle in radians and a share of a length."""

    gap: float = 1e-7
    angle: float = 1e-7
    share: float = 1e-7
    exact: bool = False  # It forgives only the rounding of floats.

    def coincide(self, first: Point, second: Point) -> bool:
        return abs(vector((first, second))) <= self.gap

    def parallel(self, first: Segment, second: Segment) -> bool:
        u, v = vector(first), vector(second)
        return abs(cross(u, v)) <= self.angle * abs(u) * abs(v)

    def perpendicular(self, first: Segment, second: Segment) -> bool:
        u, v = vector(first), vector(second)
        return abs(dot(u, v)) <= self.angle * abs(u) * abs(v)

    def equal(self, first: Segment, second: Segment) -> bool:
        u, v = abs(vector(first)), abs(vector(second))
        return abs(u - v) <= self.share * max(u, v)

    def lies_on(self, point: Point, segment: Segment) -> bool:
        return from_segment(as_complex(point), *map(as_complex, segment)) <= self.gap

    def touches(self, circle: Circle, other: Line | Circle) -> bool:
        """Tell whether a line or a circle is tangent to a circle."""
        radius = float(circle.radius)
        if isinstance(other, Line):
            contact = foot(circle.centre, ends(other))
            miss = abs(abs(vector((circle.centre, contact))) - radius)
            return miss <= min(self.gap, radius / 4) and self.lies_on(contact, ends(other))
        apart, second = abs(vector((circle.centre, other.centre))), float(other.radius)
        miss = min(abs(apart - radius - second), abs(apart - abs(radius - second)))
        return apart > self.gap and miss <= min(self.gap, radius / 4, second / 4)


class ExactJudge(Judge):
    """Tests relations exactly with sympy, which is slow and so runs after a test in floats."""

    def coincide(self, first: Point, second: Point) -> bool:
        return first == second

    def parallel(self, first: Segment, second: Segment) -> bool:
        return _PRE_CHECK.parallel(first, second) and bool(
            _direction(first).is_scalar_multiple(_direction(second))
        )

    def perpendicular(self, first: Segment, second: Segment) -> bool:
        return _PRE_CHECK.perpendicular(first, second) and _dot(first, second) == 0

    def equal(self, first: Segment, second: Segment) -> bool:
        return _PRE_CHECK.equal(first, second) and _dot(first, first) == _dot(second, second)

    def lies_on(self, point: Point, segment: Segment) -> bool:
        if point in segment:
            return True
        # Along a line, points come in the order of their coordinates.
        return min(segment) < point < max(segment) and self.parallel((segment[0], point), segment)

    def touches(self, circle: Circle, other: Line | Circle) -> bool:
        if not super().touches(circle, other):
            return False
        square = _rational(squared_radius(circle))
        if isinstance(other, Line):
            spoke = circle.centre, foot(circle.centre, ends(other))
            return bool(_dot(spoke, spoke) == square)
        # The distance is r + s or r − s. Squaring twice leaves no root in the test.
        second, apart = _rational(squared_radius(other)), (circle.centre, other.centre)
        return bool((_dot(apart, apart) - square - second) ** 2 == 4 * square * second)


EXACT = ExactJudge(exact=True)
# For crossings, which may be irrational.
STRICT = Judge(gap=1e-6, angle=1e-6, share=1e-6, exact=True)
# An exact vector loses only its last digit as a float.
_PRE_CHECK = Judge(angle=1e-14, share=1e-14)


def loosest(*judges: Judge) -> Judge:
    """Return the most tolerant of some judges, for a test that involves all their elements."""
    chosen: Judge = EXACT
    for judge in judges:
        if not judge.exact:
            return judge
        if judge is not EXACT:
            chosen = judge
    return chosen


def _rational(number: Number) -> Any:
    from sympy import Rational

    return Rational(*number.as_integer_ratio())


@lru_cache(maxsize=4096)
def _direction(segment: Segment) -> Any:
    from sympy.geometry import Point2D

    (x, y), (u, v) = segment
    return Point2D(_rational(u - x), _rational(v - y), evaluate=False)


def _dot(first: Segment, second: Segment) -> Any:
    return _direction(first).dot(_direction(second))
