"""Lets a teacher try a lesson as a pupil would. Nothing that is done here is saved."""

from collections.abc import Callable

from kit.course.lesson import Lesson
from kit.games.lesson.game import LessonGame, TurnTo
from kit.screens.lesson.screen import LessonScreen
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import record_for
from kit.tables.table import Table
from kit.ui.nodes import Node, box, button
from kit.ui.panel import Panel
from kit.ui.screen import bar


class LessonPreview:
    """A lesson played at a table of its own, from the given page."""

    def __init__(self, panel: Panel, lesson: Lesson, page: int) -> None:
        table = Table(record_for(LessonGame.name, lesson.for_pupils()))
        table.play(0, TurnTo(page))
        self._screen = LessonScreen(panel, LocalSeat(table, 0))

    def render(self, leave: Callable[[], object]) -> Node:
        back = button(self._screen.say("own.stop_trying"), leave, symbol="back")
        return box("screen", bar(self._screen, back), self._screen.render(), scope="trial")
