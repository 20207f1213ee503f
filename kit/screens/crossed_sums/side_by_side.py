"""Crossed Sums at one screen: one player, or two side by side, with any computer players."""

from kit.games.crossed_sums.views import SumsView
from kit.screens.crossed_sums.screen import SumsScreen
from kit.tables.local_seat import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box
from kit.ui.panel import Panel
from kit.ui.screen import Screen


class SideBySide(Screen[SumsView]):
    """A screen split between its players. Each half has a canvas, so both can drag at once."""

    def __init__(self, panel: Panel, table: Table) -> None:
        people = [seat for seat, sitting in enumerate(table.header.seats) if not sitting.computer]
        self.halves = [SumsScreen(panel, LocalSeat(table, seat)) for seat in people or [0]]
        super().__init__(panel, self.halves[0].seat)
        for half in self.halves:
            half.neighbours = [seat for seat in people if seat != half.me]

    def status(self) -> Child:
        return self.halves[0].status()

    def render(self) -> Node:
        self.halves[0].afterwards = self.afterwards
        if self.view.started is None or self.view.outcome:
            return self.halves[0].render()
        return box("halves", (box("half", half.render()) for half in self.halves))
