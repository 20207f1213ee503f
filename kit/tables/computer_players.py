"""The computer players at a table. Each thinks from its own seat's view, at a child's pace."""

from functools import partial

from kit.games.computer_levels import level_seated
from kit.rules.game import Move, is_due
from kit.tables.interface import TableInterface
from kit.tables.worker import search


class ComputerPlayers:
    """Schedules and plays the moves of a table's computer players."""

    def __init__(self, table: TableInterface) -> None:
        self._table, self._player = table, table.description.computer
        self._levels = {
            seat: level_seated(holder.computer)
            for seat, holder in enumerate(table.header.seats)
            if holder.computer > 0
        }
        self._turns: dict[int, float] = {}
        self._thinking: set[int] = set()

    def deadline(self) -> float | None:
        """Schedule a turn for each idle computer player, and return the time of the earliest."""
        table = self._table
        if not self._player or table.state.outcome or not self._player.can_begin(table.state):
            return None
        for seat in self._levels.keys() - self._turns.keys() - self._thinking:
            pace = self._levels[seat].seconds * table.random.uniform(0.75, 1.25)
            self._turns[seat] = table.clock.now + pace
        return min(self._turns.values(), default=None)

    def think(self) -> None:
        table = self._table
        if not self._player or table.clock.paused:
            return
        for seat, turn in list(self._turns.items()):
            if is_due(turn, table.clock.now) and not table.state.outcome:
                del self._turns[seat]
                self._thinking.add(seat)
                view, seed = table.snapshot(seat).view, table.random.getrandbits(32)
                job = partial(self._player.moves, view, self._levels[seat], seed)
                search(job, partial(self._act, seat, view))

    def _act(self, seat: int, view: object, moves: tuple[Move, ...] | None) -> None:
        self._thinking.discard(seat)
        if self._player and self._player.still_holds(view, self._table.snapshot(seat).view):
            for move in moves or ():
                self._table.play(seat, move)  # If the table has moved on, it is simply refused.
        self._table.changed()
