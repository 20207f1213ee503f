"""Version 1 of the database opens whole, and damage to it costs no more than it must."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.live_table import is_played
from kit.rooms.school import School
from kit.rooms.store import Store
from kit.rules.game import Outcome
from kit.rules.record import Pupil
from kit.rules.sums.layout import SwapInRack
from tests.rooms.classroom import Classroom

SAMPLE = Path(__file__).with_name("version_1.sql")
SUMS, DRAWING, FROM_A_FILE = "6RRK4H", "SJKWMM", "5NRKZ4"
GAME, LESSON, FINISHED = "0c6a883caca6526f", "53d2d3c0302cdee6", "33b86ddb66d63483"


def write_sample(path, damage=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SAMPLE.read_text(encoding="utf-8") + damage)
    return path


class Stored(Classroom):
    def __init__(self, folder, damage=""):
        self.school = School(write_sample(folder / "rooms.sqlite", damage))

    def attend(self, code):
        self.room = self.school.reopen(code)
        return self

    def rows(self, query):
        return self.school.store.database.execute(query).fetchall()


def swap(table, column, old, new, where):
    text = f"replace(CAST({column} AS TEXT), '{old}', '{new}')"
    return f"UPDATE {table} SET {column} = CAST({text} AS BLOB) WHERE {where};"


def test_version_1_opens_whole(tmp_path):
    here = Stored(tmp_path).attend(SUMS)
    assert {each.code for each in here.school.listed()} == {SUMS, DRAWING, FROM_A_FILE}
    desk = here.desk
    assert (desk.class_list, desk.paused, desk.locked) == (("Léo", "Leo", "Zoé"), True, True)
    assert (desk.groups[1].preset, desk.groups[1].robots) == ("6-7", 1)
    names = [here.place(device).names for device in ("Léo", "Leo", "Ana", "Max")]
    assert names == [("Léo",), ("Leo",), ("Ana", "Bo"), ("Max",)]
    layout = here.snapshot("Léo").view.layout
    assert (layout.board.to_text(), layout.rack) == ("6", "8002#+-=")
    assert here.snapshot("Max").game == "puzzle"
    here.order(m.Switch("paused", False))
    here.play("Léo", SwapInRack(0, 3))
    here.order(m.Send(here.room.plan.tasks[0].setup))
    lesson = here.snapshot("Zoé").view
    assert (lesson.page, lesson.score, lesson.exercises["1"].tries) == (1, 1, 2)
    assert [record.header.id for record in filter(is_played, here.records())] == [GAME, LESSON]
    assert here.desk.damaged == ()

    assert here.attend(DRAWING).snapshot("Bo").game == "challenge"
    here.order(m.Send(None))
    for code in (DRAWING, FROM_A_FILE):
        view = here.attend(code).snapshot("Bo").view
        assert view.outcome == Outcome((1,), (1, 2, 0), "stopped")
        assert [hung.word for hung in view.wall] == ["monkey"] * 2
        assert (len(here.records()), here.desk.damaged) == (1, ())
    assert (here.desk.awaited, here.school.damaged) == (2, set())


def test_a_class_list_keeps_the_names_of_pupils_who_left_a_room_of_version_1(tmp_path):
    here = Stored(tmp_path).attend(DRAWING)
    before = [record.header.names for record in here.records()]
    here.school.store.save(replace(here.room.plan, members={}, groups={}))
    here.reopen()
    here.order(m.UseList((Pupil("z", "Zoé"),)))
    assert [record.header.names for record in here.records()] == before


def test_version_1_keeps_the_choices_made_for_the_other_game(tmp_path):
    flat = '"choices":{"mode":"teams","preset":"6-7"}'
    here = Stored(tmp_path, swap("rooms", "plan", '"choices":{}', flat, "1")).attend(DRAWING)
    assert here.desk.setup == make_setup(mode="teams")
    assert here.desk.earlier == (make_setup("crossed_sums", preset="6-7"),)


@pytest.mark.parametrize(
    "damage",
    [
        *(
            f"UPDATE rooms SET plan = {value} WHERE code = '{SUMS}';"
            for value in ("substr(plan, 1, 99)", "''", "7", "'{}'", "CAST(x'ff00' AS TEXT)")
        ),
        *(
            swap("rooms", "plan", old, new, f"code = '{SUMS}'")
            for old, new in (
                ('"p3":', '"p4":'),
                ('"group":1', '"group":9'),
                ('"opened":"', '"opened":"x'),
                ('"fr"', '"xx"'),
                ('"6-7"', '"6-8"'),
                (SUMS, DRAWING),
            )
        ),
    ],
)
def test_a_damaged_class_is_kept_and_told_and_locks_no_other(tmp_path, damage):
    here = Stored(tmp_path, damage)
    query = f"SELECT CAST(plan AS BLOB) FROM rooms WHERE code = '{SUMS}'"
    before = here.rows(query)
    assert here.school.damaged == {SUMS}
    assert here.attend(DRAWING).place("Bo").names == ("Bo",)
    with pytest.raises(ArdoiseError, match="Tell your teacher"):
        here.school.invited(SUMS, "")
    assert here.rows(query) == before
    here.school.delete(SUMS)
    assert (here.school.damaged, here.rows(query)) == (set(), [])


@pytest.mark.parametrize(
    "damage",
    [
        *(f"UPDATE entries SET entry = {v} WHERE number = 2;" for v in ("'{\"at'", "7", "x'ff'")),
        "UPDATE entries SET entry = '' WHERE number = 7;",
        swap("entries", "entry", '"seat":0', '"seat":9', "number = 2"),
        f"UPDATE games SET header = substr(header, 1, 50) WHERE id = '{GAME}';",
        swap("games", "header", "crossed_sums", "crossed_sumz", f"id = '{GAME}'"),
        swap("games", "header", GAME, "another", f"id = '{GAME}'"),
        swap("rooms", "plan", '"seat":2', '"seat":8', f"code = '{SUMS}'"),
        f"DELETE FROM games WHERE id = '{GAME}';",
    ],
)
def test_a_damaged_game_is_kept_and_told_and_its_class_goes_on(tmp_path, damage):
    here = Stored(tmp_path, damage)
    query = f"SELECT CAST(entry AS BLOB) FROM entries WHERE game = '{GAME}'"
    before = here.rows(query)
    assert here.attend(SUMS).snapshot("Léo").game == "puzzle"
    here.reopen()
    assert here.desk.damaged == (("Léo", "Leo", "Zoé", "Ana", "Bo"),)
    assert LESSON in [record.header.id for record in here.records()]
    here.order(m.Start(), m.Send(here.room.plan.tasks[0].setup))
    assert here.snapshot("Zoé").view.score == 1
    here.order(m.Send(None))
    assert here.snapshot("Léo").game == "crossed_sums"
    assert here.rows(query) == before


def test_a_damaged_lesson_costs_one_pupil_and_its_sound_part_is_reported(tmp_path):
    here = Stored(tmp_path, "UPDATE entries SET entry = 'x' WHERE number = 5;").attend(SUMS)
    assert (here.desk.damaged, here.snapshot("Zoé").table) == ((("Zoé",),), GAME)
    _, lesson = filter(is_played, here.records())
    assert (len(lesson.entries), lesson.header.names) == (1, {"p3": "Zoé"})


def test_damage_to_an_old_game_is_told_when_the_games_are_fetched(tmp_path):
    here = Stored(tmp_path).attend(DRAWING)
    here.order(m.Send(None), m.ClearTables())
    here.rows("UPDATE entries SET entry = 'x' WHERE number = 23")
    assert [record.header.id for record in here.records()] == [FINISHED]
    assert here.desk.damaged == (("Ana", "Bo", "Cy"),)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("", "is empty"),
        ("VACUUM; PRAGMA journal_mode = WAL;", "is empty"),
        ("PRAGMA user_version = 1;", "is empty"),
        ("CREATE TABLE other (x);", "is empty"),
        ("CREATE TABLE rooms (code, plan); PRAGMA user_version = 1;", "cannot read"),
    ],
)
def test_an_emptied_database_is_told_and_left_alone_until_it_is_moved(tmp_path, script, complaint):
    path = tmp_path / "rooms.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    before, school = path.read_bytes(), School(path)
    with pytest.raises(ArdoiseError, match=complaint):
        school.plans()
    assert path.read_bytes() == before
    path.rename(tmp_path / "aside")
    assert school.plans() == []


def test_the_log_beside_an_emptied_database_is_kept(tmp_path):
    (tmp_path / "rooms.sqlite").touch()
    (log := tmp_path / "rooms.sqlite-wal").write_bytes(b"the last moves")
    with pytest.raises(ArdoiseError, match="is empty"):
        Store(tmp_path / "rooms.sqlite")
    assert log.read_bytes() == b"the last moves"


def test_a_database_that_could_not_be_made_leaves_no_empty_file(tmp_path, monkeypatch):
    monkeypatch.setattr("kit.rooms.store._SETTINGS", ("max_page_count = 1",))
    with pytest.raises(ArdoiseError, match="disk is full"):
        Store(tmp_path / "rooms.sqlite")
    assert not (tmp_path / "rooms.sqlite").exists()


def test_a_write_goes_past_a_macs_disk_cache(tmp_path):
    with closing(Store(tmp_path / "rooms.sqlite")) as store:
        assert store.database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_pupil_whom_a_damaged_plan_leaves_idle_is_given_a_puzzle(tmp_path):
    here = Stored(tmp_path, swap("rooms", "plan", '"puzzle":"', '"puzzlx":"', f"code = '{SUMS}'"))
    here.room = here.school.room(SUMS)
    assert here.snapshot("Max").game == "puzzle"
