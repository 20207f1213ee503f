"""A textbook's marks on a drawing: right angles, ticks, arrowheads, dots and dashed axes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import dist

from kit.coach.geometry import DrawingFacts, Fact
from kit.coach.geometry.plane import around, as_complex, as_point, dot, from_segment, meeting, unit
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Disc, Ink, Part, Path, extent
from kit.pictures.slate import Frame
from kit.rules.drawing.elements import SLATE, Bounds, Drawing, Line

Segment = tuple[complex, complex]
Sign = tuple[tuple[complex, ...], ...]  # Strokes on a line that runs from left to right through 0.

SIZE = 1.6  # Half the height of a tick, in a scene.
MAX_RIGHT_ANGLES = 8
MAX_AXES = 6
MAX_MARKED = 8  # Lines in a family. Past this, marks hide more than they show.
PLACES = (0.5, 0.36, 0.64, 0.25, 0.75)  # Where along a line a sign may go, the best first.


def _repeated(stroke: tuple[complex, ...], step: float) -> list[Sign]:
    return [
        tuple(tuple(z + (i - (n - 1) / 2) * step for z in stroke) for i in range(n))
        for n in (1, 2, 3)
    ]


TICKS = _repeated((-0.25 - 1j, 0.25 + 1j), 0.7)
ARROWHEADS = _repeated((-0.5 - 0.9j, 0.5, -0.5 + 0.9j), 0.95)


def mark_parts(drawing: Drawing, facts: DrawingFacts, area: Bounds = SLATE) -> list[Part]:
    """Mark the main facts, in the plane's coordinates, to go `over` a `slate_scene`."""
    placer = _MarkPlacer(drawing, SIZE / Frame(area).scale, Ink(SCREEN.yellow, width=0.5))
    dashes = Ink(SCREEN.sky, width=0.45, dashed=True)
    for axis in [fact for fact in facts.of("axis") if len(fact.points) == 2][:MAX_AXES]:
        placer.axis(axis, area, dashes)
    squared = placer.right_angles(_most_general(facts.of("perpendicular")))
    for fact in (*facts.of("tangent"), *facts.of("midpoint"), *facts.of("concentric")):
        placer.dot(as_complex(fact.points[0]))

    equal = [[placer.lines[i] for i in fact.elements] for fact in _most_general(facts.of("equal"))]
    halved = [placer.lines[i] for i in dict.fromkeys(f.elements[0] for f in facts.of("midpoint"))]
    # A line carries one kind of tick, and its whole length comes before its halves.
    halves = [_halves(line) for line in halved if not any(line in family for family in equal)]
    placer.signs(TICKS, equal + halves)
    # Lines at a right angle to the same line are plainly parallel.
    parallel = [
        fact for fact in _most_general(facts.of("parallel")) if not squared >= set(fact.elements)
    ]
    placer.signs(ARROWHEADS, [[placer.lines[i] for i in fact.elements] for fact in parallel])
    return [part for part in placer.parts if _is_in_view(part, area)]


def _is_in_view(part: Part, area: Bounds) -> bool:
    left, bottom, right, top = extent(part)
    middle = (left + right) / 2, (bottom + top) / 2
    return dist(middle, area.nearest(middle)) <= SIZE / Frame(area).scale


def _most_general(facts: Sequence[Fact]) -> list[Fact]:
    """Drop each fact whose lines are only some of another fact's lines."""
    return [f for f in facts if not any(set(f.elements) < set(g.elements) for g in facts)]


def _halves(line: Segment) -> list[Segment]:
    return [(end, sum(line) / 2) for end in line]


def _length(line: Segment) -> float:
    return abs(line[1] - line[0])


class _MarkPlacer:
    """Places marks on a drawing, where there is room for them."""

    def __init__(self, drawing: Drawing, size: float, ink: Ink) -> None:
        self.size, self.ink = size, ink
        self.lines = {
            i: (as_complex(line.start), as_complex(line.end))
            for i, line in enumerate(drawing)
            if isinstance(line, Line)
        }
        self.axes: list[Segment] = []
        self.taken: list[complex] = []
        self.parts: list[Part] = []

    def axis(self, fact: Fact, area: Bounds, ink: Ink) -> None:
        if ends := _extended(area, *map(as_complex, fact.points)):
            self.axes.append(ends)
            self.parts.append(Path(tuple(map(as_point, ends)), ink))

    def right_angles(self, facts: Iterable[Fact]) -> set[int]:
        """Put a small square in each right angle, and return the lines that have one."""
        squared: set[int] = set()
        for fact in facts:
            for corner in map(as_complex, fact.points):
                arms = list(self._arms(fact, corner))
                pairs = ((i, j, u, v) for (i, u), (j, v) in product(arms, arms))
                square = next((pair for pair in pairs if abs(dot(*pair[2:])) < 0.5), None)
                if square and len(self.taken) < MAX_RIGHT_ANGLES and self._is_free(corner):
                    i, j, u, v = square
                    self._stroke(corner, 2 * self.size, (u, u + v, v))
                    self.taken.append(corner)
                    squared |= {i, j}
        return squared

    def dot(self, place: complex) -> None:
        if self._is_free(place):
            self.parts.append(Disc(as_point(place), self.size * 0.6, Ink(fill=self.ink.stroke)))
            self.taken.append(place)

    def signs(self, signs: Sequence[Sign], families: Iterable[list[Segment]]) -> None:
        """Mark each family of equal or parallel lines with its own sign, on all lines or none."""
        unused = list(signs)
        for family in families:
            if unused and len(family) <= MAX_MARKED and (places := self._places(family)):
                sign, heading = unused.pop(0), family[0][1] - family[0][0]
                for (a, b), place in zip(family, places, strict=True):
                    way = unit(b - a if dot(b - a, heading) >= 0 else a - b)
                    for stroke in sign:
                        self._stroke(place, way * self.size, stroke)
                self.taken += places

    def _arms(self, fact: Fact, corner: complex) -> Iterator[tuple[int, complex]]:
        """Give the directions of a fact's lines from a corner, where a square would fit."""
        for i in fact.elements:
            if from_segment(corner, *self.lines[i]) <= self.size:
                ways = (end - corner for end in reversed(self.lines[i]))
                yield from ((i, unit(way)) for way in ways if abs(way) >= 5 * self.size)

    def _places(self, family: list[Segment]) -> list[complex]:
        places: list[complex] = []
        for line in family:
            along = (line[0] + (line[1] - line[0]) * share for share in PLACES)
            free = [z for z in along if self._is_free(z, places) and not self._is_crossed(z, line)]
            if not free or _length(line) < 6 * self.size:
                return []
            places.append(free[0])
        return places

    def _is_free(self, place: complex, others: Iterable[complex] = ()) -> bool:
        return all(abs(place - taken) > 3 * self.size for taken in (*self.taken, *others))

    def _is_crossed(self, place: complex, line: Segment) -> bool:
        return any(
            from_segment(place, *other) < 1.5 * self.size
            and meeting(*line, *other, self.size) is not None
            for other in (*self.axes, *self.lines.values())
        )

    def _stroke(self, place: complex, scale: complex, stroke: Iterable[complex]) -> None:
        self.parts.append(Path(tuple(as_point(place + scale * z) for z in stroke), self.ink))


def _extended(area: Bounds, a: complex, b: complex) -> Segment | None:
    """Extend a line both ways, to the edges of an area."""
    low, high = complex(area.left, area.bottom), complex(area.right, area.top)
    corners = low, complex(high.real, low.imag), high, complex(low.real, high.imag)
    way = unit(b - a)
    far = way * (abs(a - low) + abs(high - low))
    met = (meeting(a - far, a + far, *edge, 1e-6) for edge in around(corners))
    places = sorted((z for z in met if z is not None), key=lambda z: dot(z, way))
    return (places[0], places[-1]) if places else None
