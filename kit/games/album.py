"""What games give to a class's album, and what they may read in it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.words import Word, spelling

# An album's key is one of these, or that of `class_album`.
PLAYERS_CLASS = "players"  # Whichever class the players are in.
NO_LIST = "no list"  # That of all who are on no class list.


class GuessedDrawing(NamedTuple):
    """A drawing whose word was guessed. A cancelled one is given too, to overrule older copies."""

    seat: int
    word: Word
    drawing: Drawing
    is_cancelled: bool = False


class Album(NamedTuple):
    """A class's best drawing of each word, and the fewest elements by the words' `spelling`."""

    exhibits: Callable[[], Sequence[Exhibit]] = tuple  # Of those that the teacher has seen.
    own: Mapping[str, int] = {}
    of_class: Mapping[str, int] = {}  # Empty if only the player has drawn, as at home.

    def own_best(self, word: Word) -> int | None:
        return self.own.get(spelling(word.text))

    def class_best(self, word: Word) -> int | None:
        return self.of_class.get(spelling(word.text))


def class_album(title: str) -> str:
    """Return the key of the album of the class list with this title."""
    return f"class {title}"
