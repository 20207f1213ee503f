"""Draws a grid above its rack, in a frame that stays the same while the grid grows."""

from collections.abc import Iterable
from typing import NamedTuple

from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Ink, Part, Scene, Spot
from kit.pictures.tiles import CELL, mark_cells, mark_parts, tile_parts
from kit.rules.sums.board import Cell
from kit.rules.sums.layout_view import LayoutView

_FEWEST_COLUMNS, _FEWEST_ROWS = 11, 5
_TRAY = 1.3 * CELL


class Frame(NamedTuple):
    """The cells that are drawn: the first column and row, and how many of each."""

    left: int
    top: int
    columns: int
    rows: int


def frames_round(grids: Iterable[Iterable[Cell]]) -> list[Frame]:
    """Return frames of one size, each with a grid's cells in its middle and room for its marks."""
    tight = list(map(_tight_frame, grids))
    columns = max(_FEWEST_COLUMNS, *(frame.columns + 2 for frame in tight))
    rows = max(_FEWEST_ROWS, *(frame.rows + 2 for frame in tight))
    return [
        Frame(f.left - (columns - f.columns) // 2, f.top - (rows - f.rows) // 2, columns, rows)
        for f in tight
    ]


def _tight_frame(cells: Iterable[Cell]) -> Frame:
    xs, ys = zip(*(list(cells) or [(0, 0)]), strict=True)
    return Frame(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def grid_and_rack(layout: LayoutView, frame: Frame) -> Scene:
    width, height = frame.columns * CELL, frame.rows * CELL

    def spot(cell: Cell) -> Spot:
        return (cell[0] - frame.left) * CELL, (cell[1] - frame.top) * CELL

    parts: list[Part] = [
        Box((0, 0), width, height + _TRAY, Ink(fill=SCREEN.slate), CELL / 4),
        Box((0, height), width, _TRAY, Ink(fill=SCREEN.grid), CELL / 4),
    ]
    for cell, mark in mark_cells(layout.marks).items():
        parts += mark_parts(spot(cell), CELL, mark.status)
    for tile in layout.board.tiles:
        parts += tile_parts(spot(tile.cell), CELL, tile.face, tile.named)
    size = min(CELL, (width - CELL / 2) / max(1, len(layout.rack)))
    left, top = (width - size * len(layout.rack)) / 2, height + (_TRAY - size) / 2
    for place, face in enumerate(layout.rack):
        parts += tile_parts((left + place * size, top), size, face)
    return Scene(width, height + _TRAY, tuple(parts))
