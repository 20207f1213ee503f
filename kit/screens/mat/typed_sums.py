"""Finds where to lay a typed sum: in a row of gaps, on a hint, over a like sum, or across one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations, islice, product
from typing import NamedTuple

from kit.coach.hint import Hint
from kit.coach.puzzles.solutions import LineCells, lines_of
from kit.rules.game import Refusal, require
from kit.rules.sums.board import ACROSS, DOWN, Board, Cell, Tile, step
from kit.rules.sums.layout import tile_from
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.notation import local_text
from kit.rules.sums.tiles import JOKERS, WHITE_JOKER, printed, values_of, without

_ALIKE = 0.6  # The share of a typed sum's tiles that a line must hold to count as an earlier try.
_MOST_BORROWINGS = 20


class _Placement(NamedTuple):
    """The cells that the typed tiles go in, and those that are cleared first."""

    cells: LineCells
    cleared: Collection[Cell] = ()


def boards_with(
    text: str, view: LayoutView, hint: Hint | None = None, cursor: Cell | None = None
) -> Iterator[Board]:
    """Yield each grid with the typed tiles laid, the likeliest first, or raise a `Refusal`."""
    if view.keeps_shape:
        places = _slots(text, view, hint, cursor)
        require(places, "mat.no_slot", line=local_text(printed(text)))
    else:
        places = [*_on_hint(text, view, hint), *_on_open_grid(text, view)]
    spare, lacking = _spare_tiles(view), []
    for place in places:
        for board, missing in _laid(text, place, view, spare):
            lacking.append(missing)
            if not missing:
                yield board
    if all(lacking):
        raise Refusal("sums.not_in_rack", face=local_text(printed(min(lacking, key=len)[0])))


def crossing_lines(text: str, reads: Mapping[Cell, str]) -> list[LineCells]:
    """List the rows and columns where a sum would share tiles with a grid, and touch no others."""
    found = {}
    for cell, read in reads.items():
        for index in (index for index, face in enumerate(text) if _stands_for(read, face)):
            for way in (DOWN, ACROSS):
                line = line_from(step(cell, way, -index), way, len(text))
                found[line] = way
    return [line for line, way in found.items() if _is_clear(text, line, way, reads)]


def line_from(start: Cell, way: Cell, length: int) -> LineCells:
    return tuple(step(start, way, i) for i in range(length))


def _is_clear(text: str, line: LineCells, way: Cell, reads: Mapping[Cell, str]) -> bool:
    beside = (step(cell, way[::-1], sign) for cell in line if cell not in reads for sign in (-1, 1))
    around = (step(line[0], way, -1), step(line[-1], way), *beside)
    return _agrees(text, line, reads) and not any(cell in reads for cell in around)


def _agrees(text: str, line: LineCells, reads: Mapping[Cell, str]) -> bool:
    pairs = zip(line, text, strict=False)
    return len(line) == len(text) and all(_stands_for(reads.get(c, f), f) for c, f in pairs)


def _stands_for(read: str, face: str) -> bool:
    return read == face or (read in JOKERS and face in values_of(read))


def _values(view: LayoutView) -> dict[Cell, str]:
    """Return what each tile stands for: in a true line, a joker has the value that makes it so."""
    reads = {tile.cell: tile.reads for tile in view.board.tiles}
    for mark in view.marks:
        if mark.status == "true":
            reads.update(zip(mark.cells, mark.line, strict=True))
    return reads


def _lines_through(cells: Iterable[Cell]) -> list[LineCells]:
    return lines_of(Board.from_cells(dict.fromkeys(cells, "0")))


def _slots(text: str, view: LayoutView, hint: Hint | None, cursor: Cell | None) -> list[_Placement]:
    """List the rows and columns that take the whole sum or, failing that, their missing tiles."""
    tiles, reads = view.board.cells, _values(view)
    pinned = {cell: tiles[cell].reads for cell in view.fixed}
    lines = _lines_through({*tiles, *view.gaps})
    slots = [line for line in lines if _agrees(text, line, pinned)]
    loose = without(view.rack + view.board.faces, "".join(pinned.values()))
    is_whole = "=" in text and "=" not in loose
    for given in () if is_whole else (tiles, pinned):
        parts = (tuple(cell for cell in line if cell not in given) for line in lines)
        slots = slots or [part for part in parts if len(part) == len(text)]
    hinted = {*hint.gaps, *(ghost.cell for ghost in hint.ghosts)} if hint else set()

    def rank(slot: LineCells) -> tuple[int, bool, bool, bool]:
        changes = sum(reads.get(cell, face) != face for cell, face in zip(slot, text, strict=True))
        return changes, set(slot) <= set(tiles), cursor not in slot, hinted.isdisjoint(slot)

    return [_Placement(slot) for slot in sorted(slots, key=rank)]


def _on_hint(text: str, view: LayoutView, hint: Hint | None) -> Iterator[_Placement]:
    if not hint:
        return
    hinted = dict.fromkeys(hint.gaps, WHITE_JOKER) | {g.cell: g.reads for g in hint.ghosts}
    goal = {c: read for c, read in _values(view).items() if c not in hint.lifts} | hinted
    for line in _lines_through(goal):
        if _agrees(text, line, goal) and not hinted.keys().isdisjoint(line):
            yield _Placement(line, hint.lifts)


def _on_open_grid(text: str, view: LayoutView) -> Iterator[_Placement]:
    """Yield placements: over a wrong try, then added to the grid, and last over a true sum."""
    reads = _values(view)
    wrong = {mark.cells for mark in view.marks if mark.status != "true"}
    alike = [line for line in lines_of(view.board) if _is_alike(text, [reads[c] for c in line])]
    places = sorted(crossing_lines(text, reads), key=lambda line: len(set(line) - reads.keys()))
    laid_already = [line for line in places if set(line) <= reads.keys()]
    left, _, _, bottom = view.board.bounds
    for line in alike:
        if line in wrong:
            yield from _in_place_of(line, text, view)
    yield from (_Placement(line) for line in places if line not in laid_already)
    yield from map(_Placement, laid_already)
    yield _Placement(line_from((left, bottom + 2) if reads else (0, 0), ACROSS, len(text)))
    for line in alike:
        if line not in wrong:
            yield from _in_place_of(line, text, view)


def _is_alike(text: str, faces: list[str]) -> bool:
    return (Counter(text) & Counter(faces)).total() >= _ALIKE * len(text)


def _in_place_of(old: LineCells, text: str, view: LayoutView) -> Iterator[_Placement]:
    """Yield the placements along an old line, which is cleared but for tiles that others need."""
    shared = {cell for line in lines_of(view.board) if line != old for cell in line}
    cleared = set(old) - shared - set(view.fixed)
    reads = {cell: read for cell, read in _values(view).items() if cell not in cleared}
    way = step(old[1], old[0], -1)
    for line in (line_from(old[0], way, len(text)), *crossing_lines(text, reads)):
        is_along = len(set(line) & set(old)) > 1 and set(old) - cleared <= set(line)
        if is_along and _is_clear(text, line, way, reads):
            yield _Placement(line, cleared)


def _spare_tiles(view: LayoutView) -> list[Tile]:
    """List the tiles of the grid that may be borrowed when the rack lacks one."""
    tiles = view.board.cells
    if view.marks:
        in_sums = {cell for mark in view.marks if mark.status == "true" for cell in mark.cells}
    else:
        sums = (line for line in view.board.lines() if any(t.reads == "=" for t in line[1:-1]))
        in_sums = {tile.cell for line in sums for tile in line}
    loose = [cell for cell in tiles if cell not in view.fixed]
    spare = [cell for cell in loose if cell not in in_sums]
    # Where every tile has its place, one that is needed here must be wrong there.
    spare += [cell for cell in loose if cell in in_sums and view.keeps_shape]
    return [tiles[cell] for cell in spare]


def _laid(
    text: str, place: _Placement, view: LayoutView, spare: list[Tile]
) -> Iterator[tuple[Board, str]]:
    """Yield each way to lay the tiles in one place, with the faces that are missing for it."""
    tiles = {cell: tile for cell, tile in view.board.cells.items() if cell not in place.cleared}
    wanted = {
        cell: face
        for cell, face in zip(place.cells, text, strict=True)
        if cell not in tiles or not _stands_for(tiles[cell].reads, face)
    }
    tiles = {cell: tile for cell, tile in tiles.items() if cell not in wanted}
    hand = view.rack + view.board.faces + text * view.is_endless
    rack = without(hand, "".join(tile.face for tile in tiles.values()))
    spare = [tile for tile in spare if tile.cell in tiles and tile.cell not in place.cells]
    for borrowed in _borrowings(without("".join(wanted.values()), rack), spare):
        grid = {cell: tile for cell, tile in tiles.items() if tile not in borrowed}
        left, missing = rack + "".join(tile.face for tile in borrowed), ""
        for cell, face in wanted.items():
            grid[cell] = tile = tile_from(left, cell, face)
            missing += face * (tile.face not in left)
            left = without(left, tile.face)
        if view.keeps_shape and not view.rack and not view.fixed:  # Tiles can only change places.
            grid |= {t.cell: Tile(t.cell, face) for t, face in zip(borrowed, left, strict=False)}
        yield Board() if missing else Board(tuple(grid.values())), missing


def _borrowings(faces: str, spare: list[Tile]) -> Iterator[tuple[Tile, ...]]:
    """Yield each choice of spare tiles that supplies as many of these faces as possible."""
    choices = (
        combinations(alike, min(count, len(alike)))
        for face, count in Counter(faces).items()
        for alike in [[tile for tile in spare if tile.face == face]]
    )
    few = (islice(each, _MOST_BORROWINGS) for each in choices)
    return (sum(choice, ()) for choice in islice(product(*few), _MOST_BORROWINGS))
