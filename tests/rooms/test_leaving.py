"""Pupils are moved, leave and come back, and work is set aside, with nothing lost unawares."""

from contextlib import suppress
from random import Random

import pytest

from kit.course.own_lesson import OwnLesson, Question
from kit.games.crossed_sums.moves import Start
from kit.games.exercise_moves import Submit
from kit.games.lesson.game import TurnTo
from kit.games.setup import make_setup
from kit.language import ArdoiseError, message
from kit.rooms import make_views
from kit.rooms import messages as m
from kit.rooms.views import LeavingCost
from kit.rules.drawing.elements import Line
from kit.rules.drawing.sketch import Draw
from kit.rules.game import End, TimeLimit
from kit.rules.sums.layout import Place, SwapInRack
from kit.screens.desk.consequences import of_sending
from tests.rooms.classroom import SUMS, Classroom

PAGES = Question(text="2+2?", answer="4"), Question(text="3+3?", answer="6")
LESSON = make_setup(game="lesson", lesson=OwnLesson(title="Doubles", pages=PAGES))
TASKS = [
    (LESSON, Submit("1", "4")),
    (make_setup(game="challenge"), Draw((Line((1, 1), (4, 1)),))),
    (make_setup(game="puzzle", grade=3), SwapInRack(0, 1)),
]
PAUSE = m.Switch("paused", True)


@pytest.fixture
def playing(tmp_path):
    """A, B, C and D play at table 1, and E, F, G and H at table 2."""
    here = Classroom(tmp_path, names="ABCDEFGH")
    here.order(m.Start())
    for device in "AE":
        here.play(device, Start())
    here.play("A", Place(here.snapshot("A").view.layout.rack[0], (0, 0)))
    return here


def wait(here, seconds):
    """Let time pass on each clock that runs."""
    for live in here.room.tables.values():
        if not live.table.clock.paused:
            live.table.clock._elapsed += seconds
        live.table.tick()


def move(here, device, number, now=False):
    here.order(m.Reseat(here.member(device).id, number, now))


def test_C3_a_moved_pupil_keeps_their_tiles_until_the_next_game(playing):
    before = playing.snapshot("A")
    move(playing, "A", 2)
    playing.reopen()
    assert (playing.snapshot("A"), playing.place("A").moves_to) == (before, 2)
    playing.rule("E", End())
    playing.order(m.Start(2))
    assert playing.snapshot("A") == before  # The new table's game does not take them out of theirs.
    playing.order(m.PlayEverywhere(m.raw(End())))
    assert playing.snapshot("A").is_over
    playing.order(m.Start(2))
    assert playing.snapshot("A").names == tuple("AEFGH")


@pytest.mark.parametrize(
    "commands", [[m.Start()], [m.Start(1), m.Start(3)], [m.ClearTables(), m.Start()]]
)
def test_C3_the_move_is_made_however_the_next_game_starts(playing, commands):
    move(playing, "A", None)
    playing.order(m.PlayEverywhere(m.raw(End())), *commands)
    assert (playing.snapshot("A").names, playing.snapshot("B").names) == (("A",), tuple("BCD"))


def test_C3_a_moved_pupil_who_asks_to_play_again_goes_to_the_new_table(playing):
    move(playing, "A", 2)
    playing.rule("A", TimeLimit(1))
    wait(playing, 61)
    playing.request("A", m.Again(playing.snapshot("A").table))
    assert (playing.member("A").group, playing.place("A").is_late) == (2, True)
    assert playing.snapshot("B").is_over


def test_C3_a_move_can_be_taken_back_or_made_now(playing):
    move(playing, "A", None)
    move(playing, "A", 1)
    assert (playing.place("A").moves_to, list(playing.desk.groups)) == (0, [1, 2])
    move(playing, "A", 2, now=True)
    assert playing.place("A").doing == "waiting"
    assert playing.snapshot("B").view.standings[0].out


def test_pupils_on_their_way_to_a_table_count_towards_its_size(playing):
    move(playing, "A", 2)
    move(playing, "B", 2)
    with pytest.raises(ArdoiseError, match="table is full"):
        move(playing, "C", 2)


@pytest.mark.parametrize(
    ("choices", "names", "others"),
    [
        (make_setup(), "ABC", "BC"),
        (make_setup(), "ABCD", ""),
        (make_setup(), "AB", "B"),
        (make_setup(), "A", ""),
        (make_setup(mode="teams"), "ABCD", "BCD"),
        (make_setup(mode="teams"), "ABCDEF", "B"),
        (make_setup(mode="teams"), "BCDEA", ""),  # A shares E's seat.
        (SUMS, "AB", "B"),
        (SUMS, "ABC", ""),
    ],
)
def test_C3_what_is_foretold_of_a_leaving_is_what_happens(tmp_path, choices, names, others):
    here = Classroom(tmp_path, choices, names)
    assert here.place("A").loss is None
    here.order(m.Start())
    if choices == SUMS:
        here.play("A", Start())
    assert here.place("A").loss == LeavingCost(("A",), choices == SUMS, tuple(others))
    here.request("A", m.LeaveRoom())
    stopped = [n for n in names if n != "A" and not here.room.is_playing(here.member(n))]
    assert stopped == list(others)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_lessons_clock_stops_while_it_is_set_aside(playing, restarts):
    playing.order(m.Send(LESSON), m.PlayEverywhere(m.raw(TimeLimit(5))))
    wait(playing, 100)
    playing.order(m.Send(None))
    if restarts:
        playing.reopen()
    wait(playing, 1000)
    playing.order(m.Send(LESSON))
    wait(playing, 100)
    assert not playing.snapshot("A").is_over
    wait(playing, 101)
    assert playing.snapshot("A").is_over


@pytest.mark.parametrize(("task", "made"), TASKS)
@pytest.mark.parametrize("is_removed", [False, True])
def test_a_pupil_who_comes_back_finds_their_work_and_their_time(tmp_path, task, made, is_removed):
    here = Classroom(tmp_path, names=["Léa", "Bo"])
    here.order(m.Send(task), m.PlayEverywhere(m.raw(TimeLimit(5))))
    here.play("Léa", made)
    before = here.snapshot("Léa")
    if is_removed:
        here.order(m.Remove(here.member("Léa").id))
    else:
        here.request("Léa", m.LeaveRoom())
    here.request("Léa", m.Enter(("Max",)))
    assert here.snapshot("Léa").table != before.table
    here.reopen()
    wait(here, 1000)
    here.request("another device", m.Enter(("léa",)))
    assert here.snapshot("another device") == before


def test_a_lesson_waits_for_a_pupil_who_is_away_while_it_is_set_aside_and_sent_again(playing):
    playing.order(m.Send(LESSON))
    playing.play("A", TurnTo(1))
    playing.request("A", m.LeaveRoom())
    playing.order(m.Send(None), m.Send(make_setup(game="puzzle")))
    playing.enter("A")
    assert playing.snapshot("A").game == "puzzle"
    playing.request("A", m.LeaveRoom())
    playing.order(m.Send(LESSON))
    playing.enter("A")
    assert playing.snapshot("A").view.page == 1


def test_pupils_who_share_a_device_come_back_in_any_order(tmp_path):
    here = Classroom(tmp_path)
    here.request("pair", m.Enter(("Ana", "Bo")))
    here.order(m.Send(LESSON))
    here.play("pair", Submit("1", "4"))
    here.request("pair", m.LeaveRoom())
    here.request("pair", m.Enter(("Bo", "Ana")))
    assert here.snapshot("pair").view.score == 1


@pytest.mark.parametrize("switch", ["locked", "made_up_names"])
def test_where_a_name_is_not_enough_the_teacher_lets_a_pupil_back(tmp_path, switch):
    here = Classroom(tmp_path, names="A")
    here.order(m.Send(LESSON), m.Switch(switch, True))
    here.play("A", Submit("1", "4"))
    here.request("A", m.LeaveRoom())
    here.request("A", m.AskSeat("A"))
    assert list(here.desk.returning.values()) == [("A",)]
    here.order(m.Approve("A", True))
    assert here.snapshot("A").view.score == 1


@pytest.mark.parametrize("names", ["A", "AB"])
def test_a_seat_in_a_waiting_game_is_kept_until_the_games_go_on(tmp_path, names):
    here = Classroom(tmp_path, names=names)
    here.order(m.Start())
    here.play("A", Start())
    before = here.snapshot("A")
    here.order(m.Send(LESSON))
    here.request("A", m.LeaveRoom())
    here.reopen()
    assert here.desk.absent == LeavingCost(("A",), True, tuple(names[1:]))
    here.enter("A")
    here.order(m.Send(None))
    assert here.snapshot("A") == before

    here.order(m.Send(LESSON))
    here.request("A", m.LeaveRoom())
    here.order(m.Send(None))
    here.enter("A")
    assert (here.place("A").doing, here.desk.absent) == ("waiting", None)
    assert all(here.snapshot(name).is_over for name in names[1:])


@pytest.mark.parametrize(
    "commands",
    [
        [PAUSE, m.Send(LESSON)],
        [m.Send(LESSON), PAUSE],
        [PAUSE, m.Send(LESSON), m.Send(make_setup(game="puzzle"))],
        [PAUSE, m.Send(LESSON), PAUSE, m.Switch("paused", False)],
    ],
)
def test_back_to_the_games_leaves_them_paused(playing, commands):
    playing.order(*commands)
    assert playing.snapshot("A").paused == (commands[-1] == PAUSE)
    playing.reopen()
    playing.order(m.Send(None))
    assert playing.snapshot("A").paused
    playing.order(m.Switch("paused", False), m.Send(LESSON), m.Send(None))
    assert not playing.snapshot("A").paused


def test_the_desk_knows_what_work_a_new_task_would_end(playing):
    playing.order(m.Send(TASKS[1][0]))
    assert of_sending(playing.desk, LESSON) == []
    playing.play("A", TASKS[1][1])
    assert of_sending(playing.desk, LESSON) == [message("desk.ends_task", n=1)]
    playing.order(m.Send(LESSON))
    playing.play("A", TurnTo(1))
    assert of_sending(playing.desk, None) == []
    playing.order(m.Send(None))
    assert of_sending(playing.desk, LESSON) == []
    another = make_setup(game="lesson", lesson=3)
    assert of_sending(playing.desk, another) == [message("desk.ends_lesson")]


def test_a_request_for_a_seat_can_be_taken_back(playing):
    playing.request("tablet", m.AskSeat("A"))
    playing.request("tablet", m.StopAsking())
    assert (playing.desk.askers, make_views.join_view(playing.room, "tablet").is_asking) == (
        {},
        False,
    )


def test_names_stay_hidden_after_a_restart_and_in_the_next_class(playing):
    playing.order(m.Switch("hides_names", True))
    playing.reopen()
    assert playing.desk.hides_names
    assert playing.school.open(SUMS).plan.hides_names


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_the_stored_plan_is_sound_and_everyone_has_a_place(tmp_path, seed):
    random, here = Random(seed), Classroom(tmp_path, (SUMS, make_setup())[seed % 2], "ABCDEFG")
    for _ in range(150):
        name, number = random.choice("ABCDEFGHI"), random.choice([None, 1, 2, 3])
        commands = [m.Start(number), m.ClearTables(), m.Send(LESSON), m.Send(None), m.Shuffle()]
        with suppress(ArdoiseError):
            if not (member := here.member(name)):
                here.enter(name)
            elif random.random() < 0.4:
                here.order(random.choice(commands))
            elif random.random() < 0.5:
                here.order(m.Reseat(member.id, number, now=random.random() < 0.3))
            elif random.random() < 0.3:
                here.rule(name, End())
            else:
                here.request(name, m.LeaveRoom())
        plan = here.room.plan
        assert here.school.store.plans() == [plan]
        assert all(len(plan.expected_at(each)) <= 6 for each in plan.groups)
        for member in plan.members.values():
            assert here.place(member.digest).names == (member.digest,)
            assert member.digest in here.snapshot(member.digest).names
        assert len(here.desk.members) == len(plan.members)


@pytest.mark.parametrize("typed", ["Léo", "leo", "Léo 2"])
def test_a_namesake_who_comes_back_finds_their_own_work(tmp_path, typed):
    here = Classroom(tmp_path, names=["Léo"])
    here.request("second", m.Enter(("Léo",), namesakes=True))
    here.order(m.Send(LESSON))
    here.play("second", Submit("1", "4"))
    here.request("second", m.LeaveRoom())
    here.request("back", m.Enter((typed,), namesakes=True))
    assert (here.place("back").names, here.snapshot("back").view.score) == (("Léo 2",), 1)
    here.request("third", m.Enter(("Léo",), namesakes=True))
    assert (here.place("third").names, here.snapshot("third").view.score) == (("Léo 3",), 0)


def test_a_name_that_fits_two_pupils_who_are_away_takes_nobodys_work(tmp_path):
    here = Classroom(tmp_path, names=["Léo"])
    here.request("second", m.Enter(("Leo",), namesakes=True))
    here.order(m.Send(LESSON))
    here.play("second", Submit("1", "4"))
    here.request("Léo", m.LeaveRoom())
    here.request("second", m.LeaveRoom())
    with pytest.raises(ArdoiseError, match="fits Léo and Leo 2"):
        here.request("back", m.Enter(("Leo",)))
    here.request("first", m.Enter(("Léo",), picked=("Léo",)))
    here.request("back", m.Enter(("Leo 2",)))
    assert [here.snapshot(each).view.score for each in ("first", "back")] == [0, 1]


def test_namesakes_who_share_a_device_come_back_together(tmp_path):
    here = Classroom(tmp_path)
    here.request("tablet", m.Enter(("Léo", "Léo")))
    here.order(m.Send(LESSON))
    here.play("tablet", Submit("1", "4"))
    here.request("tablet", m.LeaveRoom())
    here.request("tablet", m.Enter(("Léo", "Léo")))
    assert (here.place("tablet").names, here.snapshot("tablet").view.score) == (("Léo", "Léo 2"), 1)


def test_what_leaving_would_cost_follows_the_table(tmp_path):
    here = Classroom(tmp_path, make_setup(game="lines_and_circles"), "ABCD")
    here.order(m.Start())
    assert here.place("A").loss.others == ()
    here.request("D", m.LeaveRoom())
    assert here.place("A").loss.others == ("B", "C")
