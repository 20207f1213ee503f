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
    difficulty: Difficulty, language: str, random: Random, seen: Container[Word] = ()
) -> list[Word]:
    """Return six words, the easier ones first. None of them is among those `seen`."""
    fresh = [word for word in known_words(language) if word not in seen]
    return [
        word
        for level, count in _LEVELS[difficulty].items()
        for word in random.sample([each for each in fresh if each.level == level], count)
    ]
