"""`Puzzle`, the data that a record stores, so that it never needs the generator."""

from typing import Literal

from msgspec import Struct

from kit.language import ArdoiseError, Message, message
from kit.rules.sums.board import Board, Cell, Tile
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import JOKERS, in_order, read_tiles

Kind = Literal["gaps", "hand", "swap", "target"]
KINDS: tuple[Kind, ...] = ("gaps", "hand", "swap", "target")
GRADES = (1, 2, 3)


class PuzzleError(ArdoiseError):
    """The error for a puzzle that cannot be made or read."""


class Puzzle(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A puzzle: the tiles laid at the start, the rack, the cells to fill, and a model answer."""

    kind: Kind
    rules: SumRules
    board: Board = Board()
    rack: str = ""
    gaps: tuple[Cell, ...] = ()
    answer: Board
    code: str = ""  # A teacher's own puzzle has none.

    def __post_init__(self) -> None:
        is_plain = read_tiles(self.rack) == self.rack and set(self.tiles).isdisjoint(JOKERS)
        cells = [*self.board.cells, *self.gaps]
        has_shape = self.kind == "hand" or sorted(cells) == sorted(self.answer.cells)
        has_target = self.kind != "target" or self.board.faces[1:].isdigit()
        if not (self.kind in KINDS and self.answer and is_plain and has_shape and has_target):
            raise PuzzleError("puzzles.damaged")

    @property
    def tiles(self) -> str:
        return in_order(self.board.faces + self.rack)

    @property
    def fixed(self) -> tuple[Tile, ...]:
        """The tiles that may not move."""
        return () if self.kind == "swap" else self.board.tiles

    @property
    def target(self) -> int | None:
        return int(self.board.faces.removeprefix("=")) if self.kind == "target" else None

    @property
    def task(self) -> Message:
        """What the pupil is asked to do."""
        return message(f"puzzles.task.{self.kind}", target=self.target or 0, n=len(self.rack))
