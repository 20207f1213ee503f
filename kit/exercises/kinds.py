"""The functions that make exercises. Each takes its question first, and any of the `Extras`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from inspect import cleandoc
from itertools import chain, repeat
from typing import Any, TypedDict, Unpack

from kit.coach.geometry import CHALLENGES, mirror
from kit.course.figures import Chalk, Figure
from kit.course.lesson import AnyTask, Exercise, Key
from kit.course.tasks import drawings, equations, programs, questions, sums
from kit.course.tasks.keys import model_answer
from kit.course.tasks.sums import Conditions
from kit.course.tasks.task import BETWEEN, Answer, Blank, Form, MatForm, Option, Program, SlateForm
from kit.exercises.pictures import slate, tiles
from kit.exercises.steps import tidy
from kit.language import ArdoiseError, Translator, current_language
from kit.rules.drawing.elements import Circle, Drawing, Element, Line
from kit.rules.game import require
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import as_faces, read_tiles
from kit.rules.typed import Unreadable, is_percentage, read_calculation, read_equation, read_line

_RULES = SumRules(needs_operation=False, brackets=True)
_GAME_RULES = SumRules()  # Not `DEFAULT_RULES` itself, which msgspec would leave out of a lesson.
_TYPED_RULES = SumRules(brackets=True)
_BLANK = Chalk()
_SQUARE = 10
_AXES = (-10, 10, -10, 10)

Options = Sequence[str] | Mapping[str, Figure]


class Extras(TypedDict, total=False):
    """The options of every exercise. docs/authors.md says how each kind's answers are written."""

    picture: Figure
    hints: Sequence[str]
    replies: Mapping[Any, str]  # The author's feedback on an answer that is typed or picked.
    answer: Any
    also: Sequence[Any]  # Other right answers.
    wrong: Sequence[Any]  # Typical wrong ones.
    expect: str  # What the teacher should know of those.


def _answer(form: Form, given: Any) -> Answer:
    if isinstance(form, MatForm):
        return Answer(board=tiles(given).board)
    if isinstance(form, SlateForm):
        return Answer(drawing=Drawing(given))
    if isinstance(form, Program):
        return Answer(cleandoc(given))
    parts = given if isinstance(given, tuple) else (given,)
    blanks = chain(form.blanks, repeat(form.blanks[-1]))  # Several roots share one blank.
    return Answer(BETWEEN.join(map(_in_blank, parts, blanks)))


def _in_blank(given: object, blank: Blank) -> str:
    text, language = str(given), current_language()
    if not blank.options and blank.size != "line":
        with suppress(Unreadable):  # It may be a list of roots.
            return model_answer(text, read_calculation(text, language), language)
    return text.lower() if isinstance(given, bool) else text


def _exercise(question: str, task: AnyTask, extras: Extras, model: Any = None) -> Exercise:
    for unknown in extras.keys() - Extras.__optional_keys__:
        raise ArdoiseError("exercises.bad.option", name=unknown, known=(*Extras.__annotations__,))
    form, key, hints = task.form, None, extras.get("hints", ())
    if (model := extras.get("answer", model)) is not None:
        also = tuple(_answer(form, each) for each in extras.get("also", ()))
        wrong = tuple(_answer(form, each) for each in extras.get("wrong", ()))
        key = Key(_answer(form, model), also, wrong, tidy(extras.get("expect", "")))
    replies = {
        _answer(form, given).text: tidy(reply) for given, reply in extras.get("replies", {}).items()
    }
    hints = tuple(map(tidy, [hints] if isinstance(hints, str) else hints))
    return Exercise(tidy(question), task, "", extras.get("picture"), hints, replies, key)


def _line(text: str, gaps: str = "") -> str:
    return read_line(text, current_language(), gaps)


def _number(given: object) -> str:
    """Refuse a number that cannot be read now, rather than in front of a pupil."""
    read_calculation(str(given), current_language() if isinstance(given, str) else "en")
    return str(given)


def _equation(text: str) -> str:
    read_equation(text, current_language())
    return text


def _options(options: Options) -> tuple[Option, ...]:
    pictures = options if isinstance(options, Mapping) else {}
    return tuple(Option(str(each), tidy(str(each)), pictures.get(each)) for each in options)


def predict(question: str, options: Options, then: str, **extras: Unpack[Extras]) -> Exercise:
    """Ask for a guess, and only then show `then`, with the `picture`. It is not marked."""
    task = questions.Predict(_options(options), tidy(then), extras.pop("picture", None))
    return _exercise(question, task, extras)


def choose(question: str, options: Options, **extras: Unpack[Extras]) -> Exercise:
    """Pick an option. `answer` and any in `also` are right, and the others wrong."""
    rights = tuple(map(str, (extras.get("answer"), *extras.get("also", ()))))
    require(set(rights) <= set(map(str, options)), "exercises.bad.choice")
    extras.setdefault("wrong", [each for each in options if str(each) not in rights])
    return _exercise(question, questions.Choose(_options(options), rights), extras)


def number(question: str, *, within: object = 0, **extras: Unpack[Extras]) -> Exercise:
    """Give the number `answer`, in any spelling."""
    require("answer" in extras, "exercises.bad.no_answer")
    task = questions.GiveNumber(_number(extras["answer"]), _number(within))
    require(is_percentage(task.value) or not is_percentage(task.within), "exercises.bad.within")
    return _exercise(question, task, extras)


def fill_gaps(
    question: str, line: str, *, rules: SumRules = _RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Make a line true, with a number in each □ (or _) and a symbol in each ○."""
    pattern = _line(line, f"_{sums.NUMBER_GAP}{sums.SYMBOL_GAP}").replace("_", sums.NUMBER_GAP)
    require({sums.NUMBER_GAP, sums.SYMBOL_GAP} & set(pattern), "exercises.bad.no_gap")
    return _exercise(question, sums.FillGaps(pattern, rules), extras)


def true_or_false(
    question: str, line: str, *, rules: SumRules = _RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Work out each side that has an operation, then say whether the line is true."""
    return _exercise(question, sums.TrueOrFalse(_line(line), rules), extras)


def write_sum(
    question: str,
    *,
    value: int | None = None,
    uses: str = "",
    keeps: str = "",
    rules: SumRules = _TYPED_RULES,
    **extras: Unpack[Extras],
) -> Exercise:
    """Type a true sum under conditions, or add brackets to the line that it `keeps`."""
    conditions = Conditions(value, as_faces("".join(uses.split())))
    return _exercise(question, sums.WriteSum(conditions, _line(keeps), rules), extras)


def build_sum(
    question: str,
    rack: str,
    *,
    start: str = "",
    value: int | None = None,
    uses: str = "",
    sums_wanted: int = 1,
    both_sides: bool = False,
    rules: SumRules = _GAME_RULES,
    **extras: Unpack[Extras],
) -> Exercise:
    """Lay tiles as true sums under conditions. The grid `start` stays put; a `_` in it is a gap."""
    grid, conditions = tiles(start), Conditions(value, read_tiles(uses), sums_wanted, both_sides)
    task = sums.LayTiles(MatForm(read_tiles(rack), grid.board, grid.gaps), conditions, rules)
    return _exercise(question, task, extras)


def mend_grid(
    question: str, grid: str, *, rules: SumRules = _GAME_RULES, **extras: Unpack[Extras]
) -> Exercise:
    """Make a grid true by swapping two of its tiles."""
    start = MatForm(board=tiles(grid).board, pinned=False)
    return _exercise(question, sums.LayTiles(start, rules=rules, changes=2), extras)


def draw(
    question: str,
    budget: int,
    *,
    lines: int | None = None,
    circles: int | None = None,
    like: Iterable[Element] = (),
    symmetric: bool = False,
    on: Chalk = _BLANK,
    **extras: Unpack[Extras],
) -> Exercise:
    """Draw within a budget, `on` a slate: so many of each element, a copy, or with an axis."""
    task = drawings.DrawWithin(budget, on, lines, circles, Drawing(tuple(like)), symmetric)
    return _exercise(question, task, extras, task.like or None)


def mirror_image(
    question: str, half: Iterable[Element], *axes: Line, **extras: Unpack[Extras]
) -> Exercise:
    """Complete a figure in one or two mirror lines."""
    require(len(axes) in (1, 2), "geometry.not_an_axis")
    backdrop = slate(given=half, dashed=axes, grid=_SQUARE)
    model = mirror(backdrop.given, axes[0]) if len(axes) == 1 else None
    return _exercise(question, drawings.Reflect(backdrop), extras, model)


def find_axes(question: str, figure: Iterable[Element], **extras: Unpack[Extras]) -> Exercise:
    """Draw every axis of symmetry of a figure."""
    return _exercise(question, drawings.FindAxes(slate(given=figure, grid=_SQUARE)), extras)


def construct(
    question: str, challenge: str, *, on: Chalk | None = None, **extras: Unpack[Extras]
) -> Exercise:
    """Do a construction challenge. Its own words, hint and answer stand in for any left out."""
    task, say = drawings.Construct(challenge, on), Translator()
    if on:
        return _exercise(question, task, extras)
    known = CHALLENGES[challenge]
    extras.setdefault("hints", [say(known.hint)])
    return _exercise(question or say(known.instructions), task, extras, known.answer)


def solve(question: str, equation: str, **extras: Unpack[Extras]) -> Exercise:
    """Find x, then see sympy's steps."""
    return _exercise(question, equations.Solve(_equation(equation)), extras)


def write_equation(
    question: str, target: Line | Circle | str, **extras: Unpack[Extras]
) -> Exercise:
    """Write any equation of a line or circle, which is shown, or any equivalent of an equation."""
    if not isinstance(target, str):
        extras.setdefault("picture", slate([target], axes=_AXES, grid=1))
    model = _equation(target) if isinstance(target, str) else None
    return _exercise(question, equations.WriteEquation(target), extras, model)


def draw_equation(
    question: str, equation: str, *, axes: Sequence[int] = _AXES, **extras: Unpack[Extras]
) -> Exercise:
    """Draw the line or the circle that has this equation."""
    task = equations.DrawEquation(_equation(equation), slate(axes=axes, grid=1))
    return _exercise(question, task, extras)


def check_function(
    question: str, name: str, cases: Sequence[Sequence[Any]], **extras: Unpack[Extras]
) -> Exercise:
    """Try the pupil's function on cases, each of them its arguments and then its result."""
    program = Program(name, tuple(json.dumps(case[:-1]) for case in cases))
    expected = tuple(json.dumps(case[-1]) for case in cases)
    return _exercise(question, programs.Returns(program, expected), extras)


def check_player(
    question: str, name: str, hands: Sequence[str], **extras: Unpack[Extras]
) -> Exercise:
    """Try the pupil's function on hands: from each it must make some true sum."""
    program = Program(name, tuple(json.dumps([read_tiles(hand)]) for hand in hands))
    return _exercise(question, programs.FindsSums(program), extras)
