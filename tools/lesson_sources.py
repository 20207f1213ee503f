"""Runs the sources in lessons/source/, and stores each lesson as JSON in kit/course/built/.

The package's build calls this, so it may import only the libraries in `[build-system] requires`.
"""

import runpy
import sys
from functools import cache
from pathlib import Path

import msgspec

from kit.course.catalogue import COURSE, lesson_path
from kit.course.lesson import Lesson
from kit.language import LANGUAGES, current_language, set_language
from kit.rules.codec import encode

LESSONS = Path(__file__).parents[1] / "lessons"
SOURCES = {int(path.name[:2]): path for path in sorted(LESSONS.glob("source/[0-9][0-9]_*.py"))}


@cache
def run_source(number: int, language: str) -> Lesson:
    """Run a lesson's source in a language, and return its `LESSON`."""
    path, before = SOURCES[number], current_language()
    set_language(language)
    sys.path.insert(0, str(path.parent))  # As for a script: it imports the files beside it.
    try:
        lesson = runpy.run_path(str(path))["LESSON"]
    finally:
        sys.path.remove(str(path.parent))
        set_language(before)
    # msgspec leaves "en" out of the JSON only if it is the very same string as the default.
    return msgspec.structs.replace(lesson, language=sys.intern(language))


def course_files() -> dict[Path, bytes]:
    """Return the JSON of every lesson in every language, by its path."""
    lessons = (run_source(number, language) for number in SOURCES for language in LANGUAGES)
    return {
        lesson_path(each.number, each.language): msgspec.json.format(encode(each), indent=1) + b"\n"
        for each in lessons
    }


def write_course() -> None:
    """Bring kit/course/built/ up to date. A server may be reading it, so equal files stay put."""
    files = course_files()
    COURSE.mkdir(exist_ok=True)
    for path in set(COURSE.glob("*.json")) - files.keys():
        path.unlink()
    for path, content in files.items():
        if not path.exists() or path.read_bytes() != content:
            path.write_bytes(content)
