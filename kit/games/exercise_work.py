"""A pupil's work on one exercise, and their view of it."""

from msgspec import Struct
from msgspec.structs import replace

from kit.course.figures import Figure
from kit.course.lesson import Exercise
from kit.course.tasks.sums import LayTiles
from kit.course.tasks.task import Answer, Form, MatForm, Result, SlateForm
from kit.rules.drawing import sketch
from kit.rules.drawing.sketch import Sketch, SketchView
from kit.rules.history import History
from kit.rules.sums.layout import Layout
from kit.rules.sums.layout_view import LayoutView, view_of

_MISSES = 2


class ExerciseWork(Struct, frozen=True):
    """A pupil's work on one exercise. Once `solved`, it stays so, and its tries are final."""

    layout: Layout = Layout()
    sketch: Sketch = sketch.BLANK
    text: str = ""
    result: Result | None = None  # It lasts until the work changes.
    solved: bool = False
    tries: int = 0
    hints: int = 0

    def answer(self, text: str) -> Answer:
        return Answer(text, self.layout.board, self.sketch.now)

    def has_verdict_on(self, text: str) -> bool:
        """Tell whether an answer's verdict is still on show, so that it is no new try."""
        return self.result is not None and self.text == text


class ExerciseView(Struct, frozen=True, tag="ExerciseView", tag_field="step", omit_defaults=True):
    """An exercise as a pupil sees it: without its answer, and with only the hints taken."""

    name: str
    question: str
    form: Form
    is_marked: bool
    picture: Figure | None
    hints: tuple[str, ...]
    hints_left: int
    text: str
    result: Result | None
    solved: bool
    tries: int
    layout: LayoutView | None = None
    sketch: SketchView | None = None
    is_young: bool = False

    @property
    def is_stuck(self) -> bool:
        """Whether it has been missed often enough for help to be offered."""
        return self.tries >= _MISSES and not self.solved


def fresh_work(exercise: Exercise) -> ExerciseWork:
    if isinstance(form := exercise.task.form, MatForm):
        return ExerciseWork(Layout(form.rack, History(form.board)))
    return ExerciseWork()


def exercise_view(exercise: Exercise, work: ExerciseWork, is_young: bool = False) -> ExerciseView:
    task, form = exercise.task, exercise.task.form
    return ExerciseView(
        name=exercise.name,
        question=exercise.question,
        form=form,
        is_marked=exercise.is_marked,
        picture=exercise.picture,
        hints=exercise.hints[: work.hints],
        hints_left=len(exercise.hints) - work.hints,
        text=work.text,
        result=work.result,
        solved=work.solved,
        tries=work.tries,
        layout=_layout_view(task, work) if isinstance(task, LayTiles) else None,
        sketch=sketch.view_of(work.sketch, form.slate_options)
        if isinstance(form, SlateForm)
        else None,
        is_young=is_young,
    )


def _layout_view(task: LayTiles, work: ExerciseWork) -> LayoutView:
    """Return an exercise's tiles, marked only after a check so that shuffling cannot solve it."""
    view, start = view_of(work.layout, None if work.result is None else task.rules), task.tiles
    gaps = tuple(cell for cell in start.gaps if cell not in view.board.cells)
    return replace(view, fixed=tuple(start.board.cells) if start.pinned else (), gaps=gaps)
