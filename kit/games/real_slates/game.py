"""The rules of Slates up with real slates: each question, its answer, then its likely mistakes."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic, similar_question
from kit.course.skills.question import Question
from kit.rules.game import (
    TEACHER,
    Actor,
    Context,
    Ended,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Tick,
    Viewer,
    require,
)

MOST_QUESTIONS = 60
MOST_SECONDS = 600

Stage = Literal["question", "answer", "mistakes"]


class RealSlatesOptions(Struct, frozen=True):
    """A series of questions, what it is about, and the time for each if there is a timer."""

    topic: Topic
    questions: tuple[Question, ...]
    language: str = "en"
    seconds: int | None = None


class GoTo(Move, frozen=True):
    """Show a stage of the question at this place, from 0. The place after the last ends it all."""

    place: int
    stage: Stage = "question"


class AskSimilar(Move, frozen=True):
    """Follow the question at this place with a like one, on which a `mistake` would show again."""

    place: int
    mistake: str = ""


class Shown(Event, frozen=True, tag="Shown"):
    """This stage of this question came up."""

    place: int
    stage: Stage = "question"


class Added(Event, frozen=True, tag="Added"):
    """A question was put after the one on show."""

    question: Question


class TimeUp(Event, frozen=True, tag="TimeUp"):
    """The time to write an answer ran out."""


class RealSlatesState(GameState, frozen=True):
    """The series, with any similar questions, and what is on show. The timer runs out at `due`."""

    options: RealSlatesOptions
    questions: tuple[Question, ...]
    place: int = 0
    stage: Stage = "question"
    due: float | None = None
    is_time_up: bool = False


class RealSlatesView(Struct, frozen=True, kw_only=True):
    """What is on show. It holds the key, since the only screen is the teacher's."""

    question: Question
    language: str
    place: int
    count: int
    stage: Stage
    due: float | None
    is_time_up: bool
    skills: tuple[str, ...]  # Those that have been asked so far.


class RealSlates(Game[RealSlatesOptions, RealSlatesState, RealSlatesView]):
    """Slates up with real slates. Its one seat is the class, and the teacher makes every move."""

    name = "real_slates"
    options_type = RealSlatesOptions
    move_type = GoTo | AskSimilar
    event_type = Shown | Added | TimeUp
    view_type = RealSlatesView

    def start(self, options: RealSlatesOptions, players: int) -> RealSlatesState:
        require(players == 1, "real_slates.one_class")
        check_series(len(options.questions), options.seconds)
        return RealSlatesState(options, options.questions, due=options.seconds)

    def due(self, state: RealSlatesState) -> float | None:
        return state.due

    def decide(
        self, state: RealSlatesState, actor: Actor, move: Move, context: Context
    ) -> list[Event]:
        if isinstance(move, Tick):
            return [TimeUp()]
        require(actor == TEACHER, "game.not_yours")
        if isinstance(move, AskSimilar):
            return [Added(_similar(state, move, context)), Shown(state.place + 1)]
        assert isinstance(move, GoTo)
        is_near = move.place >= 0 and abs(move.place - state.place) <= 1
        require(is_near, "game.not_now")
        if move.place == len(state.questions):
            return self.stop(state, "played", context)
        is_on_show = (move.place, move.stage) == (state.place, state.stage)
        return [] if is_on_show else [Shown(move.place, move.stage)]

    def stop(self, state: RealSlatesState, how: str, context: Context) -> list[Event]:
        return [Ended(Outcome((), (0,), how))]

    def apply(self, state: RealSlatesState, event: Shown | Added | TimeUp) -> RealSlatesState:
        match event:
            case Shown(place, stage):
                seconds = state.options.seconds if stage == "question" else None
                due = seconds and event.at + seconds
                return replace(state, place=place, stage=stage, due=due, is_time_up=False)
            case Added(question):
                questions, after = state.questions, state.place + 1
                return replace(state, questions=(*questions[:after], question, *questions[after:]))
        return replace(state, due=None, is_time_up=True)

    def view(self, state: RealSlatesState, viewer: Viewer) -> RealSlatesView:
        asked = state.questions[: state.place + 1]
        return RealSlatesView(
            question=state.questions[state.place],
            language=state.options.language,
            place=state.place,
            count=len(state.questions),
            stage=state.stage,
            due=state.due,
            is_time_up=state.is_time_up,
            skills=tuple(dict.fromkeys(question.skill for question in asked)),
        )


def check_series(questions: int, seconds: int | None) -> None:
    require(1 <= questions <= MOST_QUESTIONS, "real_slates.how_many", limit=MOST_QUESTIONS)
    is_timely = seconds is None or 1 <= seconds <= MOST_SECONDS
    require(is_timely, "real_slates.how_long", limit=MOST_SECONDS)


def _similar(state: RealSlatesState, move: AskSimilar, context: Context) -> Question:
    question, language = state.questions[state.place], state.options.language
    require(move.place == state.place and question.skill in SKILLS, "game.not_now")
    check_series(len(state.questions) + 1, None)
    return similar_question(question, state.questions, context.random, language, move.mistake)
