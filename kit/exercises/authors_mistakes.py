"""Tries out what an author has made, so that they hear of a mistake before any pupil does."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import ParamSpec, TypeVar

from kit.course.answerability import why_unanswerable
from kit.course.figures import Figure
from kit.course.lesson import Exercise, Round, Text
from kit.course.limited_calls import Allowance
from kit.course.pupil_functions import try_answer
from kit.course.tasks.drawings import DrawWithin, Reflect
from kit.course.tasks.questions import Predict
from kit.course.tasks.sums import LayTiles
from kit.course.tasks.task import BETWEEN, Answer, Blanks, Program, SlateForm
from kit.exercises.authors_language import authors_language
from kit.games.setup import read_setup
from kit.language import ArdoiseError, Message, current_language, message
from kit.pictures.exercises import exercise_markdown
from kit.pictures.figures import figure_scene
from kit.pictures.svg import svg_of
from kit.rules.argument_types import shown
from kit.rules.arguments import checked
from kit.rules.codec import decode, encode
from kit.rules.drawing.elements import Drawing, Line
from kit.rules.sums.board import Board
from kit.rules.sums.referee import check_board

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

# A typical wrong function may never end, and the author's cell must not wait for it.
_SECONDS_FOR_WRONG, _STEPS_FOR_WRONG = 1, 50_000


def for_authors(
    *ignorable: str,
) -> Callable[[Callable[Arguments, Made]], Callable[Arguments, Made]]:
    """Decorate a function that makes a step or a picture, so that its arguments are checked.

    Version 1 never looked at a `picture` or at the `ignorable` options, so one that cannot be used
    is left out with a warning, and raises nothing.
    """
    return lambda make: checked(make, _try_out, authors_language, ("picture", *ignorable))


def faults_of(
    exercise: Exercise, rights: Sequence[object], wrongs: Sequence[object]
) -> Iterator[Message]:
    """Yield what is amiss with an exercise, and with the answers that its author has listed."""
    task, form = exercise.task, exercise.task.form
    refusals = [(given, _refusal(exercise, given)) for given in rights]
    is_answered = any(why is None for _, why in refusals)
    if not is_answered and (why := why_unanswerable(task, current_language())):
        yield message("authors.no_answer", why=why)
    if isinstance(task, Predict):
        return
    for given, why in refusals:
        if why:
            yield message("authors.key_refused", answer=shown(given), why=why)
    for given in wrongs:
        if _accepts_wrong(exercise, given):
            yield message("authors.wrong_accepted", answer=shown(given))
    if isinstance(form, Program) and not form.calls:
        yield message("authors.any_answer")
    if isinstance(task, LayTiles) and task.changes and check_board(task.tiles.board, task.rules):
        yield message("authors.already_true")
    if isinstance(form, SlateForm) and exercise.key:
        area = form.slate_options.area
        for element in exercise.key.answer.drawing:
            # Any stretch of a line will do, unless it is part of a figure.
            is_stretch = isinstance(element, Line) and not isinstance(task, DrawWithin | Reflect)
            if not (is_stretch or form.backdrop.axes or area.holds(element)):
                yield message("authors.off_the_slate", answer=shown(element))


def _refusal(exercise: Exercise, given: object) -> Message | None:
    try:
        result = exercise.check(given)
    except ArdoiseError as error:
        return error.reason
    return None if result else result.reasons[0]


def _accepts_wrong(exercise: Exercise, given: object) -> bool:
    with suppress(ArdoiseError):
        if isinstance(form := exercise.task.form, Program):
            allowance = Allowance(_SECONDS_FOR_WRONG, _STEPS_FOR_WRONG)
            given = Answer(try_answer(form, given, allowance.call))
        return exercise.check(given).ok
    return False


def _try_out(made: object) -> None:
    """Store, draw and check something, as a workbook would. Any fault in it is raised."""
    decode(encode(made), type(made))  # Or no hand-in that holds it could be read.
    match made:
        case Text(picture=picture) if picture is not None:
            _try_out_picture(picture)
        case Round():
            read_setup(made.choices)
        case Exercise():
            exercise_markdown(made)
            if isinstance(made.task, Predict) and made.task.picture is not None:
                _try_out_picture(made.task.picture)
            for answer in _any_answers(made):
                with suppress(ArdoiseError):
                    made.judge(answer, current_language())
        case _ if isinstance(made, Figure):
            _try_out_picture(made)


def _try_out_picture(picture: Figure) -> None:
    svg_of(figure_scene(picture))


def _any_answers(exercise: Exercise) -> Iterator[Answer]:
    form = exercise.task.form
    count = len(form.blanks) if isinstance(form, Blanks) else 1
    line = Drawing((Line((0, 0), (1, 1)),))
    yield Answer(BETWEEN.join("1" * count), Board.from_text("1+1=2"), line)
    yield Answer("1+1=2")
