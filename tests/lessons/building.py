"""One source gives a lesson's data, its two notebooks and their pictures, in each language."""

import re
import runpy
import sys
from functools import cache
from unittest.mock import patch

import msgspec

from kit.course.catalogue import lesson_path
from kit.files.tidying import fold
from kit.language import LANGUAGES, catalogue
from kit.rules.codec import encode
from tests.browser.lab import PROJECT
from tests.lessons.copies import Copy, TeachersCopy

LESSONS = PROJECT / "lessons"
EQUALS = {"en": "equals", "fr": "égal"}


def sources():
    return {int(path.name[:2]): path for path in sorted(LESSONS.glob("source/[0-9][0-9]_*.py"))}


@cache
def written(number, language):
    beside = [str(LESSONS / "source"), *sys.path]  # As when a source is run as a script.
    with patch.object(catalogue, "_chosen", language), patch.object(sys, "path", beside):
        return runpy.run_path(str(sources()[number]))["LESSON"]


def notebook_path(lesson, *, teacher=False):
    words = re.findall("[a-z0-9]+", fold(lesson.title.replace("=", EQUALS[lesson.language])))
    folder = LESSONS / lesson.language / ("teacher" if teacher else "")
    return folder / f"{lesson.number:02}_{'_'.join(words)}.ipynb"


def built(number):
    """Return the notebooks and the other files that a source gives, by their paths."""
    notebooks, files = {}, {}
    for language in LANGUAGES:
        lesson = written(number, language)
        data = msgspec.json.format(encode(lesson), indent=1).decode()
        files[lesson_path(number, language)] = data + "\n"
        for copy in (Copy(lesson), TeachersCopy(lesson)):
            path = notebook_path(lesson, teacher=isinstance(copy, TeachersCopy))
            notebooks[path] = copy.notebook
            files |= {path.parent / name: svg for name, svg in copy.pictures.items()}
    return notebooks, files


def on_disk(number):
    patterns = (f"{language}/**/{number:02}[-_]*" for language in LANGUAGES)
    found = {path for pattern in patterns for path in LESSONS.glob(pattern)}
    return {path for path in found if ".ipynb_checkpoints" not in path.parts}
