"""Deals the words of a game, from among those that the robot knows."""

from collections.abc import Container
from random import Random
from typing import Literal

from kit.coach.guesser.words import known_words
from kit.rules.words import Level, Word

Difficulty = Literal["green", "rising", "red"]

_LEVELS: dict[Difficulty, dict[Level, int]] = {
    "green": {"green": 6},
    "rising": {"green": 3, "plain": 3},
    "red": {"plain": 3, "red": 3},
}


def deal(
    difficulty: Difficulty, language: str, random: Random, last_game: Container[Word] = ()
) -> list[Word]:
    """Return six words, the easier ones first.

    One word of each level comes back from the `last_game`, so that there is a best to beat.
    """
    dealt: list[Word] = []
    for level, count in _LEVELS[difficulty].items():
        words = [word for word in known_words(language) if word.level == level]
        old = [word for word in words if word in last_game]
        new = [word for word in words if word not in last_game]
        again = [random.choice(old)] if old else []
        dealt += random.sample(new, count - len(again)) + again
    return dealt
