"""The check for each challenge. It returns if the goal is met, or refuses with what is missing."""

from cmath import rect
from collections.abc import Iterator
from itertools import combinations
from math import asin, pi

from kit.coach.geometry.attempt import Attempt, DrawnCircle, DrawnLine, Requirement, keep_passing
from kit.coach.geometry.figure import Figure
from kit.coach.geometry.judges import STRICT, loosest
from kit.coach.geometry.plane import (
    Segment,
    around,
    as_complex,
    as_point,
    crossing,
    middle,
    unit,
    vector,
)
from kit.coach.geometry.polygons import Polygon
from kit.coach.geometry.symmetry import differences, mirror
from kit.rules.drawing.elements import Line, Point
from kit.rules.game import require


def _named(code: str, *names: str) -> Requirement[Polygon]:
    return lambda polygon: polygon.name in names, code


def _through(point: Point, name: str) -> Iterator[Requirement[DrawnLine]]:
    yield lambda line: line.points_at(point), f"challenges.through_{name}"
    yield lambda line: line.goes_through(point), f"challenges.short_of_{name}"


def _towards(start: Point, step: complex) -> Segment:
    return start, as_point(as_complex(start) + step)


def _bisector_of(segment: Segment) -> Segment:
    return _towards(middle(segment), 1j * vector(segment))


def _angle_bisector(corner: Point, first: Point, second: Point) -> Segment:
    u, v = vector((corner, first)), vector((corner, second))
    return _towards(corner, unit(u) + unit(v))


def _tangents(attempt: Attempt) -> Iterator[Segment]:
    a, circle = attempt.points[0], attempt.given_circle
    way = vector((a, circle.centre))
    opening = asin(min(1, float(circle.radius) / (abs(way) or 1)))
    return (_towards(a, way * rect(1, turn)) for turn in (opening, -opening))


def triangle(attempt: Attempt) -> None:
    attempt.polygons(3)


def rectangle(attempt: Attempt) -> None:
    keep_passing(attempt.polygons(4), _named("challenges.right_angles", "rectangle", "square"))


def square(attempt: Attempt) -> None:
    rectangle(attempt)
    keep_passing(attempt.polygons(4), _named("challenges.equal_sides", "square"))


def target(attempt: Attempt) -> None:
    pairs = [
        (first.circle, second.circle, loosest(first.judge, second.judge))
        for first, second in combinations(attempt.circles(3), 2)
    ]
    are_centred = (judge.coincide(c.centre, d.centre) for c, d, judge in pairs)
    require(all(are_centred), "challenges.same_centre")
    are_apart = (abs(float(c.radius - d.radius)) > judge.gap for c, d, judge in pairs)
    require(all(are_apart), "challenges.same_size")


def reflection(attempt: Attempt) -> None:
    wanted = [*attempt.given, *mirror(attempt.given, Line(*attempt.points))]
    missing, extra = differences(Figure(wanted, STRICT, [STRICT] * len(wanted)), attempt.whole)
    require(not missing, "challenges.no_image", n=missing)
    require(not extra, "challenges.extra", n=extra)


def right_triangle(attempt: Attempt) -> None:
    names = "right_triangle", "right_isosceles_triangle"
    keep_passing(attempt.polygons(3), _named("challenges.right_angle", *names))


def isosceles(attempt: Attempt) -> None:
    names = "isosceles_triangle", "right_isosceles_triangle", "equilateral_triangle"
    keep_passing(attempt.polygons(3), _named("challenges.two_equal_sides", *names))


def snowman(attempt: Attempt) -> None:
    small, *_, large = sorted(attempt.circles(2), key=lambda drawn: drawn.circle.radius)
    head, body, gap = small.circle, large.circle, loosest(small.judge, large.judge).gap
    apart = abs(vector((head.centre, body.centre)))
    require(apart - head.radius - body.radius <= gap, "challenges.apart")
    require(head.radius + body.radius - apart <= gap, "challenges.overlap")
    require(body.radius - head.radius > gap, "challenges.same_size")


def parallel(attempt: Attempt) -> None:
    a, b, c = attempt.points
    keep_passing(
        attempt.lines(),
        *_through(c, "c"),
        (lambda line: line.is_parallel((a, b)), "challenges.not_parallel"),
    )


def parallel_by_compass(attempt: Attempt) -> None:
    a, b, c = attempt.points
    attempt.circles()
    parallel(attempt)
    require(attempt.is_constructed(_towards(c, vector((a, b)))), "challenges.construct")


def rhombus(attempt: Attempt) -> None:
    keep_passing(
        attempt.polygons(4),
        _named("challenges.equal_sides", "rhombus", "square"),
        _named("challenges.a_square", "rhombus"),
    )


def diameter(attempt: Attempt) -> None:
    a, b = attempt.points
    keep_passing(
        attempt.circles(),
        (lambda circle: circle.is_centred_on(middle((a, b))), "challenges.centre_middle"),
        (lambda circle: circle.goes_through(a), "challenges.through_both"),
    )


def parallelogram(attempt: Attempt) -> None:
    a, b, c = attempt.points
    d = as_point(as_complex(a) + vector((b, c)))
    attempt.lines(2)
    require(attempt.joins(c, d), "challenges.opposite_side", corner="C", side="AB")
    require(attempt.joins(a, d), "challenges.opposite_side", corner="A", side="BC")


def equilateral(attempt: Attempt) -> None:
    a, b = attempt.points
    circles = attempt.circles(2)
    attempt.lines(2)
    tops = [as_point(as_complex(a) + vector((a, b)) * rect(1, turn)) for turn in (pi / 3, -pi / 3)]
    if not any(map(attempt.is_compass_point, tops)):
        for centre, rim, name, other in ((a, b, "A", "B"), (b, a, "B", "A")):
            is_short = any(c.is_centred_on(centre) and not c.goes_through(rim) for c in circles)
            require(not is_short, "challenges.open_to", centre=name, rim=other)
    keep_passing(
        tops,
        (lambda top: attempt.joins(a, top) and attempt.joins(b, top), "challenges.as_long"),
        (attempt.is_compass_point, "challenges.construct"),
    )


def bisector(attempt: Attempt) -> None:
    a, b = attempt.points
    circles = attempt.circles(2)
    keep_passing(
        attempt.lines(),
        (lambda line: line.is_perpendicular((a, b)), "challenges.not_perpendicular"),
        (lambda line: line.goes_through(middle((a, b))), "challenges.through_middle"),
    )
    are_placed = all(any(c.is_centred_on(end) for c in circles) for end in (a, b))
    fault = "challenges.same_radius" if are_placed else "challenges.construct"
    require(attempt.is_constructed(_bisector_of((a, b))), fault)


def hexagon(attempt: Attempt) -> None:
    def is_inscribed(polygon: Polygon) -> bool:
        rim = DrawnCircle(attempt.given_circle, attempt.drawn.judge(*polygon.elements))
        return all(map(rim.goes_through, polygon.corners))

    keep_passing(
        attempt.polygons(6),
        (is_inscribed, "challenges.on_the_circle"),
        _named("challenges.equal_sides", "regular_hexagon"),
    )


def perpendicular(attempt: Attempt) -> None:
    a, b, c = attempt.points
    attempt.circles()
    keep_passing(
        attempt.lines(),
        *_through(c, "c"),
        (lambda line: line.is_perpendicular((a, b)), "challenges.not_perpendicular"),
    )
    require(attempt.is_constructed(_towards(c, 1j * vector((a, b)))), "challenges.construct")


def angle_bisector(attempt: Attempt) -> None:
    a, b, c = attempt.points
    attempt.circles()
    keep_passing(
        attempt.lines(),
        *_through(a, "a"),
        (lambda line: line.is_parallel(_angle_bisector(a, b, c)), "challenges.unequal_angles"),
    )
    require(attempt.is_constructed(_angle_bisector(a, b, c)), "challenges.construct")


def tangent(attempt: Attempt) -> None:
    def is_constructed(line: DrawnLine) -> bool:
        return any(line.is_parallel(t) and attempt.is_constructed(t) for t in _tangents(attempt))

    circle = attempt.given_circle
    attempt.circles()
    keep_passing(
        attempt.lines(),
        *_through(attempt.points[0], "a"),
        (lambda line: line.judge.touches(circle, Line(*line.ends)), "challenges.not_tangent"),
        (is_constructed, "challenges.construct"),
    )


def circumcircle(attempt: Attempt) -> None:
    def is_circumscribed(circle: DrawnCircle) -> bool:
        return all(map(circle.goes_through, attempt.points))

    keep_passing(attempt.circles(), (is_circumscribed, "challenges.through_corners"))
    loci = [_bisector_of(side) for side in around(attempt.points)]
    require(attempt.is_crossing(crossing(*loci[:2]), loci, least=2), "challenges.find_centre")


def incircle(attempt: Attempt) -> None:
    def is_inscribed(drawn: DrawnCircle) -> bool:
        sides = around(attempt.points)
        return all(drawn.judge.touches(drawn.circle, Line(*side)) for side in sides)

    keep_passing(attempt.circles(), (is_inscribed, "challenges.touch_sides"))
    a, b, c = attempt.points
    loci = _angle_bisector(a, b, c), _angle_bisector(b, c, a), _angle_bisector(c, a, b)
    # The triangle is isosceles, so one of its bisectors needs no compass.
    require(attempt.is_crossing(crossing(*loci[:2]), loci, least=1), "challenges.find_centre")
