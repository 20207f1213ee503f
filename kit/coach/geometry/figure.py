"""`Figure`, a drawing prepared for geometry: elements by type, and collinear lines merged."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import inf, radians

from kit.coach.geometry.exactness import find_exact
from kit.coach.geometry.judges import EXACT, STRICT, Judge, loosest
from kit.coach.geometry.plane import (
    Segment,
    as_complex,
    cross,
    ends,
    extent,
    from_line,
    from_segment,
    is_rational,
    vector,
)
from kit.rules.drawing.elements import Circle, Element, Line, Point, Shape


@dataclass(frozen=True, slots=True)
class Run:
    """Lines that continue one another, merged into one segment that runs from `a` to `b`."""

    elements: tuple[int, ...]
    ends: Segment
    a: complex
    b: complex
    judge: Judge

    @classmethod
    def of(cls, elements: Iterable[int], segment: Segment, judge: Judge) -> "Run":
        a, b = map(as_complex, segment)
        return cls(tuple(sorted(elements)), segment, a, b, judge)


def freehand_judge(elements: Iterable[Element], largest: float = inf) -> Judge:
    """Return the judge for freehand elements, whose tolerance grows with the drawing's size."""
    return Judge(gap=0.015 * min(extent(elements), largest), angle=radians(2), share=0.03)


def judges_for(
    elements: Sequence[Element],
    freehand: Judge,
    given: Sequence[Element] = (),
    points: Iterable[Point] = (),
) -> list[Judge]:
    """Return each element's judge. Only one that was placed by hand gets the `freehand` judge."""
    return [
        EXACT if is_rational(element) else STRICT if is_exact else freehand
        for element, is_exact in zip(elements, find_exact(elements, given, points), strict=True)
    ]


class Figure:
    """A drawing's lines, circles and shapes, by index, each with the judge of its precision."""

    def __init__(
        self,
        elements: Iterable[Element],
        freehand: Judge | None = None,
        judges: Sequence[Judge] | None = None,
    ) -> None:
        self.elements: Sequence[Element] = tuple(elements)
        self.freehand = freehand or freehand_judge(self.elements)
        self.judges = judges_for(self.elements, self.freehand) if judges is None else judges
        self.exact = [judge.exact for judge in self.judges]
        numbered = list(enumerate(self.elements))
        self.lines = {i: line for i, line in numbered if isinstance(line, Line)}
        self.tips = {
            i: (as_complex(line.start), as_complex(line.end)) for i, line in self.lines.items()
        }
        self.circles = {i: circle for i, circle in numbered if isinstance(circle, Circle)}
        self.shapes = {i: shape for i, shape in numbered if isinstance(shape, Shape)}

    def judge(self, *elements: int) -> Judge:
        return loosest(*(self.judges[i] for i in elements))

    @cached_property
    def runs(self) -> list[Run]:
        runs: list[Run] = []
        for i, line in self.lines.items():
            run, apart = Run.of([i], ends(line), self.judges[i]), []
            for other in runs:
                if joined := self._joined(run, other):
                    run = joined
                else:
                    apart.append(other)
            runs = [*apart, run]
        return sorted(runs, key=lambda run: run.elements)

    def _joined(self, run: Run, other: Run) -> Run | None:
        judge = loosest(run.judge, other.judge)
        u, v = run.b - run.a, other.b - other.a
        if abs(cross(u, v)) > 2 * judge.angle * abs(u) * abs(v):
            return None
        if abs(v) > abs(u):
            run, other = other, run
        if min(from_segment(end, run.a, run.b) for end in (other.a, other.b)) > judge.gap:
            return None
        whole = max(combinations((*run.ends, *other.ends), 2), key=lambda pair: abs(vector(pair)))
        joined = Run.of(run.elements + other.elements, whole, judge)
        if judge is EXACT:
            straight = judge.parallel(run.ends, other.ends) and any(
                judge.lies_on(end, run.ends) for end in other.ends
            )
        else:
            tips, gap = (run.a, run.b, other.a, other.b), judge.gap * 0.75
            straight = all(from_line(tip, joined.a, joined.b) <= gap for tip in tips)
        return joined if straight else None
