"""All the rooms of one server: creating, finding, loading and deleting them."""

import hashlib
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, cached_property, partial
from pathlib import Path

from msgspec.structs import replace

from kit.files.binder import on_binder
from kit.files.history_index import index_of
from kit.files.saved_games import SavedGame
from kit.games.description import describe
from kit.games.setup import Setup
from kit.language import ArdoiseError
from kit.rooms.class_file import seat_from_records, unpack
from kit.rooms.history_keeper import HistoryKeeper
from kit.rooms.invitations import CODE_LENGTH, KEY_LENGTH, new_code, plain_code
from kit.rooms.limits import MAX_DEVICES, MAX_ROOMS, WRONG_CODE_RATE, WRONG_CODES, Allowance
from kit.rooms.plan import RoomPlan
from kit.rooms.room import Room
from kit.rooms.store import Store
from kit.rooms.stored_games import StoredGames, read_played, read_room
from kit.rooms.teacher_commands import check_setup
from kit.rooms.views import ListedRoom
from kit.rules.game import require
from kit.rules.record import Record
from kit.rules.sums.referee import load_referee
from kit.tables.worker import LOADER, search

_MOST_ADDRESSES = 10_000


class School:
    """The rooms of one server. A room is in memory only while somebody is in it.

    The database is opened on first use, so a server that hosts no class leaves no file.
    """

    def __init__(self, path: Path, now: Callable[[], float] = time.monotonic) -> None:
        self.path, self._now = path, now
        self.rooms: dict[str, Room] = {}
        self.base_url = "/"
        self.addresses: Callable[[], tuple[str, ...]] = tuple
        self.devices = MAX_DEVICES  # How many may have a pupil's page at once.
        self.played: Callable[[], None] = lambda: None  # Called after each request carried out.
        self._wrong_codes: dict[str, Allowance] = {}
        self._readers: dict[str, Callable[[], StoredGames]] = {}  # Of rooms about to be opened.
        self._history = HistoryKeeper()

    @cached_property
    def store(self) -> Store:
        return Store(self.path)

    @cached_property
    def _stored(self) -> dict[str, RoomPlan]:
        return {plan.code: plan for plan in self.store.plans()}

    @cached_property
    def damaged(self) -> set[str]:
        """The codes of the rooms whose plan cannot be read. They are kept until deleted."""
        return set(self.store.codes()) - self._stored.keys()

    def plans(self) -> list[RoomPlan]:
        """Return every room's plan, the last used first."""
        plans = self._stored | {code: room.plan for code, room in self.rooms.items()}
        return sorted(plans.values(), key=lambda plan: -plan.used)

    def listed(self) -> tuple[ListedRoom, ...]:
        return tuple(ListedRoom(plan.code, plan.opened, len(plan.names)) for plan in self.plans())

    def invited(self, code: str, address: str) -> RoomPlan:
        """Find the open room of a code or key. Only short codes have a limit on wrong guesses."""
        code = plain_code(code)
        if len(self._wrong_codes) > _MOST_ADDRESSES:
            del self._wrong_codes[next(iter(self._wrong_codes))]
        fresh = Allowance(WRONG_CODES, WRONG_CODE_RATE, self._now)
        guesses = self._wrong_codes.setdefault(address, fresh)
        require(len(code) == KEY_LENGTH or guesses.left >= 1, "room.slow_down")
        try:
            plans = self.plans() if self.path.exists() else []
        except ArdoiseError as error:  # Its message is for the teacher, and names a folder.
            raise ArdoiseError("room.unavailable") from error
        for plan in plans:
            if code in (plan.code, plan.key):
                require(self.is_open(plan), "room.ended")
                return plan
        guesses.take()
        require(not (self.path.exists() and code in self.damaged), "room.unavailable")
        raise ArdoiseError("room.unknown")

    def is_open(self, plan: RoomPlan) -> bool:
        return plan.is_open(time.time()) or (plan.code in self.rooms and not plan.ended)

    def holds(self, room: Room | None) -> bool:
        """Tell whether a room is still open, and has not been deleted."""
        return room is not None and self.rooms.get(room.plan.code) is room and not room.plan.ended

    async def load(self, code: str) -> None:
        """Have a worker do the slow part of opening a room, once for all who are waiting."""
        if code in self._stored and code not in self.rooms:
            await LOADER.do(self._reader(code))
            await LOADER.do(load_referee)

    def room(self, code: str) -> Room:
        require(code in self._stored, "room.gone")
        if code not in self.rooms:
            stored = self._reader(code)()
            del self._readers[code]
            self.rooms[code] = Room(self._stored[code], self.store, stored)
        return self.rooms[code]

    async def played_games(self) -> list[SavedGame]:
        """Return the games played in every room. Between two rooms, the worker does other jobs."""
        games, noted = [], await LOADER.do(index_of("rooms").sources)
        for plan in self.plans():
            games += (await LOADER.do(partial(read_played, plan, self.store, noted)))[0]
        return games

    def open(self, setup: Setup, command: str = "") -> Room:
        for plan in self.plans():
            if command in plan.handled:
                return self.room(plan.code)
        plan = replace(self._new_plan(setup), handled=(command,) if command else ())
        self._add(plan)
        return self._first_opening(plan.code)

    async def go_on(self, packed: bytes, name: str, setup: Setup) -> Room:
        """Create a room from a class's file, or reopen the one that was created from it."""
        origin = hashlib.sha256(packed).hexdigest()
        records = await LOADER.do(partial(unpack, packed, name))
        plan = replace(self._new_plan(setup), origin=origin)
        plan = await LOADER.do(partial(seat_from_records, plan, records, name))
        for earlier in self.plans():
            if earlier.origin == origin:
                await self.load(earlier.code)
                return self.reopen(earlier.code)
        self._add(plan, records)
        await self.load(plan.code)
        return self._first_opening(plan.code, name)

    def reopen(self, code: str) -> Room:
        require(code in self._stored, "room.gone")
        if not any(plan.code == code and self.is_open(plan) for plan in self.plans()):
            self._check_room_limit()
        with (room := self.room(code)).changing() as change:
            change.set(ended=False)
        return room

    def delete(self, code: str) -> None:
        rows = self.store.game_ids(code)
        pupils = [pupil for plan in self.plans() if plan.code == code for pupil in plan.names]
        self.store.delete(code)
        self._history.forget(rows, pupils)
        self._stored.pop(code, None)
        self._readers.pop(code, None)
        self.damaged.discard(code)
        if room := self.rooms.pop(code, None):
            room.close()
            room.changed()

    def sweep(self) -> None:
        """Unload each room that nobody is in, and retry what a full disk prevented."""
        for code, room in list(self.rooms.items()):
            if not room.watchers:
                room.close()
                self._stored[code] = self.rooms.pop(code).plan
                continue
            room.sync_tables()
            for live in room.tables.values():
                if live.table.game.deadline(live.table.state) is not None:
                    live.table.tick()
            games = (describe(task.setup.game).game for task in room.plan.tasks if task.is_on)
            if room.plan.asking or any(game.slow_moves for game in games):
                search(load_referee, lambda _: None)  # Or a verdict would wait for its start.
        self.note_history()

    def note_history(self) -> None:
        """Have a worker bring the pupils' history up to date with the rooms."""
        if "_stored" in vars(self):
            self._history.keep_up(self.store, self.plans)
        else:
            self._history.catch_up(self.path, lambda: self.store, self._release_store)

    def _release_store(self) -> None:
        """Unlock the database unless a class has asked for it, since another server may."""
        if "_stored" not in vars(self):
            vars(self).pop("store").close()

    def _reader(self, code: str) -> Callable[[], StoredGames]:
        """Return a cached reader of a room's games. Nothing writes to them until it is opened."""
        reader = cache(partial(read_room, self._stored[code], self.store))
        return self._readers.setdefault(code, reader)

    def _new_plan(self, setup: Setup) -> RoomPlan:
        while (code := new_code(CODE_LENGTH)) in self._stored or code in self.damaged:
            pass
        return RoomPlan(
            code=code,
            key=new_code(KEY_LENGTH),
            opened=datetime.now().astimezone().isoformat(timespec="seconds"),
            used=time.time(),
            setup=setup,
            made_up_names=on_binder(),
            hides_names=any(last.hides_names for last in self.plans()[:1]),
        )

    def _add(self, plan: RoomPlan, records: Sequence[Record] = ()) -> None:
        check_setup(plan.setup)
        self._check_room_limit()
        self.store.save(plan, records)
        self._stored[plan.code] = plan

    def _first_opening(self, code: str, name: str = "") -> Room:
        """Open a new room, or delete it if that fails."""
        try:
            room = self.room(code)
            require(not room.plan.damaged, "saves.damaged", name=name)
        except Exception:
            self.delete(code)
            raise
        return room

    def _check_room_limit(self) -> None:
        count = sum(map(self.is_open, self.plans()))
        require(count < MAX_ROOMS, "room.too_many_rooms", limit=MAX_ROOMS)
