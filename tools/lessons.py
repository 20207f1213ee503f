"""`python -m tools.lessons [NUMBER…]` builds lessons from their sources, and runs the notebooks.

A source gives the teacher's copy, and that gives the pupil's, as any teacher's notebook does.
"""

import os
import re
import sys
from pathlib import Path

import nbformat

from kit.course.lesson import Lesson
from kit.exercises.copies.notebook import pupil_copy
from kit.files.tidying import fold
from kit.language import LANGUAGES
from kit.launch.server import jupyter_environment
from tools.lesson_sources import LESSONS, SOURCES, write_course
from tools.notebooks import refresh
from tools.teacher_copy import TeacherCopy

_EQUALS = {"en": "equals", "fr": "égal"}


def notebook_path(lesson: Lesson, *, teacher: bool = False) -> Path:
    words = re.findall("[a-z0-9]+", fold(lesson.title.replace("=", _EQUALS[lesson.language])))
    folder = LESSONS / lesson.language / ("teacher" if teacher else "")
    return folder / f"{lesson.number:02}_{'_'.join(words)}.ipynb"


def build(number: int) -> dict[Path, nbformat.NotebookNode]:
    """Return a lesson's four notebooks, not yet run, by their paths."""
    notebooks = {}
    for language in LANGUAGES:
        copy = TeacherCopy(number, language)
        teachers = notebooks[notebook_path(copy.lesson, teacher=True)] = copy.notebook()
        pupils = pupil_copy(teachers, LESSONS)
        assert not pupils.notes, pupils.notes
        notebooks[notebook_path(copy.lesson)] = pupils.notebook
    return notebooks


def on_disk(number: int) -> set[Path]:
    """Return the notebooks that lessons/ now holds for a lesson."""
    found = LESSONS.glob(f"**/{number:02}_*.ipynb")
    return {path for path in found if ".ipynb_checkpoints" not in path.parts}


def main() -> None:
    os.environ.update(jupyter_environment("en"))
    write_course()
    for number in map(int, sys.argv[1:] or SOURCES):
        notebooks = build(number)
        for path in on_disk(number) - notebooks.keys():
            path.unlink()
        for path, notebook in notebooks.items():
            print(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(notebook, path)
            refresh(path)


if __name__ == "__main__":
    main()
