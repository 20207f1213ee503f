"""A puzzle's code, such as 1K7M-P3QX: a generator's version, six characters, and a check.

The alphabet has no vowels, so a code spells no word. Its size is prime, so the check catches any
one wrong character, and any two that have changed places.
"""

from typing import NamedTuple

from kit.coach.puzzles.puzzle import GRADES, KINDS, Kind, PuzzleError
from kit.coach.puzzles.v1.levels import RULES, TOPICS, topics_for
from kit.rules.sums.tiles import legible

VERSION = "1"
SEEDS = 1_000_000
LENGTH = 8

_ALPHABET = "0123456789BCDFGHJKMNPQRSTVWXZ"
_BASE = len(_ALPHABET)
_SPACE = _BASE ** (LENGTH - 2)
_SCRAMBLE = 367_623_029  # So that neighbouring seeds do not have codes that look alike.
_AS_TYPED = str.maketrans("OIL", "011", "-–—_.")
_CHOICES = [
    (kind, preset, grade, topic)
    for kind in KINDS
    for preset in RULES
    for grade in GRADES
    for topic in TOPICS
]


class Recipe(NamedTuple):
    """The generator's arguments, which a puzzle's code encodes."""

    kind: Kind
    preset: str
    grade: int
    topic: str
    seed: int


def code_of(recipe: Recipe) -> str:
    number = (recipe.seed * len(_CHOICES) + _CHOICES.index(recipe[:4]) + 1) * _SCRAMBLE % _SPACE
    text = VERSION + "".join(_ALPHABET[number // _BASE**i % _BASE] for i in range(LENGTH - 2))
    text += next(check for check in _ALPHABET if _checks_out(text + check))
    return f"{text[:4]}-{text[4:]}"


def recipe_of(code: str) -> Recipe:
    """Read a code in any case, with or without its hyphen, and with O for 0 and I or L for 1."""
    text = "".join(str(code)[:100].upper().split()).translate(_AS_TYPED)
    if len(text) != LENGTH:
        raise PuzzleError("puzzles.code_length", n=LENGTH)
    for char in text:
        if char not in _ALPHABET:
            raise PuzzleError("puzzles.code_character", char=legible(char))
    if not _checks_out(text):
        raise PuzzleError("puzzles.code_mistyped")
    if text[0] != VERSION:
        raise PuzzleError("puzzles.code_newer")
    number = sum(_ALPHABET.index(char) * _BASE**i for i, char in enumerate(text[1:-1]))
    seed, choice = divmod(number * pow(_SCRAMBLE, -1, _SPACE) % _SPACE - 1, len(_CHOICES))
    kind, preset, grade, topic = _CHOICES[choice]
    if seed not in range(SEEDS) or topic not in topics_for(preset):
        raise PuzzleError("puzzles.code_mistyped")
    return Recipe(kind, preset, grade, topic, seed)


def _checks_out(text: str) -> bool:
    return sum(i * _ALPHABET.index(char) for i, char in enumerate(text, 1)) % _BASE == 0
