"""The moves and events of work on one exercise, in any game that sets exercises."""

from collections.abc import Iterator

from msgspec.structs import replace

from kit.course.lesson import Exercise
from kit.course.tasks.task import MatForm, Result, SlateForm
from kit.games.exercise_work import ExerciseWork
from kit.rules.drawing import sketch
from kit.rules.drawing.sketch import Edit, Sketched
from kit.rules.game import Event, Move, Note, Refusal, require
from kit.rules.sums.layout import Arrange, Laid, arrange


class WorkOn(Move, frozen=True):
    """Move tiles, or draw, in an exercise."""

    exercise: str
    gesture: Arrange | Edit


class Submit(Move, frozen=True):
    """Have an exercise checked: this text, or the tiles or the drawing as they stand."""

    exercise: str
    text: str = ""


class TakeHint(Move, frozen=True):
    """Ask for an exercise's next hint."""

    exercise: str


class Worked(Event, frozen=True, tag="Worked"):
    """An exercise's tiles or drawing changed."""

    exercise: str
    change: Laid | Sketched


class Submitted(Event, frozen=True, tag="Submitted"):
    """An answer was judged."""

    exercise: str
    text: str
    result: Result


class HintTaken(Event, frozen=True, tag="HintTaken"):
    """The pupil took one more of an exercise's hints."""

    exercise: str


ExerciseEvent = Worked | Submitted | HintTaken


def decide_work(
    exercise: Exercise, work: ExerciseWork, move: WorkOn | Submit | TakeHint, language: str
) -> Event:
    if isinstance(move, WorkOn):
        return Worked(exercise.name, _change(exercise, work, move.gesture))
    if isinstance(move, TakeHint):
        require(work.hints < len(exercise.hints), "coach.hints_used_up")
        return HintTaken(exercise.name)
    require(exercise.is_marked or not work.solved, "exercises.predicted")
    return Submitted(exercise.name, move.text, exercise.judge(work.answer(move.text), language))


def _change(exercise: Exercise, work: ExerciseWork, gesture: Move) -> Laid | Sketched:
    form = exercise.task.form
    if isinstance(form, SlateForm) and isinstance(gesture, Edit):
        return sketch.edit(work.sketch, 0, gesture, form.slate_options)
    if isinstance(form, MatForm) and isinstance(gesture, Arrange):
        laid = arrange(work.layout, 0, gesture)
        require(not form.pinned or form.board.cells.keys().isdisjoint(laid.lifted), "puzzles.fixed")
        return laid
    raise Refusal("game.not_now")


def work_after(work: ExerciseWork, event: ExerciseEvent) -> ExerciseWork:
    if isinstance(event, HintTaken):
        return replace(work, hints=work.hints + 1)
    if isinstance(event, Submitted):
        solved, tries = work.solved or event.result.ok, work.tries + (not work.solved)
        return replace(work, text=event.text, result=event.result, solved=solved, tries=tries)
    if isinstance(event.change, Laid):
        return replace(work, layout=work.layout.after(event.change), result=None)
    return replace(work, sketch=sketch.after(work.sketch, event.change), result=None)


def notes_on_work(work: ExerciseWork, event: ExerciseEvent) -> Iterator[Note]:
    """Note a hint or a mistake, for the desk and the report. The event has led to this work."""
    if isinstance(event, HintTaken):
        yield Note("hint", 0, {"rung": work.hints})
    elif isinstance(event, Submitted):
        yield from notes_on_result(event.result)


def notes_on_result(result: Result) -> Iterator[Note]:
    if result.line and not result.ok:
        yield Note("mistake", 0, {"line": result.line, "code": result.mistake, "when": "called"})
