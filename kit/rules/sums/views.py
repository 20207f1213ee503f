"""What one viewer may know of a game of Crossed Sums. Showing it needs no sympy."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from kit.language import Message
from kit.rules.game import Outcome
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.layout import Layout
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.verdicts import Status, Verdict


class Mark(Struct, frozen=True):
    """The coach's mark on one line, with its explanation."""

    cells: tuple[Cell, ...]
    line: str
    status: Status
    reason: Message
    steps: tuple[str, ...] = ()


class LayoutView(Struct, frozen=True, omit_defaults=True):
    """All that a board widget shows. A puzzle also has tiles that stay put, and gaps to fill."""

    board: Board = Board()
    rack: str = ""
    marks: tuple[Mark, ...] = ()
    can_undo: bool = False
    can_redo: bool = False
    fixed: tuple[Cell, ...] = ()
    gaps: tuple[Cell, ...] = ()
    keeps_shape: bool = False  # Tiles may only lie where there are tiles or gaps.
    is_endless: bool = False  # The rack never runs out.


class Standing(Struct, frozen=True):
    """What the whole table can see of one player."""

    in_rack: int
    on_grid: int
    owed: int
    calls: int
    stuck: bool
    active: float
    out: Message | None
    digits_left: int = 0  # Once the game is over: the total that breaks a tie (S12).


class SumsView(Struct, frozen=True, kw_only=True):
    """A player sees their own layout; the teacher, everyone's; the projector, nobody's."""

    rules: SumRules
    contest: bool
    gentle: bool
    started: float | None
    ends: float | None
    finished: float | None
    whites: int  # In the pool.
    blues: int
    is_drawing: bool
    standings: tuple[Standing, ...]
    stuck_due: float | None
    last_caller: int | None
    outcome: Outcome | None
    seat: int | None = None  # The viewer's own, among the standings.
    layout: LayoutView | None = None
    layouts: tuple[LayoutView, ...] = ()  # Everyone's: for the teacher, and for players at the end.
    called: tuple[str, ...] = ()
    must_exceed: int = 0  # The next call needs a grid of more tiles than this (S5).
    blocked_until: float = 0
    ready: Literal["", "call", "claim"] = ""  # In coach mode, the move that would succeed.


def view_of(layout: Layout, rules: SumRules | None) -> LayoutView:
    """Show a layout, with its lines marked if there are rules to mark them by."""
    marks = marks_on(layout.board, rules) if rules else ()
    history = layout.history
    return LayoutView(layout.board, layout.rack, marks, bool(history.past), bool(history.future))


@lru_cache(maxsize=512)  # A move changes one board, of the hundreds that a server may show.
def marks_on(board: Board, rules: SumRules) -> tuple[Mark, ...]:
    return tuple(
        Mark(
            verdict.cells,
            verdict.line,
            verdict.status,
            *_explained(verdict.line, verdict.code, rules),
        )
        for verdict in check_board(board, rules).equations
    )


@lru_cache(maxsize=512)  # A move changes one or two lines.
def _explained(line: str, code: str, rules: SumRules) -> tuple[Message, tuple[str, ...]]:
    verdict = Verdict(line, code, rules)
    return verdict.reason, verdict.steps
