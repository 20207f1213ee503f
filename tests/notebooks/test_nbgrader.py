"""The graded homework among the examples, through nbgrader's own commands."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from tools.notebooks import PROJECT, kernel_environment

NOTEBOOK = "homework/graded_homework.ipynb"
# By each pupil's name and answers. The numbers are those that the name gives.
HANDED_IN = {
    "right": ("Ada", 'first = f"]{-r} ; +∞["', "second = Circle((1, 0), r)"),
    "sign": ("Bo", 'first = f"x < {-r}"', "second = Circle((1, 0), r)"),
    "unreadable": ("Cléo", 'first = "no idea"', None),
}


@pytest.mark.long
def test_nbgrader_hides_the_solutions_and_marks_each_pupils_variant(tmp_path):
    env = kernel_environment(tmp_path)
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"  # It runs alembic.

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def place(*folders):
        path = tmp_path.joinpath(*folders, NOTEBOOK)
        path.parent.mkdir(parents=True)
        return path

    shutil.copy(PROJECT / "notebooks/examples/graded_homework.ipynb", place("source"))
    nbgrader("generate_assignment", "homework")
    released = (tmp_path / "release" / NOTEBOOK).read_text(encoding="utf-8")
    assert "x > " not in released
    assert "Circle((1, 0)" not in released

    for pupil, (name, *answers) in HANDED_IN.items():
        notebook = nbformat.reads(released.replace("Your name", name), as_version=4)
        cells = [cell for cell in notebook.cells if "YOUR CODE HERE" in cell.source]
        for cell, answer in zip(cells, answers, strict=True):
            cell.source = answer or cell.source
        nbformat.write(notebook, place("submitted", pupil))
    nbgrader("autograde", "homework")
    nbgrader("export")

    rows = csv.DictReader((tmp_path / "grades.csv").read_text(encoding="utf-8").splitlines())
    marks = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert marks == {"right": (5, 5), "sign": (3, 5), "unreadable": (0, 5)}
