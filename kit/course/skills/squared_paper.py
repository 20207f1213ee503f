"""Straight-sided figures on a slate of ten squares by ten, and the mirrors that go with them."""

from collections.abc import Iterable
from itertools import pairwise

from kit.rules.drawing.elements import Drawing, Line

SQUARE = 10  # The side of a square, in the slate's units.
MIDDLE = 5

Corner = tuple[int, int]  # In squares, from the middle of the slate.


def path(corners: Iterable[Corner]) -> Drawing:
    """Join each corner to the next."""
    points = (((MIDDLE + x) * SQUARE, (MIDDLE + y) * SQUARE) for x, y in corners)
    return Drawing(Line(start, end) for start, end in pairwise(points))


def outline(corners: Iterable[Corner]) -> Drawing:
    """Join each corner to the next, and the last to the first."""
    first, *others = corners
    return path((first, *others, first))


def through_the_middle(x: int, y: int) -> Line:
    """Return the line across the whole slate in a direction: (0, 1) is upright."""
    return path(((-MIDDLE * x, -MIDDLE * y), (MIDDLE * x, MIDDLE * y)))[0]
