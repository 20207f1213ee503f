"""The teacher's screen, on the projector, while pupils answer on real slates."""

from typing import NamedTuple

from kit.course.skills.catalogue import SKILLS
from kit.course.skills.judging import likely_mistakes, worked_answer
from kit.course.skills.question import Question
from kit.course.tasks.task import Result
from kit.games.real_slates.game import AskSimilar, GoTo, RealSlatesView
from kit.games.slates.grouping import AnswerGroup
from kit.rules.game import Move
from kit.screens.projected.class_answers import MOST_EXPLAINED, marked_answers
from kit.screens.projected.question import big_question, fitted, question_heading
from kit.tables.seats import Seat
from kit.tables.worker import LOADER
from kit.ui.deferred import Deferred
from kit.ui.nodes import Child, Node, box, heading, node, words
from kit.ui.panel import Panel
from kit.ui.screen import Screen
from kit.ui.sound_cue import SoundCue


class _Explained(NamedTuple):
    """A question with its working, and the answers that its wrong methods give."""

    question: Question
    worked: Result
    mistakes: tuple[AnswerGroup, ...]


class RealSlatesScreen(Screen[RealSlatesView]):
    """Shows a question, its answer, then its likely mistakes. One large button always leads on."""

    def __init__(self, panel: Panel, seat: Seat) -> None:
        super().__init__(panel, seat)
        self._explain = Deferred[_Explained | None](panel, LOADER, _explain, None)
        self._call = SoundCue(panel)

    def status(self) -> Child:
        view, say = self.view, self.say
        if self.snapshot.outcome:
            return say("menu.game.real_slates")
        return words(say("real_slates.place", n=view.place + 1, total=view.count))

    def render(self) -> Node:
        view = self.view
        if self.snapshot.outcome:
            return self.ending(self._summary(), None)
        self._call.follow(view.is_time_up, "call" if view.is_time_up else None)
        # It is asked for with the question, so that it is ready in time.
        explained = self._explain(view.question, view.language)
        explained = explained if explained and explained.question == view.question else None
        return box(
            "real-slates",
            box("blackboard", self._board(explained)),
            box("way-on", self._buttons(explained)),
            scope=f"{view.place} {view.stage}",
        )

    def _board(self, explained: _Explained | None) -> Child:
        view, say, exercise = self.view, self.say, self.view.question.exercise
        if view.stage == "question":
            return self._time_left(), big_question(exercise, say)
        key = exercise.key.answer if exercise.key else None
        if view.stage == "answer" or not explained:
            return big_question(exercise, say, key)
        answers = marked_answers(exercise, explained.mistakes, explained.worked, say)
        return box("above", question_heading(exercise, say, key)), answers

    def _time_left(self) -> Child:
        if self.view.is_time_up:
            call = node("b", "method", self.say("real_slates.up"))
            return box("above", fitted("recalled", call), role="status")
        timer = self.countdown(self.view.due)
        return timer and box("above", fitted("recalled", timer))

    def _buttons(self, explained: _Explained | None) -> Child:
        view = self.view
        mistake = explained.mistakes[0].result.mistake if explained and explained.mistakes else ""
        similar = AskSimilar(view.place, mistake)
        has_similar = view.stage != "question" and view.question.skill in SKILLS
        label, symbol, move = self._way_on(bool(mistake or not explained))
        return (
            self.move_button("exercises.back", self._way_back(), "tool", symbol="back"),
            has_similar and self.move_button("slates_up.similar", similar, symbol="redo"),
            self.move_button(label, move, "primary", key="go on", symbol=symbol),
        )

    def _way_on(self, has_mistakes: bool) -> tuple[str, str, Move]:
        """Return the large button's label, symbol and move."""
        place = self.view.place
        match self.view.stage:
            case "question":
                return "real_slates.answer", "eye", GoTo(place, "answer")
            case "answer":
                label = "real_slates.mistakes" if has_mistakes else "real_slates.working"
                return label, "hint", GoTo(place, "mistakes")
        if place + 1 < self.view.count:
            return "slates_up.next", "next", GoTo(place + 1)
        return "real_slates.finish", "flag", GoTo(place + 1)

    def _way_back(self) -> Move | None:
        place = self.view.place
        match self.view.stage:
            case "mistakes":
                return GoTo(place, "answer")
            case "answer":
                return GoTo(place)
        return GoTo(place - 1, "mistakes") if place else None

    def _summary(self) -> Child:
        view, say = self.view, self.say
        names = tuple(SKILLS[code].name for code in view.skills if code in SKILLS)
        done = say("real_slates.done", n=view.place + 1)
        return heading(done), words(" · ".join(map(say, names)))

    def seats_here(self) -> tuple[int, ...]:
        return ()

    def is_celebrated(self) -> bool:
        return bool(self.snapshot.outcome and self.snapshot.outcome.how == "played")


def _explain(question: Question, language: str) -> _Explained:
    worked = worked_answer(question, language)
    most = MOST_EXPLAINED - (len(worked.steps) > 1)  # A long working takes the room of one.
    mistakes = likely_mistakes(question, language)[:most]
    return _Explained(question, worked, tuple(AnswerGroup(*each, ()) for each in mistakes))
