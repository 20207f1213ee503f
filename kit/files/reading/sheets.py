"""The common form of every file that is read: sheets of numbered rows of tidy text."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from kit.files.tidying import tidy
from kit.language import ArdoiseError

# Far above the longest list, to leave room for other columns; they bound the time of a refusal.
MOST_ROWS = 60_000
MOST_CELLS = 500_000
LONGEST_CELL = 400_000  # A whole list may stand in one cell.

# Flash cards and notes keep their formatting as HTML, Markdown links, and Anki's own tags.
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li)(?:\s[^<>]*)?/?>")
_MARKUP = re.compile(
    r"(?i)</?(?:[abiu]|em|strong|span|font|mark|img|[ou]l|su[bp]|h\d)(?:\s[^<>]*)?/?>"
    r"|\[sound:[^\[\]]*\]|\{\{c\d+::|(?:::[^{}:]*)?\}\}|\[\[|\]\]|!?\[([^\[\]]*)\]\([^()]*[./][^()]*\)"
)


class Row(Struct, frozen=True):
    """A row that is not empty, numbered as the teacher's own program shows it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, *indices: int | None) -> str:
        """Return the first of these cells that is filled."""
        for index in indices:
            if index is not None and index < len(self.cells) and self.cells[index]:
                return self.cells[index]
        return ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Worksheet(Struct, frozen=True):
    """The rows of a workbook's sheet, or of a text file, which has a separator and no name."""

    rows: list[Row]
    name: str = ""
    separator: str = ""


def tidy_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Tidy numbered lines into rows, and refuse far more than any list could need."""
    rows: list[Row] = []
    size = 0
    for number, cells in lines:
        if not any(cells):
            continue
        size += len(cells) - cells.count("")
        size += len(cells) // 20  # Empty cells cost little, but not nothing.
        if size > MOST_CELLS or len(rows) >= MOST_ROWS or max(map(len, cells)) > LONGEST_CELL:
            raise ArdoiseError("reading.too_many_cells")
        # A row that is nothing but markup stays as it is, to be pointed out.
        for clean in (_without_markup, tidy):
            if any(tidied := tuple(cell and clean(cell) for cell in cells)):
                rows.append(Row(number, tidied))
                break
    return rows


def _without_markup(cell: str) -> str:
    if cell.isalnum():  # Most cells, and far quicker.
        return tidy(cell)
    return ", ".join(filter(None, map(tidy, _BREAK.split(_MARKUP.sub(r"\1", cell)))))
