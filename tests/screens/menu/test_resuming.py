"""The menu's saved games, and the pause."""

import pytest

from kit.files.autosave import saves_folder
from kit.files.unfinished_games import OFFERED
from kit.games.setup import make_setup
from kit.rules.game import TEACHER, TimeLimit
from kit.screens.menu.home import Menu, RoundMenu
from kit.tables.clock import Clock
from tests.ui.pressing import buttons, keys, press


def rolled(*choices):
    menu = Menu()
    press(menu, "Lines and Circles", *choices, "Start", "Roll")
    return menu


def offers(menu):
    return [label for label in buttons(menu) if label.startswith(("Resume", "Reprendre"))]


def files():
    return list(saves_folder().parent.rglob("*.ardoise"))


@pytest.mark.parametrize("old_one_goes", ["before", "after", "never"])
def test_play_then_resume_goes_on_with_the_one_save(old_one_goes):
    old = rolled()
    new = Menu()
    press(old, "I am", "I’m ready")
    if old_one_goes == "before":
        old.on_detach()
    press(new, "Resume")
    if old_one_goes == "after":
        old.on_detach()
    assert new.local_game.table.state == old.local_game.table.state
    press(new, "Menu")
    assert (len(files()), len(offers(new))) == (1, 1)


def test_the_window_that_was_left_says_so_and_can_take_the_game_back():
    old, new = rolled(), Menu()
    press(new, "Resume", "I am", "I’m ready")
    press(old, "I am", "I’m ready")
    assert "in another window" in old.tree.text
    press(old, "Go on here")
    assert (old.local_game.table.state, len(files())) == (new.local_game.table.state, 1)


@pytest.mark.parametrize("noticed_by", ["the alarm", "a press"])
def test_the_window_that_was_left_says_so_when_its_time_runs_out(noticed_by):
    old = rolled()
    table = old.local_game.table
    table.play(TEACHER, TimeLimit(3))
    press(Menu(), "Resume", "I am", "I’m ready")
    table.clock = Clock(start=200)
    table.tick() if noticed_by == "the alarm" else press(old, "Pause")
    assert ("in another window" in old.tree.text, table.clock.paused) == (True, True)


def test_a_game_that_ended_since_the_menu_was_shown_is_not_resumed():
    playing, menu = rolled(), Menu()
    press(playing, "Pause", "End the game", "End the game")
    press(menu, "Resume")
    assert ("has been finished" in menu.tree.text, offers(menu)) == (True, [])


def test_games_with_no_move_are_not_kept():
    menu = rolled()
    for _ in range(OFFERED):
        press(menu, "Menu", "Crossed Sums", "Start", "Pause")
        assert "is saved" not in menu.tree.text
        press(menu, "Go on")
    press(menu, "Menu")
    assert (len(files()), len(offers(menu))) == (1, 1)


def test_older_games_are_one_press_away():
    for _ in range(OFFERED + 1):
        rolled()
    menu = Menu()
    assert len(offers(menu)) == OFFERED
    press(menu, "Older games")
    assert len(offers(menu)) == OFFERED + 1


def test_a_game_resumes_in_its_language():
    menu = Menu()
    press(menu, "Français", "Sommes croisées", "Jouer")
    menu.act("0: sums_screen.start")
    keys(menu, "ArrowRight")
    again = Menu()
    press(again, "Resume")
    assert again.say.language == "fr"


def test_a_game_saved_with_no_language_takes_that_of_its_words():
    menu = Menu()
    press(menu, "Français", "Traits et cercles", "Jouer", "Lancer")
    (path,) = files()
    head, _, rest = path.read_bytes().partition(b"\n")
    assert head.endswith(b',"language":"fr"}')
    path.write_bytes(head.removesuffix(b',"language":"fr"}') + b"}\n" + rest)
    again = Menu()
    press(again, "Resume")
    assert again.say.language == "fr"


@pytest.mark.parametrize(
    ("players", "control", "follows"),
    [
        ("3", "End the game", "cannot be resumed"),
        ("3", "has left", "This ends the game"),
        ("4", "has left", "The others go on"),
        ("4", "Go on without", "misses this turn"),
    ],
)
def test_the_pause_asks_first_and_says_what_follows(players, control, follows):
    menu = rolled(players)
    press(menu, "Pause")
    before = menu.local_game.table.state
    (label,) = [label for label in buttons(menu) if control in label]
    press(menu, label)
    assert follows in menu.tree.text
    press(menu, "Cancel")
    assert menu.local_game.table.state == before
    press(menu, label, label)
    assert menu.local_game.table.state != before
    assert menu.local_game.table.is_over == ("resumed" in follows or "ends" in follows)


def test_a_reload_puts_the_cover_back():
    menu = rolled()
    press(menu, "I am")
    word = menu.local_game.table.state.round.word.text
    assert word in menu.tree.text
    menu.on_attach()
    menu.refresh()
    assert "Your word" not in menu.tree.text
    assert any(label.startswith("I am") for label in buttons(menu))


def test_a_lessons_round_leads_only_to_its_own_game():
    rolled()
    menu = RoundMenu(make_setup(game="crossed_sums", preset="6-7"), "en")
    press(menu, "Start")
    menu.act("0: sums_screen.start")
    press(menu, "Menu")
    starts = [label.split()[0] for label in buttons(menu)]
    assert starts == ["Full", "Resume", "Do", "Crossed"]


def test_games_that_were_only_opened_do_not_push_off_one_that_was_played():
    menu = rolled()
    press(menu, "I am", "I’m ready", "Menu")
    for _ in range(OFFERED + 1):
        press(menu, "Crossed Sums", "Start", "Turn the tiles over", "Menu")
    assert [label.split()[1] for label in offers(menu)] == ["Crossed", "Lines", "Crossed"]


def test_a_lessons_round_offers_its_game_however_many_others_came_after():
    press(Menu(), "Crossed Sums", "Start", "Turn the tiles over")
    for _ in range(OFFERED):
        press(rolled(), "I am", "I’m ready")
    menu = RoundMenu(make_setup(game="crossed_sums"), "en")
    press(menu, "Menu")
    assert [label.split()[1] for label in offers(menu)] == ["Crossed"]


def test_a_lessons_round_says_when_its_save_is_damaged():
    menu = RoundMenu(make_setup(game="crossed_sums"), "en")
    press(menu, "Start", "Turn the tiles over", "Sort")
    (path,) = files()
    press(menu, "Menu")
    path.write_bytes(path.read_bytes()[:-9])
    press(menu, "Crossed Sums", "Menu")
    assert "is damaged" in menu.tree.text
    assert len(offers(menu)) == 1


@pytest.mark.parametrize("first_goes_on", [False, True])
def test_a_game_that_was_put_away_is_resumed_in_one_file_by_two_windows(first_goes_on):
    press(rolled(), "Menu", "Do not offer", "Do not offer")
    first, second = Menu(), Menu()
    for menu in (first, second):
        press(menu, "Teacher", "Saved games")
    press(first, "Resume", *(["I am", "I’m ready"] if first_goes_on else []))
    press(second, "Resume")
    assert second.local_game.table.state == first.local_game.table.state
    press(second, "Menu")
    press(first, "Menu")
    assert len(list(saves_folder().iterdir())) == 1
