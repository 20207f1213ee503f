"""The rules of a series: one question at a time, of which the first try counts."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from kit.course.progress.like_questions import latest_mistake, wants_another
from kit.course.skills.judging import judge, line_of, worked_answer
from kit.course.skills.question import Question
from kit.course.skills.unasked import unasked_question
from kit.course.tasks.task import Blanks, Result
from kit.games.exercise_moves import (
    ExerciseEvent,
    Submit,
    Submitted,
    TakeHint,
    WorkOn,
    decide_work,
    notes_on_work,
    work_after,
)
from kit.games.today.state import Asked, FirstTry, TodayOptions, TodayState, ask
from kit.games.today.views import TodayView, view_of
from kit.rules.game import (
    Actor,
    Context,
    Ended,
    Event,
    Move,
    Note,
    Outcome,
    Viewer,
    require,
    stamped,
)
from kit.rules.solo_game import SoloGame

SECONDS = 600  # After so much play, the next question is the ending.
TRIES = 2  # Misses before the answer is shown.


class ShowMe(Move, frozen=True):
    """Give a question up, and be shown its answer."""

    exercise: str


class GoOn(Move, frozen=True):
    """Leave a question that is solved or shown, or leave the ending as it stands."""

    exercise: str


class AnswerShown(Event, frozen=True, tag="AnswerShown"):
    """The question in hand was worked through for the pupil."""

    worked: Result


class WentOn(Event, frozen=True, tag="WentOn"):
    """The step at this place came up or, for the step that was missed, a question like it."""

    place: int
    again: Question | None = None


TodayMove = WorkOn | Submit | TakeHint | ShowMe | GoOn
TodayEvent = ExerciseEvent | AnswerShown | WentOn


class TodayGame(SoloGame[TodayOptions, TodayState, TodayView]):
    """A series for one seat. It has no winner, and its score is the right first tries."""

    name = "today"
    options_type = TodayOptions
    move_type = TodayMove
    event_type = TodayEvent
    view_type = TodayView

    def begin(self, options: TodayOptions) -> TodayState:
        return TodayState(options, (ask(options, 0),))

    def decide(
        self, state: TodayState, actor: Actor, move: Move, context: Context
    ) -> Iterable[Event]:
        events = list(stamped(super().decide(state, actor, move, context), context.now))
        after = self.after(state, events)
        current = after.current
        if not (isinstance(move, TodayMove) and move.exercise == current.name):
            return events
        # A typed answer that is right needs no second press. Tiles and drawings stay to be seen.
        is_typed = isinstance(current.exercise.task.form, Blanks) and not state.is_at_ending
        if isinstance(move, GoOn) or (is_typed and current.work.solved):
            return [*events, *self._going_on(after, context)]
        return events

    def judge(self, state: TodayState, move: TodayMove) -> list[Event]:
        current, language = state.current, state.options.language
        if move.exercise != current.name:
            return []  # A second tap, which came after its question had gone.
        if isinstance(move, GoOn):
            require(current.is_settled or state.is_at_ending, "game.not_now")
            return []
        if current.is_settled:
            return []
        if isinstance(move, ShowMe):
            require(not state.is_at_ending, "game.not_now")
            return [AnswerShown(worked_answer(current.question, language))]
        if isinstance(move, Submit):
            return _check(state, move.text)
        return [decide_work(current.exercise, current.work, move, language)]

    def _going_on(self, state: TodayState, context: Context) -> list[Event]:
        current = state.current
        if state.is_at_ending:
            return self.finish(state, "played")
        if state.played_by(context.now) >= SECONDS:
            return [WentOn(len(state.options.steps))]
        if (tries := state.tries_at_this_step) and wants_another(tries):
            return [WentOn(current.place, _one_like_it(state, context.random))]
        return [WentOn(current.place + 1)]

    def finish(self, state: TodayState, how: str) -> list[Event]:
        return [Ended(Outcome((), (sum(first.ok for _, first in state.tried),), how))]

    def apply(self, state: TodayState, event: TodayEvent) -> TodayState:
        state = replace(state, played=state.played_by(event.at), latest=event.at)
        if isinstance(event, WentOn):
            repeat = state.current.repeat + 1 if event.again else 0
            asked = ask(state.options, event.place, event.again, repeat)
            return replace(state, asked=(*state.asked, asked))
        return replace(state, asked=(*state.asked[:-1], _after(state.current, event)))

    def view(self, state: TodayState, viewer: Viewer) -> TodayView:
        return view_of(state)

    def notes_on(self, state: TodayState, events: Iterable[Event]) -> Iterator[Note]:
        for event in events:
            if isinstance(event, ExerciseEvent):
                yield from notes_on_work(state.current.work, event)


def _check(state: TodayState, text: str) -> list[Event]:
    current, language = state.current, state.options.language
    question, work = current.question, current.work
    if work.has_verdict_on(text):
        return []
    answer = work.answer(text)
    if result := judge(question, answer, language):
        result = replace(result, line=line_of(question, answer, language))
    submitted = Submitted(current.name, text, result)
    if result.ok or state.is_at_ending or work.tries + 1 < TRIES:
        return [submitted]
    return [submitted, AnswerShown(worked_answer(question, language))]


def _one_like_it(state: TodayState, random: Random) -> Question:
    """Make a question on which the mistake just seen would show again."""
    options, missed = state.options, state.current.question
    known = [step.question for step in options.steps] + [each.question for each in state.asked]
    mistake = latest_mistake(state.tries_at_this_step)
    return unasked_question(missed.skill, missed.level, known, random, options.language, mistake)


def _after(asked: Asked, event: ExerciseEvent | AnswerShown) -> Asked:
    hints = asked.work.hints
    if isinstance(event, AnswerShown):
        return replace(asked, worked=event.worked, first=asked.first or FirstTry(False, hints))
    if isinstance(event, Submitted) and not asked.first:
        result = event.result
        asked = replace(asked, first=FirstTry(result.ok, hints, result.line, result.mistake))
    return replace(asked, work=work_after(asked.work, event))
