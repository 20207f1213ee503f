"""The server notes its rooms' games, so that any process has the pupils' attempts."""

import pytest

from kit.files.class_progress import class_progress
from kit.files.history import attempts_of, unlisted_pupils
from kit.files.places import index_folder
from kit.files.practice_settings import set_age
from kit.files.saved_games import keep_games
from kit.games.exercise_moves import Submit
from kit.games.today.description import TodaySetup
from kit.rooms import history_notes
from kit.rooms import messages as m
from kit.rooms.school import School
from kit.rooms.store import Store
from kit.rules.codec import encode
from kit.rules.game import TEACHER
from kit.rules.names import pupil_named
from kit.rules.record import Entry, Pupil
from tests.files.practising import age_of
from tests.reports.term import mistake
from tests.rooms.classroom import Classroom, at_once
from tests.rooms.test_stored_classes import GAME, write_sample

ANA, BO = pupil_named("Ana"), pupil_named("Bo")


@pytest.fixture
def here(tmp_path):
    here = Classroom(tmp_path, names=["Ana", "Bo"])
    here.order(m.Send(TodaySetup(skill="table_7")))
    answer(here, "Ana")
    return here


def answer(here, name):
    asked = here.room.current_table(here.member(name))[1].table.state.current
    here.play(name, Submit(asked.name, asked.exercise.key.answer.text))


def counts(*pupils):
    return [len(found) for found in attempts_of(pupils).values()]


def test_unfinished_work_is_noted_at_each_sweep_and_counts_once_with_its_download(here):
    here.room.watchers[lambda _: None] = None
    here.school.sweep()
    assert counts(ANA, BO) == [1, 0]
    keep_games(here.records())
    answer(here, "Ana")
    answer(here, "Bo")
    here.school.sweep()
    assert counts(ANA, BO) == [2, 1]


def test_a_game_that_was_noted_is_handed_over_the_same_without_being_read(here, monkeypatch):
    before = [saved.data for saved in at_once(here.room.played_games())]
    here.school.note_history()
    read, record = [], Store.record
    monkeypatch.setattr(Store, "record", lambda *given: read.append(given) or record(*given))
    (saved,) = at_once(here.school.played_games())
    assert ([saved.data], saved.header.names) == (before, {ANA.id: "Ana"})
    assert saved.header.id not in [row for _, row, _ in read]


def test_the_next_server_notes_what_a_crash_left_and_lets_the_database_go(here, monkeypatch):
    answer(here, "Bo")
    here.school.store.close()
    monkeypatch.setattr(history_notes, "_SECONDS_AT_ONCE", -1)
    (school := School(here.school.path)).sweep()
    assert counts(ANA, BO) == [1, 1]
    Store(school.path).close()
    assert school.listed()


def test_a_server_whose_database_is_held_or_gone_makes_none(here):
    here.school.note_history()
    School(here.school.path).sweep()
    assert counts(ANA) == [1]
    here.school.store.close()
    here.school.path.unlink()
    School(here.school.path).sweep()
    assert (counts(ANA), here.school.path.exists()) == ([0], False)


def test_work_follows_a_pupil_who_is_renamed(here):
    here.school.note_history()
    here.order(m.Rename(ANA.id, "Anna"))
    here.school.note_history()
    assert counts(pupil_named("Anna"), ANA) == [1, 0]


def test_a_deleted_room_leaves_nothing_in_the_history(here):
    here.school.note_history()
    set_age([ANA.id], 9)
    here.school.delete(here.room.plan.code)
    assert (list(index_folder("rooms").iterdir()), age_of(ANA.id)) == ([], None)


def test_a_room_of_the_first_release_counts_as_far_as_it_can_be_read(tmp_path):
    noted = encode(Entry(9, TEACHER, notes=(mistake(1, "7×8=54"),))).decode()
    rows = (f"INSERT INTO entries VALUES (NULL, '{GAME}', 1, '{each}');" for each in (noted, "x"))
    School(write_sample(tmp_path / "rooms.sqlite", "".join(rows))).sweep()
    assert unlisted_pupils() == [Pupil("p2", "Leo")]
    assert counts(Pupil("p1", "Léo"), Pupil("p2", "Leo")) == [0, 1]
    assert [each.code for each in class_progress([]).troubles] == ["history.damaged_in_room"]
