"""Fills the gaps of a line, and searches for the fillings that make it true."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice, product

from msgspec.structs import replace

from kit.course.tasks.task import (
    BETWEEN,
    Answer,
)
from kit.rules.game import Refusal
from kit.rules.sums.rules import SumRules
from kit.rules.typed import (
    Exact,
    Unreadable,
    approximate,
    has_sign,
    quote,
    read_calculation,
    write_exact,
)

NUMBER_GAP, SYMBOL_GAP = "□", "○"

_MOST_TRIALS = 700
FAULTS_OF_A_FILLING = ("typed.division_by_zero", "typed.negative_root")  # Not faults of the line.
_SAMPLES = (2, 3, 5, 7, 1)

Filling = Sequence[Exact | str]  # A number or a symbol for each gap.


def pieces_of(pattern: str) -> list[str]:
    """Split a line so that every other piece is a gap."""
    return re.split(f"([{NUMBER_GAP}{SYMBOL_GAP}])", pattern)


def sides_of(pattern: str, filling: Filling, rules: SumRules, language: str) -> list[Exact]:
    """Fill a line's gaps, and work out each side."""
    pieces = pieces_of(pattern)
    for place, each in enumerate(filling):
        text = each if isinstance(each, str) else write_exact(each, language)
        # Digits join those beside them, as in 1□+3=15.
        is_bare = isinstance(each, str) or text.isdigit()
        pieces[2 * place + 1] = text if is_bare else f"({text})"
    sides = "".join(pieces).split("=")
    return [read_calculation(side, language, left_to_right=rules.left_to_right) for side in sides]


def check_readable(pattern: str, language: str) -> None:
    """Refuse a line that is not typed maths, whatever is put in its gaps."""
    for side in pattern.replace(NUMBER_GAP, "7").replace(SYMBOL_GAP, "+").split("="):
        try:
            read_calculation(side, language)
        except Unreadable as error:
            if error.reason.code not in FAULTS_OF_A_FILLING:
                why = replace(error.reason, values=error.reason.values | {"text": quote(pattern)})
                raise Refusal(why) from None


def true_answers(pattern: str, rules: SumRules, language: str) -> Iterator[Answer]:
    """Yield ways to make a line true, by trying values in all its gaps but one, solved for.

    That finds every way if `is_searched_whole` says so.
    """
    for trial, place in islice(_trials(pieces_of(pattern)[1::2], rules), _MOST_TRIALS):
        fillings = [trial]
        if place is not None:
            numbers = numbers_to_fit(pattern, trial, place, rules, language)
            fillings = [(*trial[:place], n, *trial[place + 1 :]) for n in numbers]
        for filling in fillings:
            with suppress(Unreadable):
                first, *others = sides_of(pattern, filling, rules, language)
                if others and all(side == first for side in others):
                    parts = (n if isinstance(n, str) else write_exact(n, language) for n in filling)
                    yield Answer(BETWEEN.join(parts))


def is_searched_whole(pattern: str) -> bool:
    """Tell whether a line has no true filling unless `true_answers` finds one."""
    trials = 5 ** pattern.count(SYMBOL_GAP)
    is_solved = pattern.count(NUMBER_GAP) < 2 and not has_sign(pattern, "√^?#")
    return is_solved and trials <= _MOST_TRIALS


def _trials(gaps: list[str], rules: SumRules) -> Iterator[tuple[Filling, int | None]]:
    """Yield each filling with small whole numbers, and the place of a gap to solve for, if any."""
    places = [place for place, gap in enumerate(gaps) if gap == NUMBER_GAP]
    tried, faces = max(len(places) - 1, 0), "=" + rules.operations
    for largest in count() if tried else (0,):
        for numbers in product(range(largest + 1), repeat=tried):
            if largest < 1 or largest in numbers:
                for symbols in product(faces, repeat=len(gaps) - len(places)):
                    for place in places or (None,):
                        values, signs = map(Fraction, numbers), iter(symbols)
                        trial = tuple(
                            Fraction(0) if at == place else next(values if at in places else signs)
                            for at in range(len(gaps))
                        )
                        yield trial, place


def numbers_to_fit(
    pattern: str, filling: Filling, place: int, rules: SumRules, language: str
) -> Iterator[Fraction]:
    """Yield what may make two sides equal, for one gap.

    A gap is in a line once, so with + − × ÷ alone a side is (an + b)/(cn + d) of its number n.
    Such a function keeps cross-ratios, so three of its values give its zero.
    """
    samples: list[tuple[Fraction, list[Exact]]] = []
    for n in map(Fraction, _SAMPLES):
        with suppress(Unreadable):
            trial = (*filling[:place], n, *filling[place + 1 :])
            samples += [(n, sides_of(pattern, trial, rules, language))] if len(samples) < 3 else []
    if len(samples) < 3:
        return
    (p, at_p), (q, at_q), (r, at_r) = samples
    for k in range(1, len(at_p)):
        u, v, w = (approximate(at[k]) - approximate(at[k - 1]) for at in (at_p, at_q, at_r))
        a, b = w * (v - u) * (q - r), u * (v - w) * (q - p)
        if a != b:
            yield (a * p - b * r) / (a - b)
        elif u == 0:
            yield p
