"""The computer players at a table. Each thinks from its own seat's view, at a child's pace."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from kit.games.computer_levels import Level, level_seated
from kit.rules.game import Move, is_due
from kit.tables.worker import search

if TYPE_CHECKING:
    from kit.games.crossed_sums.views import SumsView
    from kit.tables.table import Table


class ComputerPlayers:
    """A seat has a time for its next turn, or is thinking; never both."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._levels = {
            seat: level_seated(sitting.computer)
            for seat, sitting in enumerate(table.header.seats)
            if sitting.computer > 0 and table.header.game == "crossed_sums"
        }
        self._turns: dict[int, float] = {}
        self._thinking: set[int] = set()

    def deadline(self) -> float | None:
        """Give a turn to each seat that has none, and return the first."""
        table = self._table
        if not self._levels or table.is_over or table.state.started is None:
            return None
        for seat in self._levels.keys() - self._turns.keys() - self._thinking:
            pace = self._levels[seat].seconds * table.random.uniform(0.75, 1.25)
            self._turns[seat] = table.clock.now + pace
        return min(self._turns.values(), default=None)

    def think(self) -> None:
        table = self._table
        for seat, turn in list(self._turns.items()):
            if is_due(turn, table.clock.now) and not (table.clock.paused or table.is_over):
                del self._turns[seat]
                self._thinking.add(seat)
                view = table.snapshot(seat).view
                job = partial(_next_moves, view, self._levels[seat], table.random.getrandbits(32))
                search(job, partial(self._act, seat, view.layout))

    def _act(self, seat: int, layout: Any, moves: tuple[Move, ...] | None) -> None:
        self._thinking.discard(seat)
        is_fresh = self._table.snapshot(seat).view.layout == layout
        for move in moves if moves and is_fresh else ():
            self._table.play(seat, move)  # If the table has moved on, it is simply refused.
        self._table.changed()


def _next_moves(view: SumsView, level: Level, seed: int) -> tuple[Move, ...]:
    from kit.games.crossed_sums.computer_player import (
        next_moves,  # Only the worker process loads the solver.
    )

    return next_moves(view, level, seed)
