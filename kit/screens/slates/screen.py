"""A pupil's screen in Slates up: the question to answer, then the slate that they hold up."""

from functools import partial

from kit.course.tasks.task import Answer, Blanks, quoted
from kit.games.exercise_moves import Submit
from kit.games.exercise_work import ExerciseView
from kit.games.slates.views import SlatesView
from kit.language import Message
from kit.rules.game import Move
from kit.screens.exercise.card import ExerciseCard, question
from kit.screens.exercise.feedback import Feedback
from kit.screens.projected.answers import with_mark, written
from kit.screens.projected.question import filled_rows, fitted
from kit.tables.seats import Reply, Seat
from kit.ui.nodes import Child, Node, box, button, icon, node, words
from kit.ui.panel import Panel
from kit.ui.screen import Screen


class SlatesScreen(Screen[SlatesView]):
    """While a pupil changes their answer, the last one that they held up still counts."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self._parts: tuple[ExerciseCard, Feedback] | None = None
        self._is_changing = False

    def status(self) -> Child:
        return node("b", "", self.say("slates_up.title"))

    def on_rewind(self) -> None:
        self.close()

    def close(self) -> None:
        self._parts = None

    def render(self) -> Node:
        view = self.view
        if (exercise := view.exercise) is None:
            return box("middle", words(self.say("join.listen")))
        card, feedback = self._parts_for(exercise)
        # It follows every view, so that it can tell when the mark arrives.
        verdict = feedback.render(exercise, exercise.result, None)
        if view.answer is None or (self._is_changing and view.stage == "writing"):
            is_late = view.stage != "writing"
            card.checking = None if is_late else ("slates.hold_up", "up")
            card.note = self._said("eye", "slates.finish") if is_late else None
            shown, step = card.render(exercise), "writing"
        else:
            shown, step = self._held_up(exercise, view.answer, verdict), "held up"
        return box("lesson own-slate", shown, scope=f"{exercise.name} {step}")

    def _parts_for(self, exercise: ExerciseView) -> tuple[ExerciseCard, Feedback]:
        if not (self._parts and self._parts[0].view.name == exercise.name):
            card = ExerciseCard(self.panel, self._send, exercise)
            self._parts, self._is_changing = (card, Feedback(self.panel, exercise)), False
        return self._parts

    def _send(self, move: Move, reply: Reply) -> None:
        def held_up(refusal: Message | None) -> None:
            self._is_changing = self._is_changing and refusal is not None
            reply(refusal)

        self.seat.send(move, held_up if isinstance(move, Submit) else reply)

    def _held_up(self, exercise: ExerciseView, answer: Answer, verdict: Node) -> Node:
        view, say, form, result = self.view, self.say, exercise.form, exercise.result
        if isinstance(form, Blanks):
            chalked: Child = box("column", filled_rows(form, answer, say))
        else:
            chalked = written(form, answer, say)
        ok = result.ok if result is not None and exercise.is_marked else None
        slate = with_mark(fitted("big-slate", chalked), ok, say)
        if result is None or result.reasons == (quoted(""),):  # A plain vote has no outcome.
            verdict = box("feedback", self._waiting(), role="status")
        change = view.stage == "writing" and button(
            say("slates.change"), partial(setattr, self, "_is_changing", True), symbol="erase"
        )
        body = box("answering", slate, box("aside", box("row checking", change), verdict))
        style = "exercise young" if exercise.is_young else "exercise"
        return box(style, question(exercise, self.panel), body, key=f"held up {exercise.name}")

    def _waiting(self) -> Node:
        if self.view.stage == "writing":
            return self._said("open_hand", "slates.is_up")
        return self._said("eye", "slates.kept" if self.view.is_late else "slates.look")

    def _said(self, symbol: str, code: str) -> Node:
        return box("said", icon(symbol), words(self.say(code)))
