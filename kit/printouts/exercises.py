"""The parts of an exercise on paper: its words, its pictures, its blanks and its answer."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Exercise
from kit.course.tasks import task as forms
from kit.course.tasks.keys import as_printed
from kit.formulas import (
    Piece,
    plain_text,
    read_dollars,
    read_label,
    read_maths,
    read_row,
    rewritten,
)
from kit.language import Translator
from kit.pictures.figures import figure_scene
from kit.pictures.palette import PAPER
from kit.pictures.tiles import CELL
from kit.printouts.blocks import WIDTH, Blank, Block, Picture, Prose, Row, Style, grid
from kit.printouts.puzzles import LARGEST, RACK, PuzzleLayout, rack_scene, squares_scene

_TO_READ_OFF, _LETTERED, _TO_LOOK_AT = 65, 52, 40  # The side of a slate.
_HIGHEST = 150
_SHORT_OPTIONS = 40  # Characters that fit on a line beside a picture.
_SCALE = 0.25  # Millimetres to a pixel of a picture.
_TILES_ACROSS = 16
_GAP = "_______"
_APART = "\N{NO-BREAK SPACE}" * 4 + " "
_OPERATION = re.compile(" ([+−×÷]) ")  # A line that broke here would cut a sum in two.


def mat_blocks(exercise: Exercise, form: forms.MatForm, say: Translator) -> Iterator[Block]:
    """Show the tiles, and where to write: in gaps, in an empty twin of the grid, or on squares."""
    start = figure_blocks(Grid(form.board, form.gaps)) if form.board or form.gaps else ()
    if form.pinned:
        yield from start
    else:
        yield from beside(start, figure_blocks(Grid(gaps=tuple(form.board.cells))))
    if form.rack:
        rack = rack_scene(form.rack, _TILES_ACROSS, say("paper.puzzles.rack"))
        yield Picture(rack, rack.width / CELL * RACK)
    if form.pinned and not form.gaps:
        answer = exercise.key.answer.board if exercise.key else form.board
        left, top, right, bottom = answer.bounds
        columns = max(right - left + 1, _TILES_ACROSS)
        squares = squares_scene(PuzzleLayout(columns, bottom - top + 1))
        yield Picture(squares, squares.width / CELL * LARGEST, _HIGHEST)


def blank_blocks(form: forms.Blanks, say: Translator) -> Iterator[Block]:
    for row in form.rows:
        match row:
            case (forms.Blank(options=()),):
                yield Blank()
            case (forms.Blank(options=options),) if any(each.picture for each in options):
                cells = [
                    (*figure_blocks(o.picture), Prose(_tick_box(o, say), centred=True))
                    for o in options
                ]
                yield from grid(cells, min(len(cells), 3))
            case (forms.Blank(options=options),):
                boxes = [_tick_box(option, say) for option in options]
                is_short = len(plain_text(_joined("", boxes))) < _SHORT_OPTIONS
                yield Prose(tuple(_joined(_APART if is_short else "\n", boxes)))
            case (_, *_):
                yield prose(_joined(" ", _to_fill_in(row)), style="heading")


def _to_fill_in(row: tuple[str | forms.Blank, ...]) -> Iterator[list[Piece]]:
    for part in row:
        yield read_row(part, row) if isinstance(part, str) else ["○" if part.options else _GAP]


def filled_blanks(form: forms.Blanks, answer: forms.Answer, say: Translator) -> list[Piece]:
    parts = _written(form, answer, say)
    rows = (
        (read_row(p) if isinstance(p, str) else next(parts) for p in row)
        for row in form.rows
        if row
    )
    return _joined("\n", (_joined(" ", row) for row in rows))


def answer_alone(form: forms.Blanks, answer: forms.Answer, say: Translator) -> list[Piece]:
    """Write what goes in the blanks, without the words and the numbers round them."""
    return _joined(";\N{NO-BREAK SPACE}", _written(form, answer, say))


def _written(form: forms.Blanks, answer: forms.Answer, say: Translator) -> Iterator[list[Piece]]:
    for blank, part in zip(form.blanks, answer.parts(len(form.blanks)), strict=True):
        chosen = (read_label(each.label, say) for each in blank.options if each.value == part)
        yield next(chosen, read_maths(as_printed(part, say.language)))


def figure_blocks(figure: Figure | None, tile: float = LARGEST) -> tuple[Block, ...]:
    if figure is None:
        return ()
    scene = figure_scene(figure, PAPER)
    if isinstance(figure, Chalk):
        side = _TO_READ_OFF if figure.grid else _LETTERED if figure.points else _TO_LOOK_AT
        return (Picture(scene, side),)
    scale = tile / CELL if isinstance(figure, Grid) else _SCALE
    return (Picture(scene, scene.width * scale, _HIGHEST),)


def beside(first: tuple[Block, ...], second: tuple[Block, ...]) -> tuple[Block, ...]:
    """Lay out two columns, unless a picture would shrink too much in half a page."""
    is_wide = any(isinstance(b, Picture) and b.width > 0.6 * WIDTH for b in (*first, *second))
    return (Row((first, second)),) if first and second and not is_wide else (*first, *second)


def prose(text: str | list[Piece], label: str = "", style: Style = "body") -> Prose:
    pieces = read_dollars(text) if isinstance(text, str) else text
    return Prose(tuple(rewritten(pieces, _tidied)), style, label, has_emphasis=True)


def _tidied(text: str) -> str:
    tied = _OPERATION.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)
    return re.sub("(?m)^- ", "• ", tied)


def _joined(between: str, parts: Iterable[Sequence[Piece]]) -> list[Piece]:
    return [piece for part in parts for piece in (between, *part)][1:]


def _tick_box(option: forms.Option, say: Translator) -> tuple[Piece, ...]:
    return "□\N{NO-BREAK SPACE}", *read_label(option.label, say)
