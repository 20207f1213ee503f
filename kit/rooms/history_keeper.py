"""Decides when a worker notes the rooms' games in the pupils' history."""

import shutil
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from kit.files.places import index_folder
from kit.language import ArdoiseError
from kit.rooms.plan import RoomPlan
from kit.rooms.store import Store
from kit.tables.job_queue import start
from kit.tables.server_load import is_busy
from kit.tables.worker import LOADER, search

_MOST_PUT_OFF = 5  # Times in a row, on a busy server.

Plans = Callable[[], list[RoomPlan]]


class HistoryKeeper:
    """Keeps the history up with a store, one short job at a time."""

    def __init__(self) -> None:
        self._noted: int | None = None  # How many writes the store had when it was last noted.
        self._is_noting = self._has_caught_up = False
        self._put_off = 0

    def keep_up(self, store: Store, plans: Plans) -> None:
        """Note what has changed, if anything has."""
        if self._is_noting or store.writes == self._noted:
            return
        self._put_off += 1
        if self._put_off > _MOST_PUT_OFF or LOADER.is_inline or not is_busy():
            self._noted, self._put_off = store.writes, 0
            start(self._note(store, plans().copy, lambda: None))

    def catch_up(self, path: Path, opened: Callable[[], Store], then: Callable[[], object]) -> None:
        """Note, once, what an earlier server left: old rooms, or its last moves before a crash."""
        if self._has_caught_up:
            return
        self._has_caught_up = True
        if not path.exists():  # It was deleted by hand, and its pupils must go with it.
            shutil.rmtree(index_folder("rooms"), ignore_errors=True)
            return
        with suppress(ArdoiseError):  # If another server has it, that one notes it.
            store = opened()
            start(self._note(store, cache(store.plans), then))

    def forget(self, rows: Sequence[str], pupils: Collection[str]) -> None:
        search(partial(_forget_room, rows, pupils), lambda _: None, LOADER)

    async def _note(self, store: Store, plans: Plans, then: Callable[[], object]) -> None:
        self._is_noting = True
        try:
            with suppress(ArdoiseError):  # The desk says what is wrong with the database.
                while await LOADER.do(partial(_note_some, store, plans)):
                    pass
        finally:
            self._is_noting = False
            then()


def _note_some(store: Store, plans: Plans) -> bool:
    from kit.rooms.history_notes import note_games  # It loads the skills, which is a worker's job.

    return note_games(store, plans())


def _forget_room(rows: Sequence[str], pupils: Collection[str]) -> None:
    from kit.rooms.history_notes import forget_room

    with suppress(ArdoiseError):
        forget_room(rows, pupils)
