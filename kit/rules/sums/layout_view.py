"""The view of one player's rack and grid, with each line marked true, false or unfinished."""

from functools import lru_cache

from msgspec import Struct

from kit.language import Message
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.explanations import reason_for, steps_of
from kit.rules.sums.layout import Layout
from kit.rules.sums.notation import x_equals
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.verdicts import BoardVerdict, Status


class Mark(Struct, frozen=True, omit_defaults=True):
    """The status of one line of a grid, with its explanation."""

    cells: tuple[Cell, ...]
    line: str
    status: Status
    reason: Message
    steps: tuple[str, ...] = ()
    x: str = ""  # Such as "x = 3", if the grid gives it one value.


class LayoutView(Struct, frozen=True, omit_defaults=True):
    """A rack and grid as a screen shows them. A puzzle also has fixed tiles, and gaps to fill."""

    board: Board = Board()
    rack: str = ""
    marks: tuple[Mark, ...] = ()
    can_undo: bool = False
    can_redo: bool = False
    fixed: tuple[Cell, ...] = ()
    gaps: tuple[Cell, ...] = ()
    keeps_shape: bool = False  # Tiles may only lie where there are tiles or gaps.
    is_endless: bool = False  # The rack never runs out.
    about_x: Message | None = None  # What the lines say of x, if they are marked.


def view_of(layout: Layout, rules: SumRules | None) -> LayoutView:
    """Return a layout's view, with its lines marked if there are rules to mark them by."""
    marks, about_x = _judged(layout.board, rules) if rules else ((), None)
    can_undo, can_redo = bool(layout.history.past), bool(layout.history.future)
    return LayoutView(layout.board, layout.rack, marks, can_undo, can_redo, about_x=about_x)


@lru_cache(maxsize=32)  # A widget asks for the verdict that its marks were just made from.
def verdict_on(board: Board, rules: SumRules) -> BoardVerdict:
    return check_board(board, rules)


def marks_on(board: Board, rules: SumRules) -> tuple[Mark, ...]:
    return _judged(board, rules)[0]


@lru_cache(maxsize=512)  # A move changes one board, of the hundreds that a server may show.
def _judged(board: Board, rules: SumRules) -> tuple[tuple[Mark, ...], Message | None]:
    verdict = verdict_on(board, rules)
    x = x_equals(verdict.x, rules.decimals) if rules.unknown and verdict.x is not None else ""
    marks = (
        Mark(v.cells, v.line, v.status, *_explained(v.line, v.code, rules, v.others), x)
        for v in verdict.equations
    )
    return tuple(marks), verdict.about_x if rules.unknown else None


@lru_cache(maxsize=512)  # A move changes one or two lines.
def _explained(
    line: str, code: str, rules: SumRules, others: tuple[str, ...]
) -> tuple[Message, tuple[str, ...]]:
    return reason_for(line, code, rules, others), steps_of(line, code, rules, others)
