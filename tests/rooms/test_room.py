import pytest
from msgspec.structs import replace

from kit.files.records import read_record, write_record
from kit.games.crossed_sums.moves import Call, Claim, ForceDraw, Start, Stuck
from kit.games.lesson.game import TurnTo
from kit.games.lines_and_circles import moves as drawing
from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rooms import limits, make_views
from kit.rooms import messages as m
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.game import End, Leave, TimeLimit
from kit.rules.record import Pupil
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay, Place
from tests.rooms.classroom import SUMS, Classroom


@pytest.fixture
def here(tmp_path):
    return Classroom(tmp_path, names="ABCD")


@pytest.fixture
def playing(here):
    here.order(m.Start())
    here.play("A", Start())
    return here


def deal(here, hand):
    """Give the first two players these tiles."""
    table = here.room.tables[here.snapshot("A").table].table
    players = [replace(p, layout=replace(p.layout, rack=hand)) for p in table.state.players[:2]]
    table.state = replace(table.state, players=(*players, *table.state.players[2:]))
    table.changed()


def test_two_pupils_with_one_name_are_told_apart(here):
    with pytest.raises(ArdoiseError, match="already a A"):
        here.request("other", m.Enter((" a\u200b",)))
    here.request("other", m.Enter(("A",), namesakes=True))
    assert here.place("other").names == ("A 2",)


def test_a_name_is_made_up_on_request_and_always_on_binder(tmp_path, monkeypatch):
    monkeypatch.setenv("BINDER_SERVICE_HOST", "binder")
    here = Classroom(tmp_path, names=[f"Real {n}" for n in range(limits.MAX_DEVICES)])
    names = set(here.room.plan.names.values())
    assert len(names) == limits.MAX_DEVICES
    assert all(name.isalpha() for name in names)
    with pytest.raises(ArdoiseError, match="class is full"):
        here.enter("One more")


@pytest.mark.parametrize("names", [(), ("a", "b", "c", "d", "e"), ("Eve", "x" * 31)])
def test_a_refused_arrival_changes_nothing(here, names):
    before = here.room.plan
    with pytest.raises(ArdoiseError):
        here.request("new", m.Enter(names))
    assert here.room.plan == before


def test_C4_pupils_share_a_device_and_hand_it_on(playing):
    playing.request("pair", m.Enter(("Ana", "Bo")))
    assert playing.place("pair").names == ("Ana", "Bo")
    playing.request("A", m.LeaveRoom())
    assert playing.snapshot("B").view.standings[0].out
    playing.request("A", m.Enter(("Eve",)))
    assert (playing.place("A").names, playing.place("A").doing) == (("Eve",), "waiting")


def test_another_device_needs_the_teachers_approval(playing):
    seat = playing.snapshot("A")
    for yes in (False, True):
        playing.request("tablet", m.AskSeat("a"))
        assert not playing.member("tablet")
        assert playing.desk.askers == {"tablet": playing.member("A").id}
        playing.order(m.Approve("tablet", yes))
    assert playing.snapshot("tablet") == seat
    with pytest.raises(ArdoiseError, match="not yours"):
        playing.request("A", m.Play(seat.table, m.raw(Stuck())))


def test_a_class_list_gives_its_own_ids_and_a_locked_room_hides_it(tmp_path):
    here = Classroom(tmp_path)
    here.order(m.UseList((Pupil("id-1", "Ana"), Pupil("id-2", "Bo"))))
    here.enter("Ana")
    door = make_views.join_view(here.room, "new")
    assert (door.class_list, door.taken, here.member("Ana").pupils) == (
        ("Ana", "Bo"),
        ("Ana",),
        ("id-1",),
    )
    here.order(m.Switch("locked", True))
    assert make_views.join_view(here.room, "new").class_list == ()
    with pytest.raises(ArdoiseError, match="locked"):
        here.enter("Bo")


def test_a_second_class_list_does_not_give_its_pupils_the_ids_of_the_first(tmp_path):
    here = Classroom(tmp_path, names=["bo"])
    (bo,) = here.member("bo").pupils
    here.order(m.UseList((Pupil("first", "Léo"),)))
    here.order(m.UseList((Pupil("second", "Léo"), Pupil("listed", "Bo"))))
    here.enter("Léo")
    assert here.room.plan.class_list == ("second", bo)
    assert here.member("Léo").pupils == ("second",)


def test_a_lesson_goes_on_after_a_game_and_a_restart_until_another_is_sent(tmp_path):
    here, lesson = Classroom(tmp_path, names="A"), make_setup(game="lesson", lesson=2)
    here.order(m.Send(lesson))
    here.play("A", TurnTo(3))
    here.order(m.Send(None), m.Start(), m.Send(make_setup(game="puzzle")), m.Send(None))
    assert here.snapshot("A").game == "crossed_sums"
    here.reopen()
    here.enter("B")
    here.order(m.Send(lesson))
    assert [here.snapshot(name).view.page for name in "AB"] == [3, 0]
    here.play("A", TurnTo(4))
    here.order(m.Send(make_setup(game="lesson", lesson=3)), m.Send(lesson))
    assert here.snapshot("A").view.page == 0


def test_a_lesson_that_needs_python_is_not_sent(tmp_path):
    here = Classroom(tmp_path, names="A")
    with pytest.raises(ArdoiseError, match="uses Python"):
        here.order(m.Send(make_setup(game="lesson", lesson=10)))
    assert here.desk.task is None


def test_a_late_arrival_has_a_puzzle_and_then_the_next_game(playing):
    playing.enter("E")
    assert (playing.snapshot("E").game, playing.standing("E")) == ("puzzle", "waiting")
    for name in "BCD":
        playing.play(name, Leave(playing.member(name).seat))
    finished = playing.snapshot("A").table
    playing.request("A", m.Again(finished))
    assert playing.snapshot("A").table == finished
    for name in "BBC":  # Half of the table is enough, and to ask again starts no other game.
        playing.request(name, m.Again(finished))
    assert playing.snapshot("E").names == tuple("ABCDE")
    assert len(playing.room.store.game_ids(playing.room.plan.code)) == 5 + 2


def test_only_a_pupil_who_is_out_can_leave_a_game_for_a_puzzle(playing):
    table = playing.snapshot("A").table
    with pytest.raises(ArdoiseError, match="just now"):
        playing.request("A", m.NextPuzzle(table))
    playing.rule("A", Leave(0))
    playing.request("A", m.NextPuzzle(table))
    assert playing.snapshot("A").game == "puzzle"
    playing.order(m.PlayEverywhere(m.raw(End())))
    assert playing.snapshot("A").is_over
    assert not playing.place("A").can_replay


def test_two_calls_at_one_instant_are_taken_in_turn(playing):
    deal(playing, "2+3=5")
    for name in "AB":
        playing.play(name, Lay(Board.from_text("2+3=5")))
    playing.play("A", Call())
    with pytest.raises(ArdoiseError, match=r"[Tt]ake"):
        playing.play("B", Call())
    assert [each.owed for each in playing.snapshot("C").view.standings] == [1] * 4


def test_of_two_claims_at_one_instant_the_first_wins(playing):
    deal(playing, "2+3=5")
    table = playing.room.tables[playing.snapshot("A").table].table
    table.state = replace(table.state, pool="")
    for name in "AB":
        playing.play(name, Lay(Board.from_text("2+3=5")))
    playing.play("B", Claim())
    with pytest.raises(ArdoiseError, match="over"):
        playing.play("A", Claim())
    assert {playing.snapshot(name).view.outcome.winners for name in "ABCD"} == {(1,)}


def test_a_move_or_a_command_sent_again_counts_once_even_after_a_restart(playing):
    tile = Place(playing.snapshot("A").view.layout.rack[0], (0, 0))
    for _ in range(2):
        playing.play("A", tile, "move")
        playing.order(m.PlayEverywhere(m.raw(ForceDraw())), id_="draw")
        playing.order(m.Reseat(playing.member("D").id, None), id_="reseat")
        playing.reopen()
    assert len(playing.snapshot("A").view.layout.rack) == 8
    assert playing.snapshot("A").view.standings[0].owed == 1
    assert list(playing.desk.groups) == [1, 2]


def test_a_pause_stops_every_clock_and_outlasts_a_restart(playing):
    playing.enter("E")
    playing.order(m.PlayEverywhere(m.raw(TimeLimit(5))), m.Switch("paused", True))
    playing.reopen()
    assert all(live.table.clock.paused for live in playing.room.tables.values())
    with pytest.raises(ArdoiseError, match="paused"):
        playing.play("A", Stuck())
    playing.order(m.Switch("paused", False))
    playing.play("A", Stuck())
    assert playing.snapshot("A").ends >= 300


def test_a_task_goes_to_everyone_while_the_games_wait(playing):
    game = playing.snapshot("A")
    playing.order(m.Send(make_setup(game="challenge", challenge="square")))
    playing.enter("E")
    snapshots = [playing.snapshot(name) for name in "ABCDE"]
    assert {snapshot.view.challenge for snapshot in snapshots} == {"square"}
    assert len({snapshot.table for snapshot in snapshots}) == 5
    assert playing.room.tables[game.table].table.clock.paused
    playing.rule("A", End())
    assert (playing.standing("A"), playing.standing("B")) == ("done", "")
    playing.order(m.Send(None))
    assert playing.snapshot("A") == game


def test_a_table_has_its_own_preset_and_computer_players(tmp_path):
    here = Classroom(tmp_path, names="ABCDEFGH")
    here.order(m.Adjust(2, "6-7", 5, 1), m.Start())
    assert (len(here.snapshot("A").names), len(here.snapshot("H").names)) == (4, 6)
    assert (here.snapshot("A").view.rules.largest, here.snapshot("H").view.rules.largest) == (
        1000,
        20,
    )


def test_computer_players_do_not_keep_a_table_that_its_pupils_have_left(tmp_path):
    here = Classroom(tmp_path, names="A")
    here.order(m.Adjust(1, None, 2, 1), m.Start())
    here.enter("B")
    here.request("A", m.LeaveRoom())
    here.order(m.Start())
    assert here.place("B").doing == "game"


def test_the_teacher_shuffles_and_moves_pupils_but_never_overfills_a_table(tmp_path):
    here = Classroom(tmp_path, names="ABCDEFGHIJKLMNOPQRST")
    before = list(here.room.plan.members)
    here.order(m.Shuffle())
    first, second, third, *_ = order = list(here.room.plan.members)
    assert order != before
    here.order(m.Reseat(first, 2), m.Reseat(second, 2))
    with pytest.raises(ArdoiseError, match="table is full"):
        here.order(m.Reseat(third, 2))
    here.enter("U")
    assert [len(here.desk.members_of(n)) for n in here.desk.groups] == [3, 6, 4, 4, 4]


def test_a_new_game_splits_the_class_again(tmp_path):
    here = Classroom(tmp_path, names="ABCDE")
    here.order(m.Start(), m.ClearTables(), m.Choose(make_setup(mode="teams")), m.Start())
    assert here.snapshot("D") == here.snapshot("E")
    here.order(m.Remove(here.member("E").id))
    assert len(here.snapshot("D").view.still_in) == 4


def test_a_renaming_reaches_the_screens_and_the_records(playing):
    (pupil,) = playing.member("A").pupils
    with pytest.raises(ArdoiseError, match="already"):
        playing.order(m.Rename(pupil, "b"))
    playing.order(m.Rename(pupil, "<b>Ana"))
    assert playing.snapshot("B").names[0] == "<b>Ana"
    (record,) = playing.records()
    assert read_record(write_record(record), "").header.names[pupil] == "<b>Ana"
    playing.request("new", m.Enter(("A",)))
    assert playing.member("new").pupils != (pupil,)


def test_the_desk_knows_who_is_stuck_idle_or_away_and_the_commonest_mistake(playing):
    deal(playing, "3×0=3")
    playing.room.tables[playing.snapshot("A").table].table.clock._elapsed += 61
    playing.play("A", Lay(Board.from_text("3×0=3")))
    with pytest.raises(ArdoiseError):
        playing.play("A", Call())
    playing.play("B", Stuck())
    del playing.room.present["D"]
    assert [playing.standing(name) for name in "ABCD"] == ["", "stuck", "idle", "away"]
    assert playing.desk.mistake[1:] == (1, "3×0=3")


def test_D7_a_struck_drawing_leaves_the_wall(tmp_path):
    here = Classroom(tmp_path, make_setup(mode="together"), "AB")
    here.order(m.Start())
    guesser, drawer = ("AB", "BA")[here.snapshot("A").view.round.guessers[0]]
    here.play(guesser, drawing.Roll())
    for move in (drawing.Ready(), Draw((Circle((50, 50), 9),)), drawing.Finish()):
        here.play(drawer, move)
    here.rule("A", End())
    (hung,) = here.snapshot(guesser).view.wall
    here.rule("A", drawing.Strike(hung.seat, hung.round))
    here.reopen()
    assert here.snapshot(guesser).view.wall == here.snapshot(drawer).view.wall == ()


@pytest.mark.parametrize(
    "choices", [make_setup(game="puzzle"), make_setup(language="xx"), replace(SUMS, minutes=0)]
)
def test_a_set_up_that_no_table_could_start_is_refused(here, choices):
    with pytest.raises(ArdoiseError):
        here.order(m.Choose(choices))
    assert here.room.plan.setup == SUMS
