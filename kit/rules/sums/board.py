"""`Board`, a grid of tiles, and the lines (rows and columns) that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, repeat

from msgspec import Struct
from msgspec.structs import force_setattr

from kit.rules import display
from kit.rules.sums.tiles import (
    JOKERS,
    MAX_TILES,
    TileError,
    as_faces,
    check_face,
    check_jokers,
    values_of,
)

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
        check_face(self.face)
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


class Board(Struct, frozen=True):
    """Tiles on a grid with no edges, kept in reading order."""

    tiles: tuple[Tile, ...] = ()

    def __post_init__(self) -> None:
        tiles = list(islice(self.tiles, MAX_TILES + 1)) if isinstance(self.tiles, Iterable) else [0]
        if not all(map(isinstance, tiles, repeat(Tile))):
            raise TileError("tiles.not_a_board")
        if len(tiles) > MAX_TILES:
            raise TileError("tiles.too_many", limit=MAX_TILES)
        force_setattr(self, "tiles", tuple(sorted(tiles, key=lambda tile: tile.cell[::-1])))
        if len(self.cells) < len(tiles):
            raise TileError("tiles.same_cell")
        check_jokers(self.faces)

    @classmethod
    def from_text(cls, text: str) -> Board:
        """Read one row a line, with `.` or a space for an empty cell."""
        if not isinstance(text, str):
            raise TileError("tiles.not_text")
        if len(text) > MAX_REACH**2:
            raise TileError("tiles.too_many", limit=MAX_TILES)
        tiles = (
            Tile((column, row), face)
            for row, line in enumerate(as_faces(text).splitlines())
            for column, face in enumerate(line)
            if face not in ". "
        )
        return cls(tuple(islice(tiles, MAX_TILES + 1)))

    @classmethod
    def from_cells(cls, faces: Mapping[Cell, str]) -> Board:
        return cls(tuple(Tile(cell, face) for cell, face in faces.items()))

    def to_text(self) -> str:
        """Write the grid from its top left corner. Text drops the value of a named joker."""
        left, top, _, bottom = self.bounds
        rows = [""] * (bottom - top + 1)
        for tile in self.tiles:
            column, row = tile.cell
            rows[row - top] = rows[row - top].ljust(column - left, ".") + tile.face
        return "\n".join(rows)

    @property
    def cells(self) -> dict[Cell, Tile]:
        return {tile.cell: tile for tile in self.tiles}

    @property
    def faces(self) -> str:
        return "".join([tile.face for tile in self.tiles])

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The leftmost column, top row, rightmost column and bottom row that hold a tile."""
        columns, rows = zip(*(self.cells or [(0, 0)]), strict=True)
        return min(columns), min(rows), max(columns), max(rows)

    def lines(self) -> list[Run]:
        """List every row, then every column, of two or more touching tiles (S3)."""
        cells = self.cells
        return [*_runs(cells, ACROSS), *_runs(cells, DOWN)]

    def is_connected(self) -> bool:
        """Tell whether the tiles make one grid (S3)."""
        unseen = set(self.cells)
        frontier = [unseen.pop()] if unseen else []
        while frontier:
            column, row = frontier.pop()
            beside = {(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)}
            frontier += beside & unseen
            unseen -= beside
        return not unseen

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"Board.from_text({self.to_text()!r})"

    def _repr_svg_(self) -> str:
        return display.markup(self)


def step(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def text_of(line: Run) -> str:
    return "".join([tile.reads for tile in line])


def _runs(cells: dict[Cell, Tile], direction: Cell) -> Iterator[Run]:
    for cell in cells:
        if step(cell, direction, -1) not in cells and step(cell, direction) in cells:
            run = []
            while cell in cells:
                run.append(cells[cell])
                cell = step(cell, direction)
            yield tuple(run)
