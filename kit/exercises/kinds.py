"""The functions that make exercises. Each takes its question first, and any of the `Extras`."""

import inspect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import floor
from textwrap import dedent
from typing import Any, TypedDict, Unpack

from kit.coach.geometry import CHALLENGES, mirror
from kit.course.answers import answer_of, drawing_of
from kit.course.figures import Chalk, Figure
from kit.course.lesson import AnyTask, Exercise, Key
from kit.course.tasks import drawings, equations, programs, questions, solving, sums
from kit.course.tasks.fillings import NUMBER_GAP, SYMBOL_GAP
from kit.course.tasks.keys import SympyObject
from kit.course.tasks.task import Answer, MatForm, Program
from kit.exercises.authors_mistakes import faults_of, for_authors
from kit.exercises.authors_values import (
    Equation,
    Number,
    Options,
    as_conditions,
    as_equation,
    as_json,
    as_line,
    as_number,
    as_options,
    as_sum,
    as_wanted,
)
from kit.exercises.pictures import Axes, Elements, slate, tiles
from kit.exercises.steps import tidy
from kit.language import ArdoiseError, Translator, current_language, message
from kit.rules.arguments import Count, warn
from kit.rules.drawing.elements import Circle, Drawing, Line
from kit.rules.game import require
from kit.rules.sums.board import Board
from kit.rules.sums.rules import SumRules, read_rack
from kit.rules.sums.tiles import UNKNOWN, as_faces
from kit.rules.typed import (
    is_percentage,
)

_RULES = SumRules(needs_operation=False, brackets=True)
_GAME_RULES = SumRules()  # Not `DEFAULT_RULES` itself, which msgspec would leave out of a lesson.
_TYPED_RULES = SumRules(brackets=True)
_BLANK = Chalk()
_SQUARE = 10
_AXES = (-10, 10, -10, 10)


class Extras(TypedDict, total=False):
    """The options of every exercise. Each kind's docstring says how its answers are written.

    `picture` is shown with the question. `hints` is a text or a list, given one at a time.
    `replies` maps an answer that is typed or picked to your own words for it. `answer` is the model
    answer, `also` lists other right ones, and `wrong` typical wrong ones. `expect` tells the
    teacher why pupils go wrong, and what to do.
    """

    picture: Figure | None
    hints: str | Sequence[str]
    replies: Mapping[Any, str]
    answer: Any
    also: Sequence[Any]
    wrong: Sequence[Any]
    expect: str


def _answer(task: AnyTask, given: Any) -> Answer:
    if isinstance(task.form, Program) and callable(given):
        with suppress(OSError, TypeError):
            given = dedent(inspect.getsource(given))
    return answer_of(task, given, current_language())


def _exercise(question: str, task: AnyTask, extras: Extras, model: Any = None) -> Exercise:
    """Make an exercise, and warn of the first thing that is amiss with it."""
    key, hints, model = None, extras.get("hints", ()), extras.get("answer", model)
    rights, wrongs = extras.get("also", ()), extras.get("wrong", ())
    if model is None:  # They are then only tried out, so a wrong type does no harm.
        rights, wrongs = (each if isinstance(each, Sequence) else () for each in (rights, wrongs))
    else:
        also, wrong = (tuple(_answer(task, each) for each in listed) for listed in (rights, wrongs))
        key = Key(_answer(task, model), also, wrong, tidy(extras.get("expect", "")))
        rights = (model, *rights)
    replies = {
        _answer(task, given).text: tidy(reply) for given, reply in extras.get("replies", {}).items()
    }
    hints = tuple(map(tidy, [hints] if isinstance(hints, str) else hints))
    made = Exercise(tidy(question), task, "", extras.get("picture"), hints, replies, key)
    if fault := next(faults_of(made, rights, wrongs), None):
        warn(fault)
    return made


@for_authors()
def predict(question: str, options: Options, then: str, **extras: Unpack[Extras]) -> Exercise:
    """Ask for a guess among `options`, and only then show `then`, with the `picture`.

    `options` is a list, or `{label: picture}`. A guess is not marked.
    """
    task = questions.Predict(as_options(options), tidy(then), extras.pop("picture", None))
    return _exercise(question, task, extras)


@for_authors()
def choose(question: str, options: Options, **extras: Unpack[Extras]) -> Exercise:
    """Pick one of `options`: a list, or `{label: picture}`.

    `answer`, which is needed, and any in `also` are the right labels. The others are wrong.
    """
    rights = tuple(map(str, (extras.get("answer"), *extras.get("also", ()))))
    require(set(rights) <= set(map(str, options)), "exercises.bad.choice")
    extras.setdefault("wrong", [each for each in options if str(each) not in rights])
    return _exercise(question, questions.Choose(as_options(options), rights), extras)


@for_authors()
def number(question: str, *, within: Number = 0, **extras: Unpack[Extras]) -> Exercise:
    """Type the number `answer`, in any spelling, or one no further from it than `within`.

    An answer is written `7`, `1/3`, `"2 1/2"`, `"0.1+0.2"`, `"2√3"`, or as a sympy number.
    """
    require("answer" in extras, "exercises.bad.no_answer")
    given = extras["answer"]
    if within and isinstance(given, SympyObject):
        with suppress(TypeError):  # It may be one that cannot be typed, such as π.
            extras["answer"] = given if extras["answer"].is_Rational else float(extras["answer"])
    task = questions.GiveNumber(as_number(extras["answer"]), as_number(within))
    if is_percentage(task.within) and not is_percentage(task.value):
        warn(message("exercises.bad.within"))
    return _exercise(question, task, extras)


@for_authors()
def fill_gaps(
    question: str, line: str, *, rules: SumRules = _RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Make a line true, with a number in each □ (or _) and a symbol in each ○.

    The line and its gaps may hold negative numbers, decimals, fractions and roots, unless `rules`
    forbid them. An answer is written `12`, `-0.5`, or `("×", 12)` for several gaps.
    """
    pattern = line.replace("_", NUMBER_GAP)
    require({NUMBER_GAP, SYMBOL_GAP} & set(pattern), "exercises.bad.no_gap")
    require(not rules.unknown, "authors.no_unknown")
    if "__" in line:
        warn(message("authors.long_gap"))
    return _exercise(question, sums.gaps_task(pattern, rules, current_language()), extras)


@for_authors("rules")
def true_or_false(
    question: str, line: str, *, rules: SumRules = _RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Work out each side that has an operation, then say whether the line is true by `rules`.

    For "6+3=9+2", the answer is written `(9, 11, False)`.
    """
    return _exercise(question, sums.TrueOrFalse(as_line(line, rules), rules), extras)


@for_authors("value", "rules")
def write_sum(
    question: str,
    *,
    value: Number | None = None,
    uses: str = "",
    keeps: str = "",
    rules: SumRules = _TYPED_RULES,
    **extras: Unpack[Extras],
) -> Exercise:
    """Type a sum that is true by `rules`, makes `value`, and has each sign and digit in `uses`.

    Given a line that it `keeps`, the pupil only adds brackets. An answer is written "(2+3)×4=20".
    """
    conditions = as_conditions(value, as_faces("".join(uses.split()), rules.extra_tiles))
    return _exercise(question, sums.WriteSum(conditions, as_sum(keeps, rules), rules), extras)


@for_authors("value", "sums_wanted", "rules")
def build_sum(
    question: str,
    rack: str,
    *,
    start: str | Board = "",
    value: Number | None = None,
    uses: str = "",
    sums_wanted: Count = 1,
    both_sides: bool = False,
    x: Number | None = None,
    rules: SumRules = _GAME_RULES,
    **extras: Unpack[Extras],
) -> Exercise:
    """Lay tiles from `rack` as sums that are true by `rules`.

    The grid `start` stays put, and a `_` in it is a gap. One sum must make `value`, the tiles in
    `uses` must all be laid, and there must be `sums_wanted` sums or more. With `both_sides`, every
    side needs an operation. `x` is the value that the tile x must have, if the rules allow it.
    An answer is the whole grid, placed as `start` is, as a text or a `Board`.
    """
    if x is not None and not rules.unknown:
        raise ArdoiseError("tiles.needs_option", face=UNKNOWN, option="unknown")
    grid, wanted_x = tiles(start, rules), "" if x is None else str(as_wanted(x))
    conditions = as_conditions(
        value, read_rack(uses, rules), sums=sums_wanted, both_sides=both_sides, x=wanted_x
    )
    task = sums.LayTiles(MatForm(read_rack(rack, rules), grid.board, grid.gaps), conditions, rules)
    return _exercise(question, task, extras)


@for_authors("rules")
def mend_grid(
    question: str, grid: str | Board, *, rules: SumRules = _GAME_RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Make a grid true by `rules`, by swapping two of its tiles. An answer is the whole grid."""
    start = MatForm(board=tiles(grid, rules).board, pinned=False)
    return _exercise(question, sums.LayTiles(start, rules=rules, changes=2), extras)


@for_authors("lines", "circles")
def draw(
    question: str,
    budget: Count,
    *,
    lines: Count | None = None,
    circles: Count | None = None,
    like: Elements = (),
    symmetric: bool = False,
    on: Chalk = _BLANK,
    **extras: Unpack[Extras],
) -> Exercise:
    """Draw at most `budget` elements, `on` a `slate(…)`.

    The drawing may have to hold just so many `lines` and `circles`, to match the figure `like` in
    place, or to be `symmetric`. An answer is a list of `Line` and `Circle`, or a `Drawing`.
    """
    task = drawings.DrawWithin(floor(budget), on, lines, circles, drawing_of(like), symmetric)
    return _exercise(question, task, extras, task.like or None)


@for_authors()
def mirror_image(
    question: str, half: Elements, *axes: Line | SympyObject, **extras: Unpack[Extras]
) -> Exercise:
    """Complete the figure `half` in one or two mirror lines. An answer lists the elements added."""
    backdrop = slate(given=half, dashed=axes, grid=_SQUARE)
    require(len(backdrop.dashed) in (1, 2), "geometry.not_an_axis")
    axis, *others = backdrop.dashed
    require(isinstance(axis, Line) or others, "geometry.not_an_axis")
    model = mirror(backdrop.given, axis) if isinstance(axis, Line) and not others else None
    return _exercise(question, drawings.Reflect(backdrop), extras, model)


@for_authors()
def find_axes(question: str, figure: Elements, **extras: Unpack[Extras]) -> Exercise:
    """Draw every axis of symmetry of a figure. An answer is a list of `Line`."""
    return _exercise(question, drawings.FindAxes(slate(given=figure, grid=_SQUARE)), extras)


@for_authors()
def construct(
    question: str | None, challenge: str, *, on: Chalk | None = None, **extras: Unpack[Extras]
) -> Exercise:
    """Do a construction challenge, such as "bisector". An answer lists the elements added.

    Its own words, hint and answer stand in for any left out. With `on=slate(given=…, points=…)`
    it is set on your own figure.
    """
    task, say = drawings.Construct(challenge, on), Translator()
    known = CHALLENGES[challenge]
    if on:
        return _exercise(question or "", task, extras)
    extras.setdefault("hints", [say(known.hint)])
    return _exercise(question or say(known.instructions), task, extras, known.answer)


@for_authors()
def solve(question: str, equation: Equation, **extras: Unpack[Extras]) -> Exercise:
    """Find every x that fits an equation or a linear inequality, then see the steps.

    It is a text, such as "3x+2=14", "x²=2", "6/x=2" or "2x+1<7", or a sympy relation. An answer is
    written `4`, `"3 or -3"`, `(3, -3)`, `"±√2"`, `"x<3"` or `"(-∞, 3)"`, or as sympy gives it.
    """
    return _exercise(
        question, solving.solve_task(as_equation(equation), current_language()), extras
    )


@for_authors()
def write_equation(
    question: str, target: Line | Circle | Equation, **extras: Unpack[Extras]
) -> Exercise:
    """Write any equation of a line or a circle, which is shown on axes unless there is a `picture`.

    Given an equation or an inequality instead, write any equivalent one, short of its solution.
    An answer is written "y=2x+1", or as a sympy relation.
    """
    wanted: Any = target
    if hasattr(wanted, "ambient_dimension"):  # It is one of sympy's shapes.
        wanted, *others = Drawing((wanted,))
        require(isinstance(wanted, Line | Circle) and not others, "exercises.bad.equation")
    if isinstance(wanted, str | SympyObject):
        text = as_equation(wanted)
        return _exercise(question, equations.WriteEquation(text), extras, text)
    extras.setdefault("picture", slate([wanted], axes=_AXES, grid=1))
    return _exercise(question, equations.WriteEquation(wanted), extras)


@for_authors()
def draw_equation(
    question: str, equation: Equation, *, axes: Axes = _AXES, **extras: Unpack[Extras]
) -> Exercise:
    """Draw the line or the circle that has this equation, which the question must state.

    `axes` is (left, right, bottom, top). An answer is a list of one element.
    """
    task = equations.DrawEquation(as_equation(equation), slate(axes=axes, grid=1))
    return _exercise(question, task, extras)


@for_authors()
def check_function(
    question: str, name: str, cases: Sequence[Sequence[Any]], **extras: Unpack[Extras]
) -> Exercise:
    """Try the pupil's function `name` on cases, each of them its arguments and then its result.

    Those are plain data, as in JSON. An answer is a function, or a source that stands alone.
    """
    require(all(cases), "authors.not_data")
    program = Program(str(name), tuple(as_json(case[:-1]) for case in cases))
    expected = tuple(as_json(case[-1]) for case in cases)
    return _exercise(question, programs.Returns(program, expected), extras)


@for_authors()
def check_player(
    question: str, name: str, hands: Sequence[str], **extras: Unpack[Extras]
) -> Exercise:
    """Try the pupil's function `name` on hands of tiles: from each it must return some true sum.

    An answer is a function, or a source that stands alone.
    """
    program = Program(str(name), tuple(as_json([read_rack(hand, _GAME_RULES)]) for hand in hands))
    return _exercise(question, programs.FindsSums(program), extras)
