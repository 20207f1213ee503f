"""What loads only when it is needed. Each module said to be absent is also seen to load."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import kit

ROOT = Path(kit.__file__).parents[1]
LAZY = sorted(".".join(stub.parent.relative_to(ROOT).parts) for stub in ROOT.glob("kit/**/*.pyi"))
PLAY_DRAWING = """
import kit
from tests.ui.pressing import press
press(kit.play("lines_and_circles"), "Start", "Roll", "I am", "I’m ready")
"""
# Each module, and a use of the kit that needs it.
NOT_FOR_DRAWING = {
    "kit.coach.solver": "kit.coach.solve_hand",
    "kit.coach.geometry.challenge": "from kit.coach.geometry import check_challenge",
    "kit.coach.mistakes.naming": "kit.coach.name_mistake",
    "kit.coach.puzzles.making": "from kit.coach.puzzles import make_puzzle",
    "kit.course.lesson": "from kit.exercises import lesson",
    "kit.screens.teacher.library": "import kit.screens.teacher.tabs",
}


def modules_after(*steps):
    """Run steps in a fresh process, and return the modules that are loaded after each."""
    report = "\nimport json, sys; print(json.dumps(list(sys.modules)))\n"
    command = [sys.executable, "-X", "utf8", "-c", "".join(step + report for step in steps)]
    lines = subprocess.check_output(command, text=True, cwd=ROOT).splitlines()
    return [set(json.loads(line)) for line in lines[-len(steps) :]]


def folders(package):
    return {path.parent.name for path in ROOT.glob(f"kit/{package}/*/__init__.py")}


@pytest.mark.parametrize("name", LAZY)
def test_a_lazy_package_gives_each_name_that_it_lists_and_no_other(name):
    package = import_module(name)
    assert dir(package) == sorted(package.__all__) != []
    assert all(getattr(package, each) for each in package.__all__)
    assert not hasattr(package, "nothing_of_the_kind")


@pytest.mark.parametrize("name", LAZY)
def test_a_lazy_package_loads_nothing_of_its_own_until_a_name_is_used(name):
    before, after = modules_after(f"import {name}", f"from {name} import *")
    assert [each for each in before if each.startswith(f"{name}.")] == []
    assert [each for each in after if each.startswith(f"{name}.")] != []


def test_the_public_packages_that_are_costly_to_load_are_lazy():
    assert {"kit", "kit.coach", "kit.files"} <= set(LAZY)


@pytest.mark.parametrize("name", LAZY)
def test_no_module_takes_a_lazy_name_from_a_package_above_it(name):
    """import-linter does not read stubs, so it would miss such a circle or upward import.

    A stub itself can only import downwards: lazy-loader refuses anything else.
    """
    names = set(import_module(name).__all__)
    found = [
        f"{path}:{node.lineno}"
        for path in ROOT.joinpath(*name.split(".")).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if (isinstance(node, ast.Import) and name in {each.name for each in node.names})
        or (
            isinstance(node, ast.ImportFrom)
            and node.module == name
            and names & {each.name for each in node.names}
        )
    ]
    assert found == []


def test_a_game_of_lines_and_circles_loads_nothing_of_the_other_games():
    (loaded,) = modules_after(PLAY_DRAWING)
    homes = {f"kit.games.{game}" for game in folders("games")}
    homes |= {f"kit.screens.{game}" for game in folders("games") & folders("screens")}
    assert homes & loaded == {"kit.games.lines_and_circles", "kit.screens.lines_and_circles"}
    assert {"kit.games.crossed_sums", "kit.screens.crossed_sums"} <= homes


def test_a_game_of_lines_and_circles_loads_no_solver_lesson_or_library():
    playing, *later = modules_after(PLAY_DRAWING, *NOT_FOR_DRAWING.values())
    assert playing & NOT_FOR_DRAWING.keys() == set()
    for module, loaded in zip(NOT_FOR_DRAWING, later, strict=True):
        assert module in loaded


def test_the_list_readers_load_for_a_list_and_not_for_a_saved_game():
    saving, roster = modules_after("import kit.files.autosave", "from kit.files import read_roster")
    assert "kit.files.reading.sources" in roster - saving


def test_printing_loads_reportlab_on_first_use_and_never_matplotlib():
    before, after, later = modules_after(
        "from kit.printouts import shape_cards", "shape_cards()", "import matplotlib"
    )
    assert "reportlab" in after - before
    assert "matplotlib" in later - after
