"""A notebook is run as a copy, between two cells that probe its widgets.

What the probe prints is stored in the notebook's metadata, where no reader sees it.
"""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import matplotlib.font_manager
import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_output

from kit.files.notebooks import WIDGET_VIEW
from kit.launch.server import jupyter_environment
from tests.browser.lab import PROJECT, own_home
from tests.notebooks.button import with_button

CELL_SECONDS = 120
WATCH = "from tests.notebooks import probe as _probe; _probe.watch()"
REPORT = "await _probe.report()"


def all_notebooks():
    found = [*PROJECT.glob("notebooks/**/*.ipynb"), *PROJECT.glob("lessons/**/*.ipynb")]
    return sorted(path for path in found if path.parent.name != ".ipynb_checkpoints")


def _environment(home):
    paths = os.pathsep.join(filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")]))
    # The import above built the font cache. In a new home, matplotlib would stop to say so.
    ours = {"PYTHONPATH": paths, "PYTHONUTF8": "1", "MPLCONFIGDIR": matplotlib.get_cachedir()}
    return own_home(home) | jupyter_environment("en") | ours


def _copy(path, home):
    """Copy the notebook with the files beside it, which it may read or write."""
    return Path(shutil.copytree(path.parent, home / "copy")) / path.name


def _probed(notebook):
    seen = "".join(f"{line}\n" for line in notebook.metadata.get("probe", []))
    outputs = [new_output("stream", text=seen)] if seen else []
    first = new_code_cell(WATCH, execution_count=1)
    last = new_code_cell(REPORT, execution_count=1, outputs=outputs)
    return nbformat.from_dict(notebook | {"cells": [first, *notebook.cells, last]})


def _code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def batches():
    """Group a folder's lessons, since starting pytest for each would cost as much as running it."""
    found = defaultdict(list)
    for path in all_notebooks():
        found[path.parent if path.is_relative_to(PROJECT / "lessons") else path].append(path)
    return {key.relative_to(PROJECT).as_posix(): paths for key, paths in found.items()}


def faults(path, home, *beside, seconds=CELL_SECONDS):
    """Return what is wrong with a notebook, or with those `beside` it, or an empty text."""
    copy = _copy(path, home)
    names = [each.name for each in (path, *beside)]
    for name in names:
        notebook = nbformat.read(copy.with_name(name), as_version=4)
        for cell in _code_cells(notebook):
            # nbval would pass these cells whatever they gave.
            if cell.execution_count is None:
                return f"This cell of {name} was never run:\n{cell.source}"
            if "nbval" in f"{cell.source}{cell.metadata.get('tags')}".lower():
                return f"This cell of {name} opts out of the check:\n{cell.source}"
        nbformat.write(_probed(notebook), copy.with_name(name))
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "nbval.plugin", "--nbval", *names]
    result = subprocess.run(
        [*command, f"--nbval-cell-timeout={seconds}", "--color=no"],
        cwd=copy.parent,
        env=_environment(home) | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        encoding="utf-8",
    )
    return result.stdout + result.stderr if result.returncode else ""


def refresh(path, home):
    """Run a notebook and store its outputs, so that running it again changes nothing."""
    notebook = with_button(path, nbformat.read(path, as_version=4))
    run = _probed(notebook)
    client = NotebookClient(run, timeout=CELL_SECONDS, record_timing=False, coalesce_streams=True)
    client.execute(cwd=_copy(path, home).parent, env=_environment(home))
    _, *notebook.cells, report = run.cells
    printed = [output.text for output in report.outputs if output.get("name") == "stdout"]
    notebook.metadata.probe = "".join(printed).splitlines()
    notebook.metadata.language_info = {"name": "python"}
    notebook.metadata.pop("widgets", None)
    for count, cell in enumerate(_code_cells(notebook), start=1):
        _steady(cell, count)
    nbformat.write(notebook, path)


def _steady(cell, count):
    cell.execution_count = count
    for output in cell.outputs:
        if "execution_count" in output:
            output.execution_count = count
        if view := output.get("data", {}).get(WIDGET_VIEW):
            # JupyterLab hides a widget with no id; for one that is gone, it shows an error.
            view["model_id"] = ""
