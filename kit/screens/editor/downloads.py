"""Downloads a lesson, as a PDF to print or as a file for a colleague."""

from functools import partial

from kit.course.lesson import Lesson
from kit.course.own_lesson import OwnLesson
from kit.files.own_lessons import SUFFIX, write_lesson
from kit.language import Message
from kit.printouts import SIZES, Paper, Printout, lesson_sheets
from kit.screens.teacher_page import download_button, notes
from kit.tables.worker import PAPERWORK
from kit.ui.nodes import Child, box, button, choice, dialog, switch
from kit.ui.panel import Panel


def download_lesson(panel: Panel, own: OwnLesson) -> None:
    panel.download(f"{own.title}{SUFFIX}", write_lesson(own))


class PrintDialog:
    """The dialog that prints a lesson. It renders nothing until it is opened on one."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self._lesson: Lesson | None = None
        self._size, self._has_key = "A4", True
        self._warnings: tuple[Message, ...] = ()

    def open(self, lesson: Lesson | None) -> None:
        self._lesson, self._warnings = lesson, ()

    def render(self) -> Child:
        say, lesson, sizes = self.panel.say, self._lesson, {size: size for size in SIZES}
        return lesson and dialog(
            lesson.title,
            choice(say("printouts.size"), sizes, self._size, partial(setattr, self, "_size")),
            switch(say("printouts.key"), self._has_key, partial(setattr, self, "_has_key")),
            notes(self._warnings, say, "trouble"),
            box(
                "row",
                button(say("panel.close"), partial(self.open, None), key="close", focus=True),
                download_button(say("printouts.download"), partial(self._print, lesson), "primary"),
            ),
        )

    def _print(self, lesson: Lesson) -> None:
        job = partial(lesson_sheets, lesson, key=self._has_key, paper=Paper(self._size))
        self.panel.work(job, partial(self._download, lesson), PAPERWORK)

    def _download(self, lesson: Lesson, printout: Printout) -> None:
        self.panel.download(f"{lesson.title}.pdf", printout.pdf, "application/pdf")
        if self._lesson is lesson:  # The dialog may have been closed meanwhile.
            self._lesson, self._warnings = lesson if printout.warnings else None, printout.warnings
