"""A table in a room: its entries go to the database, and the desk is told its seats' status."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from kit.language import Message
from kit.rooms.store import Store
from kit.rooms.views import Status
from kit.rules.drawing.sketch import Sketched
from kit.rules.game import TEACHER, Actor, End, GameState, Leave, Note
from kit.rules.record import Entry, Record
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
        on_notes: Callable[[Sequence[Note]], None],
        state: GameState | None = None,
    ) -> None:
        self.id, self.has_moves = record.header.id, is_played(record)
        self._store, self._row, self._on_notes = store, row, on_notes
        self._awaited_since: dict[int, float] = {}
        self._without: dict[frozenset[int], Collection[int]] = {}
        self._playing: Collection[int] = ()
        self._new_entries: list[Entry[Any]] = []  # Stored since the last change was signalled.
        self.edited_by: Actor | None = None  # Who last moved, if they only laid a tile or drew.
        self.table = Table(record, self, state=state)
        self.table.watchers.append(self._on_change)
        self._on_change()

    def append(self, entry: Entry[Any]) -> None:
        self._store.append(self._row, entry)
        self._on_notes(entry.notes)
        self._new_entries.append(entry)
        if not all(isinstance(event, Laid | Sketched) for event in entry.events):
            self._without.clear()
        if isinstance(entry.actor, int):
            self.has_moves = True
            self._awaited_since.pop(entry.actor, None)

    def is_out(self, seat: int) -> bool:
        return seat not in self._still_in(self.table.state)

    def is_playing(self, seat: int) -> bool:
        return seat in self._playing

    def playing_without(self, seats: Collection[int]) -> Collection[int]:
        """Return the seats that could play on if these left.

        Every view asks, so the answer is cached while players only lay tiles and draw.
        """
        if (key := frozenset(seats)) not in self._without:
            state = self.table.state_after(TEACHER, *map(Leave, key))
            self._without[key] = () if state.outcome else self._still_in(state)
        return self._without[key]

    def status(self, seat: int) -> Status:
        state, now = self.table.state, self.table.clock.now
        if not self.is_playing(seat):
            return "done" if self.table.is_over else "out"
        if self.table.description.is_stuck(state, seat):
            return "stuck"
        return "idle" if now - self._awaited_since.get(seat, now) >= IDLE_SECONDS else ""

    def set_paused(self, paused: bool) -> None:
        if paused != self.table.clock.paused and not self.table.is_over:
            self.table.play(TEACHER, Pause(paused))

    def keep_only(self, seats: set[int]) -> None:
        """Take out of the game the pupils who have left the room or this table (C3)."""
        if not (seats or self.table.is_over):
            self.table.play(TEACHER, End())  # Or computer players would keep the table.
        for seat, holder in enumerate(self.table.header.seats):
            if holder.pupils and seat not in seats and self.is_playing(seat):
                self.table.play(TEACHER, Leave(seat))

    def end(self) -> None:
        if self.has_moves and not self.table.is_over:
            self.table.play(TEACHER, End())

    def close(self) -> None:
        """Stop the clock, and with it the computer players."""
        self.table.watchers.clear()
        self.table.clock.pause(True)
        self.table.changed()

    def _on_change(self) -> None:
        match self._new_entries:
            case [Entry(actor=actor, events=[Laid() | Sketched()])]:
                self.edited_by = actor
            case _:
                self.edited_by = None
        self._new_entries.clear()
        self._playing = () if self.table.is_over else self._still_in(self.table.state)
        since, now = self._awaited_since, self.table.clock.now
        awaited = self.table.description.waiting_for(self.table.state, len(self.table.names))
        self._awaited_since = {seat: since.get(seat, now) for seat in awaited}

    def _still_in(self, state: GameState) -> Collection[int]:
        return self.table.description.still_in(state, len(self.table.names))


def is_played(record: Record) -> bool:
    return any(isinstance(entry.actor, int) for entry in record.entries)
