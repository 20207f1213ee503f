"""The deck of a table whose guesser is the robot. It holds only words that the robot knows."""

from functools import cache, lru_cache
from random import Random

from msgspec.structs import replace

from kit.coach.guesser.words import known_words
from kit.games.decks import deck_to_deal, on_theme
from kit.rules.drawing.guesses import WordIndex
from kit.rules.record import DeckChoice
from kit.rules.words import Word


def robot_deck(choice: DeckChoice, needed: int, level: str | None, seed: str) -> tuple[Word, ...]:
    """Return one game's words. A theme that has too few is filled up with others."""
    known = known_words(choice.language)
    ours = on_theme(known, choice.theme)
    others = [word for word in known if word not in ours] if len(ours) < needed else []
    Random(seed).shuffle(others)
    others.sort(key=lambda word: word.level != (level or "plain"))
    ours += tuple(others[: needed - len(ours)])
    own = known_among(choice.own_words, choice.language)
    return deck_to_deal(replace(choice, own_words=own), needed, level, seed, ours)


@lru_cache(maxsize=4)  # Each table of a class asks, and so does the form at each press.
def known_among(own: tuple[Word, ...], language: str) -> tuple[Word, ...]:
    """Return those of a teacher's words that the robot knows, with its name for each a synonym."""
    found = ((word, _index(language).find(word.text)) for word in own)
    return tuple(
        replace(word, synonyms=(*word.synonyms, known.text)) for word, known in found if known
    )


@cache
def _index(language: str) -> WordIndex:
    return WordIndex(known_words(language), language)
