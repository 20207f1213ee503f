"""What a workbook's widgets show: the pupil's name, each exercise, and the file to hand in."""

import sys
import unicodedata
from functools import partial

from kit.course.lesson import Exercise, Lesson
from kit.course.tasks.task import Program
from kit.exercises.revising import carried_over, with_exercise
from kit.exercises.running import try_program
from kit.files.lesson_work import WorkFile
from kit.files.records import SUFFIX, write_record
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
    """It asks for the pupil's name, and holds their work."""

    def __init__(self, lesson: Lesson, teacher: bool) -> None:
        super().__init__(lesson.language)
        self.lesson = lesson.for_pupils()
        self.seat: LocalSeat | None = None
        self.is_teachers = teacher
        self._file: WorkFile | None = None
        self._typed = ""
        self._leaves: list[_Leaf] = []
        self._sit()

    def add(self, exercise: Exercise) -> None:
        self.lesson = with_exercise(self.lesson, exercise)
        self._sit()

    def sign(self, name: str) -> None:
        """Open a pupil's work, or with no name, put it away for the next pupil."""
        name = clean_name(clean_name(name)[:MAX_NAME])
        self._file, self._typed = WorkFile(self.lesson, name) if name else None, ""
        self._sit()

    def render(self) -> Node:
        if not (self.seat and self._file):
            return box("leaf", not self.is_teachers and self._signing(), scope="nobody")
        other = button(self.say("exercises.not_me"), partial(self._put_away, self), "quiet")
        hello = heading(self.say("exercises.hello", name=self._file.pupil.name), style="status")
        return box("leaf", box("bar", hello, other), self._trouble(), scope=self._file.pupil.id)

    def _signing(self) -> Node:
        label, keep = self.say("exercises.name"), partial(setattr, self, "_typed")
        field = text_field(label, self._typed, keep, limit=MAX_NAME, enter="sign", focus=True)
        go = button(self.say("exercises.sign"), self._sign_typed, "primary", key="sign")
        return box("row signing", field, go)

    def _sign_typed(self) -> None:
        require(clean_name(self._typed), "exercises.no_name")
        self.sign(self._typed)

    def _trouble(self) -> object:
        trouble = self._file and self._file.trouble
        return trouble and words(self.say(trouble), style="trouble")

    def _sit(self) -> None:
        self.seat = None
        if self._file:
            new = record_for("lesson", self.lesson, [[self._file.pupil]])
            self._file.record = carried_over(self._file.record, new)
            self.seat = LocalSeat(Table(self._file.record, self._file), 0)
        elif self.is_teachers:
            self.seat = LocalSeat(Table(record_for("lesson", self.lesson)), 0)
        if self.seat:
            self.seat.watch(self._follow)
        for leaf in self._leaves:
            leaf.start_afresh()
        self.refresh()

    def _follow(self) -> None:
        for leaf in self._leaves:
            leaf.follow()

    def _download(self, panel: Panel) -> None:
        if self._file and self._file.record:
            self._file.save()  # Even if it is empty, so that later work goes on from this hand-in.
            # The id keeps namesakes' files from replacing each other in the teacher's folder.
            title = f"{self._file.pupil.name} {self.lesson.title} {self._file.record.header.id[:4]}"
            kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in title)
            panel.download(
                "-".join("".join(kept).split()) + SUFFIX, write_record(self._file.record)
            )

    def _put_away(self, panel: Panel) -> None:
        say, put_away = self.say, partial(self.sign, "")
        if self._file and not self._file.is_saved:
            question = say("teacher.sure_next_pupil"), say("teacher.next_pupil_means")
            panel.confirm(*question, say("teacher.put_away"), put_away)
        else:
            put_away()


class _Leaf(Panel):
    """A widget of a workbook. Until there is a name, it asks for one."""

    def __init__(self, book: WorkbookPanel) -> None:
        super().__init__(book.say.language)
        self._book = book
        self._part: ExerciseCard | LessonScreen | None = None
        book._leaves.append(self)

    def start_afresh(self) -> None:
        self._part = None
        self.refresh()

    def follow(self) -> None:
        self.refresh()

    def render(self) -> Node:
        if seat := self._book.seat:
            return box("", self._signed(seat), self._book._trouble(), scope=seat.snapshot.table)
        return box("leaf column", self._unsigned(), self._book._signing(), scope="nobody")

    def _signed(self, seat: LocalSeat) -> Node:
        raise NotImplementedError

    def _unsigned(self) -> Node | None:
        return None


class ExercisePanel(_Leaf):
    """One exercise."""

    def __init__(self, book: WorkbookPanel, name: str) -> None:
        super().__init__(book)
        self._name = name

    def follow(self) -> None:
        seat, card = self._book.seat, self._part
        if (
            seat
            and isinstance(card, ExerciseCard)
            and card.view != seat.snapshot.view.exercises[self._name]
        ):
            self.refresh()

    def _signed(self, seat: LocalSeat) -> Node:
        view = seat.snapshot.view.exercises[self._name]
        if not isinstance(self._part, ExerciseCard):
            self._part = ExerciseCard(self, seat.send, view)
            if isinstance(view.form, Program):
                self._part.run = partial(try_program, view.form, vars(sys.modules["__main__"]))
        return box("leaf", self._part.render(view))

    def _unsigned(self) -> Node:
        exercise = self._book.lesson.exercises[self._name]
        return question(exercise_view(exercise, fresh_work(exercise)), self)


class PagesPanel(_Leaf):
    """The whole lesson, a page at a time."""

    def _signed(self, seat: LocalSeat) -> Node:
        if not isinstance(self._part, LessonScreen):
            self._part = LessonScreen(self, seat)
            self._part.hand_in = partial(self._book._download, self) if self._book._file else None
        return box("screen", bar(self._part), self._part.render())


class HandInPanel(_Leaf):
    """The score, and the file to hand in."""

    def _signed(self, seat: LocalSeat) -> Node:
        view: LessonView = seat.snapshot.view
        score = self.say("exercises.score", n=view.score, total=view.out_of)
        download = partial(self._book._download, self) if self._book._file else None
        hand_in = button(self.say("exercises.hand_in"), download, "primary", symbol="download")
        done = button(self.say("exercises.next_pupil"), partial(self._book._put_away, self))
        return box("leaf", box("bar", heading(score, style="status"), hand_in, done))
