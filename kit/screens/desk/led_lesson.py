"""The lesson that the teacher leads, and the page on which the class is held."""

from functools import lru_cache
from typing import NamedTuple

from kit.course.catalogue import LessonChoice, lesson_for
from kit.course.lesson import Lesson, Page
from kit.games.lesson.description import LessonSetup
from kit.games.lesson.views import LessonView
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.rooms.views import RoomView


class LedLesson(NamedTuple):
    """A lesson's pages, and the `place` of the one on show, from 0."""

    setup: LessonSetup
    title: str
    pages: list[Page]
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
    pages = (lesson := cached_lesson(setup.lesson, setup.language)).pages
    return LedLesson(setup, lesson.title, pages, min(room.led_page, len(pages) - 1))


@lru_cache(maxsize=4, typed=True)  # The desk is drawn again at each pupil's move.
def cached_lesson(which: LessonChoice, language: str) -> Lesson:
    return lesson_for(which, language)


def lesson_views(link: DeskLink, room: RoomView) -> dict[str, LessonView]:
    """Return each device's own copy of the lesson, by its member's id."""
    seats = {each.id: link.seats[each.table] for each in room.members if each.table in link.seats}
    views = {member: seat.snapshot.view for member, seat in seats.items()}
    return {member: view for member, view in views.items() if isinstance(view, LessonView)}
