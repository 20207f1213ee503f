"""Turns a teacher's own pages into a `Lesson`, and refuses a page that cannot be solved."""

from collections import Counter
from contextlib import suppress
from itertools import count
from math import dist, isclose

from msgspec.structs import replace

from kit.coach.geometry import mirror, same_figure
from kit.coach.puzzles import Puzzle, count_solutions
from kit.coach.puzzles.solutions import faces_of, read, swapped
from kit.course.figures import Chalk
from kit.course.lesson import AnyTask, Exercise, Key, Lesson, Text
from kit.course.own_lesson import Axis, FromFigure, FromGrid, OwnLesson, OwnPage, Question
from kit.course.tasks.drawings import DrawWithin, Reflect
from kit.course.tasks.keys import model_answer, read_key
from kit.course.tasks.questions import Choose, GiveNumber
from kit.course.tasks.solving import GiveSolutions, read_solutions
from kit.course.tasks.sums import Conditions, LayTiles
from kit.course.tasks.task import Answer, MatForm, Option
from kit.language import ArdoiseError, Message, Translator, message
from kit.rules.drawing.elements import SLATE, Circle, Drawing, Element, Line
from kit.rules.drawing.sketch import kind_of
from kit.rules.game import Refusal, require
from kit.rules.sums.board import Board
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import DEFAULT_RULES
from kit.rules.sums.tiles import JOKERS, in_order
from kit.rules.typed import Unreadable, read_calculation, write_exact, write_with_bar

SQUARE = 10  # Large enough to count from a small picture.
AXES: dict[Axis, Line] = {
    "upright": Line((50, 0), (50, 100)),
    "level": Line((0, 50), (100, 50)),
    "slanted": Line((0, 0), (100, 100)),
}
_MOST_GAPS_COUNTED = 5  # With more, a tap would wait for the count.
_CORNERS = [(x, y) for x in range(0, 101, SQUARE) for y in range(0, 101, SQUARE)]


def lesson_of(own: OwnLesson) -> Lesson:
    """Make each page and number the exercises, or say which page is at fault."""
    require(own.pages, "own.no_pages")
    steps, numbers = list[Text | Exercise](), count(1)
    for place, page in enumerate(own.pages, 1):
        try:
            step = step_of(page, own.language)
        except ArdoiseError as error:
            raise Refusal("own.bad_page", n=place, why=error.reason) from error
        steps.append(step if isinstance(step, Text) else replace(step, name=str(next(numbers))))
    return Lesson(own.title, tuple(steps), own.language, ages=str(own.age or ""))


def step_of(page: OwnPage, language: str) -> Text | Exercise:
    """Make one page, and have its exercise's own check accept the teacher's answer."""
    text, hint, picture = wording_of(page, language), page.hint.strip(), None
    require(text, "own.no_words")
    task: AnyTask
    if isinstance(page, Question):
        task, answer = _question_task(page, language)
    elif isinstance(page, FromGrid):
        task, answer = _tiles_task(page), Answer(board=page.grid)
    elif isinstance(page, FromFigure):
        task, answer = _drawing_task(page), Answer(drawing=answer_drawn(page))
        picture = Chalk(page.figure, grid=SQUARE) if page.kind == "copy" else None
    else:
        return Text(text)
    exercise = Exercise(text, task, "", picture, (hint,) if hint else (), key=Key(answer))
    if not (result := exercise.judge(answer, language)):
        raise Refusal("own.unsolvable", why=result.reasons[0])
    return exercise


def wording_of(page: OwnPage, language: str) -> str:
    return page.text.strip() or usual_wording(page, language)


def usual_wording(page: OwnPage, language: str) -> str:
    """Return the default question of a page on which the teacher wrote none."""
    if isinstance(page, FromFigure) and page.kind == "budget":
        kinds = Counter(map(kind_of, page.figure))
        counts = (message(f"own.n.{k}", n=kinds[k]) for k in ("line", "circle") if kinds[k])
        return Translator(language)("own.ask.budget", counts=tuple(counts))
    if isinstance(page, FromGrid | FromFigure):
        return Translator(language)(f"own.ask.{page.kind}")
    return ""


def assurance(page: OwnPage) -> Message:
    """Tell the teacher which answers a valid page accepts: one, or several."""
    if isinstance(page, FromFigure):
        return message("own.counted" if page.kind == "budget" else "own.solvable")
    if isinstance(page, FromGrid) and 0 < len(page.tapped) <= _MOST_GAPS_COUNTED:
        start = _tiles_task(page).tiles
        puzzle = Puzzle(
            kind="gaps" if page.kind == "gaps" else "swap",
            rules=DEFAULT_RULES,
            board=start.board,
            rack=start.rack,
            gaps=start.gaps,
            answer=page.grid,
        )
        return message("own.one_way" if count_solutions(puzzle, 2) == 1 else "own.several_ways")
    return message("own.solvable")


def answer_drawn(page: FromFigure) -> Drawing:
    return mirror(page.figure, AXES[page.axis]) if page.kind == "mirror" else page.figure


def reading_of(page: Question, language: str) -> Message | None:
    """Say how an answer that pupils will type is read, or refuse it if that is not clear."""
    if not page.answer.strip() or any(map(str.strip, page.others)):
        return None
    try:
        value = read_calculation(page.answer, language)
    except Unreadable as error:
        with suppress(Unreadable):
            return message("own.read_as", number=read_solutions(page.answer, language))
        raise _not_a_number(error) from None
    number, fraction = write_exact(value, language), write_with_bar(value)
    if number == fraction:
        return message("own.read_as", number=number)
    return message("own.read_as_decimal", number=number, fraction=fraction)


def _not_a_number(error: Unreadable) -> Refusal:
    if error.reason.code in ("typed.two_numbers", "typed.unclear_number"):
        return Refusal("own.unclear_answer", text=error.reason.values["text"])
    return Refusal("own.needs_others")


def _question_task(page: Question, language: str) -> tuple[AnyTask, Answer]:
    answer, others = page.answer.strip(), {other.strip() for other in page.others} - {""}
    require(answer, "own.no_answer")
    require(answer not in others, "own.answer_twice")
    if others:
        # In order, shortest first as numbers are, so that its place does not give the answer away.
        texts = sorted({answer, *others}, key=lambda text: (len(text), text))
        return Choose(tuple(Option(text, text) for text in texts), (answer,)), Answer(answer)
    try:
        value = read_key(read_calculation, answer, language)
    except Unreadable as error:
        with suppress(Unreadable):
            return GiveSolutions(answer), Answer(read_solutions(answer, language))
        raise _not_a_number(error) from None
    return GiveNumber(answer), Answer(model_answer(answer, value, language))


def _tiles_task(page: FromGrid) -> LayTiles:
    faces, tapped = faces_of(page.grid), page.tapped
    require(set(page.grid.faces).isdisjoint(JOKERS), "exercises.no_jokers")
    if page.kind == "tiles":
        rack = in_order(page.grid.faces)
        return LayTiles(MatForm(rack), Conditions(uses=rack))
    if page.kind == "gaps":
        require(tapped, "own.tap.gaps")
        kept = Board.from_cells({cell: face for cell, face in faces.items() if cell not in tapped})
        gaps = tuple(cell for cell in faces if cell in tapped)
        return LayTiles(MatForm(in_order(read(gaps, faces)), kept, gaps))
    require(len(tapped) == 2, "own.tap.mend")
    spoilt = Board.from_cells(swapped(faces, *tapped))
    require(not check_board(spoilt), "own.still_true")
    return LayTiles(MatForm(board=spoilt, pinned=False), changes=2)


def _drawing_task(page: FromFigure) -> DrawWithin | Reflect:
    figure, kinds = page.figure, Counter(map(kind_of, page.figure))
    require(figure, "own.no_figure")
    require(all(map(SLATE.holds, figure)), "drawing.off_the_slate")
    require(kinds.keys() <= {"line", "circle"}, "own.off_the_grid")
    if page.kind == "budget":
        return DrawWithin(figure.count, lines=kinds["line"], circles=kinds["circle"])
    require(all(map(_is_on_the_grid, figure)), "own.off_the_grid")
    if page.kind == "copy":
        return DrawWithin(figure.count, Chalk(grid=SQUARE), like=figure)
    require(not same_figure(figure, answer_drawn(page)), "own.symmetric")
    return Reflect(Chalk(given=figure, dashed=Drawing((AXES[page.axis],)), grid=SQUARE))


def _is_on_the_grid(element: Element) -> bool:
    """Tell whether a pupil can place an element exactly, by going from corner to corner."""
    if isinstance(element, Circle):
        radii = (dist(element.centre, corner) for corner in _CORNERS)
        return element.centre in _CORNERS and any(isclose(r, element.radius) for r in radii)
    return isinstance(element, Line) and element.start in _CORNERS and element.end in _CORNERS
