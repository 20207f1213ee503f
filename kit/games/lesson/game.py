"""The rules of a lesson, run as a game for one seat."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from kit.course.helping_hand import extras_of, helping_hand_of
from kit.course.lesson import Lesson
from kit.games.exercise_moves import (
    ExerciseEvent,
    Submit,
    TakeHint,
    WorkOn,
    decide_work,
    notes_on_work,
    work_after,
)
from kit.games.exercise_work import fresh_work
from kit.games.lesson.views import LessonState, LessonView, pages_of
from kit.rules.game import Ended, Event, Move, Note, Outcome, Refusal, Viewer, require
from kit.rules.solo_game import SoloGame
from kit.rules.young import is_young_lesson


class TurnTo(Move, frozen=True):
    """Open a page, counted from 0."""

    page: int


class Hold(Move, frozen=True):
    """The teacher holds the pupil on a page, or with None lets them turn the pages again."""

    page: int | None


class HandIn(Move, frozen=True):
    """Hand the lesson in, which ends it."""


class Turned(Event, frozen=True, tag="Turned"):
    """The pupil or the teacher opened another page."""

    page: int


class Held(Event, frozen=True, tag="Held"):
    """The teacher began or ceased to turn the pages."""

    is_held: bool


class LessonGame(SoloGame[Lesson, LessonState, LessonView]):
    """A lesson as a game: exercises are tried in any order, and each one solved scores 1."""

    name = "lesson"
    options_type = Lesson
    move_type = WorkOn | Submit | TakeHint | TurnTo | Hold | HandIn
    event_type = ExerciseEvent | Turned | Held
    view_type = LessonView
    teacher_moves = (TurnTo,)
    teacher_only = (Hold,)
    slow_moves = (Submit,)

    def begin(self, options: Lesson) -> LessonState:
        return LessonState(options, {name: fresh_work(e) for name, e in options.exercises.items()})

    def judge(self, state: LessonState, move: Move) -> list[Event]:
        match move:
            case WorkOn() | Submit() | TakeHint():
                require(move.exercise in state.works, "exercises.unknown", name=move.exercise[:40])
                exercise, work = state.lesson.exercises[move.exercise], state.works[move.exercise]
                require(exercise.is_marked or not state.is_held, "slates.vote_together")
                if isinstance(move, Submit) and work.has_verdict_on(move.text):
                    return []
                return [decide_work(exercise, work, move, state.lesson.language)]
            case Hold(None):
                return [Held(False)]
            case Hold(int(page)):
                require(0 <= page < len(state.lesson.pages), "game.not_now")
                return [Turned(page), Held(True)]
            case _ if state.is_held:
                raise Refusal("slates.held_page")
            case TurnTo(page):
                require(0 <= page <= len(state.lesson.pages), "game.not_now")
                return [Turned(page)]
        return self.finish(state, "played")

    def finish(self, state: LessonState, how: str) -> list[Event]:
        return [Ended(Outcome((), (state.score,), how))]

    def apply(self, state: LessonState, event: ExerciseEvent | Turned | Held) -> LessonState:
        if isinstance(event, Held):
            return replace(state, is_held=event.is_held)
        if isinstance(event, Turned):
            return replace(state, page=event.page)
        work = work_after(state.works[event.exercise], event)
        return replace(state, works=state.works | {event.exercise: work})

    def view(self, state: LessonState, viewer: Viewer) -> LessonView:
        lesson, pages = state.lesson, tuple(pages_of(state))
        out_of = sum(exercise.is_marked for exercise in lesson.exercises.values())
        return LessonView(
            lesson.title,
            pages,
            state.page,
            state.score,
            out_of,
            is_young_lesson(lesson.ages),
            helping_hand_of(lesson),
            extras_of(lesson),
            state.is_held,
        )

    def notes_on(self, state: LessonState, events: Iterable[Event]) -> Iterator[Note]:
        """Return notes of the hints taken and the mistakes made, for the desk and the report."""
        for event in events:
            if isinstance(event, ExerciseEvent):
                yield from notes_on_work(state.works[event.exercise], event)
