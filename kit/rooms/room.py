"""A running room: its plan, and the tables that the plan names."""

import time
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from kit.files.records import UNSOUND
from kit.language import ArdoiseError, Message
from kit.rooms.live_table import LiveTable
from kit.rooms.plan import Member, RoomPlan
from kit.rooms.plan_change import PlanChange, Stock
from kit.rooms.store import Store, named
from kit.rooms.stored_games import StoredGames, read_played
from kit.rooms.views import Doing
from kit.rules.game import GameState, require
from kit.rules.record import Note, Record
from kit.tables.worker import LOADER

_REMEMBERED = 32


class Room:
    """Opens a plan where it left off. A change is stored before anyone hears of it."""

    def __init__(self, plan: RoomPlan, store: Store, stored: StoredGames) -> None:
        self.plan, self.store = plan, store
        self._is_closed = False
        self.tables: dict[str, LiveTable] = {}
        # Each is given a table's id, or "" for the plan. Beside it are its tables, or None for all.
        self.watchers: dict[Callable[[str], None], Container[str] | None] = {}
        # By a secret's digest, the way to dismiss each of its connections.
        self.present: dict[str, list[Callable[[Message], None]]] = {}
        self.askers: dict[str, str] = {}  # By digest, the member whose seat is asked for.
        self.mistakes: Counter[str] = Counter()
        self.examples: dict[str, str] = {}
        self._count(stored.notes)
        for record, state in stored.games.values():
            with suppress(*UNSOUND):
                self._open(record, state)
        damaged = list(plan.table_ids() - self.tables.keys())
        # Damage to the plan itself can leave a pupil with nothing to do.
        idle = (not (each.table or each.task or each.puzzle) for each in plan.members.values())
        if damaged or any(idle):
            self._give_up(damaged)
        self.settle()

    def draft(self, stock: Stock | None = None) -> PlanChange:
        playing = {each.id for each in self.plan.everyone if self.is_playing(each)}
        return PlanChange(self.plan, playing, stock)

    @contextmanager
    def changing(self, order: str = "", stock: Stock | None = None) -> Iterator[PlanChange]:
        """Change the plan: wholly, or if anything is refused, not at all."""
        require(not self._is_closed, "room.gone")  # It was deleted while an order was prepared.
        draft = self.draft(stock)
        yield draft
        draft.finish()
        obeyed = (*self.plan.obeyed, order)[-_REMEMBERED:] if order else self.plan.obeyed
        draft.set(used=time.time(), obeyed=obeyed)
        self.store.save(draft.plan, draft.records)
        self.plan = draft.plan
        for record in draft.records:
            self._open(record)
        self.settle()
        self.changed()

    def settle(self) -> None:
        """Make the tables agree with the plan, which a crash or a full disk may have prevented."""
        plan = self.plan
        for id_ in self.tables.keys() - plan.table_ids():
            live = self.tables.pop(id_)
            live.end()
            live.close()
        games = {group.table for group in plan.groups.values()}
        running, seated = plan.running_ids(), (*plan.members.values(), *plan.absent)
        for id_, live in self.tables.items():
            live.hold(id_ not in running)
            if id_ in games:
                live.keep_only({each.seat for each in seated if each.table == id_})
            if (header := named(live.table.header, plan.names)).names != live.table.header.names:
                live.table.rename(header.names)

    def changed(self, table: str = "") -> None:
        for watcher, tables in list(self.watchers.items()):
            if not table or tables is None or table in tables:
                watcher(table)

    def place_of(self, member: Member) -> tuple[Doing, LiveTable, int]:
        """Return what a device is doing, at which table, and in which seat."""
        game = None if member.task else self.tables.get(member.table)
        if game and (game.table.is_over or not member.puzzle):
            return "game", game, member.seat
        doing: Doing = "waiting" if member.puzzle else "task"
        return doing, self.tables[member.puzzle or member.task], 0

    def can_replay(self, member: Member) -> bool:
        """Tell whether a device's game has finished by itself, and not at the teacher's word."""
        doing, live, _ = self.place_of(member)
        outcome = live.table.state.outcome
        return doing == "game" and outcome is not None and outcome.how != "stopped"

    def is_busy(self, group: int) -> bool:
        live = self.tables.get(self.plan.groups[group].table)
        return live is not None and not live.table.is_over

    def is_playing(self, member: Member) -> bool:
        """Tell whether a device is in the middle of a game, even one that waits for a task."""
        live = self.tables.get(member.table)
        return live is not None and live.is_playing(member.seat)

    def players_at(self, table: str) -> list[Member]:
        seated = [each for each in self.plan.everyone if each.table == table]
        return list(filter(self.is_playing, seated))

    async def records(self) -> list[Record]:
        """Return every game in which a pupil has moved, oldest first, up to any damage."""
        records, damaged = await LOADER.do(partial(read_played, self.plan, self.store))
        if damaged.keys() - self.plan.damaged.keys():
            with suppress(ArdoiseError), self.changing() as draft:  # Even on a full disk, report.
                draft.set(damaged=damaged | self.plan.damaged)
        return records

    def close(self) -> None:
        self._is_closed = True
        for live in self.tables.values():
            live.close()

    def _give_up(self, damaged: Sequence[str]) -> None:
        """Go on without these games. Their rows stay as they are, and the desk is told."""
        with self.changing() as draft:
            for id_ in damaged:
                held = (
                    m for m in self.plan.everyone if id_ in (m.table, m.task, m.lesson, m.puzzle)
                )
                pupils = tuple(pupil for member in held for pupil in member.pupils)
                draft.set(damaged=draft.plan.damaged | {self.plan.row_of(id_): pupils})
                draft.give_up(id_)

    def _open(self, record: Record, state: GameState | None = None) -> None:
        row = self.plan.row_of(record.header.id)
        live = LiveTable(record, self.store, row, self._count, state)
        self.tables[live.id] = live
        if live.id not in self.plan.running_ids():
            live.hold(True)  # Or its clock would run while the other tables are read.
        live.table.watchers.append(partial(self.changed, live.id))

    def _count(self, notes: Sequence[Note]) -> None:
        for note in notes:
            if note.kind == "mistake" and (code := str(note.values.get("code", ""))):
                self.mistakes[code] += 1
                self.examples[code] = str(note.values.get("line", ""))
