"""The task whose gaps take any number, and the search for a way to fill a line's gaps."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice, pairwise, product

from msgspec.structs import replace

from kit.course.tasks.keys import is_rounded
from kit.course.tasks.task import (
    BETWEEN,
    Answer,
    Blank,
    Blanks,
    Option,
    Result,
    TypedTask,
    right,
    wrong,
)
from kit.language import message
from kit.rules.game import Refusal, require
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import as_faces, printed
from kit.rules.typed import (
    Exact,
    Unreadable,
    approximate,
    has_sign,
    quote,
    read_calculation,
    read_number,
    typeset,
    write_exact,
    write_with_bar,
)

NUMBER_GAP, SYMBOL_GAP = "□", "○"

_MOST_TRIALS = 700
_OF_THE_FILLING = ("typed.division_by_zero", "typed.negative_root")  # Not faults of the line.
_SAMPLES = (2, 3, 5, 7, 1)

Filling = Sequence[Exact | str]  # A number or a symbol for each gap.


def pieces_of(pattern: str) -> list[str]:
    """Split a line so that every other piece is a gap."""
    return re.split(f"([{NUMBER_GAP}{SYMBOL_GAP}])", pattern)


def gaps_form(pieces: Sequence[str], rules: SumRules, signs: str = "") -> Blanks:
    """Make the row of a line's pieces. Gaps with no `signs` are for digits alone."""
    symbols = tuple(Option(face, printed(face)) for face in rules.operations + "=")
    row: list[str | Blank] = list(pieces)
    for n, gap in enumerate(pieces[1::2], 1):
        label = message("exercises.blank.gap", n=n)
        number = Blank(label, "number", signs=signs) if signs else Blank(label)
        row[2 * n - 1] = Blank(label, options=symbols) if gap == SYMBOL_GAP else number
    return Blanks((tuple(filter(None, row)),))


class FillNumbers(TypedTask, frozen=True, tag="FillNumbers"):
    """A task: put any number in each □, and a symbol in each ○. The line is typed maths."""

    pattern: str
    rules: SumRules = DEFAULT_RULES

    @property
    def form(self) -> Blanks:
        signs = "−/√" if has_sign(self.pattern, "√^") else "−/"
        # A space goes either side of each sign, but for a number's own minus and a fraction's bar.
        line = re.sub(r"[=+×÷]|(?<=[\d)²³⁴%□]) *−", r" \g<0> ", typeset(self.pattern))
        return gaps_form([" ".join(piece.split()) for piece in pieces_of(line)], self.rules, signs)

    def check(self, answer: Answer, language: str) -> Result:
        gaps = pieces_of(self.pattern)[1::2]
        parts = answer.parts(len(gaps))
        filling = [self._read(*each, language) for each in zip(gaps, parts, strict=True)]
        try:
            sides = sides_of(self.pattern, filling, self.rules, language)
        except Unreadable as error:
            if error.reason.code in _OF_THE_FILLING:
                return Result(False, (error.reason,))
            raise
        if len(sides) < 2:
            return wrong("algebra.no_equals")
        for a, b in pairwise(sides):
            if a != b:
                return self._why_not(filling, parts, (a, b), language)
        return right()

    def _read(self, gap: str, typed: str, language: str) -> Exact | str:
        if gap == SYMBOL_GAP:
            require(as_faces(typed) in {*self.rules.operations, "="}, "exercises.pick")
            return as_faces(typed)
        number = read_number(typed, language, roots=True)
        is_whole = isinstance(number, Fraction) and number.denominator == 1
        # A division is refused, or 12÷4 would do for the gap in 12÷4=□.
        fits = is_allowed(number, self.rules) and not (is_whole and "÷" in as_faces(typed))
        require(fits, "exercises.not_a_number", text=quote(typed))
        return number

    def _why_not(
        self, filling: Filling, parts: list[str], sides: tuple[Exact, Exact], language: str
    ) -> Result:
        for place, typed in enumerate(parts):
            if not isinstance(number := filling[place], str):
                exact = _fitting(self.pattern, filling, place, self.rules, language)
                if any(is_rounded(typed, number, each) for each in exact):
                    return wrong("algebra.exact", text=quote(typed))
        has_bars = any(has_sign(text, "÷") for text in (self.pattern, *parts))
        a, b = (write_with_bar(x) if has_bars else write_exact(x, language) for x in sides)
        return wrong("algebra.sides", left=a, right=b)


def is_allowed(number: Exact, rules: SumRules) -> bool:
    """Tell whether the rules let a number go in a gap."""
    near = approximate(number)
    is_too_large = rules.largest is not None and abs(near) > rules.largest
    is_part = rules.whole_numbers and near.denominator > 1
    return not (is_too_large or is_part or (rules.never_negative and near < 0))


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
            if error.reason.code not in _OF_THE_FILLING:
                why = replace(error.reason, values=error.reason.values | {"text": quote(pattern)})
                raise Refusal(why) from None


def true_answers(pattern: str, rules: SumRules, language: str) -> Iterator[Answer]:
    """Yield ways to make a line true, by trying values in all its gaps but one, solved for.

    That finds every way if `is_searched_whole` says so.
    """
    for trial, place in islice(_trials(pieces_of(pattern)[1::2], rules), _MOST_TRIALS):
        fillings = [trial]
        if place is not None:
            numbers = _fitting(pattern, trial, place, rules, language)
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


def _fitting(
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
