"""Turns the sums, numbers and options that an author writes into what an exercise stores."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any

from kit.course.figures import Figure
from kit.course.tasks.keys import SympyObject, key_text, read_key
from kit.course.tasks.sums import Conditions
from kit.course.tasks.task import Option
from kit.exercises.steps import tidy
from kit.language import ArdoiseError, current_language, message
from kit.rules.arguments import warn
from kit.rules.game import require
from kit.rules.sums.referee import read_sum
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import as_faces
from kit.rules.typed import (
    Unreadable,
    approximate,
    read_calculation,
    read_relation,
    write_exact,
)

_DECIMAL = re.compile(r"\d[.,]\d")

Options = Sequence[object] | Mapping[Any, Figure | None]
Number = int | Fraction | Decimal | SympyObject | float | str
Equation = str | SympyObject


def as_line(text: str, rules: SumRules) -> str:
    """Read a sum that may not hold the unknown x."""
    require(not rules.unknown, "authors.no_unknown")
    return as_sum(text, rules)


def as_sum(text: str, rules: SumRules) -> str:
    """Read a sum as tiles. One that cannot be read is kept as it is, with a warning."""
    try:
        return read_sum(text, rules, current_language())
    except Unreadable as error:
        why = error.reason
        if not rules.decimals and _DECIMAL.search(text):
            why = message("authors.needs_decimals")
        warn(message("authors.unreadable", why=why))
        return as_faces("".join(text.split()))


def as_number(given: object) -> str:
    return _typed(read_calculation, given, current_language() if isinstance(given, str) else "en")


def as_equation(given: Equation) -> str:
    return _typed(read_relation, given, current_language())


def _typed(read: Callable[[str, str], object], given: object, language: str) -> str:
    """Return a key as text, with a warning if a pupil who typed it so would not be understood."""
    text = key_text(given)
    try:
        read(text, language)
    except Unreadable as error:
        with suppress(Unreadable):  # If this fails too, the exercise is found to have no answer.
            read_key(read, text, current_language())
            warn(message("authors.unreadable", why=error.reason))
    return text


def as_wanted(given: Number) -> int | str:
    """Write a number that sums must give: as a decimal if the author did, or else as a fraction."""
    text, language = key_text(given), current_language() if isinstance(given, str) else "en"
    number = approximate(read_calculation(text, language))
    if number.denominator == 1:
        return int(number)
    decimal = write_exact(number, "en").replace("−", "-")
    return (
        decimal if _DECIMAL.search(text) and re.fullmatch(r"-?\d+\.\d+", decimal) else str(number)
    )


def as_conditions(value: Number | None, uses: str, **others: Any) -> Conditions:
    if value is None:
        return Conditions(None, uses, **others)
    try:
        made = as_wanted(value)
    except Unreadable as error:
        if not isinstance(value, str | float):
            raise
        warn(message("arguments.left_out", why=error.reason))
        return Conditions(None, uses, **others)
    return Conditions(made, uses, **others)


def as_options(options: Options) -> tuple[Option, ...]:
    given = options if isinstance(options, Mapping) else {}
    pictures = {str(label): each for label, each in given.items() if isinstance(each, Figure)}
    return tuple(Option(label, tidy(label), pictures.get(label)) for label in map(str, options))


def as_json(value: object) -> str:
    def plain(thing: Any) -> object:
        if hasattr(thing, "tolist"):  # As numpy's numbers and arrays have.
            return thing.tolist()
        return int(thing) if thing == int(thing) else float(thing)

    try:
        return json.dumps(value, default=plain)
    except (TypeError, ValueError, ArithmeticError, RecursionError):
        raise ArdoiseError("authors.not_data") from None
