"""The emoji that stand for words, for pupils who cannot read yet. The pairs are model-labelled.

`words/pictures.tsv` has every green word, and most of the gallery's and the robot's. None is newer
than Emoji 12, the last that Windows 10 shows. A picture is looked up by its word, so no record
holds one.
"""

from functools import cache
from pathlib import Path

from kit.rules.words import spelling


def picture_of(word: str | None, language: str) -> str:
    """Return a word's emoji, or "" if it has none."""
    return _pictures(language).get(spelling(word or ""), "")


@cache
def _pictures(language: str) -> dict[str, str]:
    text = (Path(__file__).parent / "words" / "pictures.tsv").read_text(encoding="utf-8")
    heading, *rows = (line.split("\t") for line in text.splitlines())
    return {spelling(row[heading.index(language)]): row[0] for row in rows}
