"""A report as CSV and as an Excel workbook. In both, text stays text."""

import csv
import io
import re
from datetime import date
from typing import Any

from kit.reports.report import Report
from kit.reports.tables import Cell, ReportTable, all_sheets, summary

# Where the comma is the decimal mark, a spreadsheet expects semicolons.
_SEPARATORS = {"en": ",", "fr": ";"}
# What a spreadsheet would take for a formula, a truth value, or a number, date or time.
_NOT_LEFT_ALONE = re.compile(
    r"[-=+@#＝＋－＠].*|true|false|vrai|faux|\W*\d[^=]*|[^\W\d]+\W+\d[\d\W]*", re.IGNORECASE
)
_NARROWEST, _WIDEST = 12, 60


def as_csv(report: Report) -> bytes:
    """Write the summary, for a spreadsheet in the report's language."""
    sheet, file = summary(report), io.StringIO()
    writer = csv.writer(file, delimiter=_SEPARATORS[report.language], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.headings)
    writer.writerows(map(_as_text, row) for row in sheet.rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.fullmatch(cell) else cell


def as_xlsx(report: Report) -> bytes:
    """Write the summary and every detail, a sheet for each table."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = {"bold": True, "text_wrap": True, "valign": "vcenter", "bg_color": "#e8eef0"}
        formats = {
            "heading": book.add_format(heading),
            "text": book.add_format({"quote_prefix": True}),  # Even after the cell is edited.
            "date": book.add_format({"num_format": 14}),  # The reader's own short date.
        }
        for sheet in all_sheets(report):
            _fill(book.add_worksheet(sheet.title), sheet, formats)
    return file.getvalue()


def _fill(page: Any, sheet: ReportTable, formats: dict[str, Any]) -> None:
    for column, heading in enumerate(sheet.headings):
        longest = max(len(str(row[column])) for row in sheet.rows)
        page.set_column(column, column, min(max(longest + 2, _NARROWEST), _WIDEST))
        page.write_string(0, column, heading, formats["heading"])
    for number, row in enumerate(sheet.rows, 1):
        for column, cell in enumerate(row):
            _write(page, number, column, cell, formats)
    page.set_row(0, 48)
    page.freeze_panes(1, 1)
    page.autofilter(0, 0, len(sheet.rows), len(sheet.headings) - 1)


def _write(page: Any, row: int, column: int, cell: Cell, formats: dict[str, Any]) -> None:
    match cell:
        case int():
            page.write_number(row, column, cell)
        case date():
            page.write_datetime(row, column, cell, formats["date"])
        case str() if cell.startswith("<r>"):  # Whole, XlsxWriter would take it for its own markup.
            page.write_rich_string(row, column, "<", "r", cell[2:], formats["text"])
        case str() if cell:
            page.write_string(row, column, cell, formats["text"])
