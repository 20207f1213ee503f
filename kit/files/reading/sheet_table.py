"""Finds a sheet's header and columns, and the sheet and column that the teacher asked for."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

from kit.files.reading.headings import HeadingRoles, Role, pupil_role
from kit.files.reading.previews import ColumnChoice, Notes, WhichColumn
from kit.files.reading.sheets import Row, Worksheet
from kit.files.reading.titles import find_titles
from kit.files.reading.typed_lists import is_content, is_numeric, is_run_on, without_markers
from kit.files.tidying import fold
from kit.language import ArdoiseError, message

EVERY_COLUMN = "*"
_HEADER_DEPTH = 30
_MOST_COLUMNS = 256
_MOST_OFFERED = 26
# Headings that, alone in a file, show that the wrong column was copied.
_NO_LIST = re.compile(r"levels?|niveaux?|add?resse?s?|(?:date de )?naissance|date of birth|e ?mail")


def _letter(index: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class SheetTable:
    """A sheet, split into its titles, its header if it has one, and its body."""

    def __init__(self, sheet: Worksheet, headings: HeadingRoles, asked: str = "") -> None:
        self.sheet = sheet
        self.notes = Notes()
        self._headings = headings
        rows, titles = sheet.rows, find_titles(sheet.rows)
        top = next((place for place, row in enumerate(rows) if row.number not in titles), 0)
        place = self._find_header(top, asked)
        self.header = None if place is None else rows[place]
        self.roles = self._roles(self.header) if self.header else {}
        self._above = rows[: place or 0]
        self.titles, body = [*self._above], list[Row]()
        for row in rows[place or 0 :]:
            if self.header and row.cells == self.header.cells:
                self.notes.add("reading.header", row=row.number)
            else:
                (self.titles if row.number in titles else body).append(row)
        self.set_body(body)

    def set_body(self, rows: list[Row]) -> None:
        """Set the body, each column's filled cells, and the columns that are mostly text."""
        self.body, self.values = rows, _columns(rows)
        self.text_columns = [index for index in self.values if self.share(index, is_content) >= 0.5]

    def _roles(self, row: Row) -> dict[int, Role]:
        cells = enumerate(row.cells[:_MOST_COLUMNS])
        return {index: role for index, cell in cells if (role := self._headings.role_of(cell))}

    def _find_header(self, top: int, asked: str) -> int | None:
        """Return the place of the row that best names the columns; titles end at `top`."""
        rows = self.sheet.rows
        scores = {}
        for place, row in enumerate(rows[:_HEADER_DEPTH]):
            roles, width = list(self._roles(row).values()), len(row.filled)
            wanted = any(role in self._headings.wanted for role in roles)
            named = bool(asked) and fold(asked) in map(fold, row.filled[:_MOST_COLUMNS])
            # Lower down, or in running text, a lone "mot" is just one more word of the list.
            on_top = place <= top or all(len(above.filled) < width for above in rows[:place])
            on_top = on_top or (width == 1 and _follows_title(rows, place))
            tabular = width == 1 or not is_run_on(self.sheet, rows[place:][:50])
            most = len(roles) > max(1, width / 2)
            if (wanted or named) and (most or (tabular and (on_top or len(roles) > 1))):
                scores[place] = (wanted + named, len(roles), width, place >= top)
        if scores:
            return max(scores, key=scores.__getitem__)
        return top if self._looks_like_header(rows[top], rows[top + 1 :][:50]) else None

    def _looks_like_header(self, row: Row, below: list[Row]) -> bool:
        """Say whether a row is a header by its looks, when no heading names the list."""
        if not below or any(map(is_numeric, row.filled)):
            return False
        if len(row.filled) == 1:
            return bool(_NO_LIST.fullmatch(fold(row.filled[0]))) and row.filled[0][0].isupper()
        if is_run_on(self.sheet, [row, *below]):
            return False
        if len(self._roles(row)) >= len(row.filled) / 2 and not any(map(str.islower, row.filled)):
            return True
        pairs = [(row.cell(i), cells) for i, cells in _columns(below).items() if row.cell(i)]
        if any(len(top) > 3 and all(map(is_numeric, cells)) for top, cells in pairs):
            return not re.search(r"\d", "".join(row.cells))
        capitals = [top[0].isupper() and all(c[0].islower() for c in cells) for top, cells in pairs]
        return len(capitals) > 1 and all(capitals)

    def entries(self, columns: Sequence[int]) -> list[tuple[Row, str]]:
        """Return the cells of these columns with their rows; of several, only the filled ones."""
        found = ((row, self._entry(row, index)) for index in columns for row in self.body)
        return [(row, text) for row, text in found if text or len(columns) == 1]

    def _entry(self, row: Row, index: int) -> str:
        """Return a cell, or else a lone one that was typed where the others have their number."""
        strayed = len(row.filled) == 1 and row.cells.index(row.filled[0]) < index
        is_free = strayed and row.cells.index(row.filled[0]) not in self.text_columns
        return row.filled[0] if is_free else row.cell(index)

    def share(self, index: int, test: Callable[[str], object]) -> float:
        """Return the share of a column's first cells that pass a test."""
        cells = without_markers(self.values.get(index, [])[:100])
        return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))

    @property
    def has_lone_heading(self) -> bool:
        """Say whether a text has one heading, which cannot stand over several columns."""
        return bool(self.sheet.separator and self.header and len(self.header.cells) == 1)

    def heading(self, index: int) -> str:
        return self.header.cell(index) if self.header else ""

    def group_heading(self, index: int) -> str:
        """Return what spans a column just over the header, but not a form's "Teacher:" line."""
        row = self._above[-1] if self._above else None
        if not row or not self.header or row.number + 1 < self.header.number or not row.filled[1:]:
            return ""
        is_form = re.search("(?i):$|^(?:teacher|tutor|enseignant|professeur)", row.filled[0])
        return "" if is_form else row.cell(*range(index, -1, -1))

    def with_role(self, *roles: Role) -> list[int]:
        return [index for index, role in self.roles.items() if role in roles]

    def _key(self, column: str = "") -> str:
        return f"{self.sheet.name}!{column}" if self.sheet.name else column

    def find(self, asked: str) -> int | None:
        """Return the column that a letter, a heading or a number from 1 stands for."""
        indices = sorted({*self.values, *self.roles})
        tests: list[Callable[[int], object]] = [
            lambda i: _letter(i) == asked,
            lambda i: self.heading(i).casefold() == asked.casefold(),
            lambda i: _as_heading(asked) and fold(self.heading(i)) == fold(asked) != "",
            lambda i: asked.upper() in (str(i + 1), _letter(i)),
        ]
        return next((index for test in tests for index in indices if test(index)), None)

    def chosen_column(self, asked: str, candidates: list[int]) -> int:
        if (index := self.find(asked)) is None:
            raise WhichColumn("reading.no_column", self.choices(candidates), name=asked[:40])
        return index

    def choices(self, indices: list[int]) -> tuple[ColumnChoice, ...]:
        """Describe these columns for the teacher to choose among."""
        choices = []
        for rank, index in enumerate(indices[:_MOST_OFFERED]):
            heading = self.heading(index)[:40]
            code = "reading.headed_column" if heading else "reading.column"
            label = message(code, heading=heading, letter=_letter(index))
            cells = without_markers(self.values.get(index, [])[:20])
            # With no heading to tell, a later column may well be a town or a parent.
            safe = pupil_role(heading) != "private" if heading else rank < 2
            shown = cells[:3] if safe and not re.search(r"[\d@]", "".join(cells)) else []
            samples = tuple(cell[:30] for cell in shown)
            choices.append(ColumnChoice(self._key(_letter(index)), label, samples))
        return tuple(choices)

    def choices_and_all(self, indices: list[int]) -> tuple[ColumnChoice, ...]:
        every = ColumnChoice(self._key(EVERY_COLUMN), message("reading.every_column"))
        return self.choices(indices) + (every,) * (len(indices) > 1)


def choose_table(
    sheets: list[Worksheet], headings: HeadingRoles, column: str | int | None
) -> tuple[SheetTable, str]:
    """Return the table to read, and what is left of `column` once its sheet is settled."""
    if isinstance(column, bool) or not isinstance(column, str | int | None):
        raise ArdoiseError("reading.not_a_column")
    asked = "" if column is None else str(column).strip()
    for sheet in sheets:
        named = len(sheets) > 1 and asked == sheet.name
        if sheet.name and (named or asked.startswith(f"{sheet.name}!")):
            asked = asked[len(sheet.name) + 1 :]
            return SheetTable(sheet, headings, _as_heading(asked)), asked
    tables = [SheetTable(sheet, headings, _as_heading(asked)) for sheet in sheets]
    tables = [table for table in tables if table.body] or tables[:1]
    likely = (
        [table for table in tables if _as_heading(asked) and table.find(asked) is not None]
        or [table for table in tables if table.with_role(*headings.wanted)]
        or tables
    )
    if len(likely) > 1:
        raise WhichColumn("reading.which_sheet", sheet_choices([table.sheet for table in tables]))
    for sheet in sheets:
        if sheet is not likely[0].sheet:
            likely[0].notes.add("reading.other_sheet", name=sheet.name)
    return likely[0], asked


def sheet_choices(sheets: list[Worksheet]) -> tuple[ColumnChoice, ...]:
    """Describe each sheet for the teacher to choose among, if there are several."""
    names = [sheet.name for sheet in sheets] if len(sheets) > 1 else []
    return tuple(ColumnChoice(f"{name}!", message("reading.sheet", name=name)) for name in names)


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    columns = zip_longest(*(row.cells[:_MOST_COLUMNS] for row in rows), fillvalue="")
    return {i: [*filter(None, cells)] for i, cells in enumerate(columns) if any(cells)}


def _follows_title(rows: list[Row], place: int) -> bool:
    """Say whether a row near the top stands between a title and a list, by its capital."""
    if not 0 < place < min(4, len(rows) - 1):
        return False
    above, text, below = (row.filled[0] for row in rows[place - 1 : place + 2])
    return above[0].isupper() and text[0].isupper() and (" " in above or below[0].islower())


def _as_heading(asked: str) -> str:
    return "" if re.fullmatch(r"[A-Za-z]|[A-Z]{2}|-?\d+|\*", asked) else asked
