"""Finds the moves that bring pupils' tables to where their teacher is leading the class."""

from collections.abc import Iterator, Mapping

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
        table, page = live.table, pages.get(live.id)
        if move := table.description.move_to_follow(table.state, plan.asking, page):
            yield live, move
