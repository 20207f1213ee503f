"""A lesson in a notebook: the pupil's name, a widget for each exercise, and a file to hand in."""

import sys
import unicodedata
from functools import partial

import msgspec
from msgspec.structs import replace

from kit.coach.exercises.lesson import Exercise, Lesson, Round
from kit.coach.exercises.task import Program
from kit.coach.exercises.views import LessonView, exercise_view, fresh_work
from kit.exercises.revising import carried_over, with_exercise
from kit.exercises.running import try_program
from kit.files.lessons import WorkFile, load_lesson
from kit.files.records import SUFFIX, write_record
from kit.language import current_language, set_language
from kit.rules.game import require
from kit.rules.names import clean_name
from kit.rules.record import MAX_NAME
from kit.screens.exercises.card import Card, question
from kit.screens.exercises.screen import LessonScreen
from kit.tables.choices import Choices, record_for
from kit.tables.local import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Node, box, button, heading, text_field, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


def open_lesson(number: int, language: str | None = None, *, teacher: bool = False) -> "Workbook":
    """Open a lesson of the course. For the `teacher` it asks no name, and saves nothing."""
    lesson = load_lesson(number, language)
    set_language(lesson.language)
    return Workbook(lesson, teacher=teacher)


class Workbook(Panel):
    """Shown, it asks for the pupil's name. Give it a lesson, or a title and then `add` to it."""

    def __init__(self, lesson: Lesson | str, *, teacher: bool = False) -> None:
        if not isinstance(lesson, Lesson):
            lesson = Lesson(str(lesson), language=current_language())
        super().__init__(lesson.language)
        self.lesson = lesson.for_pupils()
        self.seat: LocalSeat | None = None
        self._teacher = teacher
        self._file: WorkFile | None = None
        self._typed = ""
        self._leaves: list[_Leaf] = []
        self._sit()

    def show(self, name: object) -> Panel:
        """Return the widget of one of the lesson's exercises."""
        require(str(name) in self.lesson.exercises, "exercises.unknown", name=str(name)[:40])
        return _Exercise(self, str(name))

    def add(self, name: object, exercise: Exercise) -> Panel:
        """Add an exercise under a number or a name, and return its widget."""
        require(isinstance(exercise, Exercise), "exercises.bad.not_one")
        self.lesson = with_exercise(self.lesson, replace(exercise, name=str(name), key=None))
        self._sit()
        return self.show(name)

    def play(self, which: int | Round = 1) -> Panel:
        """Return a game, set up for a round, or for the lesson's round of that number.

        Only the teacher's has a way back to the whole menu, which holds the keys.
        """
        from kit.screens.menu.home import Menu, RoundMenu

        rounds = dict(enumerate((s for s in self.lesson.steps if isinstance(s, Round)), 1))
        chosen = which if isinstance(which, Round) else rounds.get(which)
        require(chosen, "exercises.unknown", name=str(which)[:40])
        assert chosen
        choices, language = msgspec.convert(chosen.choices, Choices), self.say.language
        if not self._teacher:
            return RoundMenu(choices, language)
        menu = Menu(language=language)
        menu.form.choices = choices
        menu.choose(choices.game)
        return menu

    def pages(self) -> Panel:
        """Return the whole lesson in one widget, a page at a time, as for a projector."""
        return _Pages(self)

    def hand_in(self) -> Panel:
        """Return the widget that gives the score, and the file to hand in."""
        return _HandIn(self)

    def sign(self, name: str) -> None:
        """Open a pupil's work, or with no name, put it away for the next pupil."""
        name = clean_name(clean_name(name)[:MAX_NAME])
        self._file, self._typed = WorkFile(self.lesson, name) if name else None, ""
        self._sit()

    def render(self) -> Node:
        if not (self.seat and self._file):
            return box("leaf", not self._teacher and self._signing(), scope="nobody")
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
        elif self._teacher:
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

    def __init__(self, book: Workbook) -> None:
        super().__init__(book.say.language)
        self._book = book
        self._part: Card | LessonScreen | None = None
        book._leaves.append(self)

    def start_afresh(self) -> None:
        if self._part:
            self._part.close()
        self._part = None
        self.refresh()

    def follow(self) -> None:
        self.refresh()

    def render(self) -> Node:
        if seat := self._book.seat:
            return box("", self._signed(seat), self._book._trouble(), scope=seat.sight.table)
        return box("leaf column", self._unsigned(), self._book._signing(), scope="nobody")

    def _signed(self, seat: LocalSeat) -> Node:
        raise NotImplementedError

    def _unsigned(self) -> Node | None:
        return None


class _Exercise(_Leaf):
    def __init__(self, book: Workbook, name: str) -> None:
        super().__init__(book)
        self._name = name

    def follow(self) -> None:
        seat, card = self._book.seat, self._part
        if seat and isinstance(card, Card) and card.view != seat.sight.view.exercises[self._name]:
            self.refresh()

    def _signed(self, seat: LocalSeat) -> Node:
        view = seat.sight.view.exercises[self._name]
        if not isinstance(self._part, Card):
            self._part = Card(self, seat.send, view)
            if isinstance(view.form, Program):
                self._part.run = partial(try_program, view.form, vars(sys.modules["__main__"]))
        return box("leaf", self._part.render(view))

    def _unsigned(self) -> Node:
        exercise = self._book.lesson.exercises[self._name]
        return question(exercise_view(exercise, fresh_work(exercise)), self)


class _Pages(_Leaf):
    def _signed(self, seat: LocalSeat) -> Node:
        if not isinstance(self._part, LessonScreen):
            self._part = LessonScreen(self, seat)
            self._part.hand_in = partial(self._book._download, self) if self._book._file else None
        return box("screen", bar(self._part), self._part.render())


class _HandIn(_Leaf):
    def _signed(self, seat: LocalSeat) -> Node:
        view: LessonView = seat.sight.view
        score = self.say("exercises.score", n=view.score, total=view.out_of)
        download = partial(self._book._download, self) if self._book._file else None
        hand_in = button(self.say("exercises.hand_in"), download, "primary", symbol="download")
        done = button(self.say("exercises.next_pupil"), partial(self._book._put_away, self))
        return box("leaf", box("bar", heading(score, style="status"), hand_in, done))
