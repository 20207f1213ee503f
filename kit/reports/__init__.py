"""A class's skills, and what it did in games: as plain data, as a page, and as spreadsheets."""

from kit.reports.page import as_html
from kit.reports.report import Report, make_report, report_of_grid
from kit.reports.spreadsheets import as_csv, as_xlsx

__all__ = ["Report", "as_csv", "as_html", "as_xlsx", "make_report", "report_of_grid"]
