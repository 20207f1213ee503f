"""Runs notebooks under nbval, with the probe of their widgets."""

import subprocess
import sys
from collections import defaultdict

import nbformat

from tools.notebooks import (
    CELL_SECONDS,
    PROJECT,
    all_notebooks,
    code_cells,
    copy_folder,
    kernel_environment,
    with_probe,
)

PLAIN_PYTEST = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}


def batches():
    """Group a folder's lessons, since starting pytest for each would cost as much as running it."""
    found = defaultdict(list)
    for path in all_notebooks():
        found[path.parent if path.is_relative_to(PROJECT / "lessons") else path].append(path)
    return {key.relative_to(PROJECT).as_posix(): paths for key, paths in found.items()}


def faults(path, home, *beside, seconds=CELL_SECONDS):
    """Return what is wrong with a notebook, or with those `beside` it, or an empty text."""
    copy = copy_folder(path, home)
    names = [each.name for each in (path, *beside)]
    for name in names:
        notebook = nbformat.read(copy / name, as_version=4)
        for cell in code_cells(notebook):
            # nbval would pass these cells whatever they gave.
            if cell.execution_count is None:
                return f"This cell of {name} was never run:\n{cell.source}"
            if "nbval" in f"{cell.source}{cell.metadata.get('tags')}".lower():
                return f"This cell of {name} opts out of the check:\n{cell.source}"
        nbformat.write(with_probe(notebook), copy / name)
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "nbval.plugin", "--nbval", *names]
    result = subprocess.run(
        [*command, f"--nbval-cell-timeout={seconds}", "--color=no"],
        cwd=copy,
        env=kernel_environment(home) | PLAIN_PYTEST,
        capture_output=True,
        encoding="utf-8",
    )
    return result.stdout + result.stderr if result.returncode else ""
