"""Glyphs (groups of elements that may be characters), and the rows that they form."""

from collections.abc import Iterator
from math import inf

from msgspec import Struct


class Glyph(Struct, frozen=True):
    """Some elements, by index, with their bounding box and the character they are most like."""

    members: tuple[int, ...]
    left: float
    bottom: float
    right: float
    top: float
    name: str = ""
    misfit: float = inf

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


Row = tuple[Glyph, ...]


def members_of(row: Row) -> set[int]:
    """Return the indices of all the elements of a row."""
    return {index for glyph in row for index in glyph.members}


def follows(first: Glyph, second: Glyph) -> bool:
    """Tell whether one character could come next after another on a line of writing."""
    short, tall = sorted((first.height, second.height))
    shared = min(first.top, second.top) - max(first.bottom, second.bottom)
    return (
        short > 0.42 * tall
        and shared > 0.5 * short
        and -0.3 * tall < second.left - first.right < 1.0 * tall
        and second.middle - first.middle > 0.2 * tall
    )


def candidate_rows(rows: list[Row]) -> Iterator[Row]:
    """Yield each cluster's characters, alone and with those of the next clusters to the right."""
    rows = sorted(rows, key=lambda row: (row[0].left, -len(row)))
    following: dict[int, list[int]] = {}
    for place, row in enumerate(rows):
        members = members_of(row)
        following[place] = [
            later
            for later in range(place + 1, len(rows))
            if rows[later][0].left < row[-1].right + 2.4 * row[-1].height
            and follows(row[-1], rows[later][0])
            and members.isdisjoint(rows[later][0].members)
        ][:4]
    for place, row in enumerate(rows):
        yield row
        for second in following[place]:
            yield row + rows[second]
            yield from (row + rows[second] + rows[third] for third in following[second])
