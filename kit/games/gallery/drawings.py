"""Loads the gallery's hundred model-made drawings and their words from drawings.toml."""

import tomllib
from functools import cache
from itertools import pairwise, starmap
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
    exhibits = []
    for entry in tomllib.loads(text)["exhibit"]:
        word, *synonyms = entry[language].split(", ")
        exhibits.append(Exhibit(Word(word, tuple(synonyms)), read_strokes(entry["strokes"])))
    return tuple(exhibits)


def read_strokes(strokes: str) -> Drawing:
    """Read a drawing in the notation that drawings.toml describes."""
    elements: list[Element] = []
    for stroke in strokes.split("|"):
        path, _, radius = stroke.partition("r")
        points = [(int(x), int(y)) for x, y in (pair.split(",") for pair in path.split())]
        elements += [Circle(points[0], int(radius))] if radius else starmap(Line, pairwise(points))
    return Drawing(tuple(elements))
