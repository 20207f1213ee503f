"""A table of plain cells, which becomes a sheet of a workbook or a CSV file."""

from datetime import date
from typing import NamedTuple

Cell = str | int | date | None
Row = tuple[Cell, ...]

LINES_SHOWN = 6


class ReportTable(NamedTuple):
    """A table under a row of headings."""

    title: str
    headings: tuple[str, ...]
    rows: list[Row]
