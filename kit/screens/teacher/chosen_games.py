"""The page that downloads a report on the ticked games and hand-ins."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kit.files.class_progress import untaught_skills
from kit.files.site_address import site_address
from kit.games.activity import one_line
from kit.language import Message, Translator
from kit.reports import make_report
from kit.reports.grid import Untaught
from kit.rules.record import Record
from kit.screens.teacher.library import Library
from kit.screens.teacher.report_files import ReportButtons, ReportFile, report_file
from kit.ui.nodes import Node, box, button


def chosen_games(library: Library, buttons: ReportButtons, leave: Callable[[], object]) -> Node:
    panel, say = library.panel, library.panel.say

    def download(kind: str, with_names: bool) -> None:
        make = partial(_file, kind, say, with_names, site_address(), untaught_skills())
        library.work_on_ticked(make, lambda file: panel.download(*file), with_names)

    back = button(say("progress.back_to_grid"), leave, symbol="grid", focus=True)
    bring = library.upload.render(say("teacher.bring_work"), several=True)
    top = box("heading-row", library.tick_all(), bring, back)
    return box("page column", top, library.render(), box("heading-row", buttons.render(download)))


def _file(
    kind: str,
    say: Translator,
    with_names: bool,
    site: str | None,
    untaught: Untaught,
    records: list[Record],
    warnings: list[Message],
) -> ReportFile:
    report = make_report(records, say.language, with_names, untaught)
    report = replace(report, warnings=tuple(one_line(say(each), 1000) for each in warnings))
    return report_file(report, kind, site)
