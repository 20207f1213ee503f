"""Cells, the tiles that lie in them, and the lines (rows and columns) that those make."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from kit.rules.sums.tiles import EXTRA_TILES, JOKERS, TileError, check_face, values_of

# A cell is (column, row), with rows counted downwards. Either may be negative.
Cell = tuple[int, int]
ACROSS: Cell = (1, 0)
DOWN: Cell = (0, 1)

MAX_REACH = 1000


class Tile(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A tile on the grid. A joker that its player has named holds that value in `named`."""

    cell: Cell
    face: str
    named: str = ""

    def __post_init__(self) -> None:
        check_face(self.face, EXTRA_TILES)
        if type(self.cell) is not tuple or tuple(map(type, self.cell)) != (int, int):
            raise TileError("tiles.not_a_cell")
        if max(map(abs, self.cell)) > MAX_REACH:
            raise TileError("tiles.too_far", limit=MAX_REACH)
        if self.named and (self.face not in JOKERS or self.named not in set(values_of(self.face))):
            raise TileError("tiles.bad_joker")

    @property
    def reads(self) -> str:
        return self.named or self.face


Run = tuple[Tile, ...]


def step(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def text_of(line: Run) -> str:
    return "".join([tile.reads for tile in line])


def runs(cells: Collection[Cell], direction: Cell) -> Iterator[list[Cell]]:
    """Yield each run of two or more touching cells in one direction."""
    for cell in cells:
        if step(cell, direction, -1) not in cells and step(cell, direction) in cells:
            run = []
            while cell in cells:
                run.append(cell)
                cell = step(cell, direction)
            yield run
