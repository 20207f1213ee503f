"""The referee's results: `Verdict` for one line, and `BoardVerdict` for a grid."""

from typing import Any, Literal

from msgspec import Struct

from kit.language import ArdoiseError, Message, Translator, current_language, message
from kit.rules import display
from kit.rules.sums.equations import work_out
from kit.rules.sums.explanations import reason_for, steps_of
from kit.rules.sums.grammar import is_well_formed, lacks_only_its_end
from kit.rules.sums.lines import Cell
from kit.rules.sums.notation import with_local_marks
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import UNKNOWN, WHITE_JOKER, printed, with_mark_of
from kit.rules.sums.unknown import IMPOSSIBLE, Solutions, common_solutions
from kit.rules.sums.unknown_explanations import when

Status = Literal["true", "false", "unfinished"]

# More tiles, or a named joker, could still make these lines true.
_UNFINISHED = {
    "empty",
    "no_equals",
    "no_operation",
    "starts_with_symbol",
    "ends_with_symbol",
    "name_a_joker",
    "joker_beside_x",
}
_MISSPELT = {
    "empty",
    "too_long",
    "unknown_symbol",
    "leading_zero",
    "two_symbols",
    "bad_brackets",
    "bad_decimal",
    "number_after_x",
    "unclear_division",
    "starts_with_symbol",
    "ends_with_symbol",
    "no_equals",
}


class Verdict(Struct, frozen=True):
    """The result of checking one line. It counts as true if the line is a valid sum.

    `line` is the line as tiles, and `code` is "true" or names the fault.
    """

    line: str  # With its jokers replaced by values that work, if there are any.
    code: str
    rules: SumRules
    cells: tuple[Cell, ...] = ()
    unread: Message | None = None  # Why typed text could not be read as tiles.
    others: tuple[str, ...] = ()  # The lines with which it shares x.

    @property
    def ok(self) -> bool:
        """Whether the line is a valid sum. With x: whether some value of x makes it one."""
        return self.code == "true"

    @property
    def is_misspelt(self) -> bool:
        """Tell whether the line is not shaped like a sum, whatever the rules."""
        return self.code in _MISSPELT

    @property
    def is_equation(self) -> bool:
        """Whether the line has an = sign and sides that can be read, true or not."""
        return "=" in self.line and self._is_readable

    @property
    def status(self) -> Status:
        """Whether the line is "true", "false" or "unfinished"."""
        if self.code == "bad_brackets" and self.cells:  # Tiles are laid one by one.
            is_open = lacks_only_its_end(self.line.replace(WHITE_JOKER, "1"), self.rules)
            return "unfinished" if is_open else "false"
        return "true" if self.ok else "unfinished" if self.code in _UNFINISHED else "false"

    @property
    def reason(self) -> Message:
        return self.unread or reason_for(self.line, self.code, self.rules, self.others)

    @property
    def message(self) -> str:
        """Why the line is right or wrong, in the current language."""
        return Translator()(self.reason)

    @property
    def steps(self) -> tuple[str, ...]:
        """Each operation, in the order in which it is done."""
        steps = steps_of(self.line, self.code, self.rules, self.others)
        return tuple(with_mark_of(current_language(), step) for step in steps)

    @property
    def values(self) -> tuple[Any, ...]:
        """What each side makes, as exact sympy numbers: (14, 20) for `2+3×4=20`.

        A side that divides by zero is `nan`, and one with x is an expression unless x has one
        value. It is empty if the line cannot be read, or has a joker that no value suits.
        """
        if not self._is_readable:
            return ()
        from sympy import nan

        from kit.rules.sums.sympy_equations import value_with_x

        if UNKNOWN in self.line and not getattr(self.x, "is_Rational", False):
            order = self.rules.left_to_right
            return tuple(value_with_x(side, order, self.x) for side in self.line.split("="))
        sides = work_out(self.line, self.rules, self.x)
        return tuple(nan if side.value is None else side.value for side in sides)

    @property
    def x(self) -> Any:
        """The value of x as a sympy number, or None unless exactly one makes the line true."""
        return self._solutions.single

    @property
    def solutions(self) -> Any:
        """The sympy set of the values of x that make the line true, with the rest of its grid."""
        return self._solutions.to_sympy()

    def to_sympy(self) -> Any:
        """Return the line as an unevaluated sympy `Eq`, which prints as it was laid.

        `a=b=c` gives the `And` of two. Decimals are exact fractions, x is `Symbol("x")`, jokers
        have the referee's values, and `left_to_right` adds brackets. A line that is not an
        equation raises `ArdoiseError`.
        """
        if not self.is_equation:
            raise ArdoiseError("tiles.no_equation", why=self.reason)
        from kit.rules.sums.sympy_equations import equation_of

        return equation_of(self.line, self.rules.left_to_right)

    @property
    def _is_readable(self) -> bool:
        return not self.unread and self.code != "too_long" and is_well_formed(self.line)

    @property
    def _solutions(self) -> Solutions:
        if self.ok and UNKNOWN in self.line:
            return common_solutions((self.line, *self.others), self.rules)
        return Solutions(None if self.ok else ())

    def _sympy_(self) -> Any:
        return self.to_sympy()

    def __bool__(self) -> bool:
        return self.ok

    def __hash__(self) -> int:
        return hash((self.line, self.code, self.rules, self.cells))  # A message has no hash.

    def __repr__(self) -> str:
        return f"<Verdict {self.code} on {self.line!r}: {self.message}>"

    def _repr_markdown_(self) -> str:
        return display.markup(self)


class BoardVerdict(Struct, frozen=True):
    """The result of checking a grid (S3). `equations` has a `Verdict` for each row and column."""

    code: Literal["true", "empty", "no_sum", "wrong_line", "apart"]
    equations: tuple[Verdict, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether the grid is in one piece, and all its lines are valid sums."""
        return self.code == "true"

    @property
    def x(self) -> Any:
        """The value of x as a sympy number, or None unless the lines with x leave exactly one."""
        return self._solutions.single

    @property
    def solutions(self) -> Any:
        """The sympy set of the values of x that suit every finished line with x."""
        return self._solutions.to_sympy()

    @property
    def about_x(self) -> Message | None:
        """What the finished lines say of x, if any has it."""
        if not (lines := self._with_x):
            return None
        if at_fault := tuple(dict.fromkeys(printed(each.line) for each in lines if not each)):
            return with_local_marks(message("unknown.impossible", n=len(at_fault), lines=at_fault))
        found = when(self._solutions, lines[0].rules)
        return with_local_marks(message("unknown.found", when=found))

    @property
    def reason(self) -> Message:
        for verdict in self.equations:
            if not verdict:
                line = printed(verdict.line)
                return with_local_marks(
                    message("verdict.board.wrong_line", line=line, why=verdict.reason)
                )
        if self.ok and (lines := self._with_x):
            found = when(self._solutions, lines[0].rules)
            return with_local_marks(message("unknown.grid", n=len(self.equations), when=found))
        return message(f"verdict.board.{self.code}", n=len(self.equations))

    @property
    def _with_x(self) -> list[Verdict]:
        return [v for v in self.equations if UNKNOWN in v.line and (v.ok or v.code in IMPOSSIBLE)]

    @property
    def _solutions(self) -> Solutions:
        if not all(lines := self._with_x):
            return Solutions(())
        return lines[0]._solutions if lines else Solutions()

    @property
    def message(self) -> str:
        """What a pupil is told: the first thing that is wrong, if any is."""
        return Translator()(self.reason)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<BoardVerdict {self.code}: {self.message}>"

    def _repr_markdown_(self) -> str:
        return display.markup(self)
