"""Finds the rows of a class list that hold a pupil, and the name within each cell."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from kit.files.limits import LONGEST_ENTRY, MOST_NAMES
from kit.files.reading.headings import ADULT, IDENTITY, PUPIL_DETAIL, REPEATING
from kit.files.reading.name_columns import NameColumns
from kit.files.reading.names import Name, count_first_names, marked_order
from kit.files.reading.sheet_table import SheetTable
from kit.files.reading.sheets import Row
from kit.files.reading.typed_lists import (
    AND,
    DASH,
    PICTOGRAMS,
    is_numeric,
    is_run_on,
    split_lines,
    without_markers,
)
from kit.files.tidying import fold
from kit.language import ArdoiseError
from kit.rules.names import name_key

_SUMMARY = re.compile(
    r"(?:totals?|totaux|moyennes?|average|mean$|mediane?|effectifs?|count|nombre|number of|points"
    r"|date|coefficient|coef|bareme|minimum|maximum|garcons|filles|boys|girls|class average"
    r"|presents?$|absents?$|overall|test student|student test|(?:fe)?males$|taux|moy$"
    r"|(?:edite|imprime|exporte) le|printed|generated|exported"
    r"|\d+ (?:eleves?|pupils?|students?|garcons?|filles?|boys?|girls?))\b"
)
_GROUP = re.compile(
    r"(?:.* )?(?:classe?|[ée]cole|coll[èe]ge|lyc[ée]e|school|academy|liste?|professeure?"
    r"|enseignante?|teacher|mise? à jour|updated|(?:room|grade|period|salle) \d+)(?:[ :].*)?"
    r"|\w+ (?:table|group|team):?|(?:table|groupe?|team|[ée]quipe|[îi]lot) (?:des )?\w+"
    r"|(?:[pmg]s|cp|c[em] ?[12])(?: ?[/-] ?(?:[mg]s|cp|c[em] ?[12]))+"
    r"|(?:cp|c[em] ?[12]|y\d+|\d{1,2} ?(?:e|[èe]me|n?de|[èe]re)?)(?: ?[a-z\d])?"
)
_STAFF = re.compile(
    r"(?:Mme|Mlle|Madame|Monsieur|Mrs?|Ms|Miss)\.? |M\. [A-ZÉ]{2}\S*$"
    r"|(?:TA|HLTA|LSA|ATSEM|AESH|Ma[iî]tre(?:sse)?) ?:"
)
_LOGIN = re.compile(r"([a-zà-ÿ-]{2,})[._]([a-zà-ÿ-]{2,})\d*")
_PRIVATE = re.compile(r"\S@\S|\d[/.-]\d|\d{4}|^\d+,? \w+ \w")
# What comes with a name typed by hand: "(Tom)", "- 14/20", "<leo@example.org>", ": absent".
_DETAIL = re.compile(
    r""" ?[(\[][^)\]]*[)\]]?| ["“«][^"”»]*["”»]|[ ,:–-]+(?:n[ée]e? le |born |[FGM] )?"""
    r"(?:\d+[/.,-]\d|\d\d|\S+@).*|,? (?:Jr|II|III)\b\.?|(?: ?:| [–—-]) [a-zà-ÿ].*"
    r"| ?: .*| (?:[FGM] )?(?:CP|C[EM][12]|[3-6](?:e|[èe]me) ?[A-Z\d]?)$"
    rf"|(?<=\w) ?[{PICTOGRAMS}][ {PICTOGRAMS}]*$|(?:(?<=\w{{4}})|(?<=^\w{{3}}))\.$"
)


def one_name_a_row(table: SheetTable) -> list[Row] | None:
    """Split run-on text into a row for each name; return None if names are in columns already."""
    body, alone = table.body, len(table.body) == 1
    lines = [row.filled[0] for row in body] if len(table.values) == 1 else []
    if _is_cell_a_line(lines):
        table.notes.add("reading.two_lines")
        pairs = zip(body[::2], lines[::2], lines[1::2], strict=True)
        return [Row(row.number, (f"{one} {other}",)) for row, one, other in pairs]
    # "Léo - Zoé" is two pupils, unlike "ROY - Léo" and "Léo - absent".
    dashed = any(
        all(part.istitle() and (" " not in part or parts[2:]) for part in parts)
        and count_first_names(parts) > 1
        for parts in map(DASH.split, lines)
    )
    headed = table.header and not (table.has_lone_heading and len(table.text_columns) > 2)
    # Ragged rows with dates or marks are still a table, whose other cells are not pupils.
    details = len(table.text_columns) < len(table.values) and not alone
    run_on = not headed and not details and is_run_on(table.sheet, body)
    if not (run_on or dashed or any(map(AND.search, lines))):
        return None
    rows = []
    for row, texts in split_lines(body, table.notes, inline=dashed or (alone and bool(lines))):
        if alone and len(texts) == 1 and _is_spaced_list(texts[0]):
            table.notes.add("reading.split_at_spaces", row=row.number)
            texts = texts[0].split()
        if AND.search(_without_details(texts[-1])):
            texts[-1:] = AND.split(_without_details(texts[-1]))
        rows += [Row(row.number, (text,)) for text in texts]
    return rows


def _is_cell_a_line(lines: list[str]) -> bool:
    """Detect a table that was copied a cell a line: "ROY", "Léo", "BRUN", "Zoé"; but not "TJ"."""
    in_turn = all(one.isupper() != other.isupper() for one, other in pairwise(lines))
    surnames = any(line.isupper() and len(line) > 2 for line in lines)
    return len(lines) > 3 and not len(lines) % 2 and in_turn and surnames


def _is_spaced_list(text: str) -> bool:
    """Tell "Léo Zoé Tom" from one pupil's full name."""
    words = text.split()
    many = len(words) > 5 or count_first_names(words) > 2 or count_first_names(words[3:][-1:])
    return bool(many) and not marked_order(text) and not _PRIVATE.search(text)


def pupil_rows(table: SheetTable, columns: NameColumns) -> list[tuple[Row, Name]]:
    """Return the rows that hold a pupil; a full name is still whole, in `first`."""
    found = [(row, text, "") for row, text in table.entries(columns.full)]
    if not columns.full:
        found = [(row, columns.first_name(row), row.cell(*columns.last)) for row in table.body]
    firsts = without_markers([first for _, first, _ in found])
    lasts = without_markers([last for _, _, last in found])
    entries = []
    for (row, _, _), first, last in zip(found, firsts, lasts, strict=True):
        name = Name(_without_details(first), _without_details(last))
        if reason := _why_no_pupil(table, row, name, first):
            table.notes.add(reason, row=row.number)
            continue
        entries.append((row, name))
        if len(entries) > 10 * MOST_NAMES:  # Too many, even allowing for repeats.
            raise ArdoiseError("reading.too_many_names", most=MOST_NAMES)
    if not entries:
        raise ArdoiseError("reading.no_names")
    return entries


def _without_details(text: str) -> str:
    text = text[: 2 * LONGEST_ENTRY]
    if login := _LOGIN.fullmatch(text):
        return " ".join(login.groups())
    return text if is_numeric(text) else _DETAIL.sub("", text).strip(" ,;*")


def _why_no_pupil(table: SheetTable, row: Row, name: Name, cell: str) -> str | None:
    if _SUMMARY.match(fold(name.first or name.last)) or cell.startswith("% "):
        return "reading.summary"
    unbracketed = re.sub(r" ?\(.*| [–—-] .*", "", cell).lower()
    if not name.last and not is_numeric(cell) and _GROUP.fullmatch(unbracketed):
        return "reading.title"
    if not name.first:
        return "reading.no_first_name"
    if is_numeric(name.first) or _PRIVATE.search(name.first) or len(name.first) > LONGEST_ENTRY:
        return "reading.not_a_name"
    status = fold(row.cell(*table.with_role("status")))
    return "reading.adult" if _STAFF.match(cell) or ADULT.search(status) else None


def one_row_a_pupil(table: SheetTable, pupils: list[tuple[Row, Name]]) -> list[Name]:
    """Keep one row for each pupil, where an export has one for each contact or subject.

    Rows of one name are two pupils if their number or birth date differs. With no such column,
    any difference counts, unless the list is plainly one that repeats its pupils.
    """
    keys = [(name_key(name.first), name_key(name.last)) for _, name in pupils]
    headings = {index: fold(table.heading(index)) for index in table.values}
    own = {index: heading for index, heading in headings.items() if not ADULT.search(heading)}
    identity = [index for index, heading in own.items() if IDENTITY.search(heading)]
    twice = sum(count > 1 for count in Counter(keys).values())
    repeats = len(headings) > 1 and twice > max(1, len(set(keys)) / 2)
    may_repeat = any(map(REPEATING.search, headings.values()))
    if not identity and may_repeat and len(own) < len(headings):
        identity = [index for index, heading in own.items() if PUPIL_DETAIL.search(heading)]
    seen: dict[tuple[str, str], list[tuple[str, ...]]] = defaultdict(list)
    kept = []
    for (row, name), key in zip(pupils, keys, strict=True):
        by_name = identity or repeats or (may_repeat and name.last)
        cells = [row.cell(index) for index in identity] if by_name else without_markers(row.filled)
        details = tuple(map(name_key, cells))
        is_bare = not name.last and len(row.filled) == 1  # "Léo" twice is two pupils.
        if not is_bare and seen[key] and (details in seen[key] or not any(details)):
            table.notes.add("reading.repeated_pupil", row=row.number)
            continue
        if seen[key]:
            table.notes.add("reading.namesake", row=row.number)
        seen[key].append(details)
        kept.append(name)
    if len(kept) > MOST_NAMES:
        raise ArdoiseError("reading.too_many_names", most=MOST_NAMES)
    return kept
