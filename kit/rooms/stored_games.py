"""Reads a room's games from the store. It changes nothing, so a worker can do it."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from kit.files.history_index import Indexed, index_of
from kit.files.lesson_work import with_idle_pupils
from kit.files.records import BAD_DATA_ERRORS, DamagedRecord, read_outline
from kit.files.saved_games import SavedGame, as_saved
from kit.games.description import describe
from kit.games.seat_animals import with_animals
from kit.rooms.live_table import is_played
from kit.rooms.plan import RoomPlan
from kit.rooms.store import Store, with_names
from kit.rules.codec import encode
from kit.rules.game import GameState, Note
from kit.rules.record import Record


class StoredGames(NamedTuple):
    """The hints and mistakes noted in a room, and the record and state of each game in use."""

    notes: list[Note]
    games: dict[str, tuple[Record, GameState]]


def read_room(plan: RoomPlan, store: Store) -> StoredGames:
    stored = StoredGames(store.notes(plan.code), {})
    for id_ in plan.table_ids():
        try:
            record = store.record(plan.row_of(id_), plan.names)
        except DamagedRecord:
            continue
        header, seats = record.header, {each.seat for each in plan.everyone if each.table == id_}
        if header.id == id_ and seats <= set(range(len(header.seats))):
            with suppress(*BAD_DATA_ERRORS):
                stored.games[id_] = record, describe(header.game).replay(record)
    return stored


def read_played(
    plan: RoomPlan, store: Store, noted: Mapping[str, Indexed] | None = None
) -> tuple[list[SavedGame], dict[str, tuple[str, ...]]]:
    """Return the games that were played, and the pupils of each damaged one by its database key.

    Those that are `noted` in the history as they now are, maybe thousands, are not read again.
    """
    noted = index_of("rooms").sources() if noted is None else noted
    games, records, damaged = [], [], {}
    for row, game, last in store.last_entries(plan.code):
        known = noted.get(row)
        is_known = known and known.sittings and known.is_sound_at(str(last))
        if is_known and not describe(game).is_hand_in and (saved := _unread(plan, store, row)):
            games.append(saved)
            continue
        try:
            record: Record | None = with_animals(store.record(row, plan.names), plan.animals)
        except DamagedRecord as error:
            record = error.sound
            damaged[row] = tuple(record.header.names) if record else ()
        if record:
            records.append(record)
            games.append(as_saved(record))
    kept = with_idle_pupils(list(filter(is_played, records)), records)
    idle = {record.header.id for record in records} - {record.header.id for record in kept}
    return [saved for saved in games if saved.outline.id not in idle], damaged


def _unread(plan: RoomPlan, store: Store, row: str) -> SavedGame | None:
    """Give a stored game its pupils' names and animals, and parse no more of it."""
    with suppress(sqlite3.Error, *BAD_DATA_ERRORS):
        first, *entries = store.lines(row)
        named = Record(with_names(read_outline(first), plan.names))
        outline = with_animals(named, plan.animals).header
        return SavedGame(outline, b"\n".join((encode(outline), *entries, b"")))
    return None
