"""Reads clusters of elements as characters, and rows of characters as words."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import inf

from msgspec.structs import replace

from kit.rules.drawing.elements import Element
from kit.rules.drawing.writing.evidence import ENOUGH, crowding_penalty, evidence
from kit.rules.drawing.writing.glyphs import Glyph, Row, candidate_rows, follows, members_of
from kit.rules.drawing.writing.ink import SampledInk
from kit.rules.drawing.writing.letter_forms import FIGURES
from kit.rules.drawing.writing.letters import best_match

_MOST_STROKES = 26  # In one character: an 8 in short lines.
_MOST_IN_A_CLUSTER = 80  # Longer words are found by their parts.
_MOST_EFFORT = 20_000  # What bounds the work on a crowded slate, counted in boxes measured;
_COMPARISON = 15  # comparing ink with the known forms costs as much as this many.
_SPACE = 0.12  # As a share of its height, the widest space within a character.
_CLEAR = 0.36  # The misfit under which a cluster is surely one character,
_LEGIBLE = 0.72  # and that over which it is none.


class WordFinder:
    """Finds the words in one drawing, with a bounded amount of work."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self._elements = elements
        self._ink = SampledInk(elements)
        self._seen: dict[tuple[int, ...], Glyph] = {}
        self._effort = 0

    def words(self) -> list[set[int]]:
        """Return the indices of the elements of each stretch of writing."""
        rows = [row for cluster in self._ink.clusters() if (row := self._read_cluster(cluster))]
        words: list[set[int]] = []
        sure: set[int] = set()
        for row in candidate_rows(rows):
            weight = evidence(row, self._ink)
            if weight > ENOUGH and self._is_unobstructed(row) and not self._is_one_character(row):
                word = members_of(row)
                if weight - crowding_penalty(row, self._ink) > ENOUGH:
                    sure |= word
                word = word.union(*(other for other in words if other & word))
                words = [*(other for other in words if not other & word), word]
        # One sure row is enough to keep its whole word.
        return sorted((word for word in words if word & sure), key=min)

    def _box(self, members: Iterable[int]) -> Glyph:
        self._effort += 1
        members = tuple(sorted(members))
        lefts, bottoms, rights, tops = zip(*(self._ink.boxes[i] for i in members), strict=True)
        return Glyph(members, min(lefts), min(bottoms), max(rights), max(tops))

    def _glyph(self, box: Glyph) -> Glyph:
        if box.width > 1.9 * box.height or self._effort > _MOST_EFFORT:
            return box
        if box.members not in self._seen:
            self._effort += _COMPARISON
            name, misfit = best_match(tuple(self._elements[i] for i in box.members))
            self._seen[box.members] = replace(box, name=name, misfit=misfit)
        return self._seen[box.members]

    def _read_cluster(self, cluster: tuple[int, ...]) -> Row:
        """Read a cluster as one character, or as several that touch or nearly touch."""
        if len(cluster) > _MOST_IN_A_CLUSTER or self._effort > _MOST_EFFORT:
            return ()
        box = self._box(cluster)
        if box.height <= 0 or not self._is_isolated(box):
            return ()
        whole = self._glyph(box) if len(cluster) <= _MOST_STROKES else box
        if whole.misfit < _CLEAR or box.width < 0.75 * box.height:
            return (whole,) if _is_legible(whole) else ()
        rows = [self._split(box, slant) for slant in (0, 0.25)]
        rows.append((whole,) if _is_legible(whole) else ())
        return min(rows, key=_misfit)

    def _is_isolated(self, box: Glyph) -> bool:
        """Tell whether a cluster touches no other ink. Several strokes may touch a long frame."""
        touching = self._ink.gaps[list(box.members)].min(axis=0) < 0.03 * box.height
        touching[list(box.members)] = False
        if len(box.members) > 1:
            touching &= self._ink.sizes < 2 * box.height
        return not touching.any()

    def _split(self, box: Glyph, slant: float) -> Row:
        """Cut a cluster from left to right into the most legible characters, if it can be done."""
        paths = self._ink.paths[list(box.members)]
        across = paths[..., 0] - slant * paths[..., 1]
        spans = zip(across.min(1).tolist(), across.max(1).tolist(), box.members, strict=True)
        lefts, rights, order = zip(*sorted(spans, key=lambda span: span[0] + span[1]), strict=True)
        reach, resume = list(accumulate(rights, max)), list(accumulate(lefts[::-1], min))[::-1]
        spaces = [(resume[i] - reach[i - 1]) / box.height for i in range(1, len(order))]
        cuts = [(i, space) for i, space in enumerate([*spaces, inf], 1) if space > -_SPACE]
        best: dict[int, Row] = {0: ()}
        for end, space in cuts:
            options = []
            for start, row in best.items():
                if end - start > _MOST_STROKES:
                    continue
                part = self._box(order[start:end])
                if part.height < 0.4 * box.height or (row and not follows(row[-1], part)):
                    continue
                if _is_legible(glyph := self._glyph(part)):
                    options.append((*row, glyph))
            if space > _SPACE:
                best.clear()
            if options:
                best[end] = min(options, key=_cost)
        return best.get(len(order), ())

    def _is_one_character(self, row: Row) -> bool:
        """Tell whether a pair is one character whose strokes do not quite meet."""
        box = self._box(members_of(row))
        gap = self._ink.gap(row[0].members, row[1].members)
        return len(row) == 2 and gap < _SPACE * box.height and self._glyph(box).misfit < _CLEAR

    def _is_unobstructed(self, row: Row) -> bool:
        """Tell whether a row's box holds no other ink, except dots and far longer lines."""
        box = self._box(members_of(row))
        margin = 0.05 * box.height
        others = self._ink.elements_in(
            box.left - margin, box.bottom - margin, box.right + margin, box.top + margin
        ).difference(box.members)
        return not any(0.22 < self._ink.sizes[index] / box.height < 2 for index in others)


def _is_legible(glyph: Glyph) -> bool:
    return glyph.misfit < _LEGIBLE and glyph.name not in FIGURES


def _misfit(row: Row) -> float:
    return sum(glyph.misfit for glyph in row) / len(row) if row else inf


def _cost(row: Row) -> float:
    """Score a split, lowest for few, clear characters: an H is not a stick and something else."""
    return sum(glyph.misfit + 0.05 for glyph in row)
