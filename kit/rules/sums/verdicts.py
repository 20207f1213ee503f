"""The referee's results: `Verdict` for one line, and `BoardVerdict` for a grid."""

from typing import Literal

from msgspec import Struct

from kit.language import Message, Translator, message
from kit.rules import display
from kit.rules.sums.board import Cell
from kit.rules.sums.explanations import reason_for, steps_of
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import printed

Status = Literal["true", "false", "unfinished"]

# More tiles, or a named joker, could still make these lines true.
_UNFINISHED = {
    "empty",
    "no_equals",
    "no_operation",
    "starts_with_symbol",
    "ends_with_symbol",
    "name_a_joker",
}
_MISSPELT = {
    "empty",
    "too_long",
    "unknown_symbol",
    "leading_zero",
    "two_symbols",
    "bad_brackets",
    "starts_with_symbol",
    "ends_with_symbol",
    "no_equals",
}


class Verdict(Struct, frozen=True):
    """The result of checking one line. Its message and steps are worked out on demand."""

    line: str  # With its jokers replaced by values that work, if there are any.
    code: str
    rules: SumRules
    cells: tuple[Cell, ...] = ()
    unread: Message | None = None  # Why typed text could not be read as tiles.

    @property
    def ok(self) -> bool:
        return self.code == "true"

    @property
    def is_misspelt(self) -> bool:
        """Tell whether the line is not shaped like a sum, whatever the rules."""
        return self.code in _MISSPELT

    @property
    def status(self) -> Status:
        return "true" if self.ok else "unfinished" if self.code in _UNFINISHED else "false"

    @property
    def reason(self) -> Message:
        return self.unread or reason_for(self.line, self.code, self.rules)

    @property
    def message(self) -> str:
        return Translator()(self.reason)

    @property
    def steps(self) -> tuple[str, ...]:
        return steps_of(self.line, self.code, self.rules)

    def __bool__(self) -> bool:
        return self.ok

    def __hash__(self) -> int:
        return hash((self.line, self.code, self.rules, self.cells))  # A message has no hash.

    def __repr__(self) -> str:
        return f"<Verdict {self.code} on {self.line!r}: {self.message}>"

    def _repr_html_(self) -> str:
        return display.markup(self)


class BoardVerdict(Struct, frozen=True):
    """The result of checking a grid, with a verdict for each row, then each column (S3)."""

    code: Literal["true", "empty", "no_sum", "wrong_line", "apart"]
    equations: tuple[Verdict, ...] = ()

    @property
    def ok(self) -> bool:
        return self.code == "true"

    @property
    def reason(self) -> Message:
        for verdict in self.equations:
            if not verdict:
                return message(
                    "verdict.board.wrong_line", line=printed(verdict.line), why=verdict.reason
                )
        return message(f"verdict.board.{self.code}", n=len(self.equations))

    @property
    def message(self) -> str:
        return Translator()(self.reason)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<BoardVerdict {self.code}: {self.message}>"

    def _repr_html_(self) -> str:
        return display.markup(self)
