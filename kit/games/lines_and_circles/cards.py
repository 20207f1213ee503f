"""Deals cards from a list of words, and picks the word to draw from a card (D2 to D4)."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from kit.rules.game import require
from kit.rules.words import Word

DIE = 6

# How a table picks its word from the card (D3, D4).
Picking = Literal["die", "green", "red"]


class Card(Struct, frozen=True, omit_defaults=True):
    """A card of six numbered words, a green one and a red one, or fewer from a short list."""

    numbered: tuple[Word, ...]
    green: Word | None = None
    red: Word | None = None

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for word in (*self.numbered, self.green, self.red) if word)


def deal(
    deck: Sequence[Word], dealt: Sequence[Card], played: Sequence[Word], random: Random
) -> Card:
    """Deal words that no card has shown; once those are used up, the ones played least."""
    require(deck, "drawing.empty_deck")
    shown = {word.text for card in dealt for word in card.words}
    times = Counter(word.text for word in played)
    last = played[-1].text if played else None

    # A level with few words must not repeat them while another level has some to spare.
    fewest = min(times.get(word.text, 0) for word in deck)
    spare = [word for word in deck if times.get(word.text, 0) == fewest]

    def take(words: list[Word], count: int) -> list[Word]:
        unseen = [word for word in words if word.text not in shown] or words
        freshest = [word for word in unseen if word.text != last] or unseen
        return random.sample(freshest, min(count, len(freshest)))

    plain, green, red = ([w for w in spare if w.level == lv] for lv in ("plain", "green", "red"))
    numbered = take(plain or spare, DIE)
    easy, hard = (take([w for w in words if w not in numbered], 1) for words in (green, red))
    return Card(tuple(numbered), *(words[0] if words else None for words in (easy, hard)))


def pick(card: Card, picking: Picking, random: Random) -> tuple[Word, int]:
    """Return the word to draw, and what the die showed: 0 if it was not rolled."""
    if word := {"die": None, "green": card.green, "red": card.red}[picking]:
        return word, 0
    die = random.randint(1, len(card.numbered))
    return card.numbered[die - 1], die
