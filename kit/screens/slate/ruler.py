"""Snaps a line that is drawn past two points so that it goes through them, as along a ruler."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from kit.coach.geometry.plane import Segment, as_complex, dot, from_line, from_segment
from kit.rules.drawing.elements import Point

_STEPS = 20  # An end stops at so many places between one point and the next.


class Ruling(NamedTuple):
    """A line snapped to two points: those points, and where its ends then fall."""

    through: tuple[Point, Point]
    ends: tuple[complex, complex]


def along_marks(
    drawn: tuple[Point, Point],
    snapped: tuple[Point, Point],
    fixed: Sequence[Point | None],
    marks: Mapping[Point, float],
    reach: float,
    has_grid: bool,
) -> Ruling | None:
    """Rule a line through two marks, unless its `snapped` ends suit what was drawn as well.

    An end that snapped to a point is `fixed`, and stands for one of the marks. Each mark has a
    pull, which decides between rulings that are all but the same.
    """
    start, end = map(as_complex, drawn)
    held = [point for point in fixed if point]
    passed = [mark for mark in marks if from_segment(as_complex(mark), start, end) <= reach / 2]
    rulings = [
        Ruling(
            (p, q),
            (_foot(start, as_complex(p), as_complex(q)), _foot(end, as_complex(p), as_complex(q))),
        )
        for p, q in combinations(dict.fromkeys([*held, *passed]), 2)
        if set(held) <= {p, q} and abs(as_complex(p) - as_complex(q)) > 2 * reach
    ]

    def error(ends: Sequence[complex]) -> float:
        """Measure how far the free ends lie to one side of a line."""
        way = (ends[1] - ends[0]) / (abs(ends[1] - ends[0]) or 1)
        asides = (abs(dot(z - ends[0], 1j * way)) for z in (start, end))
        return max(aside for aside, point in zip(asides, fixed, strict=True) if not point)

    def cost(ruling: Ruling) -> float:
        return error(ruling.ends) - reach * sum(marks.get(point, 0) for point in ruling.through)

    if len(held) == 2 or not rulings:
        return None
    best, plain = min(rulings, key=cost), list(map(as_complex, snapped))
    is_already = all(from_segment(as_complex(mark), *plain) < 1e-6 for mark in best.through)
    # The marks are preferred, unless the finger is right on the grid.
    is_on_grid = has_grid and all(
        point or abs(z - as_complex(corner)) < reach / 6
        for z, corner, point in zip((start, end), snapped, fixed, strict=True)
    )
    is_worse = is_on_grid and error(best.ends) >= error(plain)
    return None if is_already or is_worse or error(best.ends) > reach else best


def along_a_chord(
    drawn: Segment,
    snapped: Segment,
    chords: Iterable[Segment],
    marked: Sequence[Point],
    reach: float,
) -> Ruling | None:
    """Rule a line through both crossings of two equal circles, the first pair that it passes.

    In a crowded figure other points lie as near to the finger, but the circles were drawn for
    the sake of these two. Only a line from one `marked` point to another comes first.
    """
    places, plain = list(map(as_complex, drawn)), list(map(as_complex, snapped))

    def is_passed(chord: Segment) -> bool:
        aside = max(from_segment(as_complex(point), *places) for point in chord)
        return aside <= reach / 2 and dist(*chord) > 2 * reach

    chord = next(filter(is_passed, chords), None)
    if not chord or set(snapped) <= set(marked):
        return None
    a, b = map(as_complex, chord)
    ends = []
    for place, end in zip(places, plain, strict=True):
        nearest = min(a, b, key=lambda crossing: abs(crossing - place))
        if abs(nearest - place) <= reach / 2:
            ends.append(nearest)
        elif from_line(end, a, b) < 1e-6:
            ends.append(end)
        else:
            ends.append(_foot(place, a, b))
    return Ruling(chord, (ends[0], ends[1]))


def _foot(place: complex, a: complex, b: complex) -> complex:
    share = dot(place - a, b - a) / abs(b - a) ** 2
    return a + (b - a) * round(share * _STEPS) / _STEPS
