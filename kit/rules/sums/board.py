"""`Board`, a grid of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice, repeat
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr

from kit.rules import display
from kit.rules.arguments import warn
from kit.rules.sums.crossings import judge_lines
from kit.rules.sums.grid_text import closed_up, doubts_about, faces_in, rows_in
from kit.rules.sums.lines import ACROSS, DOWN, MAX_REACH, Cell, Run, Tile, runs, step, text_of
from kit.rules.sums.rules import SumRules, rules_or_default
from kit.rules.sums.tiles import (
    MARK,
    MAX_TILES,
    OPTION_FOR,
    TileError,
    check_allowed,
    check_jokers,
    extra_in,
)

__all__ = [
    "ACROSS",
    "DOWN",
    "MAX_REACH",
    "Board",
    "Cell",
    "Run",
    "Tile",
    "read_grid",
    "step",
    "text_of",
]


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
    def from_text(cls, text: str, rules: SumRules | None = None) -> Board:
        """Read one row a line, with `.` or a space for an empty cell.

        The tiles for older pupils need `rules` that allow them. With `decimals`, the mark is a
        comma, or a dot between two digits of a sum. Spaces that break up a sum bring a warning.
        """
        extra = rules_or_default(rules).extra_tiles
        return _read_rows(rows_in(text, extra), extra, "")[0]

    @classmethod
    def from_cells(cls, faces: Mapping[Cell, str]) -> Board:
        if not isinstance(faces, Mapping):
            raise TileError("tiles.not_a_board")
        return cls(tuple(Tile(cell, face) for cell, face in faces.items()))

    def to_text(self) -> str:
        """Write the grid from its top left corner. Text drops the value of a named joker.

        An empty cell is a dot, or a space in a grid that has a decimal mark.
        """
        left, top, _, bottom = self.bounds
        marks = self.faces.count(MARK)
        rows = [""] * (bottom - top + 1)
        for tile in self.tiles:
            column, row = tile.cell
            rows[row - top] = (
                rows[row - top].ljust(column - left, " " if marks else ".") + tile.face
            )
        text = "\n".join(rows)
        # A mark that is not between two digits would be read back as an empty cell.
        is_lost = marks and len(faces_in(rows, MARK)) < len(self)
        return text.replace(MARK, ",") if is_lost else text

    def to_sympy(self, rules: SumRules | None = None) -> list[Any]:
        """List an unevaluated sympy equation for each row, then each column, true or not.

        Each is as `Verdict.to_sympy` gives it. A line that is not yet an equation is left out,
        and so is one with a joker that no value suits. `rules` matter to jokers, and if they
        say `left_to_right`.
        """
        rules = rules_or_default(_rules_for(self) if rules is None else rules)
        verdicts = judge_lines(self.lines(), rules)
        return [verdict.to_sympy() for verdict in verdicts if verdict.is_equation]

    def _sympy_(self) -> list[Any]:
        return self.to_sympy()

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
        return [
            tuple([cells[c] for c in run]) for way in (ACROSS, DOWN) for run in runs(cells, way)
        ]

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
        options = ", ".join(f"{option}=True" for option in _options_for(self))
        return f"Board.from_text({self.to_text()!r}{options and f', SumRules({options})'})"

    def _repr_svg_(self) -> str:
        return display.markup(self)


def read_grid(
    text: str, rules: SumRules | None = None, gap: str = ""
) -> tuple[Board, tuple[Cell, ...]]:
    """Read a grid as `Board.from_text` does, and list the cells that hold the sign `gap`.

    A lone row that is plainly one sum, such as "1 + 2 = 3", is read without its spaces.
    """
    extra = rules_or_default(rules).extra_tiles
    return _read_rows(closed_up(rows_in(text, extra), gap), extra, gap)


def _read_rows(rows: list[str], extra: str, gap: str) -> tuple[Board, tuple[Cell, ...]]:
    faces = faces_in(rows, extra, gap)
    check_allowed(faces.values(), extra)
    board = Board.from_cells({cell: face for cell, face in faces.items() if face != gap})
    for doubt in doubts_about(rows, faces, extra):
        warn(doubt)
    return board, tuple(cell for cell, face in faces.items() if face == gap)


def _options_for(board: Board) -> list[str]:
    """List the options of `SumRules` that a board's tiles need."""
    return sorted({OPTION_FOR[face] for face in extra_in(board.faces)})


def _rules_for(board: Board) -> SumRules:
    options: dict[str, Any] = dict.fromkeys(_options_for(board), True)
    return SumRules(**options)
