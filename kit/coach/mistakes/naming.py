"""Names the mistake behind a false line: tries every wrong method, and picks a clear winner."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from kit.coach.mistakes.columns import blank_as_one
from kit.coach.mistakes.methods import METHODS, MISREADINGS, Method, Rank
from kit.coach.mistakes.mistake import Columns, Mistake
from kit.coach.mistakes.worked import worked_step
from kit.language import Message, message
from kit.language.catalogue import sentences
from kit.rules.sums.equations import Rational, Side, judge, out_of_range, work_out
from kit.rules.sums.explanations import steps_of
from kit.rules.sums.grammar import tokens_of, with_products
from kit.rules.sums.notation import number_text
from kit.rules.sums.referee import check_equation
from kit.rules.sums.rules import SumRules, rules_or_default
from kit.rules.sums.tiles import MARK, printed

CODES = (
    "and_then",
    *(misread.__name__ for misread, _ in MISREADINGS),
    *(method.code for method in METHODS),
)

# The operations that are done on two numbers as they are written, not on an earlier result.
_FIRST = re.compile(r"(?<![^(])([0-9]+)([-+×÷])([0-9]+)")
_FIRST_BY_PRIORITY = re.compile(
    r"(?<![0-9×÷])([0-9]+)([×÷])([0-9]+)|(?<![^(])([0-9]+)([-+])([0-9]+)(?![0-9×÷])"
)


class _WrongStep(NamedTuple):
    """One operation as a wrong method does it. `instead` is the sum that does make `result`."""

    method: Method
    a: int
    operation: str
    b: int
    result: int
    instead: str


class _Candidate(NamedTuple):
    """A wrong method that may explain a side, and the side as that method rewrites it."""

    code: str
    rank: Rank
    side: Side
    rewritten: str
    step: _WrongStep | None = None


def name_mistake(
    line: str, rules: SumRules | None = None, shown: Collection[str] = ()
) -> Mistake | None:
    """Name the method that gives a false line, given the mistakes that this child made before.

    Neither the method nor its explanation brings in a sum that the rules forbid.
    """
    rules = rules_or_default(rules or None)
    # With no limits on numbers, 3−8=5 and 3+4=34 are simply false, whatever else they break.
    unlimited = replace(rules, whole_numbers=False, never_negative=False, largest=None)
    verdict = check_equation(line, unlimited)
    if verdict.code != "false":
        return None
    if MARK in verdict.line or with_products(verdict.line) != verdict.line:
        return None  # The wrong methods are those of whole numbers, with every operation written.
    sides = work_out(verdict.line, rules)
    fits = {
        guess.code: guess
        for guess in _methods_that_explain(sides, rules)
        if _is_allowed(guess, rules)
    }
    top = max((guess.rank for guess in fits.values()), default=None)
    best = [guess for guess in fits.values() if guess.rank == top]
    if len(best) > 1:
        best = [guess for guess in best if guess.code in shown]
    return _explain(best[0], rules) if len(best) == 1 else None


def short_name(code: str) -> Message:
    """Name a mistake in a few words, for the teacher."""
    return message(f"mistakes.name.{code}")


def is_named(code: str) -> bool:
    """Tell whether a stored code is one of this release's mistakes: the coach's, or a skill's."""
    return f"mistakes.name.{code}" in sentences("en", "mistakes")


def would_get_wrong(line: str, code: str, rules: SumRules) -> bool:
    """Tell whether a child with this wrong method would get a side of a valid line wrong."""
    return any(
        guess.code == code and _value(guess.rewritten, rules) != side.value
        for side in work_out(line, rules)
        for guess in _candidates(side, rules)
    )


def _is_allowed(guess: _Candidate, rules: SumRules) -> bool:
    """Tell whether the rules allow the other sums that a candidate's explanation mentions."""
    if not (step := guess.step):
        return not any(out_of_range([guess.side, *work_out(guess.rewritten, rules)], rules))
    instead = f"{step.instead}={step.result}"
    return not step.instead or judge(instead, replace(rules, required_operation=None)) == "true"


def _value(side: str, rules: SumRules) -> Rational:
    return work_out(side, rules)[0].value


def _methods_that_explain(sides: list[Side], rules: SumRules) -> Iterator[_Candidate]:
    if run_on := _chained_equals(sides):
        yield _Candidate("and_then", Rank.SPECIAL_CASE, run_on[0], run_on[1].text)
    for i, side in enumerate(sides):
        others = {other.value for other in sides[:i] + sides[i + 1 :]}
        if len(others) == 1:
            yield from (g for g in _candidates(side, rules) if _value(g.rewritten, rules) in others)


def _chained_equals(sides: list[Side]) -> tuple[Side, Side] | None:
    """Find = used as "and then", as in 3+4=7+2=9, and return the first unequal sides."""
    unequal = [(one, two) for one, two in pairwise(sides) if one.value != two.value]
    follows = (
        one.working and tokens_of(two.text)[0] == number_text(one.value) for one, two in unequal
    )
    return unequal[0] if all(follows) else None


def _candidates(side: Side, rules: SumRules) -> Iterator[_Candidate]:
    text = side.text
    for misread, rank in MISREADINGS:
        yield from (_Candidate(misread.__name__, rank, side, read) for read in misread(text, rules))
    for match in (_FIRST if rules.left_to_right else _FIRST_BY_PRIORITY).finditer(text):
        a, operation, b = filter(None, match.groups())
        for step in _wrong_steps(int(a), operation, int(b), is_alone=match[0] == text):
            rewritten = f"{text[: match.start()]}{step.result}{text[match.end() :]}"
            yield _Candidate(step.method.code, step.method.rank, side, rewritten, step)


def _wrong_steps(a: int, operation: str, b: int, *, is_alone: bool) -> Iterator[_WrongStep]:
    for method in METHODS:
        if is_alone or not method.is_broad:
            results = method.results(a, operation, b)
            sums = results if isinstance(results, dict) else dict.fromkeys(results, "")
            yield from (_WrongStep(method, a, operation, b, *found) for found in sums.items())


def _explain(guess: _Candidate, rules: SumRules) -> Mistake:
    key, picture = f"mistakes.maybe.{guess.code}", None
    if guess.step:
        method, a, operation, b, result, instead = guess.step
        maybe = message(
            key, a=a, sign=printed(operation), b=b, wrong=result, instead=printed(instead)
        )
        step, picture = worked_step(a, operation, b, rules, in_columns=method.in_columns)
        if method.run is blank_as_one and isinstance(picture, Columns):
            picture = replace(picture, shows_blanks=True)
    elif guess.code == "and_then":
        maybe = message(key)
        first, second = (_with_value(side, rules) for side in (guess.side.text, guess.rewritten))
        step = message("mistakes.step.two_sums", first=first, second=second)
    else:
        maybe = message(key)
        step = message("mistakes.step.in_order", steps=steps_of(guess.side.text, "true", rules))
    return Mistake(guess.code, message("mistakes.told", maybe=maybe, step=step), picture)


def _with_value(side: str, rules: SumRules) -> str:
    return printed(f"{side}={number_text(_value(side, rules))}")
