"""`Word`, a thing to draw and guess, with its synonyms, level and themes."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from kit.language import ArdoiseError

# A card has six numbered words, which are plain, an easy green one and a hard red one (D2, D4).
Level = Literal["green", "plain", "red"]

_SAME_SPELLING = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‑": "-", "–": "-"})


class Word(Struct, frozen=True, omit_defaults=True):
    """A word to draw, with the synonyms that also count as right guesses."""

    text: str
    synonyms: tuple[str, ...] = ()
    level: Level = "plain"
    themes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise ArdoiseError("authors.not_a_word")
        # A lone synonym would be read letter by letter, and a list could not be hashed.
        for field, given in (("synonyms", self.synonyms), ("themes", self.themes)):
            if not isinstance(given, tuple):
                is_one = isinstance(given, str) or not isinstance(given, Iterable)
                force_setattr(self, field, (given,) if is_one else tuple(given))
        if not all(isinstance(each, str) for each in self.synonyms):
            raise ArdoiseError("authors.not_a_word")

    def __str__(self) -> str:
        return self.text


def spelling(text: str) -> str:
    """Return a key shared by all the ways to type one word. "pêche" is not "péché"."""
    return text.casefold().translate(_SAME_SPELLING)
