"""A seat at a table in the same process."""

from typing import Any

from kit.language import message
from kit.rules.game import PROJECTOR, Move, Viewer
from kit.tables.seats import Reply, Seat, Snapshot
from kit.tables.table import Table


class LocalSeat(Seat):
    """A seat that calls its table directly. It replies at once, but no screen may rely on that."""

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self._table, self._viewer, self._watchers = table, viewer, table.watchers

    @property
    def snapshot(self) -> Snapshot[Any]:
        return self._table.snapshot(self._viewer)

    @property
    def now(self) -> float:
        return self._table.clock.now

    def send(self, move: Move, reply: Reply) -> None:
        if self._viewer == PROJECTOR:
            reply(message("game.not_yours"))
        else:
            reply(self._table.play(self._viewer, move))
