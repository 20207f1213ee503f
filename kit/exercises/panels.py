"""The panels that show a workbook: an exercise, the pages, and the hand-in."""

from functools import partial

from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, MatForm, Program, SlateForm
from kit.exercises.workbook_panel import WorkbookPanel
from kit.games.exercise_moves import Submit, WorkOn
from kit.games.exercise_work import exercise_view, fresh_work
from kit.games.lesson.views import LessonView
from kit.language import ArdoiseError, Message
from kit.rules.drawing.sketch import Redraw
from kit.rules.game import Move, require
from kit.rules.sums.layout import Lay
from kit.screens.exercise.card import ExerciseCard, question
from kit.screens.lesson.answer_key import answer_key
from kit.screens.lesson.helping_hand import HelpedExercise
from kit.screens.lesson.screen import LessonScreen
from kit.screens.lesson.still import exercise_still, lesson_still
from kit.tables.local_seat import LocalSeat
from kit.ui.celebration import stage
from kit.ui.faces import faces_at
from kit.ui.nodes import Child, Node, box, button, disabled, heading, words
from kit.ui.panel import Panel
from kit.ui.screen import bar
from kit.ui.settings import listen_and_settings


class _WorkPanel(Panel):
    """The base of a workbook's other panels. Each asks for the pupil's name until it has one."""

    def __init__(self, book: WorkbookPanel) -> None:
        super().__init__(book.say.language)
        self._book = book
        self._part: HelpedExercise | LessonScreen | None = None
        book.parts.append(self)

    def start_afresh(self, is_same_pupil: bool) -> None:
        self._part = None
        self.refresh()

    def follow(self) -> None:
        self.refresh()

    def render(self) -> Node:
        if seat := self._book.seat:
            return box("", self._content(seat), self._book.save_error(), scope=seat.snapshot.table)
        signing = box("column", self._preview(), self._book.name_form())
        return box("leaf", listen_and_settings(self), signing, scope="nobody")

    def still(self) -> Node:
        return self.tree

    def _content(self, seat: LocalSeat) -> Node:
        raise NotImplementedError

    def _finished(self, seat: LocalSeat) -> Node:
        hero = faces_at(seat.snapshot, [0], self.say, "hero")
        return stage(hero, heading(self.say("animals.lesson_done")), occasion=seat.snapshot.table)

    def _preview(self) -> Child:
        """Return what shows above the name's field, before a pupil has signed."""
        return None


class ExercisePanel(_WorkPanel):
    """The panel of one exercise. With `shows_key`, the teacher sees its answers below it."""

    def __init__(self, book: WorkbookPanel, name: str, *, shows_key: bool = False) -> None:
        super().__init__(book)
        self._name, self._shows_key = name, shows_key
        self._has_finished_lesson = False
        self._was_solved = self._is_solved()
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
        self._has_finished_lesson &= is_same_pupil
        self._was_solved = self._is_solved()
        now = seat.snapshot.view.exercises[self._name] if seat and is_same_pupil else None
        if seat and isinstance(old, HelpedExercise) and old.card.view == now:
            self._card(seat).text = old.card.text
        self.refresh()

    def follow(self) -> None:
        seat, part = self._book.seat, self._part
        if seat and self._is_solved() and not self._was_solved:
            self._was_solved = True
            self._has_finished_lesson = self._book.is_whole and seat.snapshot.view.is_complete
        if seat and not (isinstance(part, HelpedExercise) and part.shows(seat.snapshot.view)):
            self.refresh()

    def _is_solved(self) -> bool:
        exercises = self._book.seat.snapshot.view.exercises if self._book.seat else {}
        return self._name in exercises and exercises[self._name].solved

    def render(self) -> Node:
        return disabled(super().render()) if self.is_disabled else super().render()

    def still(self) -> Node:
        """Keep the teacher's key too: only a notebook that has the answers in its code shows it."""
        seat = self._book.seat
        if not seat:
            return exercise_still(self.exercise, self)
        return self._leaf(self._card(seat).render(seat.snapshot.view.exercises[self._name]))

    def _helped(self, seat: LocalSeat) -> HelpedExercise:
        if not isinstance(self._part, HelpedExercise):
            view = seat.snapshot.view.exercises[self._name]
            self._part = HelpedExercise(self, seat.send, view)
            if isinstance(view.form, Program):
                self._part.card.run = partial(self._book.code.try_program, view.form)
        return self._part

    def _card(self, seat: LocalSeat) -> ExerciseCard:
        return self._helped(seat).card

    def _content(self, seat: LocalSeat) -> Node:
        finished = self._has_finished_lesson and self._finished(seat)
        return self._leaf(self._helped(seat).render(seat.snapshot.view), finished)

    def _leaf(self, card: Node, finished: Child = None) -> Node:
        key = self._shows_key and answer_key(self._book.with_key(self._name), self.say)
        return box("leaf", listen_and_settings(self), card, finished, key)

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
            self._part.hand_in = (
                partial(self._book.hand_in_from, self) if self._book.is_signed else None
            )
        return box("screen", bar(self._part), self._part.render())


class HandInPanel(_WorkPanel):
    """The panel with the score, and the button that downloads the file to hand in."""

    def _content(self, seat: LocalSeat) -> Node:
        view: LessonView = seat.snapshot.view
        score = self.say("exercises.score", n=view.score, total=view.out_of)
        download = partial(self._book.hand_in_from, self) if self._book.is_signed else None
        hand_in = button(self.say("exercises.hand_in"), download, "primary once", symbol="download")
        done = button(self.say("exercises.next_pupil"), partial(self._book.sign_out_from, self))
        found = self._book.found_work("exercises.next_pupil")
        # A lesson that is whole from the start celebrates under the exercise that ends it.
        finished = view.is_complete and not self._book.is_whole and self._finished(seat)
        top = box("bar", heading(score, style="status"), hand_in, done, listen_and_settings(self))
        return box("leaf", top, found, finished)
