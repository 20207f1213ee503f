"""Handles lists typed by hand: bullets, numbering, and several entries on a line."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from kit.files.limits import LONGEST_ENTRY
from kit.files.reading.previews import Notes
from kit.files.reading.sheets import Row, Worksheet
from kit.games.decks import load_deck
from kit.language import LANGUAGES
from kit.rules.words import spelling

# Word's own bullets arrive as private characters.
_BULLETS = "•◦▪▫■□●○‣⁃·➢➤►▶→✓✔☐❖\uf0a7\uf0b7\uf0d8\uf0fc"
PICTOGRAMS = "\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff\u200d\ufe0f"
_MARKER = re.compile(
    rf"(?:[{_BULLETS}{PICTOGRAMS}]\s*|[-–—](?!\d)\s*|[*+>](?:\s+|(?=\w[^*]*$))|\[[ xX]?\]\s*"
    r"|\(?\d{1,5} ?(?:°?[.):/°](?!\d)|[-–—](?: |(?=[^\W\d]{2})))\s*|(?:#|[nN]° ?)\d+[.:]? "
    r"|\(?(?:[a-zA-Z]|[ivx]{2,5})\)(?:\s+|(?<!\(.\)))|(?:[a-z]|[ivx]{2,5})\. )+"
)
_COUNTER = re.compile(r"(?:(\d{1,5})|([A-Z])(?:[.:]| [-–])?) (?=\D)")
_LONE_MARKER = re.compile(r"o|\(?(?:[a-zA-Z]|[ivx]{2,5})[.)]")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`|==)(?=[^\W_])(.+?)\1(?!\w)")
_QUOTED = re.compile(r"«(.+)»|“(.+)”|‘(.+)’|\"(.+)\"|'(.+)'")
_INLINE = re.compile(rf"\s[-–—/]\s|[{_BULLETS}]|\s(?=\d{{1,5}}[.)]\s?[^\W\d])|[,;]")
_FIGURE = re.compile(r"[-+(]?\d[\d\s.,/:%°)+-]*|[\W_]*|#[A-Z/0!?]+")
_LABEL = re.compile(r"[^:]{2,60}:\s*(?=\D)")
AND = re.compile(" (?:and|et|[&+]) ")
DASH = re.compile(" [-–—/•·] ")


def is_numeric(text: str) -> bool:
    """Say whether a cell is only a number, a date, punctuation or a spreadsheet's error."""
    return bool(_FIGURE.fullmatch(text))


def is_content(text: str) -> bool:
    """Say whether a cell holds text, and not just a number or a bullet set apart by a tab."""
    return not is_numeric(text) and not _LONE_MARKER.fullmatch(text)


def has_marker(text: str) -> bool:
    """Say whether an entry has a bullet or a number before it."""
    return is_content(text) and bool(_MARKER.match(text))


def is_deck_word(text: str) -> bool:
    return spelling(text) in _deck_words()


@cache
def _deck_words() -> frozenset[str]:
    return frozenset(spelling(word.text) for each in LANGUAGES for word in load_deck(each))


def without_markers(texts: list[str]) -> list[str]:
    """Strip bullets, numbering, emphasis and quotation marks."""
    return [_without_marker(text) for text in _without_counters(texts)]


def _without_counters(texts: list[str]) -> list[str]:
    """Strip a bare number or letter only where they count up: "101 dalmatiens" stays."""
    matches = [_COUNTER.match(text) for text in texts]
    found = [int(m[1]) if m[1] else ord(m[2]) - ord("@") for m in matches if m]
    counts = all(0 < b - a <= 3 or b == 1 < a for a, b in pairwise([0, *found]))
    if len(found) <= max(1, len(texts) / 2) or not counts:
        return texts
    return [text[m.end() :] if m else text for text, m in zip(texts, matches, strict=True)]


def _without_marker(text: str) -> str:
    if text.isalpha():  # Most entries, and far quicker.
        return text
    text = _EMPHASIS.sub(r"\2", text[: 10 * LONGEST_ENTRY])  # Too long either way.
    if marker := _MARKER.match(text):
        text = text[marker.end() :] or text
    return (_QUOTED.fullmatch(text) and text[1:-1].strip()) or text


def is_run_on(sheet: Worksheet, rows: list[Row]) -> bool:
    """Say whether entries follow one another along the lines, instead of standing in columns."""
    if len(rows) == 1:
        return True
    if len(rows[0].filled) > 1 and all(has_marker(cell) for row in rows for cell in row.filled):
        return True
    if sheet.separator not in (",", ", ", ";", "|"):
        return False
    if sheet.separator == ", " and rows[-1].cells[-1] and not any(r.cells[-1] for r in rows[:-1]):
        return True
    # A spreadsheet gives every row as many separators; a person does not.
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    labelled = all(_LABEL.match(row.cells[0]) for row in rows if row.cells[1:])
    return labelled or width == 1 or count <= 0.6 * len(rows)


def split_lines(rows: list[Row], notes: Notes, *, inline: bool) -> Iterator[tuple[Row, list[str]]]:
    """Split each line into entries, and drop its label, as in "Animals: cat, dog".

    With `inline`, dashes, bullets and numbers separate entries too.
    """
    lines = [_entries(row, inline) for row in rows]
    labelled = sum(len(e) > 1 and bool(_LABEL.match(e[0])) for e in lines) >= len(rows) / 2
    firsts = _without_counters([entries[0] for entries in lines])
    for row, first, (_, *others) in zip(rows, firsts, lines, strict=True):
        first = bare if (bare := _without_marker(first))[:1].isupper() and others else first
        label = _LABEL.match(first)
        if label and (labelled or others) and not _MARKER.match(first):
            notes.add("reading.label", row=row.number, text=label[0].strip())
            first = first[label.end() :]
        yield row, [first, *others]


def _entries(row: Row, inline: bool) -> list[str]:
    entries = row.filled[not is_content(row.filled[0]) :] or row.filled
    if inline and len(entries) == 1:
        entries = [part.strip() for part in _INLINE.split(entries[0]) if part.strip()] or entries
        if entries[0].count("/") > 2 and not is_numeric(entries[0]) and ":" not in entries[0]:
            entries[:1] = [part.strip() for part in entries[0].split("/")]
    if len(entries) > 2:
        entries[-1] = re.sub("^(?:and|et) ", "", entries[-1])
    # Only a sentence's full stop tells "cat, dog and horse." from "tea, fish and chips".
    if len(entries) > 1 and entries[-1].endswith("."):
        entries[-1:] = AND.split(entries[-1], maxsplit=1)
    return entries
