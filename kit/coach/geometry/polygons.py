"""Finds and names the polygons that a drawing's lines enclose."""

from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import pi, tau
from typing import NamedTuple

from kit.coach.geometry.figure import Figure, Run
from kit.coach.geometry.judges import EXACT, STRICT, Judge, loosest
from kit.coach.geometry.plane import Segment, around, cross, crossing, meeting, vector
from kit.rules.drawing.elements import Point

MAX_SIDES = 24
MAX_CROSSED_SIDES = 8
# Lines that cross one another enclose polygons past counting, so each search has an end.
STEPS = 3000
OVERSHOOT = 0.2

NAMES = {3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon", 8: "octagon"}

Corners = dict[int, dict[int, complex]]  # Where each run meets each other run.
Cycle = tuple[int, ...]


class Polygon(NamedTuple):
    """A polygon under its most precise name, with the lines that draw it."""

    name: str
    corners: tuple[Point, ...]
    elements: tuple[int, ...]
    exact: bool


def find_polygons(figure: Figure, limit: int) -> tuple[list[Polygon], bool]:
    """Return the polygons, those drawn corner to corner first, and whether the list is complete.

    Outlines may be concave. Where lines run far past a corner, only convex polygons count.
    """
    runs, corners = figure.runs, _corners(figure)
    tips = {
        i: {j: at for j, at in met.items() if _near_end(at, runs[i]) and _near_end(at, runs[j])}
        for i, met in corners.items()
    }
    outlines, crossed = _CycleSearch(tips, convex=False), _CycleSearch(corners, convex=True)
    cycles = {frozenset(cycle): cycle for cycle in outlines.cycles(MAX_SIDES)}
    cycles |= {frozenset(cycle): cycle for cycle in crossed.cycles(MAX_CROSSED_SIDES)}

    def unused_length(cycle: Cycle) -> tuple[float, int]:
        outline = sum(abs(b - a) for a, b in around([corners[i][j] for i, j in around(cycle)]))
        return round(1 - outline / sum(abs(runs[i].b - runs[i].a) for i in cycle), 1), -int(outline)

    found: list[Polygon] = []
    for cycle in sorted(cycles.values(), key=unused_length)[: 10 * limit]:
        if polygon := _polygon([runs[i] for i in cycle]):
            if len(found) == limit:
                return found, False
            found.append(polygon)
    return found, outlines.complete and crossed.complete and len(cycles) <= 10 * limit


def _corners(figure: Figure) -> Corners:
    corners: Corners = {i: {} for i in range(len(figure.runs))}
    for (i, run), (j, other) in combinations(enumerate(figure.runs), 2):
        gap = loosest(run.judge, other.judge).gap
        if (place := meeting(run.a, run.b, other.a, other.b, gap)) is not None:
            corners[i][j] = corners[j][i] = place
    return corners


def _near_end(place: complex, run: Run) -> bool:
    return min(abs(place - run.a), abs(place - run.b)) <= OVERSHOOT * abs(run.b - run.a)


class _CycleSearch:
    """Finds the closed loops of straight segments, the shortest first."""

    def __init__(self, corners: Corners, convex: bool) -> None:
        self.corners, self.convex = corners, convex
        self.complete = True
        self.steps = 0

    def cycles(self, most_sides: int) -> Iterator[Cycle]:
        for sides in range(3, min(most_sides, len(self.corners)) + 1):
            self.steps = STEPS
            for first in self.corners:
                yield from self._grow((first,), (), sides)
            self.complete &= self.steps > 0
            # A crowd can hide no triangle and still show its rectangles.
            if not self.complete and sides >= 4:
                return

    def _grow(self, cycle: Cycle, places: tuple[complex, ...], sides: int) -> Iterator[Cycle]:
        met = self.corners[cycle[-1]]
        if len(cycle) == sides:
            if cycle[0] in met and self._closes(cycle, (*places, met[cycle[0]])):
                yield cycle
            return
        for run, place in met.items():
            if self.steps <= 0:
                return
            if run > cycle[0] and run not in cycle:
                self.steps -= 1
                if self._may_follow(places, place):
                    yield from self._grow((*cycle, run), (*places, place), sides)

    def _may_follow(self, places: tuple[complex, ...], place: complex) -> bool:
        if places and abs(place - places[-1]) < EXACT.gap:
            return False
        if len(places) < 2 or not self.convex:
            return True
        return cross(places[-1] - places[-2], place - places[-1]) > 0

    def _closes(self, cycle: Cycle, places: tuple[complex, ...]) -> bool:
        if self.convex:
            turns = _turns([b - a for a, b in around(places)])
            return min(turns) > 0 and sum(turns) < 3 * pi
        # Each outline is found both ways round.
        return cycle[1] < cycle[-1] and not any(
            meeting(*first, *second, EXACT.gap) is not None
            for (i, first), (j, second) in combinations(enumerate(around(places)), 2)
            if 1 < j - i < len(cycle) - 1
        )


def _turns(steps: Sequence[complex]) -> list[float]:
    return [phase(v * u.conjugate()) for u, v in around(steps)]


def _polygon(runs: list[Run]) -> Polygon | None:
    judge = loosest(*(run.judge for run in runs))
    corners = tuple(crossing(run.ends, other.ends) for run, other in around(runs))
    # Three lines through about one point enclose nothing worth a name.
    if any(abs(vector(side)) <= 2 * judge.gap for side in around(corners)):
        return None
    if judge is EXACT and not all(
        judge.lies_on(corner, run.ends)
        for corner, pair in zip(corners, around(runs), strict=True)
        for run in pair
    ):
        return None
    elements = tuple(sorted(i for run in runs for i in run.elements))
    threes = zip([runs[-1], *runs], runs, [*runs[1:], runs[0]], strict=False)
    return Polygon(_name([_Edge.of(*three) for three in threes]), corners, elements, judge.exact)


class _Edge(NamedTuple):
    """A polygon's side with its own tolerance, so that exact sides are still judged strictly."""

    ends: Segment
    judge: Judge

    @classmethod
    def of(cls, before: Run, run: Run, after: Run) -> "_Edge":
        ends = crossing(before.ends, run.ends), crossing(run.ends, after.ends)
        # A neighbour sets the length of a side only where the side does not end at the corner.
        cutting = [
            other.judge
            for other, corner in zip((before, after), ends, strict=True)
            if other.judge.exact or not any(STRICT.coincide(corner, end) for end in run.ends)
        ]
        judge = loosest(run.judge, *cutting)
        is_rational = loosest(before.judge, after.judge) is EXACT
        return cls(ends, judge if is_rational else loosest(judge, STRICT))

    def equals(self, other: "_Edge") -> bool:
        return loosest(self.judge, other.judge).equal(self.ends, other.ends)

    def is_parallel(self, other: "_Edge") -> bool:
        return loosest(self.judge, other.judge).parallel(self.ends, other.ends)

    def is_perpendicular(self, other: "_Edge") -> bool:
        return loosest(self.judge, other.judge).perpendicular(self.ends, other.ends)


def _name(sides: list[_Edge]) -> str:
    equilateral = all(first.equals(second) for first, second in combinations(sides, 2))
    if len(sides) == 3:
        return "equilateral_triangle" if equilateral else _triangle(sides)
    turns = _turns([vector(side.ends) for side in sides])
    if len(sides) == 4 and min(turns) * max(turns) > 0:
        return _quadrilateral(sides, equilateral)
    name = NAMES.get(len(sides), "polygon")
    even = all(
        abs(abs(turn) - tau / len(sides)) <= 1.5 * loosest(first.judge, second.judge).angle
        for turn, (first, second) in zip(turns, around(sides), strict=True)
    )
    return f"regular_{name}" if equilateral and even and min(turns) * max(turns) > 0 else name


def _triangle(sides: list[_Edge]) -> str:
    right = any(first.is_perpendicular(second) for first, second in around(sides))
    isosceles = any(first.equals(second) for first, second in around(sides))
    return "right_" * right + "isosceles_" * isosceles + "triangle"


def _quadrilateral(sides: list[_Edge], equilateral: bool) -> str:
    if all(first.is_perpendicular(second) for first, second in around(sides)):
        return "square" if equilateral else "rectangle"
    if equilateral:
        return "rhombus"
    a, b, c, d = sides
    parallels = a.is_parallel(c) + b.is_parallel(d)
    if parallels == 2:
        return "parallelogram"
    if (a.equals(b) and c.equals(d)) or (b.equals(c) and d.equals(a)):
        return "kite"
    return "trapezium" if parallels else "quadrilateral"
