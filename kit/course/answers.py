"""Converts between an `Answer` and the Python value that an author writes for it."""

import re
from collections.abc import Iterable, Set
from contextlib import suppress
from inspect import cleandoc
from itertools import chain, repeat
from typing import Any

from kit.course.figures import Grid
from kit.course.pupil_functions import tidy_source
from kit.course.tasks.keys import SympyObject, key_text, model_answer
from kit.course.tasks.sums import LayTiles
from kit.course.tasks.task import BETWEEN, Answer, Blank, Blanks, MatForm, SlateForm, Task
from kit.rules.drawing.elements import Drawing, Element
from kit.rules.game import require
from kit.rules.sums.board import Board, read_grid
from kit.rules.sums.rules import SumRules
from kit.rules.typed import Unreadable, read_calculation

_TRUTHS = {"true": True, "false": False}


def answer_of(task: Task, given: Any, language: str) -> Answer:
    """Read an answer as an author writes it. That of a Python task is its source."""
    form = task.form
    if isinstance(task, LayTiles):
        return Answer(board=_board(given, task.rules))
    if isinstance(form, SlateForm):
        return Answer(
            drawing=drawing_of([given] if isinstance(given, Element | SympyObject) else given)
        )
    if isinstance(form, Blanks):
        return Answer(_in_blanks(given, form.blanks, language))
    require(isinstance(given, str), "authors.not_source")
    return Answer(tidy_source(given))


def value_of(task: Task, answer: Answer) -> object:
    """Return an answer as an author writes it. An empty blank is None, and so is a function."""
    form = task.form
    if isinstance(form, MatForm):
        return answer.board
    if isinstance(form, SlateForm):
        return answer.drawing
    if not isinstance(form, Blanks):
        return None
    parts = chain(answer.text.split(BETWEEN, len(form.blanks) - 1), repeat(""))
    values = tuple(map(_from_blank, parts, form.blanks))
    if all(value is None for value in values):
        return None
    return values if len(values) > 1 else values[0]


def drawing_of(elements: Any) -> Drawing:
    """Make a drawing of our elements and of sympy's shapes."""
    return Drawing(elements)


def _board(given: object, rules: SumRules) -> Board:
    if isinstance(given, Board | Grid):
        return given.board if isinstance(given, Grid) else given
    require(isinstance(given, str), "authors.not_a_grid")
    return read_grid(cleandoc(str(given)), rules, "_")[0]


def _in_blanks(given: Any, blanks: list[Blank], language: str) -> str:
    is_option = any(str(given) == option.value for option in blanks[0].options)
    parts: Iterable[object] = (given,)
    if isinstance(given, Set) or getattr(given, "is_FiniteSet", False):
        parts = sorted(given, key=str)
    elif isinstance(given, tuple | list) and not is_option:
        parts = given
    each_blank = chain(blanks, repeat(blanks[-1]))  # Several roots share one blank.
    return BETWEEN.join(map(_in_blank, parts, each_blank, repeat(language)))


def _in_blank(given: object, blank: Blank, language: str) -> str:
    text = str(given)
    if any(text == option.value for option in blank.options):
        return text
    if given is None:
        return ""
    text = key_text(given)
    if not isinstance(given, str) and language == "fr" and re.fullmatch(r"-?\d+\.\d{3}", text):
        text = text.replace(".", ",")  # In French, 1.250 may be thousands.
    if not blank.options and blank.size != "line":
        with suppress(Unreadable):  # It may be a list of roots.
            return model_answer(text, read_calculation(text, language), language)
    return text.lower() if isinstance(given, bool) else text


def _from_blank(typed: str, blank: Blank) -> object:
    text = typed.strip()
    if blank.options:
        is_verdict = not isinstance(blank.options[0].label, str)
        return _TRUTHS.get(text) if is_verdict else text or None
    if re.fullmatch("[-−]?(0|[1-9][0-9]{0,99})", text):
        return int(text.replace("−", "-"))
    return text or None
