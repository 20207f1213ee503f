import subprocess
import sys

from kit.coach.games import GAMES
from kit.screens.by_game import FOR_A_SEAT

NOT_FOR_PUPILS = ("sympy", "debugpy.", "kit.screens.menu", "kit.screens.teacher")
NOT_FOR_PUPILS += ("kit.screens.rooms.desk", "kit.files.reading", "kit.files.shelf")


def modules_after(code):
    script = f"import sys; {code}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_a_kernel_with_every_screen_has_no_menu_desk_file_reader_or_sympy():
    loaded = modules_after("import kit.launch.tablets.preloaded")
    assert {home.split(":")[0] for home in FOR_A_SEAT.values()} <= set(loaded)
    assert [name for name in loaded if name.startswith(NOT_FOR_PUPILS)] == []


def test_a_kernel_that_is_not_forked_loads_no_game_until_it_plays_one():
    loaded = modules_after("import kit.screens.rooms.tablet")
    assert not {type(game).__module__ for game in GAMES.values()} & set(loaded)
    assert "kit.coach.solver" not in loaded


def test_each_game_is_listed_under_its_own_name():
    assert [game.name for game in GAMES.values()] == list(GAMES)
