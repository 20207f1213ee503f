"""A pupil's answer to a challenge, and the questions that its goal may ask of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import inf
from typing import Literal, NamedTuple, TypeVar

from kit.coach.geometry.figure import Figure, eye_for, judges_for
from kit.coach.geometry.judges import KEEN, Eye, loosest
from kit.coach.geometry.plane import Segment, crossings, extent, from_line, quick, vector
from kit.coach.geometry.polygons import Polygon, find_polygons
from kit.rules.drawing.elements import Circle, Element, Line, Point
from kit.rules.game import Refusal, require

Item = TypeVar("Item")
# A test that some candidate must pass, and the code of what to say if none does.
Demand = tuple[Callable[[Item], bool], str]
Forgives = Literal["none", "freehand", "all"]
Ink = tuple[Line | Circle, Eye]

MAX_POLYGONS = 50


def narrow(candidates: Iterable[Item], *demands: Demand[Item]) -> list[Item]:
    """Keep those that meet every demand. A pupil hears of the first that nothing left meets."""
    kept = list(candidates)
    for test, code in demands:
        kept = [candidate for candidate in kept if test(candidate)]
        require(kept, code)
    return kept


class Ruled(NamedTuple):
    """A straight stretch of the pupil's ink, and the eye that judges it."""

    ends: Segment
    eye: Eye

    def goes_through(self, point: Point) -> bool:
        return self.eye.lies_on(point, self.ends)

    def points_at(self, point: Point) -> bool:
        """Tell whether it would go through a point if it were long enough."""
        return from_line(quick(point), *map(quick, self.ends)) <= self.eye.gap

    def is_parallel(self, other: Segment) -> bool:
        return self.eye.parallel(self.ends, other)

    def is_perpendicular(self, other: Segment) -> bool:
        return self.eye.perpendicular(self.ends, other)


class Round(NamedTuple):
    """One of the pupil's circles, and the eye that judges it."""

    circle: Circle
    eye: Eye

    def is_centred_on(self, point: Point) -> bool:
        return self.eye.coincide(self.circle.centre, point)

    def goes_through(self, point: Point) -> bool:
        away = abs(vector((self.circle.centre, point)))
        return abs(away - self.circle.radius) <= self.eye.gap


class Attempt:
    """What was given and what was drawn. What is missing is a `Refusal`.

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
        # A compass opened wide must not earn more forgiveness.
        largest = 2.5 * extent(given) or inf
        eye = KEEN if forgives == "none" else eye_for([*given, *drawn], largest)
        # A keen eye stands in for the proof, which would make the pupil wait for sympy to load.
        judges = [
            KEEN if judge.exact and forgives != "all" else eye
            for judge in judges_for(drawn, eye, given, points)
        ]
        self.drawn = Figure(drawn, eye, judges)
        self.whole = Figure([*given, *drawn], eye, [KEEN] * len(given) + judges)

    @property
    def given_circle(self) -> Circle:
        return next(element for element in self.given if isinstance(element, Circle))

    def lines(self, least: int = 1) -> list[Ruled]:
        runs = self.drawn.runs
        require(len(runs) >= least, "challenges.more_lines", n=least - len(runs))
        return [Ruled(run.ends, run.judge) for run in runs]

    def circles(self, least: int = 1) -> list[Round]:
        circles = [Round(circle, self.drawn.judges[i]) for i, circle in self.drawn.circles.items()]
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
        """Tell whether one straight stretch of ink goes through all these points."""
        return any(all(run.judge.lies_on(p, run.ends) for p in points) for run in self.whole.runs)

    def is_compass_point(self, point: Point) -> bool:
        """Tell whether two circles cross at a point, one of them the pupil's."""
        found = self._compass_points(lines=[])
        return any(abs(place - quick(point)) <= eye.gap for place, eye in found)

    def is_found(self, point: Point, loci: Iterable[Segment], least: int) -> bool:
        """Tell whether a point is a crossing that the pupil made, and so not a lucky guess.

        Freehand lines can be made to cross anywhere, so then the compass must have fixed at
        `least` so many of the lines on which the point lies, its `loci`.
        """
        ink = [*self._lines(), *self._circles()]
        eyes = [eye for z, eye in _crossings(ink, ink) if abs(z - quick(point)) <= eye.gap]
        if any(eye.exact for eye in eyes):
            return True
        return bool(eyes) and sum(map(self.is_constructed, loci)) >= least

    def is_constructed(self, line: Segment, eye: Eye = KEEN) -> bool:
        """Tell whether two points fix a line, each of them given or found with the compass.

        Ask about the true line. Then exact circles that miss it fix nothing, whatever was ruled.
        """
        a, b = map(quick, line)
        # Where the line itself crosses a circle proves nothing.
        across = [
            (other, judge)
            for other, judge in self._lines()
            if not loosest(eye, judge).parallel((other.start, other.end), line)
        ]
        places = [*((quick(p), KEEN) for p in self.points), *self._compass_points(across)]
        judged = [(place, loosest(eye, judge).gap) for place, judge in places]
        on_it = [(place, gap) for place, gap in judged if from_line(place, a, b) <= gap]
        return any(abs(p - q) > 4 * max(g, h) for (p, g), (q, h) in combinations(on_it, 2))

    def _lines(self) -> list[tuple[Line, Eye]]:
        return [(Line(*run.ends), run.judge) for run in self.whole.runs]

    def _circles(self) -> list[Ink]:
        return [(circle, self.whole.judges[i]) for i, circle in self.whole.circles.items()]

    def _compass_points(self, lines: Sequence[Ink]) -> Iterator[tuple[complex, Eye]]:
        yield from _crossings(self.circles(0), [*lines, *self._circles()])
        # A given circle finds points too, but not with a line that was ruled by eye.
        yield from (found for found in _crossings(self._circles(), lines) if found[1].exact)


def _crossings(these: Iterable[Ink], those: Iterable[Ink]) -> Iterator[tuple[complex, Eye]]:
    for (first, one), (second, other) in product(these, those):
        eye = loosest(one, other)
        yield from ((place, eye) for place in crossings(first, second, eye.gap))
