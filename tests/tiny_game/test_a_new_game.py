"""A game in one folder reaches the whole kit, given its words and a line in each of two lists."""

import ast

import pytest

from kit.games.registry import GAMES
from kit.games.setup import make_setup
from kit.language import Translator, catalogue
from kit.reports import make_report
from kit.rooms import messages as m
from kit.screens.desk.scores import result
from kit.screens.desk.work import progress
from kit.screens.menu.home import Menu
from kit.screens.registry import SCREENS, Listing
from kit.tables.setup_links import link_to, setup_in
from kit.ui.nodes import box
from tests.rooms.classroom import Classroom
from tests.screens.teacher.using import corner
from tests.tiny_game.game import Add
from tests.ui.pressing import buttons, press, write

WORDS = {
    "menu.game.race": "Race to ten",
    "menu.pitch.race": "Add 1 or 2.",
    "options.goal": "Goal",
    "screen.race_total": "Total: {n}",
}


@pytest.fixture
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "race", "tests.tiny_game")
    monkeypatch.setitem(SCREENS, "race", Listing("tests.tiny_game"))
    for code, sentence in WORDS.items():
        monkeypatch.setitem(catalogue.sentences("en", code.split(".")[0]), code, sentence)


def test_it_is_set_up_played_resumed_watched_and_reported_from_the_menu(listed):
    menu = Menu()
    press(menu, "Race to ten", "5")
    write(menu, "Player 1", "Ana")
    press(menu, "Start", "+2", "Menu", "Resume Race to ten")
    assert "Total: 2" in menu.tree.text
    press(menu, "+2", "+1")
    assert "Ana wins!" in menu.tree.text
    assert "Play again" in buttons(menu)

    pages = corner("Saved games")
    press(pages, "Watch", "Next move")
    assert "Total: 4" in pages.tree.text
    press(pages, "Back", "Reports", "Games and lessons", "Race to ten", "CSV")
    assert b'"Ana","Own work",1,3,0,' in pages.files[0][1]  # One game, and three true sums.


def test_a_class_plays_it_at_tables_and_goes_on_after_a_restart(listed, tmp_path):
    room = Classroom(tmp_path, make_setup("race", goal=3), "ABCDEF")
    room.order(m.Start())
    assert [len(room.desk.members_of(table)) for table in room.desk.groups] == [3, 3]
    room.play("A", Add(2))
    room.reopen()
    say = Translator("en")
    assert (room.desk.setup.goal, say(progress(room.snapshot("B")))) == (3, "Total: 2")
    room.play("B", Add(1))
    assert box("", result(room.snapshot("C"), say)).text == "B wins!"
    assert make_report(room.records()).whole_class.lines == 2


def test_its_set_up_travels_in_a_link(listed):
    assert setup_in(link_to(make_setup("race", goal=20))).goal == 20


def test_outside_its_own_folders_a_game_is_named_only_in_the_two_lists(pytestconfig):
    kit = pytestconfig.rootpath / "kit"
    lists = {kit / "games/registry.py", kit / "screens/registry.py"}
    naming = {
        (path, node.value)
        for path in kit.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in GAMES and path.parent.name != node.value
    }
    assert lists <= {path for path, _ in naming}
    # Lines and Circles has a way to play that is called "robot" too.
    naming -= {(path, "robot") for path in kit.glob("*/lines_and_circles/*.py")}
    strays = {f"{path.relative_to(kit)}: {game}" for path, game in naming if path not in lists}
    assert strays == {
        "rules/animals.py: robot",  # A computer player's face.
        "rooms/plan.py: puzzle",  # The stored name of a field.
        "screens/slate/exhibit_screen.py: slates",  # The name of a style, as is the next.
        "screens/lines_and_circles/shown_slates.py: slates",
    }
