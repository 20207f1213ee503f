"""The practice rounds, from a game's set-up."""

import pytest

from kit.files.folders import data_folder
from kit.language import LANGUAGES, Translator
from kit.screens.menu.home import Menu
from kit.screens.practice.round import MOST_MISSES
from kit.screens.registry import DAILY, games_at, menu_games
from tests.screens.practice.following import copy_the_hand, demonstrations, on_a_phone
from tests.ui.pressing import buttons, gesture, keys, nodes, press, write

MOST_MOVES = 8  # About half a minute.
GAMES = [game for game in menu_games() if game not in games_at(DAILY)]


def practising(game, language="en"):
    menu = Menu(game, language)
    press(menu, menu.say("practice.try"))
    if demonstrations(menu)[0]["motions"][0]["type"] != "tap":
        on_a_phone(menu)
    return menu, menu.setup_page.practice


def play_through(menu, practice, move=copy_the_hand):
    moves = 0
    while not practice.is_over:
        assert menu.say("practice.skip") in buttons(menu)
        move(menu)
        assert (moves := moves + 1) <= MOST_MOVES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_copying_the_hand_ends_in_a_celebration_and_then_the_real_game(game, language):
    menu, practice = practising(game, language)
    files = set(data_folder().rglob("*"))
    play_through(menu, practice)
    assert any("celebrates" in node.attributes for node in menu.tree.walk())
    assert set(data_folder().rglob("*")) == files
    assert Translator(language)("practice.play") in buttons(menu)
    copy_the_hand(menu)
    assert menu.local_game.table.header.game == game


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["taps", "scribbles", "Enter"])
def test_nobody_gets_stuck(game, way):
    def blunder(menu):
        if demonstrations(menu)[0]["motions"][0]["type"] == "tap":
            return copy_the_hand(menu)
        if way == "Enter":
            return keys(menu, "Enter")
        for _ in range(MOST_MISSES):
            gesture(menu, *[(5, 5), (9, 20), (6, 6)][: 1 if way == "taps" else 3], finger=True)
        return None

    play_through(*practising(game), blunder)


def test_the_slate_takes_no_line_for_the_circle_but_a_circle_beside_the_dashes():
    menu, practice = practising("lines_and_circles")
    spots = demonstrations(menu)[0]["motions"][0]["spots"]
    gesture(menu, spots[0], spots[len(spots) // 2], finger=True)
    assert (practice.number, "Follow the hand" in menu.tree.text) == (0, True)
    gesture(menu, *((x * 0.6 + 10, y * 0.6 + 20) for x, y in spots), finger=True)
    assert (practice.number, "Follow the hand" in menu.tree.text) == (1, False)


def test_the_mat_takes_no_wrong_tile_but_the_right_one_by_two_taps():
    menu, practice = practising("crossed_sums")
    start, end = demonstrations(menu)[0]["motions"][0]["spots"]
    x, y = practice.mat.positions.slot_spot(practice.layout.rack.index("5"))
    gesture(menu, (x + 5, y + 5), end, finger=True)
    assert practice.layout.board.to_text() == "2+1"
    gesture(menu, start, finger=True)
    gesture(menu, end, finger=True)
    assert practice.layout.board.to_text() == "2+1="


def test_the_call_is_made_on_two_true_sums_and_brings_a_tile_of_the_chosen_colour():
    menu, practice = practising("crossed_sums")
    while "Sum!" not in buttons(menu):
        copy_the_hand(menu)
    assert {mark.line for mark in practice.mat.view.marks} == {"2+1=3", "4+1=5"}
    press(menu, "Sum!", "Blue")
    assert practice.layout.rack in set("+-=")


def test_skipping_keeps_the_form_and_a_replay_starts_afresh():
    menu = Menu("crossed_sums")
    press(menu, "6–7")
    write(menu, "Player 1", "Ana")
    press(menu, "Try it")
    copy_the_hand(menu)
    press(menu, "Skip")
    assert menu.form.setup.preset == "6-7"
    assert [field.attributes["value"] for field in nodes(menu, "input")] == ["Ana"]
    press(menu, "Show me again")
    assert menu.setup_page.practice.layout.board.to_text() == "2+1"


def test_a_set_up_that_is_refused_shows_its_form_again():
    menu = Menu("lines_and_circles")
    write(menu, "Player 1", "Ana")
    write(menu, "Player 2", "Ana")
    press(menu, "Try it")
    play_through(menu, menu.setup_page.practice)
    press(menu, "Play for real")
    assert "is there twice" in menu.tree.text
    assert "Start" in buttons(menu)


def test_the_hand_that_a_miss_is_told_to_follow_comes_at_once():
    menu, _ = practising("lines_and_circles")
    while (before := demonstrations(menu)[0])["motions"][0]["type"] != "trace":
        copy_the_hand(menu)
    gesture(menu, (5, 5), (9, 20), (6, 6), finger=True)
    after = demonstrations(menu)[0]
    assert menu.say("practice.follow") in menu.tree.text
    assert after["motions"] == before["motions"]
    assert after["gesture"] != before["gesture"]
