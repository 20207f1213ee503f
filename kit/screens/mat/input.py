"""A hand on a mat of tiles: it turns drags, taps and keys into moves."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from kit.pictures.scene import Spot
from kit.pictures.tiles import mark_cells
from kit.rules.history import Redo, Undo
from kit.rules.sums.board import ACROSS, DOWN, MAX_REACH, Cell, step
from kit.rules.sums.layout import Place, SendBack, Shift, SwapInRack, TypeLine
from kit.rules.sums.layout_view import LayoutView, Mark
from kit.rules.sums.tiles import FACES, as_faces, printed
from kit.screens.mat.positions import MatPositions, plan_for
from kit.tables.seats import Explain
from kit.ui.panel import Panel
from kit.ui.surface import Gesture, Send, Surface, read

_ARROWS = {"Left": (-1, 0), "Right": ACROSS, "Up": (0, -1), "Down": DOWN}


class _State(Struct):
    slot: int | None
    selected: tuple[Cell, ...]
    cursor: Cell | None
    down: bool


class MatInput(Surface):
    """Everything that can be dragged can also be done by taps, and so by the keyboard."""

    State = _State

    def __init__(self, panel: Panel, send: Send, name: str = "mat") -> None:
        super().__init__(panel, send, name)
        self.view = LayoutView()
        self.slot: int | None = None  # The tile of the rack that was tapped.
        self.selected: tuple[Cell, ...] = ()
        self.cursor: Cell | None = None  # Where typing goes.
        self.down = False
        self.asked: tuple[Cell, ...] = ()  # The line whose mark was tapped.
        self._plan: MatPositions | None = None

    @property
    def plan(self) -> MatPositions:
        assert self._plan, "The mat has not been shown."
        return self._plan

    def restore(self, state: _State) -> None:
        super().restore(state)
        self.slot = state.slot if state.slot in range(len(self.view.rack)) else None
        if state.cursor and max(map(abs, state.cursor)) > MAX_REACH:
            self.cursor = None

    def refit(self, others: Sequence[Cell] = ()) -> None:
        """Plan the next picture, in which these other cells must show too."""
        view, old = self.view, self._plan
        cells = [*view.board.cells, *view.gaps, *others]
        if self.cursor and not (old and old.shows(self.cursor)):
            cells.append(self.cursor)
        plan = plan_for(self.size, view.rack, cells, old)
        if self.cursor and not plan.shows(self.cursor):
            plan = plan_for(self.size, view.rack, [*cells, self.cursor], None)
        self._plan = plan

    def carried_from(self, cell: Cell) -> tuple[Cell, ...]:
        """Return what a drag from a cell takes: the selection, a tile, or a mark's whole line."""
        if cell in self.selected:
            return self.selected
        if cell in self.view.board.cells:
            return (cell,)
        mark = mark_cells(self.view.marks).get(cell)
        return mark.cells if mark else ()

    def drag(self, gesture: Gesture) -> None:
        """Read each end of a drag on the picture that was on show at the time."""
        start, end = gesture.spots[0], gesture.spots[-1]
        first = read(gesture.frame, MatPositions) or self.plan
        last = read(gesture.last_frame, MatPositions) or first
        source, target = first.cell_at(start), last.cell_at(end)
        cells = () if first.in_rack(start) else self.carried_from(source)
        self.let_go()
        self.cursor = None
        if first.in_rack(start):
            if (slot := self._slot_at(first, start)) is not None and last.holds(end):
                self._from_rack(slot, last, end)
        elif not cells:
            self._select_between(source, target)
        elif not last.holds(end):
            return  # Let go outside the mat, tiles stay where they were.
        elif last.in_rack(end):
            self.play(SendBack(cells))
        elif source == target:
            self._tap_cell(source)  # A finger that wobbled.
        else:
            self.play(Shift(cells, step(target, source, -1)))

    def tap(self, spot: Spot, frame: Any = None) -> None:
        plan = read(frame, MatPositions) or self.plan
        if not plan.in_rack(spot):
            self._tap_cell(plan.cell_at(spot))
        elif plan.slot_at(spot) is None:
            self.send_back()
        else:
            was, slot = self.slot, self._slot_at(plan, spot)
            self.let_go()
            self.slot = None if slot == was else slot

    def press(self, key: str) -> None:
        cursor = self.cursor = self.cursor or self._first_cursor()
        if (arrow := key.removeprefix("Shift+").removeprefix("Arrow")) in _ARROWS:
            self._arrow(cursor, _ARROWS[arrow], key.startswith("Shift+"))
        elif len(key) == 1 and as_faces(key) in FACES:
            self.let_go()
            self._type(key, cursor, self.down)
        elif key == " ":
            self._tap_cell(cursor)
            self.cursor = cursor
        elif key == "Enter":
            self.down = not self.down
            self.panel.announce(self.say("mat.down" if self.down else "mat.across"))
        elif key in ("Backspace", "Delete"):
            self._rub_out(cursor, key == "Backspace")
        elif key in ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"):
            self.play(Undo() if key == "Ctrl+z" else Redo())
        elif key in ("Ctrl+a", "Escape"):
            self.let_go()
            self.selected = tuple(self.view.board.cells) if key == "Ctrl+a" else ()

    def send_back(self) -> None:
        cells = self.selected
        self.let_go()
        if cells:
            self.play(SendBack(cells))

    def let_go(self) -> None:
        self.slot, self.selected, self.asked = None, (), ()

    def explain(self, mark: Mark) -> None:
        self.asked = mark.cells
        self._send(Explain(mark.line), lambda _: None)  # The mark's own reason is there already.

    def _first_cursor(self) -> Cell:
        """Start where typing is most likely wanted, and never on a tile that it would replace."""
        view = self.view
        for cell in (*self.selected, *(gap for gap in view.gaps if gap not in view.board.cells)):
            return cell
        for mark in view.marks:
            if mark.status == "unfinished":
                return self._go_on_with(mark)
        left, _, _, bottom = view.board.bounds
        return (left, bottom + 2) if view.board else (0, 0)

    def _go_on_with(self, mark: Mark) -> Cell:
        self.down = mark.cells[0][0] == mark.cells[1][0]
        self.cursor = step(mark.cells[-1], DOWN if self.down else ACROSS)
        return self.cursor

    def _from_rack(self, slot: int, plan: MatPositions, end: Spot) -> None:
        if not plan.in_rack(end):
            self.play(Place(self.view.rack[slot], plan.cell_at(end), slot))
        elif (other := self._slot_at(plan, end)) == slot:
            self.slot = slot
        elif other is not None:
            self.play(SwapInRack(slot, other))

    def _slot_at(self, plan: MatPositions, spot: Spot) -> int | None:
        """Find a tile of an earlier picture in the rack, which may have closed up since."""
        if (slot := plan.slot_at(spot)) is None:
            return None
        alike = (index for index, face in enumerate(self.view.rack) if face == plan.rack[slot])
        return min(alike, key=lambda index: abs(index - slot), default=None)

    def _tap_cell(self, cell: Cell) -> None:
        slot, selected, tiles = self.slot, self.selected, self.view.board.cells
        self.let_go()
        self.cursor = None
        if slot is not None:
            self.play(Place(self.view.rack[slot], cell, slot))
        elif cell in selected:
            self._widen(cell, selected)
        elif selected and (cell not in tiles or len(selected) == 1):
            self.play(Shift(selected, step(cell, selected[0], -1)))
        elif cell in tiles:
            self.selected = (cell,)
            self.panel.announce(self.say("mat.picked", n=1))
        elif mark := mark_cells(self.view.marks).get(cell):
            self.explain(mark)
            if mark.status == "unfinished":  # Its mark lies where its next tile goes.
                self._go_on_with(mark)
        else:
            self.cursor = cell

    def _widen(self, cell: Cell, selected: tuple[Cell, ...]) -> None:
        """Tap a tile again for its row, again for its column, and again to let go."""
        lines = (tuple(tile.cell for tile in line) for line in self.view.board.lines())
        turns = [(cell,), *(line for line in lines if cell in line), ()]
        self.selected = turns[turns.index(selected) + 1] if selected in turns else ()
        self.panel.announce(self.say("mat.picked", n=len(self.selected)))

    def _select_between(self, corner: Cell, opposite: Cell) -> None:
        (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
        cells = self.view.board.cells
        self.selected = tuple((x, y) for x, y in cells if left <= x <= right and top <= y <= bottom)

    def _arrow(self, cursor: Cell, way: Cell, carries: bool) -> None:
        if max(map(abs, to := step(cursor, way))) > MAX_REACH:
            return
        if carries and (cells := self.selected or self.carried_from(cursor)):
            moved = tuple(step(cell, way) for cell in cells)

            def follow() -> None:
                self.cursor, self.selected = to, moved

            self.play(Shift(cells, way), follow)
            return
        self.cursor = to
        self.panel.announce(self._describe(to))

    def _describe(self, cell: Cell) -> str:
        tile, mark = self.view.board.cells.get(cell), mark_cells(self.view.marks).get(cell)
        empty = self.say(f"mat.{mark.status}" if mark else "mat.empty")
        what = printed(tile.reads) if tile else empty
        return self.say("mat.cell", what=what, column=cell[0] + 1, row=cell[1] + 1)

    def _type(self, face: str, cursor: Cell, down: bool) -> None:
        # The cursor moves on at once, so that the next key need not wait for the reply.
        later = [gap for gap in self.view.gaps if gap[::-1] > cursor[::-1]]
        self.cursor = min(later, key=lambda gap: gap[::-1]) if later else None
        self.cursor = self.cursor or step(cursor, DOWN if down else ACROSS)
        self.play(TypeLine(face, cursor, down))
        if self.remark:
            self.cursor = cursor

    def _rub_out(self, cursor: Cell, backwards: bool) -> None:
        if not self.selected:
            tiles = self.view.board.cells
            if backwards and cursor not in tiles:
                cursor = self.cursor = step(cursor, DOWN if self.down else ACROSS, -1)
            self.selected = (cursor,) if cursor in tiles else ()
        self.send_back()
