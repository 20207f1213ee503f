"""The three files of a report, and the buttons that ask for them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from kit.files.history_file import plain_title
from kit.language import Translator
from kit.reports import Report, as_csv, as_html, as_xlsx
from kit.screens.teacher_page import download_button
from kit.ui.nodes import Child, switch

ReportFile = tuple[str, bytes, str]  # Its name, its content and its media type.

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SHEETS: dict[str, tuple[Callable[[Report], bytes], str]] = {
    "csv": (as_csv, "text/csv"),
    "xlsx": (as_xlsx, _XLSX),
}
_STYLES = {"csv": "", "xlsx": "", "html": "primary"}


class ReportButtons:
    """A button for each kind of file, and the switch that leaves names out."""

    def __init__(self, say: Translator) -> None:
        self._say, self._is_nameless = say, False

    def render(self, download: Callable[[str, bool], object]) -> Child:
        """`download` is given the kind of file, and whether it is to have names."""
        say, hide = self._say, partial(setattr, self, "_is_nameless")
        buttons = (
            download_button(
                say(f"teacher.report.{kind}"), partial(download, kind, not self._is_nameless), style
            )
            for kind, style in _STYLES.items()
        )
        return switch(say("teacher.no_names"), self._is_nameless, hide), buttons


def report_file(report: Report, kind: str, site: str | None) -> ReportFile:
    title = plain_title(f"{Translator(report.language)('teacher.report.name')} {report.title}")
    name = f"{title} {report.last_day or date.today()}.{kind}"
    if kind == "html":
        return name, as_html(report, site).encode(), "text/html"
    write, media_type = _SHEETS[kind]
    return name, write(report), media_type
