"""Shows a question as large as its place allows."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from msgspec.structs import replace

from kit.coach.mistakes import Columns
from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Blank, Blanks, Form, MatForm, Option, SlateForm
from kit.formulas import read_label, read_row
from kit.language import Translator
from kit.rules.sums.board import Board
from kit.screens.exercise.pictures import figure_node
from kit.screens.exercise.prose import prose
from kit.screens.projected.answers import in_blanks
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, box, node

_RACK_ROW = 10


def fitted(style: str, *contents: Child) -> Node:
    """Make a box whose contents the browser writes as large as will fit: nobody scrolls a wall."""
    return box(f"fitted {style}", box("contents", contents))


def big_question(exercise: Exercise, say: Translator, answer: Answer | None = None) -> Node:
    """Show a question on a large slate, with its `answer` chalked in if one is given."""
    text = _wording(exercise), filled_rows(exercise.task.form, answer, say)
    return big_slate(text, list(_figures(exercise, answer)), say)


def big_slate(text: Child, figures: Sequence[Figure], say: Translator) -> Node:
    """Make a large slate. A tall figure stands beside the text, and any other under it."""
    style = (
        "big-slate beside" if any(isinstance(f, Chalk | Columns) for f in figures) else "big-slate"
    )
    shown = figures and box("figures", (figure_node(each, say) for each in figures))
    return fitted(style, box("column", text), shown)


def question_heading(exercise: Exercise, say: Translator, answer: Answer | None = None) -> Node:
    """Recall a question above its answers: its words and its sum, with no picture or options."""
    rows = has_sum(exercise) and filled_rows(exercise.task.form, answer, say, offers=False)
    return fitted("recalled", _wording(exercise), rows)


def has_sum(exercise: Exercise) -> bool:
    """Tell whether an exercise has something written beside its blanks."""
    form = exercise.task.form
    return isinstance(form, Blanks) and any(isinstance(p, str) for row in form.rows for p in row)


def _wording(exercise: Exercise) -> Node:
    return box("wording lesser" if has_sum(exercise) else "wording", prose(exercise.question))


def _figures(exercise: Exercise, answer: Answer | None) -> Iterator[Figure]:
    form = exercise.task.form
    if exercise.picture:
        yield exercise.picture
    if isinstance(form, SlateForm):
        on: Chalk = replace(form.backdrop, drawing=answer.drawing) if answer else form.backdrop
        if on.drawing or on.given or on.dashed or on.points or on.axes:
            yield on
    elif isinstance(form, MatForm) and answer:
        yield Grid(answer.board)
    elif isinstance(form, MatForm):
        if form.board or form.gaps:
            yield Grid(form.board, form.gaps)
        if form.rack:
            cells = {(n % _RACK_ROW, n // _RACK_ROW): face for n, face in enumerate(form.rack)}
            yield Grid(Board.from_cells(cells))


def filled_rows(
    form: Form, answer: Answer | None, say: Translator, offers: bool = True
) -> Iterator[Node]:
    """Yield the rows of a form. A blank that stands alone is left out until it is filled."""
    if not isinstance(form, Blanks):
        return
    filled: Iterator[Child] = in_blanks(form, answer, say) if answer else repeat(None)

    def show(piece: str | Blank, row: tuple[str | Blank, ...]) -> Child:
        if isinstance(piece, str):
            return node("span", "", typeset(read_row(piece, row)))
        if given := next(filled, None):
            return node("b", "gap filled", given)
        if len(row) > 1:
            return node("b", "gap", "?")
        return (
            offers
            and piece.options
            and box("alternatives", (_option(o, say) for o in piece.options))
        )

    for row in form.rows:
        shown = box("sum", (show(piece, row) for piece in row))
        if shown.children:
            yield shown


def _option(option: Option, say: Translator) -> Node:
    label = typeset(read_label(option.label, say))
    return box("", figure_node(option.picture, say), node("span", "", label))
