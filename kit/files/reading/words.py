"""Reads a teacher's word list, with its levels and synonyms if it has them."""

import re
from collections import Counter
from collections.abc import Iterator

from kit.files.limits import LONGEST_ENTRY, MOST_WORDS
from kit.files.reading.doubtful_entries import doubtful_words
from kit.files.reading.headings import HeadingRoles, word_role
from kit.files.reading.previews import Preview, WhichColumn
from kit.files.reading.sheet_table import EVERY_COLUMN, SheetTable, choose_table, sheet_choices
from kit.files.reading.sheets import Row, Worksheet
from kit.files.reading.sources import Source, load_sheets
from kit.files.reading.typed_lists import (
    DASH,
    PICTOGRAMS,
    is_content,
    is_deck_word,
    is_numeric,
    is_run_on,
    split_lines,
    without_markers,
)
from kit.files.tidying import fold
from kit.language import ArdoiseError
from kit.rules.words import Level, Word, spelling

_HEADINGS = HeadingRoles(word_role, ("word",))
_LEVEL_NAMES: dict[Level, str] = {
    "green": "green vert verte easy facile simple 1",
    "plain": "plain normal normale medium moyen moyenne standard ordinaire white blanc 2",
    "red": "red rouge hard difficult difficile dur 3",
}
LEVELS = {name: level for level, names in _LEVEL_NAMES.items() for name in names.split()}
_GRAMMAR = r"(?:(?:n\. ?[mf]|adj|adv)\.|n[mf]\.?)"
# What follows a word: "bat (animal)", "owl /aʊl/", "chat n.m.", "cheval, -aux".
_SUFFIX = rf" (?:{_GRAMMAR}|[mfnv]\.|-[^\W\d]{{1,5}})"
_ANNOTATION = re.compile(rf"(?: \([^()]*\)| \[[^\[\]]*\]| /\S[^/]*/| {_GRAMMAR}|,{_SUFFIX})+$")
# A separator divides entries, but not inside brackets nor before a suffix.
_SEPARATOR = re.compile(rf"[,;|](?!(?! \d+\) )[^()\[\]]{{0,80}}[)\]]|\d|{_SUFFIX}$)")
# A worksheet's line to write on, a footnote's star, a picture, or a full stop but for "U.S.A.".
_TRAILER = re.compile(
    rf"(?<=[\w)])(?: ?[_.…]{{3}}[_.… ]*|\*+|[,;… {PICTOGRAMS}]+)$"
    r"|(?:(?<=\w\w)|(?<=\)))(?<!adj)(?<!adv)\.$"
)
_GLOSS = re.compile(r" ?(?:=|->|→|::?) | [-–—/] |=|::")
# On a line with commas, "Animals: cat, dog" is a label over words instead.
_DEFINITION = re.compile(r" (?:=|->|→) |^[a-zà-ÿ].*(?: [-–—] |: (?:an?|to|une?) )")
_ARTICLE = r"(?:an?|the|les?|la|une?|des) "
_LINK = r"(?:à|and|aux?|de|du|en|et|in|of|on) "
# Where only spaces separate entries, "le chat" and "pomme de terre" stay whole.
_SPACED = re.compile(rf"(?i)(?:{_ARTICLE})?\S+(?: (?:{_LINK}(?:{_ARTICLE})?|d['’])\S+)*")

Entry = tuple[Row, str]


def read_words(source: Source, column: str | int | None = None) -> list[Word]:
    """Read a word list from a path or from bytes: text, CSV, TSV, xlsx, xls or ods.

    `column` is a heading ("Mot"), a letter ("B"), a number from 1, or "*" for every column. In a
    workbook it may start with a sheet ("Week 2!B"), or be a sheet alone. It is needed only when
    the file is ambiguous, and the error then lists the choices.
    """
    return preview_words(source, column).items


def preview_words(source: Source, column: str | int | None = None) -> Preview[Word]:
    """Read as `read_words` does, and also say what was skipped and which columns there are."""
    sheets = [_split_definitions(sheet) for sheet in load_sheets(source)]
    table, asked = choose_table(sheets, _HEADINGS, column)
    levels = _level_column(table)
    candidates = [index for index in table.text_columns if index != levels]
    if not table.body:
        raise ArdoiseError("reading.no_words")
    for row in table.titles:
        table.notes.add("reading.label", row=row.number, text=", ".join(row.filled)[:60])
    if not asked and levels is None and _is_run_on(table):
        entries, candidates = list(_run_on_entries(table)), []
    else:
        chosen = _word_columns(table, asked, candidates)
        entries = table.entries(chosen)
        if sum("," in text for _, text in entries) > len(entries) / 2:
            entries = [part for row, text in entries for part in _split_line(row, text)]
        used = {*chosen, levels, *table.with_role("synonyms", "themes")}
        if unused := table.choices([index for index in candidates if index not in used]):
            table.notes.add("reading.unused", columns=tuple(each.label for each in unused))
    words = _words_of(table, entries, levels)
    notes = doubtful_words([word.text for word in words]) + table.notes.in_order()
    columns = table.choices_and_all(candidates) + sheet_choices(sheets)
    return Preview(words, notes, columns)


def _is_run_on(table: SheetTable) -> bool:
    if table.header and not (table.has_lone_heading and table.with_role("word")):
        return False
    body = table.body
    # Entries may stand at any depth, some after a number; cells may be lists, or open with "B".
    single = all(sum(map(is_content, row.filled)) < 2 for row in body)
    nested = sum(", " in row.filled[0] for row in body) > len(body) / 2
    indexed = all(re.match(r"[A-Z]\W+[a-zà-ÿ]", row.filled[0]) for row in body)
    return single or nested or indexed or bool(table.header) or is_run_on(table.sheet, body)


def _split_definitions(sheet: Worksheet) -> Worksheet:
    """Make two columns of a text whose lines read "cat = chat" or "cat: a small animal"."""
    if sheet.separator not in ("\t", ",", ", ") or len(sheet.rows) < 2 or _is_dashed(sheet.rows):
        return sheet
    firsts = without_markers([row.cells[0] for row in sheet.rows])
    lines = list(zip(sheet.rows, firsts, strict=True))
    glossed = sum(bool((_DEFINITION if row.cells[1:] else _GLOSS).search(t)) for row, t in lines)
    if glossed <= 0.6 * len(lines):
        return sheet
    rows = []
    for row, first in lines:
        parts = _GLOSS.split(", ".join([first, *row.cells[1:]]), maxsplit=1)
        cells = tuple(part.strip() for part in parts)
        rows.append(Row(row.number, cells) if any(cells) else row)
    return Worksheet(rows)


def _level_column(table: SheetTable) -> int | None:
    if table.header and not table.has_lone_heading:
        return next(iter(table.with_role("level")), None)
    # Alone, "vert" and "rouge" are words to draw.
    if len(table.text_columns) < 2 or len(table.body) < 2:
        return None
    for index in reversed(table.text_columns):
        telling = len(table.values[index]) > 2 or table.text_columns[1:] == [index]
        if telling and table.share(index, lambda cell: fold(cell) in LEVELS) == 1:
            return index
    return None


def _word_columns(table: SheetTable, asked: str, candidates: list[int]) -> list[int]:
    possible = [index for index in candidates if table.roles.get(index) in (None, "word")]
    # Alone, "Week 1" and "Week 2" stand over words, and not over dates or ticks.
    possible = possible or [index for index in candidates if table.heading(index)[-1:].isdigit()]
    if asked == EVERY_COLUMN:
        return possible
    if asked:
        return [table.chosen_column(asked, candidates)]
    headed = table.with_role("word")
    likely = [index for index in headed if index in table.values] if headed else possible
    if len(likely) > 1:
        raise WhichColumn("reading.which_words", table.choices_and_all(possible))
    return likely


def _run_on_entries(table: SheetTable) -> Iterator[Entry]:
    alone, dashed = len(table.body) == 1, _is_dashed(table.body)
    lines = [row.filled[0] for row in table.body[:-1][:20]]
    spaced = not dashed and all(line.islower() and _is_spaced(line, 4) for line in lines)
    for row, texts in split_lines(table.body, table.notes, inline=alone or dashed):
        if spaced and len(texts) == 1 and (not alone or _is_spaced(texts[0], 3)):
            table.notes.add("reading.split_at_spaces", row=row.number)
            texts = _SPACED.findall(texts[0])
        yield from _split_line(row, ", ".join(texts))


def _split_line(row: Row, line: str) -> list[Entry]:
    return [(row, part.strip()) for part in _SEPARATOR.split(line) if part.strip()]


def _is_dashed(rows: list[Row]) -> bool:
    """Say whether lines read "cat - dog - hen". With one dash, they may be a word and its gloss."""
    counts = [count for row in rows[:20] if (count := len(DASH.findall(row.filled[0])))]
    return 2 * sum(count > 1 for count in counts) >= len(counts) > 0


def _is_spaced(line: str, fewest: int) -> bool:
    """Tell "cat dog hen" from "hot air balloon" and from "Little Red Riding Hood"."""
    entries = _SPACED.findall(line)
    known = all(re.match(_ARTICLE, entry) or is_deck_word(entry) for entry in entries)
    return len(entries) >= fewest and (known or len(entries) > 3 + line.istitle())


def _words_of(table: SheetTable, entries: list[Entry], levels: int | None) -> list[Word]:
    words: dict[str, Word] = {}
    notes, synonyms, themes = table.notes, table.with_role("synonyms"), table.with_role("themes")
    whole = [_TRAILER.sub("", text) for text in without_markers([text for _, text in entries])]
    senses = Counter(_ANNOTATION.sub("", text) for text in set(whole) if _ANNOTATION.search(text))
    for (row, _), annotated in zip(entries, whole, strict=True):
        text = _ANNOTATION.sub("", annotated)
        text = annotated if senses[text] > 1 else text  # "bat (animal)" and "bat (cricket)".
        if reason := _why_no_word(text, row) or (spelling(text) in words and "repeated_word"):
            notes.add(f"reading.{reason}", row=row.number, text=text[:40], most=LONGEST_ENTRY)
            continue
        if text != annotated:
            notes.add("reading.annotation", row=row.number, text=annotated[len(text) :].strip())
        level = LEVELS.get(fold(row.cell(levels) or "plain"))
        if not level:
            notes.add("reading.unknown_level", row=row.number, text=row.cell(levels)[:30])
        word = Word(text, _items_in(row, synonyms), level or "plain", _items_in(row, themes))
        words[spelling(text)] = word
        if len(words) > MOST_WORDS:
            raise ArdoiseError("reading.too_many_words", most=MOST_WORDS)
    if not words:
        raise ArdoiseError("reading.no_words")
    return list(words.values())


def _why_no_word(text: str, row: Row) -> str | None:
    if not text:
        return "no_word_here"
    if len(text) > LONGEST_ENTRY:
        return "too_long"
    if text in ("Total", "TOTAL") and any(cell.isdigit() for cell in row.cells[1:]):
        return "summary"
    return "not_a_word" if is_numeric(text) else None


def _items_in(row: Row, indices: list[int]) -> tuple[str, ...]:
    cells = without_markers([row.cell(index) for index in indices]) if indices else []
    parts = (part.strip() for cell in cells for part in re.split("[,;|]|(?<!<)/", cell))
    return tuple(dict.fromkeys(p for p in parts if not is_numeric(p) and len(p) <= LONGEST_ENTRY))
