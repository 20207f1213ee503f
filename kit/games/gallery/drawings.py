"""The gallery: a hundred model-made drawings to guess or to better, kept in drawings.toml."""

import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from kit.games.gallery.exhibit import Exhibit
from kit.language import known_language
from kit.rules.drawing.elements import Circle, Drawing, Element, Line
from kit.rules.drawing.words import Word


def load_gallery(language: str) -> tuple[Exhibit, ...]:
    """Return the drawings with their words; they come in the same order in each language."""
    return _gallery(known_language(language))


@cache
def _gallery(language: str) -> tuple[Exhibit, ...]:
    text = Path(__file__).with_name("drawings.toml").read_text(encoding="utf-8")
    return tuple(
        Exhibit(_word(entry[language]), read_strokes(entry["strokes"]))
        for entry in tomllib.loads(text)["exhibit"]
    )


def _word(answers: str) -> Word:
    text, *synonyms = answers.split(", ")
    return Word(text, tuple(synonyms))


def read_strokes(strokes: str) -> Drawing:
    """Read a drawing in the notation that drawings.toml describes."""
    return Drawing(tuple(_elements(strokes)))


def _elements(strokes: str) -> Iterator[Element]:
    for stroke in strokes.split("|"):
        path, _, radius = stroke.partition("r")
        points = [(int(x), int(y)) for x, y in (pair.split(",") for pair in path.split())]
        if radius:
            yield Circle(points[0], int(radius))
        else:
            yield from (Line(start, end) for start, end in pairwise(points))
