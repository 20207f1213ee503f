"""`Exhibit`, one drawing of the gallery with its word."""

from typing import Literal

from msgspec import Struct

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.wall import WallEntry
from kit.rules.words import Word

Task = Literal["guess", "draw"]  # What a pupil does with one.


class Exhibit(Struct, frozen=True):
    """A model-made drawing and its word. The elements that give the word away come last."""

    word: Word
    drawing: Drawing

    def wall_entry(self, number: int, seat: int, guessed: bool) -> WallEntry:
        return WallEntry(number, seat, self.word.text, self.drawing, guessed)
