"""What a hint is. A screen shows one without loading the solver that found it."""

from msgspec import Struct

from kit.language import Message
from kit.rules.sums.board import Cell, Tile

# From 1: whether a sum is possible; which tiles; the shape with gaps; the move.
RUNGS = 4


class Hint(Struct, frozen=True):
    """What one rung shows. A hint with nothing more to say is on the last rung."""

    rung: int
    message: Message
    faces: str = ""  # To light up in the rack.
    ghosts: tuple[Tile, ...] = ()
    gaps: tuple[Cell, ...] = ()
    lifts: tuple[Cell, ...] = ()  # Tiles of the grid that have to move first.
    reused: str = ""  # The faces of those among them that are then laid again.
