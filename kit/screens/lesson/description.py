"""How the menu and the desk show lessons."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from kit.course.catalogue import course
from kit.games.lesson.description import LessonSetup
from kit.games.lesson.game import Hold
from kit.games.lesson.views import LessonView
from kit.language import Message, Translator, message
from kit.screens.description import Screens, TeacherMove
from kit.screens.fields import Fields
from kit.screens.lesson.picker import lesson_aims, lesson_list
from kit.screens.lesson.screen import LessonScreen
from kit.tables.seats import Snapshot
from kit.ui.nodes import Child, Node

if TYPE_CHECKING:
    from kit.rooms.views import MemberView


class GameScreens(Screens[LessonSetup, LessonView]):
    """The screen and the form of a lesson, and what the desk shows of it."""

    screen = LessonScreen

    def about(self, setup: LessonSetup, say: Translator) -> Node:
        return lesson_aims(setup.lesson, say)

    def main_options(self, form: Fields[LessonSetup]) -> Child:
        return lesson_list(form.setup.lesson, form.say, partial(form.set, "lesson"))

    def task_title(self, setup: LessonSetup, say: Translator) -> str:
        if not isinstance(chosen := setup.lesson, int):
            return chosen.title
        return next((each.title for each in course(say.language) if each.which == chosen), "")

    def pause_moves(self, view: LessonView, names: Sequence[str]) -> list[TeacherMove]:
        """Offer to free a copy that was downloaded while its class was held on a page."""
        return [TeacherMove(message("slates_up.let_go"), Hold(None))] if view.is_held else []

    def class_work(self, views: Mapping["MemberView", LessonView], say: Translator) -> Child:
        from kit.screens.lesson.mark_book import mark_book

        return mark_book(views, say)

    def score(self, snapshot: Snapshot[LessonView], seat: int) -> Message:
        return message("desk.score.exercises", n=snapshot.view.score, of=snapshot.view.out_of)
