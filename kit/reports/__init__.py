"""What a class did in any number of games: as plain data, as a page, and as spreadsheets."""

from kit.reports.page import as_html
from kit.reports.report import Report, make_report
from kit.reports.spreadsheets import as_csv, as_xlsx

__all__ = ["Report", "as_csv", "as_html", "as_xlsx", "make_report"]
