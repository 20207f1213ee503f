"""The options of a lesson: the pupils' copy of it."""

from functools import lru_cache

from kit.course.catalogue import LessonChoice, lesson_for
from kit.course.lesson import Lesson
from kit.tables.new_records import Choices


def lesson_options(choices: Choices, players: int, one_screen: bool) -> Lesson:
    return _for_pupils(choices.lesson, choices.language)


@lru_cache(maxsize=2, typed=True)  # A whole class has the one copy.
def _for_pupils(which: LessonChoice, language: str) -> Lesson:
    return lesson_for(which, language).for_pupils()
