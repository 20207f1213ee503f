"""The lesson that the teacher leads, and the page on which the class is held."""

from functools import lru_cache
from typing import NamedTuple

from kit.course.catalogue import LessonChoice, lesson_for
from kit.course.lesson import Exercise, Lesson, Round, Section, Text
from kit.games.lesson.description import LessonSetup
from kit.games.lesson.views import LessonView
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.rooms.views import RoomView


class Page(NamedTuple):
    """A page of a lesson, with its key, under the title of its section."""

    section: str
    step: Text | Round | Exercise


class LedLesson(NamedTuple):
    """A lesson's pages, and the `place` of the one on show, from 0."""

    setup: LessonSetup
    lesson: Lesson
    pages: tuple[Page, ...]
    place: int

    @property
    def page(self) -> Page:
        return self.pages[self.place]

    def turn(self, by: int) -> m.Lead | None:
        """Return the command that turns so many pages, if the lesson has such a page."""
        place = self.place + by
        return m.Lead(self.setup, place) if 0 <= place < len(self.pages) else None


def led_lesson(room: RoomView) -> LedLesson | None:
    if room.led_page is None or not isinstance(setup := room.task, LessonSetup):
        return None
    lesson, pages = lesson_with_pages(setup.lesson, setup.language)
    return LedLesson(setup, lesson, pages, min(room.led_page, len(pages) - 1))


@lru_cache(maxsize=4, typed=True)  # The desk is drawn again at each pupil's move.
def lesson_with_pages(which: LessonChoice, language: str) -> tuple[Lesson, tuple[Page, ...]]:
    lesson = lesson_for(which, language)
    pages, section = [], lesson.title
    for step in lesson.steps:
        if isinstance(step, Section):
            section = step.title
        elif isinstance(step, Text | Round | Exercise):
            pages.append(Page(section, step))
    return lesson, tuple(pages)


def lesson_views(link: DeskLink, room: RoomView) -> dict[str, LessonView]:
    """Return each device's own copy of the lesson, by its member's id."""
    seats = {each.id: link.seats[each.table] for each in room.members if each.table in link.seats}
    views = {member: seat.snapshot.view for member, seat in seats.items()}
    return {member: view for member, view in views.items() if isinstance(view, LessonView)}
