"""The Markdown that shows an exercise in a notebook, with no widget and never its key."""

from collections.abc import Iterable, Iterator

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Exercise
from kit.course.tasks.task import Blank, Blanks, Form, MatForm, SlateForm
from kit.formulas import markdown_of, read_label, read_row, with_safe_dollars
from kit.language import Translator, current_language
from kit.pictures.figures import figure_scene
from kit.pictures.svg import address_of, svg_of
from kit.pictures.tiles import localised
from kit.rules.sums.board import Board

_SLATE_PIXELS, _WIDEST = 260, 700


def exercise_markdown(exercise: Exercise) -> str:
    """Write the question, its picture, and what a pupil starts from."""
    question = with_safe_dollars(exercise.question).replace("\n- ", "\n\n- ", 1)
    blocks = question, _image(exercise.picture), *_form(exercise.task.form)
    return "\n\n".join(filter(None, blocks))


def _form(form: Form) -> Iterator[str]:
    if isinstance(form, Blanks):
        yield from (" ".join(_piece(piece, row) for piece in row) for row in form.rows)
    elif isinstance(form, SlateForm):
        yield _image(form.backdrop)
    elif isinstance(form, MatForm):
        rack = Board.from_cells({(x, 0): face for x, face in enumerate(form.rack)})
        grids = Grid(form.board, form.gaps), Grid(rack)
        yield from (_image(grid) for grid in grids if grid.board or grid.gaps)
    else:
        yield markdown_of([f"def {form.name}(…)"])


def _piece(piece: str | Blank, row: Iterable[str | Blank]) -> str:
    if isinstance(piece, str):
        return markdown_of(read_row(piece, row))
    say = Translator()
    options = (
        f"○ {markdown_of(read_label(o.label, say))} {_image(o.picture)}" for o in piece.options
    )
    is_symbol = any(option.value == "=" for option in piece.options)
    return "○" if is_symbol else "\N{EM SPACE}".join(map(str.strip, options)) or "□"


def _image(figure: Figure | None) -> str:
    if figure is None:
        return ""
    scene = localised(figure_scene(figure), current_language())
    svg = svg_of(scene, _SLATE_PIXELS if isinstance(figure, Chalk) else min(scene.width, _WIDEST))
    label = Translator()("exercises.picture.other")
    return f"![{label}]({address_of(svg)})"
