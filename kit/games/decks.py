"""The built-in decks of words, one for each language (D2). Levels and themes are model-labelled.

A line of `words/LANGUAGE.tsv` holds a word, its level, its themes and its synonyms.
"""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from sys import intern

from msgspec import convert
from msgspec.structs import replace

from kit.language import ArdoiseError, known_language
from kit.rules.record import DeckChoice
from kit.rules.words import Word, spelling

# Each is put into words by the message `decks.theme.CODE`.
THEMES = (
    "animals",
    "food",
    "home",
    "school",
    "body",
    "nature",
    "transport",
    "places",
    "sport",
    "play",
    "people",
    "tools",
    "stories",
    "science",
)


def load_deck(language: str, theme: str | None = None) -> tuple[Word, ...]:
    """Return the deck of a language, or only its words on one of the `THEMES`."""
    return on_theme(_read_deck(known_language(language)), theme)


def on_theme(deck: tuple[Word, ...], theme: str | None) -> tuple[Word, ...]:
    if theme is None:
        return deck
    if theme not in THEMES:
        raise ArdoiseError("decks.unknown_theme", name=str(theme)[:40], themes=THEMES)
    return tuple(word for word in deck if theme in word.themes)


def make_deck(
    words: Sequence[Word],
    language: str,
    mixed: bool = False,
    needed: int = 1,
    theme: str | None = None,
) -> tuple[Word, ...]:
    """Return the teacher's words, then built-in ones: all if `mixed`, else up to `needed`."""
    return _joined(words, load_deck(language, theme), mixed, needed)


def _joined(
    words: Sequence[Word], ours: tuple[Word, ...], mixed: bool, needed: int
) -> tuple[Word, ...]:
    if not words:
        return ours
    own: dict[str, Word] = {}
    for word in words:
        own.setdefault(spelling(word.text), word)
    built_in = [word for word in ours if spelling(word.text) not in own]
    if not mixed:
        # Seeded by the list, so that a resumed game finds the same deck.
        random.Random("\n".join(own)).shuffle(built_in)
        built_in.sort(key=lambda word: word.level != "plain")
        built_in = built_in[: max(0, needed - len(own))]
    return (*own.values(), *built_in)


def deck_to_deal(
    choice: DeckChoice, needed: int, level: str | None, seed: str, ours: tuple[Word, ...] = ()
) -> tuple[Word, ...]:
    """Return one game's words. Mixed with ours, a teacher's words are half of the deck.

    `needed` is how many the game deals, and `level` theirs if it has only one. Ours are the
    built-in deck, unless others are given.
    """
    own = choice.own_words
    deck = _joined(own, ours or load_deck(choice.language, choice.theme), choice.mixed, needed)
    if not (own and choice.mixed):
        return deck
    ours = deck[len(own) :]
    shuffled = random.Random(seed).sample(ours, len(ours))
    if level:
        shuffled.sort(key=lambda word: word.level != level)
        if all(word.level != level for word in own):
            own = tuple(replace(word, level=level) for word in own)  # Or only ours would be played.
    return (*own, *shuffled[: max(len(own), needed)])


@cache
def _read_deck(language: str) -> tuple[Word, ...]:
    path = Path(__file__).parent / "words" / f"{language}.tsv"
    _heading, *lines = path.read_text(encoding="utf-8").splitlines()
    return tuple(_read_word(*line.split("\t")) for line in lines)


def _read_word(text: str, level: str, themes: str, synonyms: str = "") -> Word:
    fields = {"text": text, "level": level, "themes": _items(themes), "synonyms": _items(synonyms)}
    return convert(fields, Word)


def _items(cell: str) -> list[str]:
    # Hundreds of words share each theme, and every table's kernel holds the deck.
    return [intern(item) for item in cell.split("; ")] if cell else []
