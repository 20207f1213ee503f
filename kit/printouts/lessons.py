"""Prints a lesson, ours or a teacher's own, and its answer key."""

from collections.abc import Iterator

from msgspec.structs import replace

from kit.course.figures import Grid
from kit.course.lesson import Exercise, Lesson, Round, Section, TeacherNote, Text
from kit.course.tasks import task as forms
from kit.course.tasks.questions import Predict
from kit.games.setup import Setup
from kit.language import Translator, message
from kit.pictures.figures import figure_scene
from kit.pictures.palette import PAPER
from kit.printouts.blocks import Block, Picture, Prose, Row, Sheet, grid
from kit.printouts.exercises import (
    beside,
    blank_blocks,
    figure_blocks,
    filled_blanks,
    mat_blocks,
    prose,
)
from kit.printouts.printing import A4, Paper, Printout, print_sheets
from kit.printouts.puzzles import KEY
from kit.printouts.qr_codes import invitation, qr_link, with_qr_code

_TO_DRAW_ON = 85  # The side of a slate.


def lesson_sheets(
    lesson: Lesson, *, key: bool = True, paper: Paper = A4, setup: Setup | None = None
) -> Printout:
    """Print a lesson in its own language; then the answers. `setup` opens it on a screen."""
    paper = replace(paper, language=lesson.language)
    blocks = tuple(_for_pupils(lesson, paper.say))
    if setup and qr_link(paper.site, setup):
        blocks = *with_qr_code(invitation(paper.site), paper.site, setup), *blocks
    sheets = [Sheet(lesson.title, blocks, name="")]
    if key and lesson.exercises:
        title = message("own.paper.key", title=lesson.title)
        sheets.append(Sheet(title, tuple(_for_the_teacher(lesson, paper.say))))
    return print_sheets(sheets, paper)


def _for_pupils(lesson: Lesson, say: Translator) -> Iterator[Block]:
    for step in lesson.steps:
        if isinstance(step, Section):
            yield Prose(step.title, "heading")
        elif isinstance(step, Text):
            yield from _text_blocks(replace(step, picture=None) if step.reveals else step)
        elif isinstance(step, Round):
            yield prose(step.text)
        elif isinstance(step, Exercise):
            yield _exercise(step, say)


def _text_blocks(text: Text) -> tuple[Block, ...]:
    return beside((prose(text.text),), figure_blocks(text.picture))


def _exercise(exercise: Exercise, say: Translator) -> Row:
    form, shown = exercise.task.form, figure_blocks(exercise.picture)
    question = prose(exercise.question, _label(exercise))
    if isinstance(form, forms.SlateForm):
        slate = Picture(figure_scene(form.backdrop, PAPER), _TO_DRAW_ON)
        inside: tuple[Block, ...] = (Row(((question, *shown), (slate,)), (4, 5)),)
    elif isinstance(form, forms.MatForm):
        inside = question, *shown, *mat_blocks(exercise, form, say)
    else:
        blanks = tuple(blank_blocks(form, say)) if isinstance(form, forms.Blanks) else ()
        inside = question, *beside(shown, blanks)
    return Row((inside,), framed=True)


def _for_the_teacher(lesson: Lesson, say: Translator) -> Iterator[Block]:
    yield Prose(message("paper.puzzles.others"), "note")
    yield from grid([tuple(_answer(e, say)) for e in lesson.exercises.values()], 3, framed=True)
    if lesson.paper:
        yield from (Prose(message("exercises.copy.paper"), "heading"), prose(lesson.paper))
    section = None
    for step in lesson.steps:
        if isinstance(step, Section):
            section = Prose(step.title + (f" ({step.minutes} min)" * bool(step.minutes)), "heading")
        elif isinstance(step, TeacherNote) or (isinstance(step, Text) and step.reveals):
            blocks = _text_blocks(step) if isinstance(step, Text) else (prose(step.text),)
            yield from filter(None, (section, *blocks))
            section = None


def _answer(exercise: Exercise, say: Translator) -> Iterator[Block]:
    form, key, label = exercise.task.form, exercise.key, _label(exercise)
    if isinstance(exercise.task, Predict):
        yield from (prose(exercise.question, label, "note"), prose(exercise.task.then))
    elif key and isinstance(form, forms.Blanks):
        yield prose(filled_blanks(form, key.answer, say), label)
    else:
        yield prose(exercise.question, label, "note")
        if key and isinstance(form, forms.SlateForm):
            yield from figure_blocks(replace(form.backdrop, drawing=key.answer.drawing))
        elif key:
            yield from figure_blocks(Grid(key.answer.board), KEY)
    for hint in exercise.hints:
        yield prose(say("paper.challenges.hint", hint=hint), style="note")
    if key and key.expect:
        yield prose(say("paper.watch_for", text=key.expect), style="note")


def _label(exercise: Exercise) -> str:
    return exercise.name if exercise.is_marked else "?"
