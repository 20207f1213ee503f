"""The rules of Slates up, as a game for one seat that follows the teacher."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from kit.course.skills.judging import judge
from kit.games.asking import STAGES, Asking, Stage
from kit.games.exercise_moves import (
    Submit,
    Submitted,
    Worked,
    WorkOn,
    decide_work,
    notes_on_result,
    work_after,
)
from kit.games.exercise_work import exercise_view, fresh_work
from kit.games.slates.views import Given, SlatesState, SlatesView
from kit.rules.game import Event, Move, Note, Refusal, Viewer, require
from kit.rules.solo_game import SoloGame


class SlatesOptions(Struct, frozen=True):
    """Nothing is known beforehand: the questions come as events."""


class Follow(Move, frozen=True):
    """The teacher brings a slate to the class's question and stage. It never goes back."""

    asking: Asking


class Asked(Event, frozen=True, tag="Asked"):
    """The slate was wiped for a new question."""

    asking: Asking


class Revealed(Event, frozen=True, tag="Revealed"):
    """The teacher turned the slates over, or marked them."""

    stage: Stage


SlatesEvent = Asked | Revealed | Worked | Submitted


class SlatesGame(SoloGame[SlatesOptions, SlatesState, SlatesView]):
    """One device's questions in a sitting. An exercise's name is its question's number.

    An answer is judged when it is held up, so that an unreadable one is refused at once. A pupil
    with no slate up at the turn may still finish, for their own mark alone.
    """

    name = "slates"
    options_type = SlatesOptions
    move_type = Follow | WorkOn | Submit
    event_type = SlatesEvent
    view_type = SlatesView
    teacher_only = (Follow,)
    slow_moves = (Submit,)

    def begin(self, options: SlatesOptions) -> SlatesState:
        return SlatesState()

    def judge(self, state: SlatesState, move: Follow | WorkOn | Submit) -> list[Event]:
        asking = state.asking
        if isinstance(move, Follow):
            return _catch_up(asking, move.asking)
        if asking is None or move.exercise != str(asking.number):
            raise Refusal("slates.next_question")
        require(asking.stage == "writing" or state.given is None, "slates.too_late")
        exercise = replace(asking.question.exercise, name=move.exercise)
        if isinstance(move, WorkOn):
            return [decide_work(exercise, state.work, move, asking.language)]
        answer = state.work.answer(move.text)
        if state.given and state.given.answer == answer:
            return []
        result = judge(asking.question, answer, asking.language)
        return [Submitted(move.exercise, move.text, result)]

    def apply(self, state: SlatesState, event: SlatesEvent) -> SlatesState:
        if isinstance(event, Asked):
            work = fresh_work(event.asking.question.exercise)
            return replace(state, asking=event.asking, work=work, given=None)
        if state.asking is None:
            raise ValueError("No question has been asked.")
        if isinstance(event, Revealed):
            return replace(state, asking=replace(state.asking, stage=event.stage))
        if isinstance(event, Worked):
            return replace(state, work=work_after(state.work, event))
        given = Given(state.work.answer(event.text), event.result, state.asking.stage != "writing")
        return replace(state, work=replace(state.work, text=event.text), given=given)

    def view(self, state: SlatesState, viewer: Viewer) -> SlatesView:
        if (asking := state.asking) is None:
            return SlatesView()
        exercise = replace(asking.question.exercise, name=str(asking.number), hints=())
        shown = exercise_view(exercise, state.work, asking.is_young)
        if (given := state.given) is None:
            return SlatesView(shown, asking.stage)
        if asking.stage == "marked":
            shown = replace(shown, result=given.result, solved=given.result.ok)
        return SlatesView(shown, asking.stage, given.answer, given.is_late)

    def notes_on(self, state: SlatesState, events: Iterable[Event]) -> Iterator[Note]:
        """Note a mistake at the marking, since until then it can be changed, and is a secret."""
        is_marking = any(isinstance(each, Revealed) and each.stage == "marked" for each in events)
        if is_marking and state.shown:
            yield from notes_on_result(state.shown.result)


def _catch_up(own: Asking | None, wanted: Asking) -> list[Event]:
    if own is None or own.number < wanted.number:
        return [Asked(wanted)]
    is_behind = STAGES.index(own.stage) < STAGES.index(wanted.stage)
    return [Revealed(wanted.stage)] if own.number == wanted.number and is_behind else []
