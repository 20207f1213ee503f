"""A report as CSV and as an Excel workbook. In both, text stays text."""

import csv
import io
import re
from datetime import date
from typing import Any

from kit.reports.cells import Cell, ReportTable
from kit.reports.report import Report
from kit.reports.tables import all_tables, main_table

# Where the comma is the decimal mark, a spreadsheet expects semicolons.
_SEPARATORS = {"en": ",", "fr": ";"}
# What a spreadsheet would take for a formula, a truth value, or a number, date or time.
_NOT_LEFT_ALONE = re.compile(
    r"[-=+@#＝＋－＠].*|true|false|vrai|faux|\W*\d[^=]*|[^\W\d]+\W+\d[\d\W]*", re.IGNORECASE
)
_NARROWEST, _WIDEST = 12, 60
_HEADING = {"bold": True, "text_wrap": True, "valign": "vcenter", "bg_color": "#e8eef0"}


def as_csv(report: Report) -> bytes:
    """Write the main table, for a spreadsheet in the report's language."""
    sheet, file = main_table(report), io.StringIO()
    writer = csv.writer(file, delimiter=_SEPARATORS[report.language], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.headings)
    writer.writerows(map(_as_text, row) for row in sheet.rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.fullmatch(cell) else cell


def as_xlsx(report: Report) -> bytes:
    """Write the main table and every detail, a sheet for each table."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format(_HEADING)
        text = book.add_format({"quote_prefix": True})  # Even after the cell is edited.
        day = book.add_format({"num_format": 14})  # The reader's own short date.
        for table in all_tables(report):
            _fill(book.add_worksheet(table.title), table, heading, text, day)
    return file.getvalue()


def _fill(sheet: Any, table: ReportTable, heading: object, text: object, day: object) -> None:
    """Write a table on a worksheet, with these formats. XlsxWriter has no type annotations."""
    for column, title in enumerate(table.headings):
        cells = [row[column] for row in table.rows]
        longest = max(len(str(cell)) for cell in cells)
        sheet.set_column(column, column, min(max(longest + 2, _NARROWEST), _WIDEST))
        sheet.write_string(0, column, title, heading)
        for row, cell in enumerate(cells, 1):
            match cell:
                case int():
                    sheet.write_number(row, column, cell)
                case date():
                    sheet.write_datetime(row, column, cell, day)
                case str() if cell.startswith("<r>"):  # XlsxWriter would take it for its markup.
                    sheet.write_rich_string(row, column, "<", "r", cell[2:], text)
                case str() if cell:
                    sheet.write_string(row, column, cell, text)
    sheet.set_row(0, 48)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(table.rows), len(table.headings) - 1)
