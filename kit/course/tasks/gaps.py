"""The task whose gaps take any number, and the form that it shares with `FillGaps`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from kit.course.tasks.fillings import (
    FAULTS_OF_A_FILLING,
    SYMBOL_GAP,
    Filling,
    numbers_to_fit,
    pieces_of,
    sides_of,
)
from kit.course.tasks.keys import is_rounded
from kit.course.tasks.task import (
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
from kit.rules.game import require
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import as_faces, printed
from kit.rules.typed import (
    Exact,
    Unreadable,
    approximate,
    has_sign,
    quote,
    read_number,
    typeset,
    write_exact,
    write_with_bar,
)


def gaps_form(pieces: Sequence[str], rules: SumRules, signs: str = "", keys: str = "") -> Blanks:
    """Make the row of a line's pieces. Gaps with no `signs` are for digits alone."""
    symbols = tuple(Option(face, printed(face)) for face in rules.operations + "=")
    row: list[str | Blank] = list(pieces)
    for n, gap in enumerate(pieces[1::2], 1):
        label = message("exercises.blank.gap", n=n)
        number = Blank(label, "number" if signs else "digits", signs=signs, keys=keys)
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
        pieces = [" ".join(piece.split()) for piece in pieces_of(line)]
        return gaps_form(pieces, self.rules, signs, "." + "%" * has_sign(self.pattern, "%"))

    def check(self, answer: Answer, language: str) -> Result:
        gaps = pieces_of(self.pattern)[1::2]
        parts = answer.parts(len(gaps))
        filling = [self._read(*each, language) for each in zip(gaps, parts, strict=True)]
        try:
            sides = sides_of(self.pattern, filling, self.rules, language)
        except Unreadable as error:
            if error.reason.code in FAULTS_OF_A_FILLING:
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
        if is_whole and "÷" in as_faces(typed):
            raise Unreadable("typed.work_it_out", text=typed)
        require(is_allowed(number, self.rules), "exercises.not_a_number", text=quote(typed))
        return number

    def _why_not(
        self, filling: Filling, parts: list[str], sides: tuple[Exact, Exact], language: str
    ) -> Result:
        for place, typed in enumerate(parts):
            if not isinstance(number := filling[place], str):
                exact = numbers_to_fit(self.pattern, filling, place, self.rules, language)
                if any(is_rounded(typed, number, each) for each in exact):
                    return wrong("algebra.exact", text=quote(typed))
        texts = self.pattern, *parts
        is_decimal = self.rules.decimals and "/" not in "".join(texts)
        has_bars = not is_decimal and any(has_sign(text, "÷") for text in texts)
        a, b = (write_with_bar(x) if has_bars else write_exact(x, language) for x in sides)
        return wrong("algebra.sides", left=a, right=b)


def is_allowed(number: Exact, rules: SumRules) -> bool:
    """Tell whether the rules let a number go in a gap."""
    near = approximate(number)
    is_too_large = rules.largest is not None and abs(near) > rules.largest
    is_part = rules.whole_numbers and near.denominator > 1
    return not (is_too_large or is_part or (rules.never_negative and near < 0))
