"""Tasks for some pupils only, and the day's series, in a room."""

from contextlib import suppress
from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from kit.course.skills.catalogue import question_for
from kit.games.crossed_sums.moves import Start
from kit.games.exercise_moves import Submit, TakeHint
from kit.games.setup import make_setup
from kit.language import ArdoiseError, Translator
from kit.rooms import messages as m
from kit.rules.game import End
from kit.rules.record import Pupil
from kit.screens.desk.consequences import of_sending, of_taking_back
from tests.rooms.classroom import Classroom
from tests.rooms.test_leaving import LESSON

PUZZLE, SQUARE = make_setup("puzzle"), make_setup("challenge", challenge="square")
TODAY, SEVENS = make_setup("today", age=7), make_setup("today", age=8, skill="table_7")
NAMES = "ABCDEFGH"  # They sit four to a table.


@pytest.fixture
def here(tmp_path):
    return Classroom(tmp_path, names=NAMES)


def ids(here, names):
    return tuple(here.member(name).pupils[0] for name in names)


def games(here, names=NAMES):
    return [here.snapshot(name).game for name in names]


def tables(here, names=NAMES):
    return [here.snapshot(name).table for name in names]


def said(messages):
    return " ".join(map(Translator("en"), messages))


def number_of(here, name):
    return here.room.plan.task_of(here.member(name)).number


def take_a_hint(here, name):
    here.play(name, TakeHint(here.snapshot(name).view.exercise.name))


def test_groups_have_different_tasks_and_one_is_taken_back_alone(here):
    here.order(m.Send(LESSON))
    here.play("A", Submit("1", "4"))
    before = tables(here)
    here.order(m.Send(PUZZLE, ids(here, "AB")), m.Send(SQUARE, ids(here, "BC")))
    here.reopen()
    assert games(here, "ABCD") == ["puzzle", "challenge", "challenge", "lesson"]
    assert tables(here)[3:] == before[3:]
    here.order(*[m.TakeBack(number_of(here, "A"))] * 2)
    assert games(here, "ABCD") == ["lesson", "challenge", "challenge", "lesson"]
    assert here.snapshot("A").view.score == 1
    here.order(m.TakeBack(number_of(here, "D")))
    assert [here.place(name).doing for name in "ABCD"] == ["waiting", "task", "task", "waiting"]
    here.order(m.Send(LESSON))
    assert tables(here) == before


def test_a_chosen_pupil_who_comes_later_gets_the_task_and_nobody_else_does(tmp_path):
    here = Classroom(tmp_path)
    here.order(m.UseList((Pupil("a", "Ana"), Pupil("b", "Bo"))), m.Send(SQUARE, ("b", "unknown")))
    here.reopen()
    here.enter("Ana", "Bo")
    assert [here.place(name).doing for name in ("Ana", "Bo")] == ["waiting", "task"]


def test_a_list_that_nobody_used_leaves_no_names_in_the_room(tmp_path):
    here = Classroom(tmp_path)
    here.order(m.UseList((Pupil("a", "Ana"),)), m.UseList((Pupil("b", "Bo"),)))
    assert here.room.plan.names == {"b": "Bo"}


def test_a_game_waits_if_all_its_players_get_a_task_and_the_other_games_go_on(here):
    here.order(m.Start())
    here.play("A", Start())
    before = here.snapshot("A")
    assert of_sending(here.desk, PUZZLE, ids(here, "ABCD")) == []
    here.order(m.Send(PUZZLE, ids(here, "ABCD")))
    assert here.room.tables[before.table].table.clock.paused
    assert not here.snapshot("E").paused
    here.order(m.TakeBack(number_of(here, "A")))
    assert here.snapshot("A") == before


def test_a_game_goes_on_without_a_player_who_gets_a_task_and_the_desk_says_so_first(here):
    here.order(m.Start())
    here.play("A", Start())
    told = said(of_sending(here.desk, PUZZLE, ids(here, "A")))
    assert told == "A is put out of the game for good. Their tiles go back to the pool."
    assert "too few players" in said(of_sending(here.desk, PUZZLE, ids(here, "ABC")))
    here.order(m.Send(PUZZLE, ids(here, "A")))
    assert [here.room.is_playing(here.member(name)) for name in "ABCD"] == [False, True, True, True]
    assert not here.snapshot("B").paused
    here.order(m.TakeBack(number_of(here, "A")))
    assert here.place("A").is_late


def test_taking_back_one_task_says_who_then_loses_their_seat(here):
    here.order(m.Start(), m.Send(LESSON), m.Send(PUZZLE, ids(here, "A")))
    assert of_taking_back(here.desk, number_of(here, "A")) == []
    assert said(of_taking_back(here.desk, number_of(here, "B"))).startswith("A is put out")


def test_starting_and_ending_the_games_leaves_the_tasks_alone(here):
    here.order(m.Send(SQUARE, ids(here, "A")), m.Start())
    assert here.snapshot("B").names == ("B", "C", "D")
    here.order(m.PlayEverywhere(m.raw(End()), games_only=True))
    assert [here.snapshot(name).is_over for name in "AB"] == [False, True]


def test_today_resumes_when_it_is_sent_twice_or_interrupted(tmp_path):
    here = Classroom(tmp_path)
    here.order(m.Send(TODAY))
    here.enter("A", "B")
    take_a_hint(here, "A")
    before = [here.snapshot(name) for name in "AB"]
    for interruption in (TODAY, PUZZLE, None, SEVENS):
        assert of_sending(here.desk, interruption) == []
        here.order(m.Send(interruption), m.Send(TODAY))
        assert [here.snapshot(name) for name in "AB"] == before
    here.order(m.Send(SEVENS, ids(here, "A")))
    assert here.snapshot("A").view.skill == "table_7"
    here.reopen()
    here.order(m.TakeBack(number_of(here, "A")))
    assert here.snapshot("A") == before[0]


@pytest.mark.parametrize("is_still_in_use", [False, True])
def test_the_next_morning_brings_new_series_but_midnight_ends_no_class(tmp_path, is_still_in_use):
    here = Classroom(tmp_path, names="A")
    here.order(m.Send(TODAY))
    take_a_hint(here, "A")
    plan, before = here.room.plan, tables(here, "A")
    old = replace(plan.tasks[0], day=(date.today() - timedelta(1)).isoformat())
    here.room.plan = replace(plan, tasks=(old,), used=plan.used - (60 if is_still_in_use else 4000))
    here.enter("B")
    assert here.place("A").doing == ("task" if is_still_in_use else "waiting")
    assert of_sending(here.desk, TODAY) == []
    here.order(m.Send(TODAY))
    assert (games(here, "AB"), len(here.room.plan.tasks)) == (["today"] * 2, 1)
    assert tables(here, "A") != before
    assert before[0] in [record.header.id for record in here.records()]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_sent_each_pupil_is_on_their_task_and_no_game_waits_for_one(here, seed):
    random = Random(seed)
    for _ in range(100):
        name, present = random.choice(NAMES), [each for each in NAMES if here.member(each)]
        some = ids(here, random.sample(present, random.randint(0, len(present))))
        task = m.Send(random.choice([LESSON, SQUARE, None]), some)
        commands = task, task, m.TakeBack(random.randint(1, 4)), m.Start(), m.ClearTables()
        with suppress(ArdoiseError):
            if name not in present:
                here.enter(name)
            elif random.random() < 0.2:
                here.request(name, m.LeaveRoom())
            else:
                here.order(random.choice(commands))
        plan = here.room.plan
        assert here.school.store.plans() == [plan]
        for member in plan.members.values():
            snapshot, sent = here.snapshot(member.digest), plan.task_of(member)
            assert snapshot.is_over or not snapshot.paused
            assert (here.place(member.digest).doing == "task") == bool(sent)
            assert not sent or snapshot.game == sent.setup.game


def test_slates_up_interrupts_every_task_and_gives_each_back(here):
    here.order(m.Send(LESSON), m.Send(TODAY, ids(here, "A")))
    take_a_hint(here, "A")
    before = [here.snapshot(name) for name in "AB"]
    here.order(m.Ask(question_for("bonds", 1, Random(0), "en"), "en"))
    assert games(here, "AB") == ["slates"] * 2
    here.order(m.StopSlates(here.desk.slates.number))
    assert [here.snapshot(name) for name in "AB"] == before
