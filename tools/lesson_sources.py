"""Runs the sources in lessons/source/, and stores each lesson as JSON in kit/course/built/.

The package's build calls this, so it may import only the libraries in `[build-system] requires`.
"""

import runpy
import sys
from functools import cache
from itertools import chain
from pathlib import Path

import msgspec

from kit.course.catalogue import COURSE, lesson_path
from kit.course.lesson import Code, Exercise, Lesson, Section, Step
from kit.exercises.authors_language import write_in
from kit.language import LANGUAGES, speaking
from kit.rules.codec import encode

LESSONS = Path(__file__).parents[1] / "lessons"
SOURCES = {int(path.name[:2]): path for path in sorted(LESSONS.glob("source/[0-9][0-9]_*.py"))}


def run_afresh(number: int, language: str) -> Lesson:
    """Run a lesson's source in a language, and return its `LESSON`."""
    path = SOURCES[number]
    write_in(None)
    sys.path.insert(0, str(path.parent))  # As for a script: it imports the files beside it.
    try:
        with speaking(language):
            lesson = runpy.run_path(str(path))["LESSON"]
    finally:
        sys.path.remove(str(path.parent))
    # msgspec leaves "en" out of the JSON only if it is the very same string as the default.
    return msgspec.structs.replace(lesson, language=sys.intern(language))


run_source = cache(run_afresh)


def without_notebook_parts(lesson: Lesson) -> Lesson:
    """Leave out each section that has code and no exercise: it is for the notebooks alone."""
    sections: list[list[Step]] = [[]]
    for step in lesson.steps:
        if isinstance(step, Section):
            sections.append([])
        sections[-1].append(step)
    kept = (each for each in sections if {Code, Exercise} & set(map(type, each)) != {Code})
    return msgspec.structs.replace(lesson, steps=tuple(chain.from_iterable(kept)))


def course_files() -> dict[Path, bytes]:
    """Return the JSON of every lesson in every language, by its path."""
    sources = (run_source(number, language) for number in SOURCES for language in LANGUAGES)
    lessons = map(without_notebook_parts, sources)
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
