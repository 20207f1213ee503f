"""The class's files: its report in three forms, and its history, out and in."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kit.files.history_file import history_name, write_history
from kit.files.places import data_place
from kit.files.site_address import site_address
from kit.reports import Report, report_of_grid
from kit.screens.teacher.library import Library
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher.report_files import ReportButtons, ReportFile, report_file
from kit.screens.teacher_page import download_button
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, Node, box, node, words


class Downloads:
    """The dialog of downloads, and the reminder to keep the history where it could be lost."""

    def __init__(self, state: ProgressState, library: Library, buttons: ReportButtons) -> None:
        self._state, self._say = state, state.say
        self._library, self._buttons = library, buttons

    def button(self) -> Node:
        label = self._say("progress.files.download")
        return self._state.opener(label, self._dialog, "downloads", symbol="download")

    def bring_button(self, key: str) -> Node:
        return self._library.history_upload.render(
            self._say("progress.files.history_in"), key=f"history in {key}"
        )

    def reminder(self) -> Child:
        if (place := data_place()) not in ("binder", "browser"):
            return None
        told = words(self._say(f"progress.files.{place}"))
        return box("reminder", told, self._history_buttons("reminder"))

    def _dialog(self) -> Node:
        say = self._say
        body = (
            words(say("progress.files.same"), style="label"),
            box("row files", self._buttons.render(self._download_report)),
            node("h3", "", say("progress.files.history")),
            words(say("progress.files.history_means"), style="label"),
            box("row", self._history_buttons("dialog")),
            self._library.warnings(),
        )
        return self._state.dialog(say("reports.title"), body)

    def _history_buttons(self, key: str) -> Child:
        label = self._say("progress.files.history_out")
        out = download_button(label, self._download_history, key=f"history out {key}")
        return out, self.bring_button(key)

    def _download_history(self) -> None:
        panel, kept = self._state.panel, self._state.kept
        panel.work(partial(write_history, kept), partial(panel.download, history_name(kept)))

    def _download_report(self, kind: str, with_names: bool) -> None:
        state, say = self._state, self._say
        make = partial(report_of_grid, state.grid, state.kept.title, say.language, with_names)
        warnings = tuple(map(say, state.troubles)) if with_names else ()  # They may hold names.
        job = partial(_file, make, warnings, kind, site_address())
        state.panel.work(job, lambda file: state.panel.download(*file), PAPERWORK)


def _file(
    make: Callable[[], Report], warnings: tuple[str, ...], kind: str, site: str | None
) -> ReportFile:
    return report_file(replace(make(), warnings=warnings), kind, site)
