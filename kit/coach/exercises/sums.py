"""Exercises on sums. The referee judges each line, and the coach names the mistakes."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from kit.coach.exercises.algebra import read_number, typeset
from kit.coach.exercises.task import (
    Answer,
    Blank,
    Blanks,
    Option,
    Result,
    Task,
    Tiles,
    coached,
    right,
    wrong,
)
from kit.language import message
from kit.rules.game import require
from kit.rules.sums.equations import work_out
from kit.rules.sums.referee import check_board, check_equation
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import JOKERS, OPERATIONS, as_faces, legible, printed
from kit.rules.sums.verdicts import Verdict

NUMBER_GAP, SYMBOL_GAP = "□", "○"


class Conditions(Struct, frozen=True, omit_defaults=True):
    """What true sums must also do."""

    value: int | None = None  # One of them makes this.
    uses: str = ""  # These tiles all appear.
    sums: int = 1  # There are at least so many.
    both_sides: bool = False  # Each side of each has an operation.

    def unmet(self, verdicts: Sequence[Verdict], faces: str) -> Result | None:
        lines = [work_out(verdict.line, verdict.rules) for verdict in verdicts]
        if len(lines) < self.sums:
            return wrong("exercises.more_sums", n=self.sums)
        if missing := Counter(self.uses) - Counter(faces):
            return wrong("exercises.must_use", tiles=tuple(map(printed, missing.elements())))
        if self.value is not None and all(sides[0].value != self.value for sides in lines):
            return wrong("exercises.other_value", made=typeset(lines[0][0].value), value=self.value)
        bare = (set(side.text[1:]).isdisjoint(OPERATIONS) for sides in lines for side in sides)
        return wrong("exercises.both_sides") if self.both_sides and any(bare) else None


class FillGaps(Task, frozen=True, tag="FillGaps"):
    """Put a whole number in each □, and a symbol in each ○."""

    pattern: str
    rules: SumRules = DEFAULT_RULES

    @property
    def _pieces(self) -> list[str]:
        return re.split(f"([{NUMBER_GAP}{SYMBOL_GAP}])", self.pattern)

    @property
    def form(self) -> Blanks:
        symbols = tuple(Option(face, printed(face)) for face in self.rules.operations + "=")
        row: list[str | Blank] = [typeset(" ".join(re.findall(r"\d+|\S", p))) for p in self._pieces]
        for n, gap in enumerate(self._pieces[1::2], 1):
            label = message("exercises.blank.gap", n=n)
            row[2 * n - 1] = Blank(label, options=symbols if gap == SYMBOL_GAP else ())
        return Blanks((tuple(filter(None, row)),))

    def check(self, answer: Answer) -> Result:
        pieces = self._pieces
        parts = [as_faces(part) for part in answer.parts(len(pieces) // 2)]
        for gap, part in zip(pieces[1::2], parts, strict=True):
            if gap == NUMBER_GAP:
                require(re.fullmatch("[0-9]+", part), "exercises.not_a_number", text=legible(part))
            else:
                require(part in {*OPERATIONS, "="}, "exercises.pick")
        pieces[1::2] = parts
        return coached(check_equation("".join(pieces), self.rules))


class TrueOrFalse(Task, frozen=True, tag="TrueOrFalse"):
    """Say whether a line is true, and why: what each side makes."""

    line: str
    rules: SumRules = DEFAULT_RULES

    @property
    def form(self) -> Blanks:
        words = message("exercises.true"), message("exercises.false")
        options = Option("true", words[0]), Option("false", words[1])
        worked = (
            (f"{side} →", Blank(message("exercises.blank.side", side=side), "number"))
            for side in map(printed, self._worked)
        )
        pick = Blank(message("exercises.blank.pick"), options=options)
        return Blanks(((printed(self.line),), *worked, (pick,)))

    @property
    def _worked(self) -> list[str]:
        return [side for side in self.line.split("=") if not side.isdigit()]

    def check(self, answer: Answer) -> Result:
        *numbers, pick = answer.parts(len(self._worked) + 1)
        require(pick in ("true", "false"), "exercises.pick")
        verdict = check_equation(self.line, self.rules)
        require(verdict.code in ("true", "false"), "exercises.bad.line", why=verdict.reason)
        values = {side.text: side.value for side in work_out(verdict.line, self.rules)}
        for side, typed in zip(self._worked, numbers, strict=True):
            if (number := read_number(typed)) != values[side]:
                slip = check_equation(f"{side}={number}", self.rules)
                return coached(slip, message("exercises.side_again", side=printed(side)))
        if (pick == "true") != verdict.ok:
            return wrong("exercises.compare_sides")
        return right(
            verdict.reason if verdict else message("exercises.is_false", why=verdict.reason)
        )


class WriteSum(Task, frozen=True, tag="WriteSum"):
    """Type a true sum. If it `keeps` a line, it is that line with nothing added but brackets."""

    conditions: Conditions = Conditions()
    keeps: str = ""
    rules: SumRules = DEFAULT_RULES

    @property
    def form(self) -> Blanks:
        blank = (Blank(message("exercises.blank.sum"), "line"),)
        return Blanks(((printed(self.keeps),), blank) if self.keeps else (blank,))

    def check(self, answer: Answer) -> Result:
        (typed,) = answer.parts(1)
        require(set(typed).isdisjoint(JOKERS), "exercises.no_jokers")
        verdict = check_equation(typed, self.rules)
        if self.keeps and re.sub("[()]", "", verdict.line) != self.keeps:
            return wrong("exercises.only_brackets", line=printed(self.keeps))
        unmet = self.conditions.unmet([verdict], verdict.line) if verdict else None
        return coached(verdict) if unmet is None else unmet


class LayTiles(Task, frozen=True, tag="LayTiles"):
    """Make a true grid on a mat: from a rack, in gaps, or by changing at most so many tiles."""

    tiles: Tiles
    conditions: Conditions = Conditions()
    rules: SumRules = DEFAULT_RULES
    changes: int | None = None

    @property
    def form(self) -> Tiles:
        return self.tiles

    def check(self, answer: Answer) -> Result:
        board, start = answer.board, self.tiles
        require(board, "verdict.board.empty")
        for face in Counter(board.faces) - Counter(start.rack + start.board.faces):
            return wrong("sums.not_in_rack", face=printed(face))
        moved = set(start.board.tiles) - set(board.tiles)
        if moved and start.pinned:
            return wrong("puzzles.fixed")
        if empty := set(start.gaps).difference(board.cells):
            return wrong("puzzles.gaps_left", n=len(empty))
        if start.gaps and len(board) > len(start.board) + len(start.gaps):
            return wrong("puzzles.only_gaps")
        if self.changes and (len(moved) > self.changes or len(board) != len(start.board)):
            return wrong("exercises.changes", n=self.changes, tiles=len(start.board))
        verdict = check_board(board, self.rules)
        for line in verdict.equations:
            if not line:
                return coached(line, verdict.reason)
        unmet = self.conditions.unmet(verdict.equations, board.faces) if verdict else None
        return Result(verdict.ok, (verdict.reason,)) if unmet is None else unmet
