"""Slates up and a led lesson, in a room with no server."""

import pytest
from msgspec.structs import replace

from kit.course.lesson import Exercise
from kit.course.skills.question import Question
from kit.files.class_files import read_games, write_room
from kit.files.history import attempts_of
from kit.games.exercise_moves import Submit
from kit.games.lesson.game import HandIn, Hold, TurnTo
from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.reports import make_report
from kit.rooms import messages as m
from kit.rooms.history_notes import note_games
from kit.rooms.views import RoomView
from kit.rules.codec import decode, encode
from kit.screens.menu.home import Menu
from tests.games.slates.questions import BORROWING, HALF
from tests.rooms.classroom import Classroom
from tests.ui.pressing import buttons, press

LESSON = make_setup(game="lesson", lesson=3)
PREDICTION, GAPS = 2, 3  # Two of its pages.


@pytest.fixture
def room(tmp_path):
    made = Classroom(tmp_path, names="ABC")
    yield made
    made.school.store.close()


def ask(room, question=BORROWING):
    slates = room.desk.slates
    room.order(m.Ask(question, "en", after=slates.number if slates else 0))


def answer(room, **texts):
    for device, text in texts.items():
        room.play(device, Submit(room.snapshot(device).view.exercise.name, text))


def groups(room):
    slates = decode(encode(room.desk), RoomView).slates
    return [(group.answer.text, group.count) for group in slates.groups]


def refusal(action, *arguments):
    with pytest.raises(ArdoiseError) as raised:
        action(*arguments)
    return raised.value.reason.code


def test_the_desk_counts_groups_and_hides_slates(room):
    ask(room)
    answer(room, A="44", B="36")
    assert room.desk.slates.waiting == (room.member("C").id,)
    answer(room, C="44")
    assert (groups(room), room.desk.slates.waiting) == ([("44", 2), ("36", 1)], ())
    room.order(m.HideSlates(1, (room.member("B").id,)))
    answer(room, B="37")
    assert groups(room) == [("44", 2)]
    room.order(m.HideSlates(1, (room.member("B").id,), hidden=False))
    assert groups(room) == [("44", 2), ("37", 1)]
    room.order(m.HideSlates(1, (room.member("B").id,)))
    ask(room)
    answer(room, B="36")
    assert groups(room) == [("36", 1)]


def test_a_second_press_and_a_late_one_do_nothing(room):
    room.order(m.Ask(BORROWING, "en"), m.Ask(HALF, "en"), m.Reveal(1, "marked"))
    room.order(m.Reveal(1, "turned"))
    assert (room.desk.slates.question, room.desk.slates.stage) == (BORROWING, "marked")
    ask(room, HALF)
    room.order(m.Reveal(1, "marked"), m.StopSlates(1))
    assert (room.desk.slates.number, room.desk.slates.stage) == (2, "writing")


def test_a_late_arrival_and_a_restart_find_the_question_as_it_stands(room):
    ask(room)
    answer(room, A="44")
    room.order(m.Reveal(1, "turned"))
    room.enter("D")
    room.reopen()
    answer(room, D="36")
    assert (room.snapshot("D").view.stage, groups(room)) == ("turned", [("44", 1)])
    room.order(m.Reveal(1, "marked"))
    assert [room.snapshot(each).view.exercise.solved for each in "AD"] == [False, True]


def test_a_slate_that_a_crash_left_behind_catches_up(room):
    ask(room)
    answer(room, A="44")
    plan = room.room.plan
    room.school.store.save(replace(plan, asking=replace(plan.asking, number=2, question=HALF)))
    room.reopen()
    assert (room.snapshot("A").view.exercise.name, groups(room)) == ("2", [])


def test_what_the_slates_wrote_is_flushed_before_the_desk_is_answered(room):
    room.school.store.database.set_trace_callback((done := []).append)
    ask(room)
    assert done[-3:] == ["COMMIT", "PRAGMA synchronous = FULL", "PRAGMA user_version = 1"]
    room.room.sync_tables()
    assert done[-1] == "PRAGMA synchronous = FULL"


def test_everyone_goes_back_to_what_they_were_doing_even_one_who_left_meanwhile(room):
    room.enter("D")
    room.order(m.Start())
    room.order(m.Send(LESSON, room.member("D").pupils))
    before = {each: room.snapshot(each).table for each in "ABCD"}
    ask(room)
    assert all(room.room.tables[id_].table.clock.paused for id_ in before.values())
    room.request("A", m.LeaveRoom())
    room.enter("A")
    room.order(m.StopSlates(1))
    assert {each: room.snapshot(each).table for each in "ABCD"} == before
    assert not any(room.snapshot(each).paused or room.place(each).is_out for each in "ABCD")


def test_a_pause_is_lifted_for_the_questions_only(room):
    room.order(m.Start(), m.Switch("paused", True))
    ask(room)
    ask(room)
    answer(room, A="36")
    room.order(m.StopSlates(2))
    assert room.snapshot("A").paused


@pytest.mark.parametrize("command", [m.Start(), m.Send(LESSON)])
def test_a_game_or_a_task_ends_the_questions(room, command):
    room.order(m.Switch("paused", True))
    ask(room)
    room.order(command)
    assert (room.desk.slates, room.snapshot("A").paused) == (None, False)


def test_yesterdays_question_is_gone_in_the_morning(room):
    room.order(m.Lead(LESSON, PREDICTION))
    room.school.store.save(replace(room.room.plan, used=room.room.plan.used - 25 * 3600))
    room.reopen()
    assert (room.desk.slates, room.snapshot("A").view.is_held) == (None, False)


def test_a_sitting_is_one_record_for_each_pupil_who_answered_and_makes_a_report(room):
    for text in ("44", "36"):
        ask(room)
        answer(room, A=text, B="36")
        room.order(m.Reveal(room.desk.slates.number, "marked"))
    room.order(m.StopSlates(2))
    records = read_games(write_room(room.records()), "class")
    assert [[*record.header.names.values()] for record in records] == [["A"], ["B"]]
    assert {pupil.name for pupil in make_report(records).pupils} == {"A", "B"}
    note_games(room.school.store, [room.room.plan])
    tried = attempts_of(room.room.plan.pupils_of(room.member("A"))).values()
    assert [[(a.skill, a.ok) for a in each] for each in tried] == [
        [("borrowing", False), ("borrowing", True)]
    ]
    assert room.desk.mistake[1:] == (1, "53-17=44")


def test_a_question_that_cannot_be_asked_is_refused(room):
    long = Question(Exercise("?" * 200_000, HALF.exercise.task))
    assert refusal(ask, room, long) == "slates.too_large"
    assert refusal(room.order, m.Ask(HALF, "xx"))
    assert refusal(room.order, m.Lead(LESSON, 99)) == "game.not_now"
    assert refusal(room.order, m.Lead(make_setup(game="challenge"), 0)) == "game.not_now"
    assert (room.desk.slates, room.desk.task) == (None, None)


def test_a_led_class_works_on_the_teachers_page_until_it_is_let_go(room):
    room.order(m.Lead(LESSON, 0), m.Lead(LESSON, GAPS))
    room.enter("D")
    room.reopen()
    assert (
        [room.snapshot(each).view.page for each in "AD"] == [GAPS] * 2 == [room.desk.led_page] * 2
    )
    assert refusal(room.play, "A", TurnTo(4)) == refusal(room.play, "A", HandIn())
    assert refusal(room.play, "A", Hold(None)) == "game.not_yours"
    room.play("A", Submit(room.snapshot("A").view.pages[GAPS].step.name, "1"))
    room.order(m.LetGo())
    room.play("A", TurnTo(4))
    assert (room.desk.led_page, room.snapshot("A").view.pages[GAPS].step.tries) == (None, 1)


def test_a_lesson_that_is_taken_back_is_no_longer_held_when_it_is_sent_again(room):
    room.order(m.Lead(LESSON, GAPS), m.Send(None), m.Send(LESSON))
    assert (room.desk.led_page, room.snapshot("A").view.is_held) == (None, False)


def test_a_copy_downloaded_while_it_is_held_can_be_let_go_at_one_screen(room):
    room.order(m.Lead(LESSON, GAPS))
    room.play("A", Submit(room.snapshot("A").view.pages[GAPS].step.name, "1"))
    menu = Menu()
    menu.resume(room.records()[0], None)
    assert "Your teacher turns the pages." in menu.tree.text
    assert "Next" not in buttons(menu)
    press(menu, "Pause", menu.say("slates_up.let_go"))
    assert not menu.local_game.table.state.is_held


def test_a_prediction_is_a_vote_whose_outcome_only_the_teacher_shows(room):
    room.order(m.Lead(LESSON, PREDICTION))
    exercise = room.desk.slates.question.exercise
    first, second, *_ = (option.value for option in exercise.task.options)
    answer(room, A=second, B=second, C=first)
    room.order(m.Lead(LESSON, PREDICTION))
    assert list(room.desk.slates.votes.values())[:2] == [1, 2]
    assert encode(exercise.task.then) not in encode(room.place("A"))
    room.order(m.Reveal(1, "marked"))
    assert encode(exercise.task.then) in encode(room.place("A"))
    room.order(m.StopSlates(1))
    assert refusal(room.play, "A", Submit(exercise.name, first)) == "slates.vote_together"
    room.order(m.Lead(LESSON, GAPS), m.Lead(LESSON, PREDICTION))
    assert (room.desk.slates, room.snapshot("A").view.page) == (None, PREDICTION)
    room.order(m.Lead(LESSON, 0), m.Lead(LESSON, PREDICTION))
    assert room.desk.slates is None
    room.order(m.LetGo(), m.Lead(LESSON, 0), m.Lead(LESSON, PREDICTION))
    assert room.desk.slates
    room.order(m.Lead(LESSON, GAPS))
    assert (room.desk.slates, room.snapshot("A").view.page) == (None, GAPS)
