"""A running room: its plan, and the tables that the plan names."""

import time
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial

from msgspec.structs import replace

from kit.files.records import BAD_DATA_ERRORS
from kit.files.saved_games import SavedGame
from kit.language import ArdoiseError, Message
from kit.rooms.following import moves_to_follow
from kit.rooms.live_table import LiveTable
from kit.rooms.plan import Member, RoomPlan
from kit.rooms.plan_change import PlanChange, PreparedRecords
from kit.rooms.store import Store, with_names
from kit.rooms.stored_games import StoredGames, read_played
from kit.rooms.views import Doing
from kit.rules.animals import filled_in
from kit.rules.game import TEACHER, GameState, Note, require
from kit.rules.record import Record
from kit.tables.worker import LOADER

_REMEMBERED = 32


class Room:
    """A room that is open in memory. A change is stored before any watcher is told of it."""

    def __init__(self, plan: RoomPlan, store: Store, stored: StoredGames) -> None:
        # A plan that the first release stored has no animals.
        animals = plan.animals | filled_in(plan.animals, plan.expected)
        self.plan, self.store = replace(plan, animals=animals), store
        self._is_closed = False
        self.tables: dict[str, LiveTable] = {}
        # Callbacks, and the tables that each watches (None is all). Each gets a table's id or "".
        self.watchers: dict[Callable[[str], None], Container[str] | None] = {}
        # By a secret's digest, the `dismiss` of each of its connections.
        self.present: dict[str, list[Callable[[Message], None]]] = {}
        self.askers: dict[str, str] = {}  # By digest, the member whose seat is asked for.
        self.mistakes: Counter[str] = Counter()
        self.examples: dict[str, str] = {}
        self._count(stored.notes)
        for record, state in stored.games.values():
            with suppress(*BAD_DATA_ERRORS):
                self._open(record, state)
        damaged = list(plan.table_ids() - self.tables.keys())
        # Damage to the plan itself can leave a pupil with nothing to do.
        if damaged or not all(each.seats for each in plan.members.values()):
            self._drop_damaged(damaged)
        self.sync_tables()

    @cached_property
    def earlier_animals(self) -> dict[str, str]:
        """The animal that each pupil last had in a room. It goes when that room is deleted."""
        plans = sorted(self.store.plans(), key=lambda plan: plan.used)
        return {pupil: animal for plan in plans for pupil, animal in plan.animals.items()}

    def new_change(self, prepared: PreparedRecords | None = None) -> PlanChange:
        playing = {each.id for each in self.plan.everyone if self.is_playing(each)}
        return PlanChange(self.plan, playing, prepared)

    @contextmanager
    def changing(
        self, command: str = "", prepared: PreparedRecords | None = None
    ) -> Iterator[PlanChange]:
        """Change the plan as a transaction: wholly, or if anything is refused, not at all."""
        require(not self._is_closed, "room.gone")  # It was deleted while a command was prepared.
        change = self.new_change(prepared)
        yield change
        change.finish()
        handled = (*self.plan.handled, command)[-_REMEMBERED:] if command else self.plan.handled
        change.set(used=time.time(), handled=handled)
        self.store.save(change.plan, change.records)
        self.plan = change.plan
        for record in change.records:
            self._open(record)
        self.sync_tables()
        self.changed()

    def sync_tables(self) -> None:
        """Make the tables agree with the plan, which a crash or a full disk may have prevented."""
        with self.store.catching_up():
            self._sync_with(self.plan)

    def _sync_with(self, plan: RoomPlan) -> None:
        for id_ in self.tables.keys() - plan.table_ids():
            live = self.tables.pop(id_)
            live.end()
            live.close()
        games = {group.table for group in plan.groups.values()}
        running, seated = plan.running_ids(), (*plan.members.values(), *plan.absent)
        for id_, live in self.tables.items():
            live.set_paused(id_ not in running)
            if id_ in games:
                live.keep_only({each.seat for each in seated if each.table == id_})
            if (
                header := with_names(live.table.header, plan.names)
            ).names != live.table.header.names:
                live.table.rename(header.names)
            live.table.show_animals(plan.animals)
        for live, move in moves_to_follow(plan, self.tables):
            live.table.play(TEACHER, move)

    def changed(self, table: str = "") -> None:
        for watcher, tables in list(self.watchers.items()):
            if not table or tables is None or table in tables:
                watcher(table)

    def current_table(self, member: Member) -> tuple[Doing, LiveTable, int]:
        """Return what a device is doing, at which table, and in which seat."""
        if member.slate:
            return "task", self.tables[member.slate], 0
        game = None if member.task else self.tables.get(member.table)
        if game and (game.table.is_over or not member.solo_game):
            return "game", game, member.seat
        doing: Doing = "waiting" if member.solo_game else "task"
        return doing, self.tables[member.solo_game or member.task], 0

    def can_replay(self, member: Member) -> bool:
        """Tell whether a device's game has finished, without being stopped by the teacher."""
        doing, live, _ = self.current_table(member)
        outcome = live.table.state.outcome
        return doing == "game" and outcome is not None and outcome.how != "stopped"

    def is_playing(self, member: Member) -> bool:
        """Tell whether a device is in the middle of a game, even one that waits for a task."""
        live = self.tables.get(member.table)
        return live is not None and live.is_playing(member.seat)

    async def played_games(self) -> list[SavedGame]:
        """Return every game in which a pupil has moved, oldest first, up to any damage."""
        games, damaged = await LOADER.do(partial(read_played, self.plan, self.store))
        if damaged.keys() - self.plan.damaged.keys():
            with suppress(ArdoiseError), self.changing() as change:  # Even on a full disk, report.
                change.set(damaged=damaged | self.plan.damaged)
        return games

    def close(self) -> None:
        self._is_closed = True
        for live in self.tables.values():
            live.close()

    def _drop_damaged(self, damaged: Sequence[str]) -> None:
        """Stop using damaged games. Their rows stay in the store, and the desk is told."""
        with self.changing() as change:
            for id_ in damaged:
                held = (m for m in self.plan.everyone if id_ in (*m.seats, *m.copies.values()))
                pupils = tuple(pupil for member in held for pupil in member.pupils)
                change.set(damaged=change.plan.damaged | {self.plan.row_of(id_): pupils})
                change.drop_game(id_)

    def _open(self, record: Record, state: GameState | None = None) -> None:
        row = self.plan.row_of(record.header.id)
        live = LiveTable(record, self.store, row, self._count, state)
        self.tables[live.id] = live
        if live.id not in self.plan.running_ids():
            live.set_paused(True)  # Or its clock would run while the other tables are read.
        live.table.watchers.append(partial(self.changed, live.id))

    def _count(self, notes: Sequence[Note]) -> None:
        for note in notes:
            if note.kind == "mistake" and (code := str(note.values.get("code", ""))):
                self.mistakes[code] += 1
                self.examples[code] = str(note.values.get("line", ""))
