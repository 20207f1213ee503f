"""A class that goes on from its file. The games' headers say who sat where."""

import zlib
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from kit.files.class_files import read_games, write_room
from kit.files.records import DamagedRecord
from kit.files.saved_games import started
from kit.games.description import describe
from kit.games.setup import Setup
from kit.rooms.limits import MAX_DEVICES, MAX_MOVED_MEGABYTES, MAX_NAMES
from kit.rooms.names import made_up_name, new_pupil, tidy_name
from kit.rooms.plan import Group, Member, RoomPlan
from kit.rooms.plan_change import PlanChange
from kit.rules.game import require
from kit.rules.names import name_key
from kit.rules.record import MAX_NAME, Header, Pupil, Record

_LONGEST_ID = 100  # That a move can name.


def is_of_a_class(records: Sequence[Record]) -> bool:
    """Tell a room's file, which may hold a single game, from a pupil's hand-in."""
    headers = [record.header for record in records if record.header.names]
    return len(headers) > 1 or any(map(_is_for_a_table, headers))


def pack(records: Sequence[Record], name: str) -> bytes:
    """Make games small enough for one order. `name` is their file's, for the messages."""
    data = write_room(records)
    _check_size(data, name)
    return zlib.compress(data)


def unpack(packed: bytes, name: str) -> list[Record]:
    """Return the games, earliest first. Of two endings of one game, the longer is kept."""
    try:
        data = zlib.decompressobj().decompress(packed, MAX_MOVED_MEGABYTES * 10**6 + 1)
    except zlib.error as error:
        raise DamagedRecord(name) from error
    _check_size(data, name)
    games: dict[str, Record] = {}
    for record in read_games(data, name):
        require(0 < len(id_ := record.header.id) <= _LONGEST_ID, "saves.damaged", name=name)
        games[id_] = max(games.get(id_, record), record, key=lambda each: len(each.entries))
    require(is_of_a_class(list(games.values())), "room.not_a_class", name=name)
    return sorted(games.values(), key=_start_time)


def move_in(plan: RoomPlan, records: Sequence[Record], name: str) -> RoomPlan:
    """Give a new room the games' pupils, and keep each one's seat until they tap their name."""
    draft = PlanChange(plan)
    _enrol(draft, [record.header for record in records], name)
    tables, is_unfinished = _last_tables(records, name)
    if tables:
        largest = max((header for header, _ in tables), key=lambda header: len(header.seats))
        draft.set(setup=_setup_of(largest, plan))
    for number, (header, seats) in enumerate(tables, 1):
        _lay(draft, number, header, seats)
    return replace(draft.plan, paused=is_unfinished, made_up_names=False)


def _check_size(data: bytes, name: str) -> None:
    limit = MAX_MOVED_MEGABYTES
    require(len(data) <= limit * 10**6, "room.too_much_to_move", name=name, limit=limit)


def _start_time(record: Record) -> float:
    moment = started(record.header)
    return moment.timestamp() if moment and moment.tzinfo else 0


def _is_for_a_table(header: Header[Any]) -> bool:
    """Tell whether it is a class's game, with a known pupil in each seat that a person has."""
    pupils = [pupil for sitting in header.seats for pupil in sitting.pupils]
    return (
        describe(header.game).use == "tables"
        and describe(header.game).setup_of(header, "en") is not None
        and all(bool(sitting.pupils) != bool(sitting.computer) for sitting in header.seats)
        and 0 < len(pupils) == len(set(pupils))
    )


def _enrol(draft: PlanChange, headers: Sequence[Header[Any]], name: str) -> None:
    names = {p: h.names.get(p, "") for h in headers for seat in h.seats for p in seat.pupils}
    require(len(names) <= MAX_NAMES, "room.too_many_to_move", name=name)
    for id_, written in names.items():
        called = tidy_name(written[:MAX_NAME]) or made_up_name(draft.plan)
        draft.name(Pupil(id_, new_pupil(draft.plan, called).name))
    in_order = sorted(names, key=lambda id_: name_key(draft.plan.names[id_]))
    draft.set(class_list=tuple(in_order))


def _last_tables(
    records: Sequence[Record], name: str
) -> tuple[list[tuple[Header[Any], list[int]]], bool]:
    """Return each pupil's last game with the seats still in it, and whether any is unfinished."""
    tables: list[tuple[Header[Any], list[int]]] = []
    seen: set[str] = set()
    is_unfinished = False
    for record in reversed(records):
        if not _is_for_a_table(header := record.header):
            continue
        description = describe(header.game)
        state = description.replay(record)
        still_in = description.still_in(state, len(header.seats))
        seats = [seat for seat in still_in if header.seats[seat].pupils]
        pupils = {pupil for seat in seats for pupil in header.seats[seat].pupils}
        if seats and seen.isdisjoint(pupils):
            tables.insert(0, (header, seats))
            seen |= pupils
            is_unfinished |= state.outcome is None
    require(
        sum(len(seats) for _, seats in tables) <= MAX_DEVICES, "room.too_many_to_move", name=name
    )
    return tables, is_unfinished


def _lay(draft: PlanChange, number: int, header: Header[Any], seats: Sequence[int]) -> None:
    levels = [sitting.computer for sitting in header.seats if sitting.computer > 0]
    preset = _setup_of(header, draft.plan).usual_preset
    own_preset = None if preset == draft.plan.setup.usual_preset else preset
    group = Group(header.id, own_preset, len(levels), min(levels, default=1))
    members = (
        Member(
            id=f"{number}-{seat}",
            digest="",
            pupils=header.seats[seat].pupils,
            group=number,
            table=header.id,
            seat=seat,
        )
        for seat in seats
    )
    draft.set(groups=draft.plan.groups | {number: group})
    draft.set(members=draft.plan.members | {member.id: member for member in members})


def _setup_of(header: Header[Any], plan: RoomPlan) -> Setup:
    """Return a set-up that makes the class's next games like this one."""
    return describe(header.game).setup_of(header, plan.setup.language) or plan.setup
