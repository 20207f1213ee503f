"""Finds the moves that bring pupils' tables to where their teacher is leading the class."""

from collections.abc import Iterator, Mapping

from kit.games.lesson.game import Hold
from kit.games.lesson.views import LessonState
from kit.games.slates.game import Follow
from kit.games.slates.views import SlatesState
from kit.rooms.live_table import LiveTable
from kit.rooms.plan import RoomPlan
from kit.rules.game import Move


def moves_to_follow(
    plan: RoomPlan, tables: Mapping[str, LiveTable]
) -> Iterator[tuple[LiveTable, Move]]:
    """Give a teacher's move for each table that is behind, such as a late arrival's."""
    held = plan.held
    pages = {each.copies.get(held.task): held.page for each in plan.everyone} if held else {}
    for live in tables.values():
        state, page = live.table.state, pages.get(live.id)
        if isinstance(state, SlatesState) and plan.asking and state.asking != plan.asking:
            yield live, Follow(plan.asking)
        elif isinstance(state, LessonState) and not state.outcome and state.held_page != page:
            yield live, Hold(page)
