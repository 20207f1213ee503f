"""Draw for the robot, as a pupil meets it at one screen and in a class."""

import pytest

from kit.games.robot.game import MAX_LOOKS
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rules.history import Redo, Undo
from kit.screens.menu.home import Menu
from kit.tables.setup_links import link_to, setup_in
from tests.games.test_robot_game import HOUSE, SUN, circles, robot_counts
from tests.rooms.classroom import Classroom
from tests.ui.pressing import buttons, gesture, on_slate, press, styled, write


@pytest.fixture
def menu(monkeypatch):
    robot_counts(monkeypatch)
    monkeypatch.setattr("kit.games.robot.description.deal", lambda *_: (SUN, HOUSE))
    menu = Menu("robot")
    press(menu, "Start")
    return menu


def draw(menu, lines=1):
    for _ in range(lines):
        y = 10 + 15 * menu.local_game.table.state.round.drawing.count
        gesture(menu, on_slate(10, y), on_slate(90, y))


def said(menu):
    return styled(menu, "robot-says")[0].text


def test_the_robot_speaks_as_each_element_lands(menu):
    heard = [said(menu)]
    for _ in range(3):
        draw(menu)
        heard.append(said(menu))
    expected = "Draw, and I’ll guess!", "No idea yet…", "Is it… ball?", "I know: sun!"
    assert all(map(str.endswith, heard, expected))
    assert "+17 points!" in menu.tree.text
    assert not styled(menu, "confetti")


def test_the_word_and_the_guess_are_heard_with_no_setting_changed(menu):
    draw(menu, 2)
    voiced = (each for each in menu.tree.walk() if "data-voiced" in each.attributes)
    passages = (each.attributes for part in voiced for each in part.walk())
    heard = [each["data-speech"] for each in passages if "data-unasked" in each]
    assert heard == ["sun", "Is it… ball?"]


def test_passing_asks_first_and_the_end_shows_which_drawings_scored(menu):
    draw(menu, 3)
    press(menu, "Next word")
    draw(menu)
    press(menu, "Pass", "Cancel")
    assert "Word 2 of 2" in menu.tree.text
    press(menu, "Pass", "Pass")
    assert "The robot guessed 1 word out of 2." in menu.tree.text
    assert [each.text for each in styled(menu, "hung")] == ["✓ sun · 17 points", "house"]


def test_a_best_is_kept_for_the_next_game_and_cheered_when_beaten(menu, monkeypatch):
    draw(menu, 3)
    press(menu, "Next word", "Pass", "Pass", "Play again")
    assert "Your best: 3 elements" in menu.tree.text
    monkeypatch.setattr("kit.coach.guesser.guessing.robot_guess", lambda *_: SUN)
    draw(menu)
    assert "You beat your best!" in menu.tree.text
    assert styled(menu, "confetti")
    press(menu, "Next word", "Pass", "Pass")
    assert "You beat 1 record!" in menu.tree.text


def test_two_children_at_one_screen_each_have_a_best(menu, monkeypatch):
    def begin(name):
        press(menu, "Menu", "Draw for the robot")
        write(menu, "Player 1", name)
        press(menu, "Start")
        return styled(menu, "aim")[0].text

    begin("Zoé")
    draw(menu, 3)
    assert begin("Léo") == "Class best: 3 elements"
    monkeypatch.setattr("kit.coach.guesser.guessing.robot_guess", lambda *_: SUN)
    draw(menu)
    assert "A class record!" in menu.tree.text
    assert begin("zoe") == "Your best: 3 elements. Class: 1."


def test_the_robot_warns_before_it_gives_up(menu):
    def look_again():
        with menu.acting():
            for move in (Undo(), Redo()):
                menu.local_game.table.play(0, move)

    draw(menu)
    for _ in range(MAX_LOOKS - 2):
        look_again()
    assert "The robot has 1 guess left." in menu.tree.text
    look_again()
    assert said(menu) == "I give up! Let’s go on."
    assert f"The robot has used its {MAX_LOOKS} guesses." in menu.tree.text
    assert "Next word" in buttons(menu)


def test_a_link_holds_the_choices():
    setup = make_setup("robot", words="green", minutes=5, language="fr")
    assert setup_in(link_to(setup, "https://school.example/")) == setup


def test_a_waiting_pupil_has_it_and_so_does_a_class_that_is_sent_it(tmp_path, monkeypatch):
    robot_counts(monkeypatch)
    here = Classroom(tmp_path, make_setup(words="green"), "AB")
    assert (here.snapshot("A").game, here.snapshot("A").view.is_young) == ("robot", True)
    here.order(m.Send(make_setup("robot").same_for_all()))
    here.play("A", circles(2))
    here.reopen()
    first, second = (here.snapshot(name).view.round for name in "AB")
    assert (first.card, first.guess, second.guess) == (second.card, "ball", "")
