"""What games give to a class's album, and what they may read in it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.words import Word, spelling

# An album is known by the salt of its class list, or by one of these.
PLAYERS_CLASS = "players"
NO_LIST = "no-list"


class GuessedDrawing(NamedTuple):
    """A drawing whose word was guessed. A cancelled one is given too, to overrule older copies."""

    seat: int
    word: Word
    drawing: Drawing
    is_cancelled: bool = False


class Album(NamedTuple):
    """A class's best drawing of each word, and the fewest elements by the words' `spelling`."""

    exhibits: Sequence[Exhibit] = ()
    own: Mapping[str, int] = {}
    of_class: Mapping[str, int] = {}  # Empty if only the player has drawn, as at home.

    def own_best(self, word: Word) -> int | None:
        return self.own.get(spelling(word.text))

    def class_best(self, word: Word) -> int | None:
        return self.of_class.get(spelling(word.text))
