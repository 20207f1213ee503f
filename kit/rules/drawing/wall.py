"""An entry of the wall, the display of all the drawings at the end of a drawing game."""

from msgspec import Struct

from kit.rules.drawing.elements import Drawing


class WallEntry(Struct, frozen=True):
    """A drawing with its round, its drawer's seat, its word and whether it was guessed."""

    round: int
    seat: int
    word: str
    drawing: Drawing
    guessed: bool
