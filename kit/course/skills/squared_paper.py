"""Straight-sided figures on a slate of ten squares by ten, and the mirrors that go with them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, starmap

from kit.rules.drawing.elements import Drawing, Line

SQUARE = 10  # The side of a square, in the slate's units.
MIDDLE = 5

Corner = tuple[int, int]  # In squares, from the middle of the slate.

MIRRORS = UPRIGHT, LEVEL, RISING, FALLING = (0, 1), (1, 0), (1, 1), (1, -1)  # Their directions.


def side(start: Corner, end: Corner) -> Line:
    first, last = (((MIDDLE + x) * SQUARE, (MIDDLE + y) * SQUARE) for x, y in (start, end))
    return Line(first, last)


def path(corners: Iterable[Corner]) -> Drawing:
    """Join each corner to the next."""
    return Drawing(tuple(starmap(side, pairwise(corners))))


def outline(corners: Iterable[Corner]) -> Drawing:
    """Join each corner to the next, and the last to the first."""
    first, *others = corners
    return path((first, *others, first))


def through_the_middle(*directions: Corner) -> Drawing:
    """Draw a line across the whole slate in each direction."""
    ends = (((-MIDDLE * x, -MIDDLE * y), (MIDDLE * x, MIDDLE * y)) for x, y in directions)
    return Drawing(tuple(starmap(side, ends)))


def reflected(corners: Iterable[Corner], mirror: Corner) -> list[Corner]:
    """Reflect corners in one of the `MIRRORS`."""
    u, v = mirror
    if u and v:
        return [(v * y, v * x) for x, y in corners]
    return [(x, -y) if u else (-x, y) for x, y in corners]


def corner_of(corners: Sequence[Corner]) -> Corner:
    """Return the lower left corner of the box round some corners."""
    return min(x for x, _ in corners), min(y for _, y in corners)


def moved_to(place: Corner, corners: Sequence[Corner]) -> list[Corner]:
    """Slide corners until the box round them has its lower left corner at a place."""
    left, bottom = corner_of(corners)
    return [(x + place[0] - left, y + place[1] - bottom) for x, y in corners]
