"""`python -m tools.lessons [NUMBER…]` builds lessons from their sources, and runs the notebooks.

Both languages share lessons/pictures/. What only the teacher's copies show is in its teacher/
folder, which pupils are not given.
"""

import os
import re
import sys
from functools import partial
from hashlib import sha256
from pathlib import Path

import nbformat

from kit.course.figures import Chalk, Figure, Grid
from kit.course.lesson import Lesson
from kit.course.notebooks import PupilCopy, TeacherCopy
from kit.files.tidying import fold
from kit.language import LANGUAGES, Translator
from kit.launch.server import jupyter_environment
from kit.pictures.figures import figure_scene
from kit.pictures.svg import svg_of
from kit.screens.lesson.pictures import SLATE_PIXELS, described
from tools.lesson_sources import LESSONS, SOURCES, run_source, write_course
from tools.notebooks import refresh

PICTURES = LESSONS / "pictures"
_EQUALS = {"en": "equals", "fr": "égal"}
_COUNTERS_ZOOM = 1.5


def notebook_path(lesson: Lesson, *, teacher: bool = False) -> Path:
    words = re.findall("[a-z0-9]+", fold(lesson.title.replace("=", _EQUALS[lesson.language])))
    folder = LESSONS / lesson.language / ("teacher" if teacher else "")
    return folder / f"{lesson.number:02}_{'_'.join(words)}.ipynb"


def _svg(figure: Figure) -> str:
    scene = figure_scene(figure)
    width = scene.width if isinstance(figure, Grid) else scene.width * _COUNTERS_ZOOM
    return svg_of(scene, SLATE_PIXELS if isinstance(figure, Chalk) else width) + "\n"


def build(number: int) -> tuple[dict[Path, nbformat.NotebookNode], dict[Path, str]]:
    """Return a lesson's four notebooks, not yet run, and their SVG pictures, by their paths."""
    notebooks, pictures = {}, {}

    def image(lesson: Lesson, teacher: bool, figure: Figure) -> str:
        # Named after its content, a picture is never replaced under a notebook that a user edited.
        svg = _svg(figure)
        path = PICTURES / f"{number:02}-{sha256(svg.encode()).hexdigest()[:8]}.svg"
        if teacher and path not in pictures:
            path = PICTURES / "teacher" / path.name
        pictures[path] = svg
        link = Path(os.path.relpath(path, notebook_path(lesson, teacher=teacher).parent))
        return f"![{described(figure, Translator(lesson.language))}]({link.as_posix()})"

    for teacher, copy in ((False, PupilCopy), (True, TeacherCopy)):
        for lesson in (run_source(number, language) for language in LANGUAGES):
            notebook = copy(lesson, partial(image, lesson, teacher)).notebook()
            notebooks[notebook_path(lesson, teacher=teacher)] = notebook
    return notebooks, pictures


def on_disk(number: int) -> set[Path]:
    """Return the notebooks and pictures that lessons/ now holds for a lesson."""
    patterns = (f"{folder}/**/{number:02}[-_]*" for folder in (*LANGUAGES, PICTURES.name))
    found = {path for pattern in patterns for path in LESSONS.glob(pattern)}
    return {path for path in found if ".ipynb_checkpoints" not in path.parts}


def main() -> None:
    os.environ.update(jupyter_environment("en"))
    write_course()
    for number in map(int, sys.argv[1:] or SOURCES):
        notebooks, pictures = build(number)
        for path in on_disk(number):
            path.unlink()
        for path in (*pictures, *notebooks):
            path.parent.mkdir(parents=True, exist_ok=True)
        for path, svg in pictures.items():
            path.write_text(svg, encoding="utf-8", newline="\n")
        for path, notebook in notebooks.items():
            print(path)
            nbformat.write(notebook, path)
            refresh(path)


if __name__ == "__main__":
    main()
