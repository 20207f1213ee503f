import ast
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kit.games.registry import GAMES

PROJECT = Path(__file__).parents[1]


@cache
def imported():
    return set(imports())


def imports():
    for path in (PROJECT / "kit").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def needed_on(platform):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [
        (canonicalize_name(need.name), need.specifier)
        for need in map(Requirement, project["dependencies"])
        if not need.marker or need.marker.evaluate({"sys_platform": platform})
    ]
    assert len(dict(needs)) == len(needs)  # JupyterLite's installer would not combine two bounds.
    return dict(needs)


@pytest.fixture(params=["linux", "darwin", "win32"])
def declared(request):
    return needed_on(request.param)


def test_an_older_jupyter_is_accepted_but_not_a_kernel_known_to_be_bad(declared):
    kernels = ["6.29.0", "6.31.0", "7.0.0", "7.0.1", "7.1.0", "7.4.0"]
    assert [each for each in kernels if each not in declared["ipykernel"]] == ["7.0.0", "7.0.1"]
    assert "4.2.0" in declared["jupyterlab"]


def test_every_library_that_is_imported_is_declared(declared):
    libraries = packages_distributions()
    modules = imported() - sys.stdlib_module_names - {"kit"}
    assert "sympy" in modules
    assert {canonicalize_name(libraries[module][0]) for module in modules} - set(declared) == set()


def test_a_computer_gets_all_that_a_browser_goes_without(declared):
    in_a_browser = needed_on("emscripten")
    assert set(declared) - set(in_a_browser) >= {
        *("ipykernel", "jupyter-server", "jupyterlab", "jupyterlab-language-pack-fr-fr"),
        *("loky", "matplotlib", "nbformat", "pip", "psutil", "tornado"),
    }
    assert set(in_a_browser) <= set(declared)
    assert "5.2.0" in declared["reportlab"]


def test_every_game_is_in_the_contract_that_keeps_games_apart():
    tools = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]
    (apart,) = (
        each for each in tools["importlinter"]["contracts"] if each["type"] == "independence"
    )
    assert set(apart["modules"]) == {f"kit.games.{game}" for game in GAMES}
