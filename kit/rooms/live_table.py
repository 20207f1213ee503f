"""A table in a room: its entries go to the database, and it knows who keeps it waiting."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from kit.language import Message
from kit.rooms.store import Store
from kit.rooms.views import Status
from kit.rules.drawing.sketch import Sketched
from kit.rules.game import TEACHER, Actor, End, GameState, Leave
from kit.rules.record import Entry, Note, Record
from kit.rules.sums.layout import Laid
from kit.tables.seats import Pause
from kit.tables.table import Table

IDLE_SECONDS = 60


class LiveTable:
    """A table of a room. It stores the table's entries, and tracks who is playing or idle."""

    trouble: Message | None = None  # A full disk is for the desk to show.

    def __init__(
        self,
        record: Record,
        store: Store,
        row: str,
        noted: Callable[[Sequence[Note]], None],
        state: GameState | None = None,
    ) -> None:
        self.id, self.is_touched = record.header.id, is_played(record)
        self._store, self._row, self._noted = store, row, noted
        self._awaited_since: dict[int, float] = {}
        self._without: dict[frozenset[int], Collection[int]] = {}
        self._playing: Collection[int] = ()
        self._untold: list[Entry[Any]] = []
        self.arranger: Actor | None = None  # Who made the last change, if only to their own work.
        self.table = Table(record, self, state=state)
        self.table.watchers.append(self._follow)
        self._follow()

    def append(self, entry: Entry[Any]) -> None:
        self._store.append(self._row, entry)
        self._noted(entry.notes)
        self._untold.append(entry)
        if not all(isinstance(event, Laid | Sketched) for event in entry.events):
            self._without.clear()
        if isinstance(entry.actor, int):
            self.is_touched = True
            self._awaited_since.pop(entry.actor, None)

    def is_out(self, seat: int) -> bool:
        return seat not in self._still_in(self.table.state)

    def is_playing(self, seat: int) -> bool:
        return seat in self._playing

    def playing_without(self, seats: Collection[int]) -> Collection[int]:
        """Return the seats that could play on if these left.

        Every view asks, so the answer is kept while players only lay tiles and draw.
        """
        if (key := frozenset(seats)) not in self._without:
            state = self.table.state_after(TEACHER, *map(Leave, key))
            self._without[key] = () if state.outcome else self._still_in(state)
        return self._without[key]

    def standing(self, seat: int) -> Status:
        state, now = self.table.state, self.table.clock.now
        if not self.is_playing(seat):
            return "done" if self.table.is_over else "out"
        if self.table.description.is_stuck(state, seat):
            return "stuck"
        return "idle" if now - self._awaited_since.get(seat, now) >= IDLE_SECONDS else ""

    def hold(self, paused: bool) -> None:
        if paused != self.table.clock.paused and not self.table.is_over:
            self.table.play(TEACHER, Pause(paused))

    def keep_only(self, seats: set[int]) -> None:
        """Put out the pupils who have left the room or this table (C3)."""
        if not (seats or self.table.is_over):
            self.table.play(TEACHER, End())  # Or computer players would keep the table.
        for seat, sitting in enumerate(self.table.header.seats):
            if sitting.pupils and seat not in seats and self.is_playing(seat):
                self.table.play(TEACHER, Leave(seat))

    def end(self) -> None:
        if self.is_touched and not self.table.is_over:
            self.table.play(TEACHER, End())

    def close(self) -> None:
        """Stop the clock, and with it the computer players."""
        self.table.watchers.clear()
        self.table.clock.pause(True)
        self.table.changed()

    def _follow(self) -> None:
        match self._untold:
            case [Entry(actor=actor, events=[Laid() | Sketched()])]:
                self.arranger = actor
            case _:
                self.arranger = None
        self._untold.clear()
        self._playing = () if self.table.is_over else self._still_in(self.table.state)
        since, now = self._awaited_since, self.table.clock.now
        awaited = self.table.description.waiting_for(self.table.state, len(self.table.names))
        self._awaited_since = {seat: since.get(seat, now) for seat in awaited}

    def _still_in(self, state: GameState) -> Collection[int]:
        return self.table.description.still_in(state, len(self.table.names))


def is_played(record: Record) -> bool:
    return any(isinstance(entry.actor, int) for entry in record.entries)
