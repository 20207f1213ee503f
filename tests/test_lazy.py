import subprocess
import sys
from importlib import import_module

import pytest

LAZY = "kit kit.files kit.coach kit.coach.geometry kit.coach.mistakes kit.coach.puzzles"
DRAWING = """
import sys, kit
from tests.ui.pressing import press
press(kit.play("lines_and_circles"), "Start", "Roll", "I am", "I’m ready")
print(*sys.modules)
"""
NOT_FOR_DRAWING = (
    "kit.coach.solver",
    "kit.coach.geometry.challenge",
    "kit.coach.mistakes.naming",
    "kit.coach.puzzles.making",
    "kit.course.lesson",
    "kit.games.crossed_sums.game",
    "kit.screens.teacher.library",
)


@pytest.mark.parametrize("name", LAZY.split())
def test_a_package_gives_each_name_that_it_lists_and_no_other(name):
    package = import_module(name)
    assert all(getattr(package, each) for each in package.__all__)
    assert not hasattr(package, "nothing_of_the_kind")


def test_a_game_of_lines_and_circles_loads_nothing_of_the_other_games(pytestconfig):
    command = [sys.executable, "-c", DRAWING]
    loaded = subprocess.check_output(command, text=True, cwd=pytestconfig.rootpath).split()
    assert [name for name in loaded if name.startswith(NOT_FOR_DRAWING)] == []
