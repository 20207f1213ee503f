"""The twenty challenges, easiest first, each with an answer that the canvas lets a child draw.

Grade 1 suits ages 6 to 8, grade 2 ages 8 to 11, grade 3 ages 11 to 14 and grade 4 older pupils.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise

from kit.coach.geometry import goals
from kit.coach.geometry.attempt import Attempt
from kit.coach.geometry.challenge import Challenge
from kit.coach.geometry.exactness import exact_distance, exact_point
from kit.coach.geometry.plane import crossings
from kit.rules.drawing.elements import Circle, Drawing, Element, Line, Point

RULER, COMPASS, BOTH = ("line",), ("circle",), ("line", "circle")


def _path(*points: Point) -> tuple[Line, ...]:
    return tuple(Line(*pair) for pair in pairwise(points))


def _outline(*corners: Point) -> tuple[Line, ...]:
    return _path(*corners, corners[0])


def _compass(centre: Point, through: Point) -> Circle:
    return Circle(centre, exact_distance(centre, through))


def _intersections(first: Line | Circle, second: Line | Circle) -> list[Point]:
    """Return where two elements cross, the lowest first."""
    return sorted(map(exact_point, crossings(first, second)), key=lambda point: point[1])


def _chord(first: Circle, second: Circle) -> tuple[Circle, Circle, Line]:
    return first, second, Line(*_intersections(first, second))


def _bisect_angle(corner: Point, first: Line, second: Line) -> tuple[Circle, Circle, Circle, Line]:
    """Bisect an angle that opens upwards, by the diagonal of a rhombus."""
    circle = Circle(corner, 20)
    left, right = (_compass(_intersections(arm, circle)[0], corner) for arm in (first, second))
    return circle, left, right, Line(corner, _intersections(left, right)[1])


def _on_blank_slate(goal: Callable[[Attempt], None], grade: int, *answer: Element) -> Challenge:
    """Ask for a figure anywhere on a blank slate, with one tool and not an element to spare."""
    tools = RULER if isinstance(answer[0], Line) else COMPASS
    return Challenge(goal, grade, len(answer), Drawing(answer), tools)


def _reflection() -> Challenge:
    a, b = (50, 10), (50, 90)
    half = _path((50, 20), (30, 20), (30, 50), (20, 50), (50, 80))
    answer = _path((50, 20), (70, 20), (70, 50), (80, 50), (50, 80))
    return Challenge(
        goals.reflection, 1, 4, Drawing(answer), RULER, Drawing((Line(a, b), *half)), (a, b)
    )


def _parallel() -> Challenge:
    a, b, c = (25, 25), (75, 45), (25, 55)
    answer = Drawing(_path(c, (75, 75)))
    return Challenge(goals.parallel, 2, 1, answer, RULER, Drawing(_path(a, b)), (a, b, c))


def _diameter() -> Challenge:
    a, b = (25, 35), (75, 65)
    answer = Drawing((_compass((50, 50), a),))
    return Challenge(goals.diameter, 3, 1, answer, COMPASS, Drawing(_path(a, b)), (a, b))


def _parallelogram() -> Challenge:
    a, b, c = (30, 65), (15, 25), (65, 35)
    answer = Drawing(_path(c, (80, 75), a))
    return Challenge(goals.parallelogram, 3, 2, answer, RULER, Drawing(_path(a, b, c)), (a, b, c))


def _equilateral() -> Challenge:
    a, b = (35, 45), (65, 50)
    circles = _compass(a, b), _compass(b, a)
    answer = Drawing((*circles, *_path(a, _intersections(*circles)[1], b)))
    return Challenge(goals.equilateral, 3, 4, answer, BOTH, Drawing(_path(a, b)), (a, b))


def _bisector() -> Challenge:
    a, b = (35, 45), (65, 55)
    answer = Drawing(_chord(_compass(a, b), _compass(b, a)))
    return Challenge(goals.bisector, 3, 3, answer, BOTH, Drawing(_path(a, b)), (a, b))


def _hexagon() -> Challenge:
    a, b, circle = (25, 50), (75, 50), Circle((50, 50), 25)
    left, right = Circle(a, 25), Circle(b, 25)
    (p, q), (r, s) = _intersections(circle, left), _intersections(circle, right)
    answer = Drawing((left, right, *_outline(a, p, r, b, s, q)))
    return Challenge(goals.hexagon, 3, 12, answer, BOTH, Drawing((circle,)), (a, b))


def _perpendicular() -> Challenge:
    a, b, c = (30, 40), (70, 55), (45, 65)
    answer = Drawing(_chord(_compass(a, c), _compass(b, c)))
    return Challenge(goals.perpendicular, 4, 4, answer, BOTH, Drawing(_path(a, b)), (a, b, c))


def _angle_bisector() -> Challenge:
    a, b, c = (30, 30), (90, 35), (55, 90)
    arms = _path(b, a, c)
    answer = Drawing(_bisect_angle(a, *arms))
    return Challenge(goals.angle_bisector, 4, 4, answer, BOTH, Drawing(arms), (a, b, c))


def _tangent() -> Challenge:
    a, b = (85, 50), (35, 50)
    circle, helper = Circle(b, 20), Circle((60, 50), 25)
    answer = Drawing((helper, Line(a, _intersections(circle, helper)[1])))
    return Challenge(goals.tangent, 4, 8, answer, BOTH, Drawing((circle,)), (a, b))


def _circumcircle() -> Challenge:
    a, b, c = corners = (35, 35), (65, 40), (45, 65)
    first, second, third = (Circle(corner, 25) for corner in corners)
    lines = Line(*_intersections(first, second)), Line(*_intersections(first, third))
    answer = Drawing((first, second, third, *lines, _compass(_intersections(*lines)[0], a)))
    return Challenge(goals.circumcircle, 4, 10, answer, BOTH, Drawing(_outline(a, b, c)), corners)


def _incircle() -> Challenge:
    a, b, c = corners = (25, 25), (75, 25), (50, 85)
    base, _, side = sides = _outline(a, b, c)
    halved, axis = _bisect_angle(a, base, side), Line(c, (50, 25))
    answer = Drawing((*halved, axis, _compass(_intersections(halved[-1], axis)[0], axis.end)))
    return Challenge(goals.incircle, 4, 14, answer, BOTH, Drawing(sides), corners)


CHALLENGES: Mapping[str, Challenge] = {
    challenge.name: challenge
    for challenge in (
        _on_blank_slate(goals.triangle, 1, *_outline((20, 25), (80, 25), (40, 75))),
        _on_blank_slate(goals.rectangle, 1, *_outline((20, 30), (80, 30), (80, 70), (20, 70))),
        _on_blank_slate(goals.square, 1, *_outline((25, 25), (75, 25), (75, 75), (25, 75))),
        _on_blank_slate(goals.target, 1, *(Circle((50, 50), radius) for radius in (10, 20, 30))),
        _reflection(),
        _on_blank_slate(goals.snowman, 2, Circle((50, 35), 25), Circle((50, 75), 15)),
        _on_blank_slate(goals.right_triangle, 2, *_outline((20, 25), (80, 25), (20, 70))),
        _on_blank_slate(goals.isosceles, 2, *_outline((30, 20), (70, 20), (50, 80))),
        _parallel(),
        _on_blank_slate(goals.rhombus, 2, *_outline((50, 15), (70, 50), (50, 85), (30, 50))),
        _diameter(),
        _parallelogram(),
        _equilateral(),
        _bisector(),
        _hexagon(),
        _perpendicular(),
        _angle_bisector(),
        _tangent(),
        _circumcircle(),
        _incircle(),
    )
}
