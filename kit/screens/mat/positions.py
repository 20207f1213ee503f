"""Computes where the grid's cells and the rack's slots lie on a mat, in pixels."""

from collections.abc import Collection
from math import ceil, floor
from typing import Annotated

from msgspec import Meta, Struct

from kit.pictures.scene import Spot
from kit.rules.sums.board import Cell
from kit.ui.surface import Rectangle

_LARGEST_CELL = 64  # Pixels, on an ordinary screen.
_FINGER = 44
_PAD = 6

_Length = Annotated[float, Meta(ge=0.001, le=1e4)]
_Offset = Annotated[float, Meta(ge=-1e7, le=1e7)]


class MatPositions(Struct, frozen=True):
    """The positions on a mat of `size` pixels: cell (0, 0) at `origin`, the rack below `edge`.

    Each gesture brings back the positions on which it was made, however late it comes.
    """

    size: tuple[_Length, _Length]
    rack: str
    slot: _Length
    across: Annotated[int, Meta(ge=1, le=10_000)]  # Slots in a row of the rack.
    edge: _Offset
    cell: _Length
    origin: tuple[_Offset, _Offset]

    def spot_of(self, cell: Cell) -> Spot:
        return self.origin[0] + cell[0] * self.cell, self.origin[1] + cell[1] * self.cell

    def box_of(self, cell: Cell) -> Rectangle:
        return *self.spot_of(cell), self.cell, self.cell

    def slot_spot(self, index: int) -> Spot:
        row, column = divmod(index, self.across)
        left = (self.size[0] - min(len(self.rack), self.across) * self.slot) / 2
        return round(left) + column * self.slot, self.edge + _PAD + row * self.slot

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] <= self.size[0] and 0 <= spot[1] <= self.size[1]

    def in_rack(self, spot: Spot) -> bool:
        return spot[1] >= self.edge

    def cell_at(self, spot: Spot) -> Cell:
        x, y = spot[0] - self.origin[0], spot[1] - self.origin[1]
        return floor(x / self.cell), floor(y / self.cell)

    def slot_at(self, spot: Spot) -> int | None:
        left, top = self.slot_spot(0)
        column, row = floor((spot[0] - left) / self.slot), floor((spot[1] - top) / self.slot)
        index = row * self.across + column
        return index if 0 <= column < self.across and 0 <= index < len(self.rack) else None

    def shows(self, cell: Cell) -> bool:
        x, y = self.spot_of(cell)
        return 0 <= x <= self.size[0] - self.cell and 0 <= y <= self.edge - self.cell


def positions_for(
    size: Spot, rack: str, cells: Collection[Cell], old: MatPositions | None
) -> MatPositions:
    """Compute a mat's positions. Tiles stay put as long as a free cell shows all round them."""
    width, height = size
    largest = max(_LARGEST_CELL, min(width, height) // 8)
    largest_slot = min(largest * 0.85, height / 8)
    slot, across, rows = _rack_size(width - 2 * _PAD, height * 0.4, len(rack), largest_slot)
    edge = height - rows * slot - 2 * _PAD
    columns, lines = zip(*(cells or [(0, 0)]), strict=True)
    left, top, right, bottom = min(columns), min(lines), max(columns), max(lines)
    # Room for a first sum from the start, so that it does not shift as it is laid.
    wide, high = max(right - left + 3, 9), max(bottom - top + 3, min(6, edge // _FINGER))
    fit = min(largest, width / wide, edge / high)
    cell = floor(fit) if fit >= 4 else fit
    if old and old.size == size and old.cell >= cell * 0.8:
        kept = MatPositions(size, rack, slot, across, edge, old.cell, old.origin)
        if kept.shows((left - 1, top - 1)) and kept.shows((right + 1, bottom + 1)):
            return kept
    if not cells:
        right = 4
    x, y = width - (left + right + 1) * cell, edge - (top + bottom + 1) * cell
    return MatPositions(size, rack, slot, across, edge, cell, (floor(x / 2), floor(y / 2)))


def _rack_size(width: float, height: float, tiles: int, largest: float) -> tuple[float, int, int]:
    """Return the size of a slot, and the slots and rows that the rack needs."""
    one_row = min(largest, width / max(tiles, 1))
    slot = floor(max(one_row, _FINGER, largest * 0.75))
    while True:
        across = max(1, floor(width / slot))
        rows = max(1, ceil(tiles / across))
        if rows * slot <= height or slot <= 4:
            return slot, ceil(max(tiles, 1) / rows), rows  # Even rows leave no tile by itself.
        slot -= 1
