"""A room is opened from a class's file."""

import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from kit.files.class_files import read_games, write_room
from kit.games.crossed_sums.moves import Start
from kit.games.lines_and_circles.moves import Ready, Roll
from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rooms import class_file, make_views
from kit.rooms import messages as m
from kit.rules.game import End
from kit.rules.names import pupil_named
from kit.rules.record import Record
from kit.tables.new_records import new_record
from tests.rooms.classroom import SUMS, Classroom, at_once

SAMPLES = Path(__file__).parents[1] / "formats" / "1"


@pytest.fixture
def old(tmp_path):
    """Two tables: A's plays on, with two pupils at one device, and H's has finished."""
    old = Classroom(tmp_path / "old", replace(SUMS, preset="6-7", gentle=True), "ABC")
    old.request("D", m.Enter(("D", "Dee")))
    old.enter(*"EFGH")
    old.order(m.Start())
    for device in "AH":
        old.play(device, Start())
    old.rule("H", End())
    old.order(m.Switch("paused", True))
    return old


@pytest.fixture
def new(tmp_path):
    return Classroom(tmp_path / "new")


def go_on(classroom, records):
    classroom.room = at_once(
        classroom.school.go_on(class_file.pack(records, "f"), "f", make_setup())
    )


def game_for(*names, choices=SUMS):
    return new_record(choices, [[pupil_named(name)] for name in names])


def test_each_pupil_taps_their_name_and_is_back_in_their_seat(old, new, monkeypatch):
    monkeypatch.setenv("BINDER_SERVICE_HOST", "binder")
    go_on(new, old.records())
    door = make_views.join_view(new.room, "x")
    assert door.class_list == ("A", "B", "C", "D", "Dee", *"EFGH")
    assert (door.taken, new.desk.awaited) == ((), 9)
    assert new.room.plan.key != old.room.plan.key
    assert new.room.plan.setup == old.room.plan.setup
    new.reopen()
    new.enter(*"HGFEDCBA")
    for device in "ABCDEFGH":
        assert new.place(device).names == old.place(device).names
        assert new.snapshot(device).view == old.snapshot(device).view
    assert new.snapshot("A").paused
    new.order(m.Switch("paused", False))
    assert not new.snapshot("A").paused
    for before, after in zip(old.records(), new.records(), strict=True):
        assert (
            write_room([after])
            .split(b"\n", 1)[1]
            .startswith(write_room([before]).split(b"\n", 1)[1])
        )


def test_an_accent_does_not_send_a_name_to_the_end_of_the_list(new):
    go_on(new, [game_for("Zoé", "Éloi", "Louis", "léa", "Emma")])
    assert make_views.join_view(new.room, "x").class_list == ("Éloi", "Emma", "léa", "Louis", "Zoé")


def test_a_round_of_drawing_goes_on_with_its_word_and_its_clock(tmp_path, new):
    old = Classroom(tmp_path, make_setup(minutes=10), "ABC")
    old.order(m.Start())
    guesser = "ABC"[old.snapshot("A").view.round.guessers[0]]
    drawer = "ABC".replace(guesser, "")[0]
    old.play(guesser, Roll())
    old.order(m.Switch("paused", True))
    go_on(new, old.records())
    new.enter(*"ABC")
    before, after = (each.room.current_table(each.member("A"))[1].table for each in (old, new))
    assert after.state == before.state
    assert after.clock.paused
    with pytest.raises(ArdoiseError):
        new.play(drawer, Ready())
    new.order(m.Switch("paused", False))
    new.play(drawer, Ready())
    new.reopen()
    assert new.records()[0].entries != old.records()[0].entries
    assert new.snapshot(drawer).view.round.word == old.snapshot(drawer).view.round.word


def test_a_seat_is_taken_once_and_by_its_own_pupils(old, new):
    go_on(new, old.records())
    for names in (("A", "B"), ("A", "Zed")):
        with pytest.raises(ArdoiseError, match="your own name"):
            new.request("x", m.Enter(names))
    new.request("x", m.Enter(("Dee", "D")))
    with pytest.raises(ArdoiseError, match="already a D"):
        new.enter("D")


def test_a_file_opened_twice_or_beside_its_own_room_does_no_harm(old):
    first, records = old.room, old.records()
    go_on(old, records)
    second = old.room
    old.enter("A")
    old.rule("A", End())
    go_on(old, records)
    assert old.room is second is not first
    assert old.snapshot("A").is_over
    old.school.delete(second.plan.code)
    assert [saved.record() for saved in at_once(first.played_games())] == records


def test_absent_pupils_are_left_out_of_the_next_game(old, new):
    go_on(new, old.records())
    new.order(m.ClearTables())
    with pytest.raises(ArdoiseError, match="Nobody has joined"):
        new.order(m.Start())
    new.enter("A", "B")
    new.order(m.Start())
    assert (new.snapshot("A").names, list(new.desk.groups)) == (("A", "B"), [1])


def test_a_pupil_goes_on_with_their_last_game_and_namesakes_are_told_apart(new):
    drawing = make_setup(language="fr", shape_cards=True)
    earlier, later = (game_for("A", "B", "C", choices=drawing) for _ in range(2))
    header = replace(later.header, names=dict.fromkeys(later.header.names, "Léo"))
    go_on(new, [earlier, Record(header), Record(header)])
    new.enter("Léo 3")
    assert (new.snapshot("Léo 3").table, new.member("Léo 3").seat) == (header.id, 2)
    assert new.room.plan.setup == drawing


def test_the_first_formats_room_goes_on(new):
    records = read_games((SAMPLES / "room.ardoise").read_bytes(), "")
    go_on(new, records)
    assert "Zoé" in new.desk.class_list
    assert len(new.records()) == len(records)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"nonsense", "damaged"),
        (lambda: class_file.pack([game_for("A", "B")], "")[:-40], "damaged"),
        (lambda: zlib.compress(b" " * 20_000_001), "more than 20 MB"),
        (lambda: class_file.pack([new_record(SUMS, [()])], ""), "no class"),
        (lambda: class_file.pack([game_for(str(n)) for n in range(41)], ""), "more pupils"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_makes_no_room(new, make, words):
    with pytest.raises(ArdoiseError, match=f"monday.*{words}"):
        at_once(new.school.go_on(make(), "monday", make_setup()))
    assert len(new.school.plans()) == len(new.school.store.plans()) == 1


def test_a_table_that_cannot_be_opened_leaves_nothing_of_the_class(new):
    header = game_for("X", "Y", choices=make_setup(mode="together")).header
    unsound = Record(replace(header, deck=replace(header.deck, language="xx")))
    with pytest.raises(ArdoiseError):
        go_on(new, [game_for("A", "B", "C", choices=make_setup()), unsound])
    assert len(new.school.plans()) == len(new.school.store.plans()) == 1


def test_a_full_disk_leaves_nothing_of_the_class(new):
    store = new.school.store
    ((pages,),) = store.database.execute("PRAGMA page_count")
    store.database.execute(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(ArdoiseError, match="could not save"):
        go_on(new, [game_for(str(n)) for n in range(40)])
    assert len(new.school.plans()) == len(store.plans()) == 1
