"""Draws a grid above its rack, in a frame that stays the same while the grid grows."""

from collections.abc import Iterable
from typing import NamedTuple

from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Ink, Part, Scene, Spot
from kit.pictures.tiles import CELL, mark_cells, mark_parts, tile_parts
from kit.rules.sums.board import Cell
from kit.rules.sums.layout_view import LayoutView

_NARROWEST = 11  # In cells.
_TRAY = 1.3 * CELL


class Frame(NamedTuple):
    """The cells that are drawn: the first column and row, and how many of each."""

    left: int
    top: int
    columns: int
    rows: int


def frame_round(cells: Iterable[Cell]) -> Frame:
    """Return a frame with these cells in its middle, and room for their marks."""
    xs, ys = zip(*(list(cells) or [(0, 0)]), strict=True)
    width, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 3
    columns = max(width + 2, _NARROWEST)
    return Frame(min(xs) - (columns - width) // 2, min(ys) - 1, columns, rows)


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
