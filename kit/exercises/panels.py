"""The panels of a workbook's widgets: the pupil's name, each exercise, and the hand-in."""

import unicodedata
from functools import partial
from typing import Any

from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, MatForm, Program, SlateForm
from kit.exercises.contents import Contents
from kit.exercises.pupil_code import PupilCode
from kit.exercises.revising import carried_over
from kit.files.lesson_work import WorkFile
from kit.files.records import SUFFIX, write_record
from kit.games.lesson.game import LessonGame, Submit, WorkOn
from kit.games.lesson.views import LessonView, exercise_view, fresh_work
from kit.language import ArdoiseError, Message
from kit.rules.drawing.sketch import Redraw
from kit.rules.game import Move, require
from kit.rules.names import clean_name
from kit.rules.record import MAX_NAME, Entry, Record
from kit.rules.sums.layout import Lay
from kit.screens.lesson.answer_key import answer_key
from kit.screens.lesson.card import ExerciseCard, question
from kit.screens.lesson.screen import LessonScreen
from kit.screens.lesson.still import exercise_still, lesson_still
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import record_for
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, disabled, heading, text_field, words
from kit.ui.panel import Panel
from kit.ui.screen import bar


class _Unsaved:
    """The teacher's own tries, which last as long as the kernel."""

    trouble: Message | None = None
    record: Record | None = None

    def append(self, entry: Entry[Any]) -> None:
        assert self.record
        self.record = Record(self.record.header, (*self.record.entries, entry))


class WorkbookPanel(Panel):
    """A workbook's first panel. It asks for the pupil's name, and holds their work.

    Unless its lesson `is_whole` from the start, more exercises may come as cells run.
    """

    def __init__(self, contents: Contents, *, teacher: bool, is_whole: bool) -> None:
        super().__init__(contents.lesson.language)
        self.contents, self.is_teachers, self._is_whole = contents, teacher, is_whole
        self.lesson = contents.lesson.for_pupils()
        self.seat: LocalSeat | None = None
        self.code = PupilCode()
        self._file: WorkFile | None = None
        self._unsaved = _Unsaved()
        self._typed = ""
        self._has_found_work = False
        self._panels: list[_WorkPanel] = []
        self._open_table()

    def revise(self, contents: Contents) -> None:
        """Go on with other contents, and with the work on whatever is the same in them."""
        if self._file and contents.lesson.title != self.lesson.title:
            self._file = WorkFile(contents.lesson, self._file.pupil.name)
        self.contents = contents
        self._open_table(is_same_pupil=True)

    def sign(self, name: str, *, may_be_namesake: bool = False) -> None:
        """Open a pupil's work, or with no name, close it for the next pupil.

        One who `may_be_namesake` is told if there is already work under that name.
        """
        name = clean_name(clean_name(name)[:MAX_NAME])
        self._file, self._typed = WorkFile(self.lesson, name) if name else None, ""
        record = self._file and self._file.record
        self._has_found_work = bool(may_be_namesake and record and record.entries)
        self._open_table()

    def with_key(self, name: str) -> Exercise:
        """Return an exercise as its author made it, in the variant that is on show."""
        return self.contents.lesson_of(self._file.pupil.name if self._file else "").exercises[name]

    def render(self) -> Node:
        if not (self.seat and self._file):
            top = words(self.say("copies.teachers")) if self.is_teachers else self._name_form()
            return box("leaf", top, scope="nobody")
        other = button(self.say("exercises.not_me"), partial(self._sign_out, self), "quiet")
        hello = heading(self.say("exercises.hello", name=self._file.pupil.name), style="status")
        notes = self._found_work("exercises.not_me"), self._save_error()
        return box("leaf", box("bar", hello, other), notes, scope=self._file.pupil.id)

    def still(self) -> Node:
        return self.tree

    def _name_form(self) -> Node:
        label, keep = self.say("exercises.name"), partial(setattr, self, "_typed")
        field = text_field(label, self._typed, keep, limit=MAX_NAME, enter="sign", focus=True)
        go = button(self.say("exercises.sign"), self._sign_typed, "primary", key="sign")
        return box("row signing", field, go)

    def _sign_typed(self) -> None:
        require(clean_name(self._typed), "exercises.no_name")
        self.sign(self._typed, may_be_namesake=True)

    def _found_work(self, way_out: str) -> Child:
        """Say whose work was opened, and which button a pupil of the same name should press."""
        if not (self._file and self._has_found_work):
            return None
        name = self._file.pupil.name
        return words(self.say("exercises.found_work", name=name, button=self.say(way_out)))

    def _save_error(self) -> object:
        trouble = self._file and self._file.trouble
        return trouble and words(self.say(trouble), style="trouble")

    def _open_table(self, *, is_same_pupil: bool = False) -> None:
        pupil = self._file.pupil if self._file else None
        self.lesson = self.contents.lesson_of(pupil.name if pupil else "").for_pupils()
        self.code.follow(self.lesson, pupil)
        self.seat = None
        if journal := self._file or (self._unsaved if self.is_teachers else None):
            new = record_for(LessonGame.name, self.lesson, [[pupil] if pupil else []])
            journal.record = carried_over(journal.record, new, is_whole=self._is_whole)
            self.seat = LocalSeat(Table(journal.record, journal), 0)
            self.seat.watch(self._follow)
        for panel in self._panels:
            panel.start_afresh(is_same_pupil)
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

    def start_afresh(self, is_same_pupil: bool) -> None:
        """Show the workbook's new table."""
        self._part = None
        self.refresh()

    def follow(self) -> None:
        self.refresh()

    def render(self) -> Node:
        if seat := self._book.seat:
            return box("", self._content(seat), self._book._save_error(), scope=seat.snapshot.table)
        return box("leaf column", self._preview(), self._book._name_form(), scope="nobody")

    def still(self) -> Node:
        return self.tree

    def _content(self, seat: LocalSeat) -> Node:
        raise NotImplementedError

    def _preview(self) -> Child:
        """Return what shows above the name's field, before a pupil has signed."""
        return None


class ExercisePanel(_WorkPanel):
    """The panel of one exercise. With `shows_key`, the teacher sees its answers below it."""

    def __init__(self, book: WorkbookPanel, name: str, *, shows_key: bool = False) -> None:
        super().__init__(book)
        self._name, self._shows_key = name, shows_key
        self.is_disabled = False

    @property
    def exercise(self) -> Exercise:
        return self._book.lesson.exercises[self._name]

    @property
    def answer(self) -> Answer:
        """What is in the blanks, on the grid or on the slate now, checked or not."""
        if not (seat := self._book.seat):
            return Answer(board=fresh_work(self.exercise).layout.board)
        view = seat.snapshot.view.exercises[self._name]
        if view.layout:
            return Answer(board=view.layout.board)
        if view.sketch:
            return Answer(drawing=view.sketch.drawing)
        return Answer(self._card(seat).text)

    def give(self, answer: Answer, *, is_complete: bool) -> None:
        """Answer in the pupil's place, and if the answer `is_complete`, press Check."""
        seat, form = self._book.seat, self.exercise.task.form
        require(seat, "copies.not_signed")
        assert seat
        if isinstance(form, MatForm):
            _play(seat, WorkOn(self._name, Lay(answer.board)))
        elif isinstance(form, SlateForm):
            _play(seat, WorkOn(self._name, Redraw(answer.drawing)))
        if is_complete:
            _play(seat, Submit(self._name, answer.text))
        self._card(seat).text = answer.text
        self.refresh()

    def start_afresh(self, is_same_pupil: bool) -> None:
        """Keep what the pupil has typed and not yet checked, when another exercise's cell runs."""
        seat, old, self._part = self._book.seat, self._part, None
        now = seat.snapshot.view.exercises[self._name] if seat and is_same_pupil else None
        if seat and isinstance(old, ExerciseCard) and old.view == now:
            self._card(seat).text = old.text
        self.refresh()

    def follow(self) -> None:
        seat, card = self._book.seat, self._part
        shown = card.view if isinstance(card, ExerciseCard) else None
        if seat and shown != seat.snapshot.view.exercises[self._name]:
            self.refresh()

    def render(self) -> Node:
        return disabled(super().render()) if self.is_disabled else super().render()

    def still(self) -> Node:
        """Keep the teacher's key too: only a notebook that has the answers in its code shows it."""
        seat = self._book.seat
        return self._content(seat) if seat else exercise_still(self.exercise, self)

    def _card(self, seat: LocalSeat) -> ExerciseCard:
        if not isinstance(self._part, ExerciseCard):
            view = seat.snapshot.view.exercises[self._name]
            self._part = ExerciseCard(self, seat.send, view)
            if isinstance(view.form, Program):
                self._part.run = partial(self._book.code.try_program, view.form)
        return self._part

    def _content(self, seat: LocalSeat) -> Node:
        card = self._card(seat).render(seat.snapshot.view.exercises[self._name])
        key = self._shows_key and answer_key(self._book.with_key(self._name), self.say)
        return box("leaf", card, key)

    def _preview(self) -> Child:
        varies = self._name in self._book.contents.variants
        shown = question(exercise_view(self.exercise, fresh_work(self.exercise)), self)
        return shown, varies and words(self.say("copies.example"), style="label")


def _play(seat: LocalSeat, move: Move) -> None:
    def reply(refusal: Message | None) -> None:
        if refusal:
            raise ArdoiseError(refusal)

    seat.send(move, reply)


class PagesPanel(_WorkPanel):
    """The panel that shows the whole lesson, a page at a time."""

    def still(self) -> Node:
        seat = self._book.seat
        return lesson_still(self._book.lesson, seat.snapshot.view if seat else None, self)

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
        found = self._book._found_work("exercises.next_pupil")
        return box("leaf", box("bar", heading(score, style="status"), hand_in, done), found)
