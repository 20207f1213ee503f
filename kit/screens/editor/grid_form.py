"""The form that makes an exercise from a grid: the teacher lays true sums, then taps tiles."""

from functools import partial
from itertools import count

from msgspec.structs import replace

from kit.coach.puzzles import Puzzle, puzzle_from_grid
from kit.coach.puzzles.solutions import faces_of, swapped
from kit.course.own_lesson import FromGrid
from kit.games.free_sums.game import FreeSums, FreeSumsOptions
from kit.rules.sums.board import Cell
from kit.rules.sums.layout import Lay
from kit.rules.sums.rules import DEFAULT_RULES
from kit.rules.sums.tiles import colour_of, in_order, printed
from kit.screens.editor.page_forms import WorkAreaForm
from kit.screens.mat.mat import Mat
from kit.tables.local_seat import LocalSeat
from kit.tables.new_records import record_for
from kit.tables.table import Table
from kit.ui.nodes import Child, Node, box, button, node, words
from kit.ui.panel import Panel


class GridForm(WorkAreaForm[FromGrid]):
    """The form for a grid. Its rack never runs out, and each line is marked as it is laid."""

    name = "grid"
    kinds = ("gaps", "tiles", "mend")

    def __init__(self, panel: Panel, page: FromGrid, language: str) -> None:
        super().__init__(panel, page, language)
        options = FreeSumsOptions(None, DEFAULT_RULES, True)
        table = Table(record_for(FreeSums.name, options, hints=0))
        table.play(0, Lay(page.grid))
        self._seat, self._seeds = LocalSeat(table, 0), count()
        self._seat.watch(panel.refresh)
        self._mat = Mat(panel, self._seat.send)
        self.is_at_work_area = not page.grid

    @property
    def is_changed(self) -> bool:
        is_laid = self._seat.snapshot.view.layout.board != self._original.grid
        return super().is_changed or is_laid or bool(self._mat.typed.strip())

    def work_area(self, aside: Child) -> Node:
        snapshot = self._seat.snapshot
        return self._mat.render(snapshot.view.layout, aside, snapshot.advice)

    def leave_work_area(self) -> None:
        self._mat.enter_typed(then=super().leave_work_area)

    def take_work(self) -> None:
        grid = puzzle_from_grid(self._seat.snapshot.view.layout.board, "hand").answer
        tapped = tuple(cell for cell in self.page.tapped if cell in grid.cells)
        self.page = replace(self.page, grid=grid, tapped=tapped)

    def pick_kind(self, kind: str) -> None:
        if kind != self.page.kind:
            self.set("tapped", ())
        super().pick_kind(kind)

    def preview(self) -> Child:
        page, say = self.page, self.say
        how = words(say(f"own.tap.{page.kind}"), style="label")
        if page.kind == "tiles":
            rack = in_order(page.grid.faces)
            tiles = (node("b", f"{colour_of(face)} face", printed(face)) for face in rack)
            return how, box("loose tapping", tiles, tabindex=0)
        faces = faces_of(page.grid)
        if page.kind == "mend" and len(page.tapped) == 2:
            faces = swapped(faces, *page.tapped)
        suggest = button(say("own.suggest"), self._suggest, symbol="die")
        top = box("bar", box("status", how), suggest)
        return top, box("tapping", (self._tile(cell, face) for cell, face in faces.items()))

    def _tile(self, cell: Cell, face: str) -> Node:
        left, top, _, _ = self.page.grid.bounds
        column, row = cell[0] - left + 1, cell[1] - top + 1
        tile = button(
            printed(face),
            partial(self._tap, cell),
            f"{colour_of(face)} face {self.page.kind}",
            key=f"tile {column} {row}",
            pressed=cell in self.page.tapped,
        )
        label = self.say("mat.cell", what=printed(face), column=column, row=row)
        tile.attributes |= {"style": f"grid-area: {row} / {column}", "aria-label": label}
        return tile

    def _tap(self, cell: Cell) -> None:
        was = self.page.tapped
        tapped = tuple(each for each in was if each != cell) if cell in was else (*was, cell)
        self.set("tapped", tapped[-2:] if self.page.kind == "mend" else tapped)

    def _suggest(self) -> None:
        grid, is_gaps = self.page.grid, self.page.kind == "gaps"
        job = partial(puzzle_from_grid, grid, "gaps" if is_gaps else "swap", seed=next(self._seeds))
        self.panel.work(job, self._take_suggestion)

    def _take_suggestion(self, puzzle: Puzzle) -> None:
        changed = (tile for tile in self.page.grid.tiles if tile not in puzzle.board.tiles)
        self.set("tapped", tuple(tile.cell for tile in changed))
