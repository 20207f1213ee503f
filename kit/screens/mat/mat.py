"""Renders a mat of tiles: its picture, its tools, and what the coach says."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

import msgspec

from kit.coach.hint import Hint
from kit.language import ArdoiseError, Message, message
from kit.pictures.scene import Scene
from kit.pictures.tiles import board_scene, mark_cells
from kit.rules.sums import tiles
from kit.rules.sums.board import Board, Cell, step
from kit.rules.sums.layout import Arrange, Lay, NameJoker, SortRack, TypeLine
from kit.rules.sums.layout_view import LayoutView, Mark
from kit.rules.sums.referee import read_faces
from kit.rules.sums.tiles import MAX_LINE, Colour, printed, read_tiles, with_mark_of
from kit.screens.coach.explainer import Explainer
from kit.screens.coach.figures import movable_figure, picture_of_line
from kit.screens.coach.short import in_short
from kit.screens.mat.demonstration import laying_hand
from kit.screens.mat.input import MatInput
from kit.screens.mat.loading import load_for_tiles
from kit.screens.mat.motion import motion_data
from kit.screens.mat.picture import grid_pieces, mat_scene
from kit.screens.mat.positions import FINGER
from kit.screens.mat.still import mat_still
from kit.screens.mat.typed_sums import boards_with
from kit.tables.seats import Advice, AskHint
from kit.ui.maths import sentence, steps_list
from kit.ui.nodes import Child, Node, box, button, group, icon, node, picture, text_field, words
from kit.ui.surface import Grip
from kit.ui.tools import tool_button

JUST_STARTED = 2  # Seconds of a game. A screen that opens later is one that comes back to it.
_NO_ADVICE = Advice()
_SMALL_FOR_A_MOUSE = 30  # Pixels.


class Mat(MatInput):
    """A mat on a screen, which calls `render` with each view, and its own buttons as `aside`."""

    typed = ""
    has_tools = True
    _hint: Hint | None = None
    _shown_remark: Message | None = None

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.panel, self.name)

    def render(self, view: LayoutView, aside: Child = None, advice: Advice = _NO_ADVICE) -> Node:
        self._update(view)
        self._turn_rack_to(advice.hint)
        hint = self._hint = advice.hint
        self.refit([*hint.gaps, *(ghost.cell for ghost in hint.ghosts)] if hint else ())
        label = self.say("mat.grid", rack=self._describe_rack())
        frame = msgspec.to_builtins(self.positions)
        pieces = list(grid_pieces(self, hint))
        scene, motion = mat_scene(self, pieces, hint), motion_data(self, pieces)
        surface = self.show(scene, label, self._grips(), "mat", frame=frame, motion=motion)
        surface.prepare = partial(load_for_tiles, view, advice.can_hint)
        speech = box("speech", self._coach_text(advice), role="status")
        for_x = tiles.UNKNOWN in self.extra and self.say("mat.keys_for_x")
        keys = words(self.say("mat.keys"), for_x and f" {for_x}", style="keys")
        aside = aside, view.about_x and words(sentence(view.about_x, self.say), style="how")
        tools = self.has_tools and self._toolbar(advice)
        return box("bench", surface, tools, box("aside", aside, speech, keys))

    def still(self, scene: Scene) -> Child:
        return mat_still(self.view, self.say)

    def enter_typed(self, then: Callable[[], None] | None = None) -> None:
        """Lay the sum typed in the field, if any, and call `then` unless that is refused."""

        def go_on() -> None:
            self.typed = ""
            if then:
                then()

        if not self.typed.strip():
            go_on()
            return
        try:
            line = read_faces(self.typed, self.extra, self.say.language)
            move = self._move_for(read_tiles(line, MAX_LINE, self.extra))
        except ArdoiseError as error:
            self.remark = error.reason
            return
        self.let_go()
        self.cursor = None
        self.play(move, go_on)

    def choose_board(self, text: str, boards: Iterator[Board]) -> Board:
        """Choose among the grids that have the typed sum laid. The likeliest comes first."""
        return next(boards)

    def _move_for(self, text: str) -> Arrange:
        if self.cursor and not self.view.keeps_shape and self._uses_cursor(self.cursor, text):
            return TypeLine(text, self.cursor, self.down)
        return Lay(self.choose_board(text, boards_with(text, self.view, self._hint, self.cursor)))

    def _uses_cursor(self, cursor: Cell, text: str) -> bool:
        """Tell whether to use the cursor: at the end of a line, only for the rest of that line."""
        laid, way, before = self.view.board.cells, self.direction, ""
        while (cursor := step(cursor, way, -1)) in laid:
            before = laid[cursor].reads + before
        is_second_sum = "=" in before and "=" in text and text[0] not in tiles.SYMBOLS
        return not before or not (is_second_sum or text.startswith(before))

    def _update(self, view: LayoutView) -> None:
        old, self.view = self.view, view
        self.tracker.follow(view)
        if old.rack + old.board.faces and len(view.rack) > len(old.rack):
            self.window.slot = len(view.rack) - 1  # A tile that has just come is to be seen.
        self.selected = tuple(cell for cell in self.selected if cell in view.board.cells)
        if self.slot is not None and not view.rack.startswith(old.rack):
            self.slot = None
        if (view.board, view.rack) != (old.board, old.rack):
            before = {(mark.line, mark.status) for mark in old.marks}
            new = [mark for mark in view.marks if (mark.line, mark.status) not in before]
            said = [f"{self._printed(m.line)}: {self.say(f'mat.{m.status}')}." for m in new[:3]]
            if view.about_x and view.about_x != old.about_x:
                said.append(self.say(view.about_x))
            self.panel.announce(" ".join([*said, self._describe_rack()]))
            # What was said is about the tiles as they lay when it was first shown.
            self.remark = None if self.remark is self._shown_remark else self.remark
        self._shown_remark = self.remark
        self.asked = self.asked if view.board == old.board else ()

    def _turn_rack_to(self, hint: Hint | None) -> None:
        """Show the page of the rack that has a new hint's first tile."""
        if hint and hint != self._hint and hint.faces and hint.faces[0] in self.view.rack:
            self.window.slot = self.view.rack.index(hint.faces[0])

    def _printed(self, line: str) -> str:
        return printed(line, self.say.language)

    def _describe_rack(self) -> str:
        faces = list(map(self.name_of, self.view.rack))
        return self.say("mat.rack", rack=" ".join(faces)) if faces else self.say("mat.rack_empty")

    def _grips(self) -> list[Grip]:
        plan, view = self.positions, self.view
        carried = {cell: mark.cells for cell, mark in mark_cells(view.marks).items()}
        carried |= {tile.cell: () for tile in view.board.tiles if tile.cell not in view.fixed}
        carried |= dict.fromkeys(self.selected, self.selected)
        squares = {cells: tuple(map(plan.box_of, cells)) for cells in set(carried.values())}
        grips = [
            Grip("carry", box=box, carried=squares[cells])
            for cell, cells in carried.items()
            if (box := plan.part_shown(cell))
        ]
        grips += (Grip("carry", box=plan.slot_box(slot)) for slot in plan.slots)
        # With all of the grid in view there is nothing to pan to, so a finger selects too.
        grips += [Grip("pan", finger="only")] if self.more else []
        return [*grips, Grip("marquee", box=(0, 0, plan.size[0], plan.edge))]

    def _toolbar(self, advice: Advice) -> Node:
        view, lay = self.view, f"{self.name}: next"
        field = text_field(
            self.say("mat.type"),
            self.typed,
            partial(setattr, self, "typed"),
            key=f"{self.name}: line",
            limit=MAX_LINE,
            enter=lay,
            autocapitalize="off",
        )
        undo, redo = self.history_buttons(view.can_undo, view.can_redo)
        sort = self.tool_button("sort", partial(self.play, SortRack()) if view.rack else None)
        is_young = self.explainer.is_young
        return group(
            "tools few" if is_young else "tools",
            self.say("mat.tools"),
            undo,
            not is_young and (redo, sort),
            self.tool_button("send_back", self._clear if view.board else None),
            self._zoom_button(),
            self.shows_how and laying_hand(self),
            field,
            self.tool_button("next", self.enter_typed),
            advice.can_hint and self._hint_button(advice),
        )

    def _zoom_button(self) -> Node | None:
        """Offer the whole grid while some is hidden, and larger tiles while they are small."""
        window = self.window
        if self.more:
            symbol, action = "see_all", window.show_all
        elif self.positions.cell < (FINGER if window.is_touched else _SMALL_FOR_A_MOUSE):
            symbol, action = "enlarge", window.enlarge
        else:
            return None
        label, word = self.say(f"mat.{symbol}"), self.say(f"mat.{symbol}_word")
        zoom = partial(self._zoom, action)
        return tool_button(label, word, icon(symbol), zoom, f"{self.name}: zoom")

    def _zoom(self, action: Callable[[], None]) -> None:
        self.asked = ()  # The line that is explained may be what keeps the tiles small.
        action()

    def _hint_button(self, advice: Advice) -> Node:
        left = advice.hints_left
        label = self.say("mat.hint") if left is None else self.say("mat.hints_left", n=left)
        action = None if advice.is_thinking else self._ask_hint
        return button(label, action, "hint once", key=f"{self.name}: hint", symbol="hint")

    def _ask_hint(self) -> None:
        self.let_go()
        self.play(AskHint())

    def _clear(self) -> None:
        """Send back the selection, or with none, every tile that can move."""
        loose = tuple(cell for cell in self.view.board.cells if cell not in self.view.fixed)
        self.selected = self.selected or loose
        self.send_back()

    def _coach_text(self, advice: Advice) -> Child:
        if self.remark:
            return self._refusal(self.remark, advice)
        if jokers := list(self._joker_buttons()):
            return words(self.say("mat.name_joker")), box("names", jokers)
        for mark in self.view.marks:
            if mark.cells == self.asked:
                return self._explanation(mark, advice)
        said: Message | None = advice.hint.message if advice.hint else None
        said = message("mat.thinking") if advice.is_thinking else said
        return said and self.explainer.tell(said)

    def _refusal(self, reason: Message, advice: Advice) -> Child:
        """Tell why a move was refused. If a false sum is why, the youngest get its picture."""
        for mark in self.view.marks if self.explainer.is_young else ():
            if mark.status == "false" and in_short(mark.reason) == in_short(reason):
                return self._explanation(mark, advice)
        return self.explainer.tell(reason)

    def _explanation(self, mark: Mark, advice: Advice) -> Child:
        mistake = advice.mistake if advice.line == mark.line else None
        drawn, short = mistake and mistake.picture, in_short(mark.reason)
        small = (picture_of_line(mark.line) if mark.status == "false" else None) or drawn
        show = partial(movable_figure, panel=self.panel, caption=self.say(mark.reason))
        steps = [with_mark_of(self.say.language, step) for step in mark.steps[:8]]
        working = len(steps) > 1 and steps_list(steps)
        whole = (
            words(node("b", "", self._printed(mark.line))),
            words(sentence(mark.reason, self.say)),
            words(sentence(mistake.message, self.say)) if mistake else working,
            drawn and show(drawn, name=f"{self.name}, whole"),
        )
        brief = small and show(small, name=f"{self.name}, short"), words(sentence(short, self.say))
        return self.explainer.render(mark.line, brief, whole)

    def _joker_buttons(self) -> Iterator[Node]:
        """Make a button for each value of a joker that is selected alone (S8)."""
        tile = self.view.board.cells[self.selected[0]] if len(self.selected) == 1 else None
        if not tile or tile.face not in tiles.JOKERS:
            return
        for value in (*tiles.values_of(tile.face), ""):
            yield button(
                printed(value) or self.say("mat.any_value"),
                partial(self.play, NameJoker(self.selected[0], value), self.let_go),
                key=f"{self.name}: joker {value}",
                pressed=tile.named == value,
            )


def final_grid(layout: LayoutView) -> Child:
    if not layout.board:
        return None
    scene = board_scene(layout.board, layout.marks)
    return box("wall", node("figure", "", picture(scene, layout.board.to_text())))


COLOURS: tuple[Colour, ...] = ("white", "blue")
