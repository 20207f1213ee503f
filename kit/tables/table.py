"""A running game: it keeps the state, the time and the record, and tells its seats of each move."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Protocol

from msgspec.structs import replace

from kit.coach.games import game_named
from kit.language import ArdoiseError, Message
from kit.rules.game import (
    CLOCK,
    TEACHER,
    Actor,
    Context,
    Event,
    Move,
    Tick,
    Viewer,
    earliest,
    is_due,
    require,
)
from kit.rules.record import Entry, Note, Record, replay
from kit.tables.clock import Clock
from kit.tables.coaching import Coach
from kit.tables.computers import Computers
from kit.tables.headers import deck_for, seat_names
from kit.tables.seats import AskHint, Explain, Pause, Sight

REMEMBERED = 256  # Move ids for each actor: more than can be on their way at once.


class Journal(Protocol):
    """Where a table's entries are kept. To raise an `ArdoiseError` refuses the move."""

    trouble: Message | None

    def append(self, entry: Entry[Any]) -> None: ...


class Table:
    """Opens a record where it left off. A move is stored before anyone hears of it."""

    def __init__(
        self,
        record: Record,
        journal: Journal | None = None,
        *,
        random: Random | None = None,
        source: Callable[[], float] = time.monotonic,
    ) -> None:
        self.header, self.journal = record.header, journal
        self.game = game_named(self.header.game)
        self.state = replay(self.game, self.header, record.entries)
        self.names = seat_names(self.header)
        self.clock = Clock(record.entries[-1].at if record.entries else 0, source)
        self.random = random or Random()
        self.watchers: list[Callable[[], None]] = []
        self.coach = Coach(self, record.entries)
        self._computers = Computers(self)
        self._deck = deck_for(self.header)
        self._sights: dict[Viewer, Sight[Any]] = {}
        self._done: dict[Actor, deque[str]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        for entry in record.entries:
            self._remember(entry)
        self.tick()

    @property
    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None

    def sight(self, viewer: Viewer) -> Sight[Any]:
        if viewer not in self._sights:
            self._sights[viewer] = Sight(
                table=self.header.id,
                game=self.header.game,
                viewer=viewer,
                view=self.game.view(self.state, viewer),
                names=self.names,
                paused=self.clock.paused,
                is_over=self.is_over,
                advice=self.coach.advice(viewer),
                trouble=self.journal.trouble if self.journal else None,
            )
        return replace(self._sights[viewer], now=self.clock.now)

    def play(self, actor: Actor, move: Move, move_id: str = "") -> Message | None:
        """Make a move, and return the reason if it is refused. A move sent twice counts once."""
        if move_id and move_id in self._done[actor]:
            return None
        try:
            self._catch_up()
            self._play(actor, move, move_id)
        except ArdoiseError as refusal:
            return refusal.reason
        finally:
            self.changed()
        return None

    def state_after(self, actor: Actor, *moves: Move) -> Any:
        """Return the state that moves would lead to, and play none. A refused one does nothing."""
        state, context = self.state, Context(Random(0), self.clock.now, self._deck)
        for move in moves:
            with suppress(ArdoiseError):
                state, _ = self.game.play(state, actor, move, context)
        return state

    def would_end(self, actor: Actor, move: Move) -> bool:
        return not self.is_over and self.state_after(actor, move).outcome is not None

    def tick(self) -> None:
        """Do whatever has fallen due."""
        try:
            self._catch_up()
        except ArdoiseError:
            # The journal cannot store it. The next move tries again, and its sender is told why.
            return
        self._computers.think()
        self.changed()

    def note(self, actor: Actor, notes: Sequence[Note], move_id: str = "") -> None:
        """Store plain data beside the game."""
        self._store(Entry(self.clock.now, actor, move_id, notes=tuple(notes)))

    def rename(self, names: dict[str, str]) -> None:
        """Show these names, by pupil id."""
        self.header = replace(self.header, names=names)
        self.names = seat_names(self.header)
        self.changed()

    def changed(self) -> None:
        """Set the alarm, and tell the seats."""
        self._sights.clear()
        due = earliest(self.game.deadline(self.state), self._computers.deadline())
        self.clock.ring_at(due, self.tick)
        for watcher in list(self.watchers):
            watcher()

    def _catch_up(self) -> None:
        while not self.clock.paused and is_due(self.game.deadline(self.state), self.clock.now):
            self._decide(CLOCK, Tick())

    def _play(self, actor: Actor, move: Move, move_id: str) -> None:
        if isinstance(move, Pause):
            require(actor == TEACHER, "game.not_yours")
            self.clock.pause(move.paused)
            if move.paused and not self.is_over:
                self.note(actor, ())  # So that the time since the last move is kept.
            return
        require(actor == TEACHER or not self.clock.paused, "game.paused")
        if isinstance(move, AskHint | Explain):
            self.coach.answer(actor, move, move_id)
        else:
            self.coach.overhear(actor, move)
            self._decide(actor, move, move_id)

    def _decide(self, actor: Actor, move: Move, move_id: str = "") -> None:
        context = Context(self.random, self.clock.now, self._deck)
        state, events = self.game.play(self.state, actor, move, context)
        self._store(Entry(context.now, actor, move_id, events, self._notes_on(state, events)))
        self.state = state
        self._sights.clear()

    def _notes_on(self, state: Any, events: Sequence[Event]) -> tuple[Note, ...]:
        left = self.coach.left_standing(state) if state.outcome and not self.is_over else ()
        return *self.game.notes_on(state, events), *left

    def _store(self, entry: Entry[Any]) -> None:
        if self.journal:
            self.journal.append(entry)
        self._remember(entry)
        self.coach.read(entry.notes)

    def _remember(self, entry: Entry[Any]) -> None:
        if entry.move_id:
            self._done[entry.actor].append(entry.move_id)
