"""Finds why no answer can satisfy a task.

Each search is short. One that is cut off proves nothing, and then nothing is said.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations, islice, product
from keyword import iskeyword

from kit.coach.geometry.figure import Figure
from kit.coach.geometry.symmetry import find_axes
from kit.coach.solver.lines import true_lines
from kit.course.tasks import algebra
from kit.course.tasks.drawings import DrawWithin, FindAxes, Reflect
from kit.course.tasks.equations import DrawEquation, WriteEquation, relation_of
from kit.course.tasks.fillings import (
    check_readable,
    is_searched_whole,
    true_answers,
)
from kit.course.tasks.gaps import FillNumbers, is_allowed
from kit.course.tasks.keys import read_key
from kit.course.tasks.programs import FindsSums, Returns
from kit.course.tasks.questions import GiveNumber, Predict
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse, WriteSum
from kit.course.tasks.task import Answer, Task
from kit.language import ArdoiseError, Message, message
from kit.rules.drawing.clipping import runs_within
from kit.rules.drawing.elements import Circle, DrawingError
from kit.rules.drawing.from_equation import curve_of
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.referee import check_equation
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import JOKERS, printed
from kit.rules.typed import approximate, read_calculation, typeset

_MOST_TRIED = 1000
_MOST_TILES = 10  # With more, listing a hand's sums would take too long.
_MOST_BRACKETED = 7  # Numbers on one side.


def why_unanswerable(task: Task, language: str) -> Message | None:
    """Say why a task has no right answer, or return None if it has one or may have one."""
    try:
        return next(_reasons(task, language), None)
    except ArdoiseError as error:
        return error.reason


def _reasons(task: Task, language: str) -> Iterator[Message]:
    match task:
        case Predict(options=()):
            yield message("authors.no_option")
        case GiveNumber():
            _, within = (read_key(read_calculation, k, language) for k in (task.value, task.within))
            if approximate(within) < 0:
                yield message("authors.negative_within")
        case FillGaps() | FillNumbers():
            if not set(task.pattern) & set(JOKERS):
                check_readable(task.pattern, language)
            answers = true_answers(task.pattern, task.rules, language)
            if is_searched_whole(task.pattern) and _all_fail(task, answers, language):
                yield message("authors.no_filling")
        case TrueOrFalse():
            verdict = check_equation(task.line, task.rules, language)
            if verdict.code not in ("true", "false"):
                yield message("exercises.bad.line", why=verdict.reason)
        case WriteSum():
            yield from _of_typed_sum(task, language)
        case LayTiles():
            yield from _of_tiles(task, language)
        case WriteEquation():
            relation_of(task.target, language)
        case Solve() | DrawEquation():
            yield from _of_equation(task, language)
        case Returns() | FindsSums():
            yield from _of_program(task)
        case _:
            yield from _of_drawing(task)


def _all_fail(task: Task, answers: Iterable[Answer], language: str) -> bool:
    for tried, answer in enumerate(answers):
        with suppress(ArdoiseError):
            if tried == _MOST_TRIED or task.check(answer, language):
                return False
    return True


def _of_typed_sum(task: WriteSum, language: str) -> Iterator[Message]:
    wanted, rules = task.conditions, task.rules
    is_forbidden = set(wanted.uses) - set(f"0123456789={rules.operations}(){rules.extra_tiles}")
    if is_forbidden or (wanted.made is not None and not is_allowed(wanted.made, rules)):
        yield message("authors.no_sum")
    sides = [re.split(r"(?<=[\dx])([-+×÷])", side) for side in task.keeps.split("=")]
    if task.keeps and max(map(len, sides)) < 2 * _MOST_BRACKETED:
        lines = (Answer("=".join(each)) for each in product(*map(_bracketings, sides)))
        if _all_fail(task, (Answer(task.keeps), *islice(lines, _MOST_TRIED)), language):
            yield message("authors.no_brackets", line=printed(task.keeps, language))


def _bracketings(pieces: list[str], is_inner: bool = False) -> Iterator[str]:
    """Yield each order of working out a side, given as numbers with operations between them."""
    if len(pieces) == 1:
        yield pieces[0]
    for at in range(1, len(pieces), 2):
        for a, b in product(_bracketings(pieces[:at], True), _bracketings(pieces[at + 1 :], True)):
            yield f"({a}{pieces[at]}{b})" if is_inner else f"{a}{pieces[at]}{b}"


def _of_tiles(task: LayTiles, language: str) -> Iterator[Message]:
    start, wanted = task.tiles, task.conditions
    faces, hand = {t.cell: t.face for t in start.board.tiles}, start.rack + start.board.faces
    grids: Iterable[dict[Cell, str]]
    if task.changes:
        grids = (faces | {a: faces[b], b: faces[a]} for a, b in combinations(faces, 2))
    elif Counter(wanted.uses) - Counter(hand):
        grids = ()
    elif start.gaps:
        ways = _arrangements(Counter(start.rack), len(start.gaps))
        grids = (faces | dict(zip(start.gaps, way, strict=True)) for way in ways)
    else:
        lines = _sums_of(hand, task.rules)
        if lines is None or (lines and (faces or _may_cross(hand, lines))):
            return
        grids = ({(x, 0): face for x, face in enumerate(line)} for line in sorted(lines))
    if _all_fail(task, (Answer(board=Board.from_cells(grid)) for grid in grids), language):
        yield message("authors.no_swap" if task.changes else "authors.no_grid")


def _may_cross(hand: str, lines: set[str]) -> bool:
    """Tell whether two sums could share a tile, or a joker could stand in a sum."""
    is_enough = len(hand) >= 2 * min(map(len, lines)) - 1
    return is_enough or hand.count("=") > 1 or not set(hand).isdisjoint(JOKERS)


def _arrangements(tiles: Counter[str], length: int) -> Iterator[str]:
    if length == 0:
        yield ""
    elif tiles.total() >= length:
        for face in tiles:
            yield from (face + rest for rest in _arrangements(tiles - Counter(face), length - 1))


def _sums_of(hand: str, rules: SumRules | None = None) -> set[str] | None:
    """Return every sum of a hand, or None if that is not quickly known."""
    if not any(face in hand for face in "=#"):
        return set()
    if len(hand) <= _MOST_TILES and sum(face in JOKERS for face in hand) < 2:
        with suppress(ArdoiseError):
            return true_lines(hand, rules)
    return None


def _of_equation(task: Solve | DrawEquation, language: str) -> Iterator[Message]:
    relation, equation = relation_of(task.equation, language), typeset(task.equation)
    if isinstance(task, DrawEquation):
        if not _is_drawable(task, language):
            yield message("authors.not_drawable", equation=equation)
    elif relation.sign != "=":
        algebra.solution_of(relation)
    elif not (roots := algebra.solutions(relation)):
        yield message("authors.no_solution", equation=equation)
    elif None in roots:
        yield message("authors.not_typable", equation=equation)


def _is_drawable(task: DrawEquation, language: str) -> bool:
    """Tell whether an equation is of a line that crosses the axes' area, or of a circle."""
    relation, area = relation_of(task.equation, language), task.backdrop.area
    try:
        curve = curve_of(algebra.difference(relation), task.equation, area)
    except DrawingError:
        return False
    return relation.sign == "=" and (isinstance(curve, Circle) or bool(runs_within(curve, area)))


def _of_drawing(task: Task) -> Iterator[Message]:
    match task:
        case DrawWithin() if task.budget < max(1, (task.lines or 0) + (task.circles or 0)):
            yield message("authors.over_budget", budget=str(task.budget))
        case Reflect() | FindAxes() if not task.backdrop.given:
            yield message("authors.no_figure")
        case FindAxes() if not any(find_axes(Figure(task.backdrop.given.elements))):
            yield message("authors.no_axis")


def _of_program(task: Returns | FindsSums) -> Iterator[Message]:
    name, calls = task.program.name, task.program.calls
    if not name.isidentifier() or iskeyword(name):
        yield message("authors.bad_name", name=name[:40])
    if isinstance(task, FindsSums):
        for (hand,) in map(json.loads, calls):
            if _sums_of(hand) == set():
                yield message("authors.no_sum_in_hand", hand=hand)
        return
    results: dict[str, object] = {}
    for call, result in zip(calls, map(json.loads, task.expected), strict=True):
        if results.setdefault(call, result) not in (result,):
            yield message("authors.cases_clash", call=f"{name}({call[1:-1][:80]})")
