"""Lines and Circles with the robot as the guesser: at one screen, on devices, and its set-up."""

import pytest

from kit.games.lines_and_circles.moves import Next
from kit.games.lines_and_circles.robot import SECONDS_TO_LOOK, SECONDS_TO_SPEAK
from kit.games.setup import make_setup
from kit.language import Translator
from kit.rules import Word
from kit.screens.lines_and_circles.deck_warnings import deck_warnings
from kit.screens.teacher.playback import Playback
from kit.tables.clock import Clock
from kit.tables.setup_links import link_to, setup_in
from kit.ui.panel import Panel
from tests.formats.test_samples import opened
from tests.games.lines_and_circles.test_robot import robot_says
from tests.screens.lines_and_circles.test_rounds import all_draw, on_devices
from tests.screens.menu.test_one_screen import draw_all, started, the_round
from tests.ui.pressing import buttons, press


def wait(table, seconds):
    table.clock = Clock(table.clock.now + seconds + 0.01)
    table.tick()


def test_two_rivals_at_one_screen_hear_the_robot_guess_at_each_drawing(monkeypatch):
    menu = started("The robot guesses")
    table, word = menu.local_game.table, the_round(menu).word.text
    robot_says(monkeypatch, "snark", word)
    assert "The robot is not looking." in menu.tree.text
    draw_all(menu, 3, 2)
    assert [each.attributes.get("class") for each in menu.tree.walk()].count("chalk back") == 2
    press(menu, "Show the robot")
    for said in ("snark", word):
        assert "Let me see" in menu.tree.text
        wait(table, SECONDS_TO_LOOK)
        menu.refresh()
        assert f"Is it… {said}?" in menu.tree.text
        wait(table, SECONDS_TO_SPEAK)
        menu.refresh()
    assert "The robot found it!" in menu.tree.text
    assert table.state.scores[the_round(menu).drawers[0]] == 2
    press(menu, "Next round")
    assert "Round 2 of 6" in menu.tree.text


def test_on_devices_a_lone_rival_cannot_skip_the_other_and_both_hear_the_robot_pass(monkeypatch):
    robot_says(monkeypatch)
    table, devices = on_devices(2, mode="robot")
    press(devices[1], "I’m ready")
    all_draw(table, {0: 2})
    assert buttons(devices[0]) == ["Count down from 10"]
    all_draw(table, {1: 3})
    table.play(table.state.round.drawers[0], Next())
    wait(table, SECONDS_TO_LOOK)
    assert all("I have no idea!" in device.tree.text for device in devices)
    wait(table, SECONDS_TO_SPEAK)
    assert "✗ no idea" in devices[0].tree.text


@pytest.mark.parametrize(
    ("choices", "told"),
    [
        ({}, []),
        ({"own_words": (Word("snark"),)}, ["knows no word of your list"]),
        ({"own_words": (Word("snark"), Word("Houses"))}, ["knows only 1 of the 2 words"]),
        ({"theme": "people", "words": "green"}, ["of this theme, so others will be played"]),
    ],
)
def test_the_set_up_says_which_words_the_robot_does_not_know(choices, told):
    setup = make_setup(mode="robot", **choices)
    warnings = list(map(Translator("en"), deck_warnings(setup, "en")))
    assert all(part in warning for part, warning in zip(told, warnings, strict=True))
    assert setup_in(link_to(setup)) == setup


def test_playback_shows_the_guesses_that_were_stored_and_asks_the_robot_nothing(monkeypatch):
    given, (record,) = robot_says(monkeypatch), opened("robot_guesser")
    playback, texts = Playback(Panel(), record), []
    for step in range(len(record.entries)):
        playback.replay.go_to(step)
        texts.append(playback.render(lambda: None).text)
    assert any("Is it… maison?" in text for text in texts)
    assert not given
