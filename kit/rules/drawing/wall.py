"""What hangs on the wall after any game of drawing."""

from msgspec import Struct

from kit.rules.drawing.elements import Drawing


class WallEntry(Struct, frozen=True):
    """A drawing on the wall, after the game."""

    round: int
    seat: int
    word: str
    drawing: Drawing
    guessed: bool
