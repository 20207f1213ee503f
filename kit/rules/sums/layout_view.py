"""The view of one player's rack and grid, with each line marked true, false or unfinished."""

from functools import lru_cache

from msgspec import Struct

from kit.language import Message
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.layout import Layout
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.verdicts import Status, Verdict


class Mark(Struct, frozen=True):
    """The status of one line of a grid, with its explanation."""

    cells: tuple[Cell, ...]
    line: str
    status: Status
    reason: Message
    steps: tuple[str, ...] = ()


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


def view_of(layout: Layout, rules: SumRules | None) -> LayoutView:
    """Return a layout's view, with its lines marked if there are rules to mark them by."""
    marks = marks_on(layout.board, rules) if rules else ()
    history = layout.history
    return LayoutView(layout.board, layout.rack, marks, bool(history.past), bool(history.future))


@lru_cache(maxsize=512)  # A move changes one board, of the hundreds that a server may show.
def marks_on(board: Board, rules: SumRules) -> tuple[Mark, ...]:
    lines = check_board(board, rules).equations
    return tuple(Mark(v.cells, v.line, v.status, *_explained(v.line, v.code, rules)) for v in lines)


@lru_cache(maxsize=512)  # A move changes one or two lines.
def _explained(line: str, code: str, rules: SumRules) -> tuple[Message, tuple[str, ...]]:
    verdict = Verdict(line, code, rules)
    return verdict.reason, verdict.steps
