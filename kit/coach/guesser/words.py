"""The words that the robot knows. Their names, levels and themes are model-labelled.

A line of `words.tsv` holds the Quick, Draw! labels that a word was learnt from, then its names in
each language, its level and its themes. The lines are in the order of the network's outputs.
"""

import csv
from functools import cache
from pathlib import Path

from msgspec import convert

from kit.language import known_language
from kit.rules.words import Word


def known_words(language: str) -> tuple[Word, ...]:
    """Return the robot's words, which come in the same order in each language."""
    return _words(known_language(language))


def data_labels() -> list[list[str]]:
    """Return each word's labels in Quick, Draw!. A child's "cup" is its "cup" and its "mug"."""
    return [row["labels"] for row in _rows()]


@cache
def _words(language: str) -> tuple[Word, ...]:
    return tuple(_word(row, language) for row in _rows())


def _word(row: dict[str, list[str]], language: str) -> Word:
    text, *synonyms = dict.fromkeys(row[language] + (row["labels"] if language == "en" else []))
    fields = {"text": text, "synonyms": synonyms, "level": row["level"][0], "themes": row["themes"]}
    return convert(fields, Word)


def _rows() -> list[dict[str, list[str]]]:
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    return [
        {column: cell.split("; ") if cell else [] for column, cell in row.items()}
        for row in csv.DictReader(lines, delimiter="\t")
    ]
