"""`Hint`, apart from the solver so that a screen can show one without loading it."""

from msgspec import Struct

from kit.language import Message
from kit.rules.sums.board import Cell, Tile

# A hint's levels of detail, from 1: a sum is possible; which tiles; its shape; the whole move.
RUNGS = 4


class Hint(Struct, frozen=True):
    """Advice at one rung (level of detail), with the tiles and cells to highlight."""

    rung: int
    message: Message
    faces: str = ""  # To light up in the rack.
    ghosts: tuple[Tile, ...] = ()  # Tiles shown faintly where they should be laid.
    gaps: tuple[Cell, ...] = ()
    lifts: tuple[Cell, ...] = ()  # Tiles of the grid that have to move first.
    reused: str = ""  # The faces of those among them that are then laid again.
