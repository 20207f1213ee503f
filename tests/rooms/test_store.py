import sqlite3
from contextlib import closing

import pytest

from kit.games.crossed_sums.moves import Start
from kit.language import ArdoiseError
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.school import School
from kit.rooms.store import SCHEMA_VERSION, Store
from kit.rules.sums.layout import SwapInRack
from tests.rooms.classroom import SUMS, Classroom


def all_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("rooms.sqlite*"))


def test_a_full_disk_refuses_the_move_tells_the_desk_and_loses_nothing(tmp_path):
    here = Classroom(tmp_path, names="AB")
    here.order(m.Start())
    here.play("A", Start())
    store, moves = here.school.store, 1
    store.database.execute("PRAGMA max_page_count = 1")
    while not store.is_full:
        before = here.snapshot("A")
        try:
            here.play("A", SwapInRack(0, 8))
            moves += 1
        except ArdoiseError as error:
            refusal = str(error)
    assert "disk may be full" in refusal
    assert here.snapshot("A") == before
    with pytest.raises(ArdoiseError, match="disk may be full"):
        here.order(*[m.Send(SUMS)] * 20)
    store.database.execute("PRAGMA max_page_count = 100000")
    here.order(m.Send(None))
    here.play("A", SwapInRack(0, 8))
    assert not store.is_full
    here.reopen()
    (record,) = here.records()
    assert sum(entry.actor == 0 for entry in record.entries) == moves + 1


def test_a_newer_or_a_damaged_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "rooms.sqlite"
    Store(path).close()
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (SCHEMA_VERSION,)
        database.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    for content, complaint in ((path.read_bytes(), "newer"), (b"damaged" * 999, "cannot read")):
        path.write_bytes(content)
        with pytest.raises(ArdoiseError, match=complaint):
            Store(path)
        assert path.read_bytes() == content


def test_two_servers_never_share_a_database(tmp_path):
    Classroom(tmp_path).school.store.close()
    with closing(Store(tmp_path / "rooms.sqlite")), pytest.raises(ArdoiseError, match="Another"):
        Store(tmp_path / "rooms.sqlite")


def test_a_deleted_room_leaves_no_name_on_the_disk(tmp_path):
    here = Classroom(tmp_path, names=["Zébulon"])
    here.order(m.Start())
    here.play("Zébulon", Start())
    other = here.school.open(SUMS)
    assert "Zébulon".encode() in all_bytes(tmp_path)
    here.school.delete(here.room.plan.code)
    assert "Zébulon".encode() not in all_bytes(tmp_path)
    assert b"Started" not in all_bytes(tmp_path)
    assert here.school.store.plans() == [other.plan]


def test_a_server_that_hosts_nothing_leaves_no_file(tmp_path):
    with pytest.raises(ArdoiseError, match="No class"):
        School(tmp_path / "rooms.sqlite").invited("BCD234", "")
    assert not all_bytes(tmp_path)


def test_open_rooms_are_limited_and_old_ones_close_by_themselves(tmp_path, monkeypatch):
    school = School(tmp_path / "rooms.sqlite")
    first, *_ = [school.open(SUMS).plan for _ in range(limits.MAX_ROOMS)]
    with pytest.raises(ArdoiseError, match="already open"):
        school.open(SUMS)
    school.sweep()
    assert not school.rooms
    monkeypatch.setattr("time.time", lambda: first.used + 3600 * limits.OPEN_HOURS + 60)
    with pytest.raises(ArdoiseError, match="is over"):
        school.invited(first.key, "")
    school.reopen(first.code)
    assert school.invited(first.key, "").code == first.code
