"""The panels of a workbook's widgets: the pupil's name, each exercise, and the hand-in."""

import sys
import unicodedata
from functools import partial

from kit.course.lesson import Exercise, Lesson
from kit.course.tasks.task import Program
from kit.exercises.revising import carried_over, with_exercise
from kit.exercises.running import try_program
from kit.files.lesson_work import WorkFile
from kit.files.records import SUFFIX, write_record
from kit.games.lesson.game import LessonGame
from kit.games.lesson.views import LessonView, exercise_view, fresh_work
from kit.rules.game import require
from kit.rules.names import clean_name
from kit.rules.record import MAX_NAME
from kit.screens.lesson.card import ExerciseCard, question
from kit.screens.lesson.screen import LessonScreen
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import record_for
from kit.tables.table import Table
from kit.ui.nodes import Node, box, button, heading, text_field, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


class WorkbookPanel(Panel):
    """A workbook's first panel. It asks for the pupil's name, and holds their work."""

    def __init__(self, lesson: Lesson, teacher: bool) -> None:
        super().__init__(lesson.language)
        self.lesson = lesson.for_pupils()
        self.seat: LocalSeat | None = None
        self.is_teachers = teacher
        self._file: WorkFile | None = None
        self._typed = ""
        self._panels: list[_WorkPanel] = []
        self._open_table()

    def add(self, exercise: Exercise) -> None:
        self.lesson = with_exercise(self.lesson, exercise)
        self._open_table()

    def sign(self, name: str) -> None:
        """Open a pupil's work, or with no name, close it for the next pupil."""
        name = clean_name(clean_name(name)[:MAX_NAME])
        self._file, self._typed = WorkFile(self.lesson, name) if name else None, ""
        self._open_table()

    def render(self) -> Node:
        if not (self.seat and self._file):
            return box("leaf", not self.is_teachers and self._name_form(), scope="nobody")
        other = button(self.say("exercises.not_me"), partial(self._sign_out, self), "quiet")
        hello = heading(self.say("exercises.hello", name=self._file.pupil.name), style="status")
        return box("leaf", box("bar", hello, other), self._save_error(), scope=self._file.pupil.id)

    def _name_form(self) -> Node:
        label, keep = self.say("exercises.name"), partial(setattr, self, "_typed")
        field = text_field(label, self._typed, keep, limit=MAX_NAME, enter="sign", focus=True)
        go = button(self.say("exercises.sign"), self._sign_typed, "primary", key="sign")
        return box("row signing", field, go)

    def _sign_typed(self) -> None:
        require(clean_name(self._typed), "exercises.no_name")
        self.sign(self._typed)

    def _save_error(self) -> object:
        trouble = self._file and self._file.trouble
        return trouble and words(self.say(trouble), style="trouble")

    def _open_table(self) -> None:
        self.seat = None
        if self._file:
            new = record_for(LessonGame.name, self.lesson, [[self._file.pupil]])
            self._file.record = carried_over(self._file.record, new)
            self.seat = LocalSeat(Table(self._file.record, self._file), 0)
        elif self.is_teachers:
            self.seat = LocalSeat(Table(record_for(LessonGame.name, self.lesson)), 0)
        if self.seat:
            self.seat.watch(self._follow)
        for panel in self._panels:
            panel.start_afresh()
        self.refresh()

    def _follow(self) -> None:
        for panel in self._panels:
            panel.follow()

    def _download(self, panel: Panel) -> None:
        if self._file and self._file.record:
            self._file.save()  # Even if it is empty, so that later work goes on from this hand-in.
            # The id keeps namesakes' files from replacing each other in the teacher's folder.
            title = f"{self._file.pupil.name} {self.lesson.title} {self._file.record.header.id[:4]}"
            kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in title)
            name = "-".join("".join(kept).split()) + SUFFIX
            panel.download(name, write_record(self._file.record))

    def _sign_out(self, panel: Panel) -> None:
        say, sign_out = self.say, partial(self.sign, "")
        if self._file and not self._file.is_saved:
            question = say("teacher.sure_next_pupil"), say("teacher.next_pupil_means")
            panel.confirm(*question, say("teacher.put_away"), sign_out)
        else:
            sign_out()


class _WorkPanel(Panel):
    """The base of a workbook's other panels. Each asks for the pupil's name until it has one."""

    def __init__(self, book: WorkbookPanel) -> None:
        super().__init__(book.say.language)
        self._book = book
        self._part: ExerciseCard | LessonScreen | None = None
        book._panels.append(self)

    def start_afresh(self) -> None:
        self._part = None
        self.refresh()

    def follow(self) -> None:
        self.refresh()

    def render(self) -> Node:
        if seat := self._book.seat:
            return box("", self._content(seat), self._book._save_error(), scope=seat.snapshot.table)
        return box("leaf column", self._preview(), self._book._name_form(), scope="nobody")

    def _content(self, seat: LocalSeat) -> Node:
        raise NotImplementedError

    def _preview(self) -> Node | None:
        """Return what shows above the name's field, before a pupil has signed."""
        return None


class ExercisePanel(_WorkPanel):
    """The panel of one exercise."""

    def __init__(self, book: WorkbookPanel, name: str) -> None:
        super().__init__(book)
        self._name = name

    def follow(self) -> None:
        seat, card = self._book.seat, self._part
        if not (seat and isinstance(card, ExerciseCard)):
            return
        if card.view != seat.snapshot.view.exercises[self._name]:
            self.refresh()

    def _content(self, seat: LocalSeat) -> Node:
        view = seat.snapshot.view.exercises[self._name]
        if not isinstance(self._part, ExerciseCard):
            self._part = ExerciseCard(self, seat.send, view)
            if isinstance(view.form, Program):
                self._part.run = partial(try_program, view.form, vars(sys.modules["__main__"]))
        return box("leaf", self._part.render(view))

    def _preview(self) -> Node:
        exercise = self._book.lesson.exercises[self._name]
        return question(exercise_view(exercise, fresh_work(exercise)), self)


class PagesPanel(_WorkPanel):
    """The panel that shows the whole lesson, a page at a time."""

    def _content(self, seat: LocalSeat) -> Node:
        if not isinstance(self._part, LessonScreen):
            self._part = LessonScreen(self, seat)
            self._part.hand_in = partial(self._book._download, self) if self._book._file else None
        return box("screen", bar(self._part), self._part.render())


class HandInPanel(_WorkPanel):
    """The panel with the score, and the button that downloads the file to hand in."""

    def _content(self, seat: LocalSeat) -> Node:
        view: LessonView = seat.snapshot.view
        score = self.say("exercises.score", n=view.score, total=view.out_of)
        download = partial(self._book._download, self) if self._book._file else None
        hand_in = button(self.say("exercises.hand_in"), download, "primary", symbol="download")
        done = button(self.say("exercises.next_pupil"), partial(self._book._sign_out, self))
        return box("leaf", box("bar", heading(score, style="status"), hand_in, done))
