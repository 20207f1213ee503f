"""The big hand, the show and the gallery from the menu, and what all the ways to play share."""

import json
import pickle
import subprocess
import sys

import pytest

import kit
import kit.coach
from kit.coach.solver import solve_hand
from kit.games.setup import make_setup
from kit.language import LANGUAGES, Translator
from kit.rules import Line
from kit.rules.codec import encode
from kit.rules.game import TEACHER, TimeLimit
from kit.screens.menu.home import Menu
from kit.screens.registry import DAILY, games_at, menu_games
from tests.ui.pressing import buttons, gesture, on_slate, press, write

OTHER_WAYS = ("robot", "show", "gallery", "challenge", "big_hand", "puzzle")


def started(game, *choices):
    menu = Menu(game)
    press(menu, *choices, "Start")
    return menu


def state(menu):
    return menu.local_game.table.state


def a_sum_in(hand, rules):
    """The first line of a small grid made from a hand."""
    grids = (solve_hand(hand, rules, seconds=seconds).board for seconds in (0.2, 2, 20))
    line = next(line for grid in grids for line in grid.lines())
    return "".join(tile.reads for tile in line)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", OTHER_WAYS)
def test_each_way_starts_in_two_presses_and_resumes(game, language):
    menu, say = Menu(), Translator(language)
    name = say(f"menu.game.{game}")
    press(menu, LANGUAGES[language], f"{name} {say(f'menu.pitch.{game}')}")
    assert say(f"practice.about.{game}") in menu.tree.text
    press(menu, say("menu.start"))
    # A game with no move is not kept.
    assert menu.local_game.table.play(TEACHER, TimeLimit(5)) is None
    before = state(menu)
    press(menu, say("menu.home"), say("menu.resume", game=name))
    assert state(menu) == before
    press(menu, say("stage.pause"), say("stage.end"), say("stage.end"))
    assert say("menu.home") in buttons(menu)
    assert menu.local_game.table.is_over


@pytest.mark.parametrize("game", sorted(set(menu_games()) - {"challenge", *games_at(DAILY)}))
def test_each_game_has_a_time_limit_among_its_options(game):
    menu = Menu(game)
    press(menu, "More options")
    assert "Time limit" in menu.tree.text


def test_the_teacher_lays_a_sum_and_gives_it_to_a_team():
    menu = started("big_hand", "3")
    press(menu, "Team 2")
    assert state(menu).scores == (0, 0, 0)
    line = a_sum_in(state(menu).layout.rack, state(menu).options.rules)
    write(menu, "Type a sum", line)
    menu.act("mat: next")
    assert f"{len(line)} points. For which team?" in menu.tree.text
    press(menu, "Finish")
    assert "No team has had the points for the last sum" in menu.tree.text
    press(menu, "Cancel")
    press(menu, "Team 2", "One point more for Team 3", "One point less for Team 2", "Digit")
    assert state(menu).scores == (0, len(line) - 1, 1)
    assert len(state(menu).layout.hand) == 25
    press(menu, "Finish")
    assert not menu.local_game.table.is_over
    press(menu, "End the game")
    assert "Team 2 wins!" in menu.tree.text


def test_the_word_stays_off_the_projector_until_it_is_found():
    menu = started("show")
    word = state(menu).round.exhibit.word.text
    press(menu, "One more element", "One more element")
    write(menu, "A team’s answer", "<b>xyzzy")
    press(menu, "Check")
    assert "not “<b>xyzzy”" in menu.tree.text
    assert json.dumps([word]) not in json.dumps(menu.tree.plain())
    write(menu, "A team’s answer", word)
    press(menu, "Check", "Team 2")
    assert json.dumps([word]) in json.dumps(menu.tree.plain())
    press(menu, "Next drawing", "We draw this one")
    gesture(menu, on_slate(10, 10), on_slate(90, 90))
    write(menu, "The word, once found", "slide")
    press(menu, "It’s been found", "Team 1", "Pause", "End the game now", "End the game now")
    assert state(menu).scores[0] == 2
    assert {f"{word} · model-made", "slide · our own"} <= set(buttons(menu))


def test_the_gallery_is_guessed_and_play_again_brings_new_drawings():
    menu = started("gallery", "3")
    seen = state(menu).options.exhibits
    for exhibit in seen:
        assert "Model-made" in menu.tree.text
        write(menu, "Your guess", exhibit.word.text)
        press(menu, "Guess", "See the results" if exhibit is seen[-1] else "Next drawing")
    assert "9 points out of 9" in menu.tree.text
    press(menu, "Play again")
    assert len({*seen, *state(menu).options.exhibits}) == 6


def test_only_an_old_link_has_the_gallery_drawn_in_fewer():
    menu = Menu("gallery")
    assert "Draw in fewer" not in buttons(menu)
    with menu.acting():
        menu.set_up(make_setup("gallery", task="draw"))
    press(menu, "Draw in fewer", "3", "Start")
    gesture(menu, on_slate(10, 10), on_slate(90, 90))
    press(menu, "I’ve finished", "Skip this word", "Skip this word")
    assert "You drew 1 word in fewer elements." in menu.tree.text


def test_a_canvas_with_marks_follows_its_drawing():
    corner = [Line((20, 20), (80, 20)), Line((20, 20), (20, 60))]
    marked, plain = kit.DrawingCanvas(corner[:1], marks=True), kit.DrawingCanvas(corner)
    assert "perpendicular" not in marked.panel.tree.text
    marked.value = corner
    assert "perpendicular" in marked.panel.tree.text
    assert "perpendicular" not in plain.panel.tree.text
    assert len(marked._static_scene().parts) > len(plain._static_scene().parts)


def test_the_coach_has_only_its_public_names():
    assert [getattr(kit.coach, name).__name__ for name in dir(kit.coach)] == kit.coach.__all__
    with pytest.raises(AttributeError):
        kit.coach.solve  # noqa: B018


FAR_AWAY = """
import pickle, sys
from types import SimpleNamespace
from kit.rules.codec import decode
from kit.games.description import describe
from kit.tables.seats import Snapshot
from kit.ui.panel import Panel
from kit.screens.registry import screens_of
for game, sent in pickle.load(sys.stdin.buffer):
    snapshot = decode(sent, Snapshot[describe(game).game.view_type])
    screen = screens_of(game).screen(Panel(), SimpleNamespace(snapshot=snapshot, now=0, send=None))
    screen.status(), screen.render()
print("sympy" in sys.modules)
"""


def test_a_screen_needs_only_a_snapshot_and_never_sympy():
    tables = [started(game).local_game.table for game in OTHER_WAYS]
    snapshots = pickle.dumps([(table.header.game, encode(table.snapshot(0))) for table in tables])
    run = subprocess.run(
        [sys.executable, "-c", FAR_AWAY], input=snapshots, capture_output=True, check=True
    )
    assert run.stdout.split()[-1] == b"False"
