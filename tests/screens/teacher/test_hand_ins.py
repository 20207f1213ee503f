from kit.exercises.revising import carried_over
from kit.files.kept_lists import keep_class
from kit.files.saved_games import keep_games, saved_games
from kit.games.lesson.game import TurnTo
from kit.rules.game import TEACHER, TimeLimit
from kit.rules.record import Record
from tests.reports.term import hand_in
from tests.screens.teacher.using import corner, field
from tests.ui.pressing import buttons, nodes, press, select


def test_a_hand_in_is_listed_by_its_pupil_and_score():
    keep_games([hand_in("Ana", ("1", "7")), hand_in("Bo")])
    text = corner("Saved games").tree.text
    assert "Ana: 1 of 11 solved" in text
    assert "Bo: 0 of 11 solved" in text
    assert "unfinished" not in text


def test_the_list_keeps_namesakes_apart_and_only_the_latest_copy_of_each():
    whole = hand_in("Léa", ("1", "12"), *map(TurnTo, [1, 2] * 10), ("1", "7"))
    later, other = carried_over(whole, Record(whole.header)), hand_in("Léa", ("1", "8"))
    keep_games([Record(whole.header, whole.entries[:-1]), later, other])
    games, _ = saved_games()
    assert {saved.header.id: saved.record().entries for saved in games} == {
        record.header.id: record.entries for record in (later, other)
    }


def test_choosing_a_class_shows_the_hand_ins_that_its_pupils_signed():
    keep_class("CE2", ["Léo", "Ada", "Zoé B.", "राम"])
    (other,) = keep_class("CM1", ["Léo"]).pupils
    ours, theirs = ["leo", "Ada L", "Zoé Bernard", "राम"], ["Zoé M.", "Adam", "रमा"]
    keep_games([*map(hand_in, ours + theirs), hand_in(f"{other.id}:LÉO")])
    menu = corner("Reports")
    press(menu, "Games and lessons")
    select(menu, "Games shown", "CE2")
    assert [name for name in [*ours, *theirs, "LÉO"] if name in menu.tree.text] == ours


def test_watching_a_hand_in_follows_the_pupil_from_answer_to_answer():
    keep_games([hand_in("Ana", ("1", "12"), ("1", "7"), ("8", "2"))])
    menu = corner("Saved games")
    press(menu, "Watch")
    seen = []
    for step in "123":
        menu.act("step", step)
        text = menu.tree.text
        seen.append((field(menu, "Gap 1"), "balance level" in text, "Yes, each side" in text))
    assert seen == [("12", True, False), ("7", True, True), ("2", False, True)]


def has_timer(menu):
    return any("timer" in span.attributes for span in nodes(menu, "span"))


def test_handing_in_asks_first_since_it_closes_the_lesson_and_stops_its_countdown():
    menu = corner("Lessons")
    press(menu, "Open")
    press(menu, "Start")
    menu.local_game.table.play(TEACHER, TimeLimit(5))
    while "Next" in buttons(menu):
        press(menu, "Next")
    press(menu, "Hand in my work", "Cancel")
    assert (menu.local_game.table.is_over, has_timer(menu)) == (False, True)
    press(menu, "Hand in my work")
    assert "cannot change your answers" in menu.tree.text
    press(menu, "Hand in")
    assert (menu.local_game.table.is_over, has_timer(menu)) == (True, False)
