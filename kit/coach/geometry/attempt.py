"""A pupil's answer to a challenge, with the queries that the challenge's goal uses to check it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import inf
from typing import Literal, NamedTuple, TypeVar

from kit.coach.geometry.figure import Figure, freehand_judge, judges_for
from kit.coach.geometry.judges import STRICT, Judge, loosest
from kit.coach.geometry.plane import Segment, as_complex, crossings, extent, from_line, vector
from kit.coach.geometry.polygons import Polygon, find_polygons
from kit.rules.drawing.elements import Circle, Element, Line, Point
from kit.rules.game import Refusal, require

Item = TypeVar("Item")
# A test that some candidate must pass, and the code of what to say if none does.
Requirement = tuple[Callable[[Item], bool], str]
Forgives = Literal["none", "freehand", "all"]
Judged = tuple[Line | Circle, Judge]

MAX_POLYGONS = 50


def keep_passing(candidates: Iterable[Item], *requirements: Requirement[Item]) -> list[Item]:
    """Return the candidates that meet every requirement, or refuse at the first that none do."""
    kept = list(candidates)
    for test, code in requirements:
        kept = [candidate for candidate in kept if test(candidate)]
        require(kept, code)
    return kept


class DrawnLine(NamedTuple):
    """One of the pupil's straight lines, with the judge that sets its tolerance."""

    ends: Segment
    judge: Judge

    def goes_through(self, point: Point) -> bool:
        return self.judge.lies_on(point, self.ends)

    def points_at(self, point: Point) -> bool:
        """Tell whether it would go through a point if it were long enough."""
        return from_line(as_complex(point), *map(as_complex, self.ends)) <= self.judge.gap

    def is_parallel(self, other: Segment) -> bool:
        return self.judge.parallel(self.ends, other)

    def is_perpendicular(self, other: Segment) -> bool:
        return self.judge.perpendicular(self.ends, other)


class DrawnCircle(NamedTuple):
    """One of the pupil's circles, with the judge that sets its tolerance."""

    circle: Circle
    judge: Judge

    def is_centred_on(self, point: Point) -> bool:
        return self.judge.coincide(self.circle.centre, point)

    def goes_through(self, point: Point) -> bool:
        away = abs(vector((self.circle.centre, point)))
        return abs(away - self.circle.radius) <= self.judge.gap


class Attempt:
    """The given and the drawn elements of an answer. A query raises `Refusal` if some are missing.

    It `forgives` a small error in the elements that are freehand, in all of them, or in none.
    """

    def __init__(
        self,
        given: Sequence[Element],
        points: Sequence[Point],
        drawn: Sequence[Element],
        forgives: Forgives,
    ) -> None:
        self.given, self.points = given, points
        # A compass opened wide must not widen the tolerance.
        largest = 2.5 * extent(given) or inf
        freehand = STRICT if forgives == "none" else freehand_judge([*given, *drawn], largest)
        # A strict float test replaces the exact one, which would have to wait for sympy to load.
        judges = [
            STRICT if judge.exact and forgives != "all" else freehand
            for judge in judges_for(drawn, freehand, given, points)
        ]
        self.drawn = Figure(drawn, freehand, judges)
        self.whole = Figure([*given, *drawn], freehand, [STRICT] * len(given) + judges)

    @property
    def given_circle(self) -> Circle:
        return next(element for element in self.given if isinstance(element, Circle))

    def lines(self, least: int = 1) -> list[DrawnLine]:
        runs = self.drawn.runs
        require(len(runs) >= least, "challenges.more_lines", n=least - len(runs))
        return [DrawnLine(run.ends, run.judge) for run in runs]

    def circles(self, least: int = 1) -> list[DrawnCircle]:
        circles = [DrawnCircle(c, self.drawn.judges[i]) for i, c in self.drawn.circles.items()]
        require(len(circles) >= least, "challenges.more_circles", n=least - len(circles))
        return circles

    def polygons(self, sides: int) -> list[Polygon]:
        found, _ = find_polygons(self.drawn, MAX_POLYGONS)
        if fitting := [polygon for polygon in found if len(polygon.corners) == sides]:
            return fitting
        if found:
            raise Refusal("challenges.sides", drawn=len(found[0].corners), sides=sides)
        self.lines(sides)
        raise Refusal("challenges.open")

    def joins(self, *points: Point) -> bool:
        """Tell whether one straight line, given or drawn, goes through all these points."""
        return any(all(run.judge.lies_on(p, run.ends) for p in points) for run in self.whole.runs)

    def is_compass_point(self, point: Point) -> bool:
        """Tell whether two circles cross at a point, one of them the pupil's."""
        found = self._compass_points(lines=[])
        return any(abs(place - as_complex(point)) <= judge.gap for place, judge in found)

    def is_crossing(self, point: Point, loci: Iterable[Segment], least: int) -> bool:
        """Tell whether a point is a crossing that the pupil made, and so not a lucky guess.

        Freehand lines can be made to cross anywhere, so then the compass must have fixed at
        `least` so many of the lines on which the point lies, its `loci`.
        """
        ink = [*self._lines(), *self._circles()]
        judges = [
            judge for z, judge in _crossings(ink, ink) if abs(z - as_complex(point)) <= judge.gap
        ]
        if any(judge.exact for judge in judges):
            return True
        return bool(judges) and sum(map(self.is_constructed, loci)) >= least

    def is_constructed(self, line: Segment, own: Judge = STRICT) -> bool:
        """Tell whether two points fix a line, each of them given or found with the compass.

        Ask about the true line. Then exact circles that miss it fix nothing, whatever was ruled.
        """
        a, b = map(as_complex, line)
        # Where the line itself crosses a circle proves nothing.
        across = [
            (other, judge)
            for other, judge in self._lines()
            if not loosest(own, judge).parallel((other.start, other.end), line)
        ]
        places = [*((as_complex(p), STRICT) for p in self.points), *self._compass_points(across)]
        judged = [(place, loosest(own, judge).gap) for place, judge in places]
        on_it = [(place, gap) for place, gap in judged if from_line(place, a, b) <= gap]
        return any(abs(p - q) > 4 * max(g, h) for (p, g), (q, h) in combinations(on_it, 2))

    def _lines(self) -> list[tuple[Line, Judge]]:
        return [(Line(*run.ends), run.judge) for run in self.whole.runs]

    def _circles(self) -> list[Judged]:
        return [(circle, self.whole.judges[i]) for i, circle in self.whole.circles.items()]

    def _compass_points(self, lines: Sequence[Judged]) -> Iterator[tuple[complex, Judge]]:
        yield from _crossings(self.circles(0), [*lines, *self._circles()])
        # A given circle finds points too, but not with a line that was ruled by eye.
        yield from (found for found in _crossings(self._circles(), lines) if found[1].exact)


def _crossings(these: Iterable[Judged], those: Iterable[Judged]) -> Iterator[tuple[complex, Judge]]:
    for (first, one), (second, other) in product(these, those):
        judge = loosest(one, other)
        yield from ((place, judge) for place in crossings(first, second, judge.gap))
