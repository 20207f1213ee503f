"""`kit.SumsBoard`: a rack and a grid on their own."""

from types import SimpleNamespace
from typing import Any

from kit.games.free_sums.game import FreeSums, FreeSumsOptions, FreeSumsState, FreeSumsView
from kit.language import ArdoiseError
from kit.pictures.scene import Scene
from kit.pictures.tiles import board_scene
from kit.rules.record import Record
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.screens.mat.mat import Mat
from kit.tables.new_records import record_for
from kit.ui.nodes import Node, words
from kit.widgets.value_widget import GameTrait, ValueWidgetBase


class SumsBoard(ValueWidgetBase):
    """Tiles to lay out as crossing sums. `value` is its `Board`, and can be observed.

    With no `tiles` the rack never runs out. A `value` may use tiles that the rack lacks: they are
    added. With `coach` off, lines are not marked; `hints` offers the hint button.
    """

    tiles = GameTrait()
    rules = GameTrait()
    coach = GameTrait()
    hints = GameTrait()
    rack = GameTrait(read_only=True, help="The tiles that are not on the grid.")

    def __init__(
        self,
        tiles: str | None = None,
        rules: SumRules | None = None,
        *,
        value: Board | str = "",
        coach: bool = True,
        hints: bool = True,
        **kwargs: Any,
    ) -> None:
        options = {"tiles": tiles, "rules": rules, "coach": coach, "hints": hints}
        super().__init__(value, options, **kwargs)

    def _record_for(self, options: SimpleNamespace) -> Record:
        if not isinstance(options.rules, SumRules | None):
            raise ArdoiseError("mat.bad_rules")
        free = FreeSumsOptions(options.tiles, options.rules or DEFAULT_RULES, options.coach)
        return record_for(FreeSums.name, free, hints=None if options.hints and options.coach else 0)

    def _carry_over(self, old: FreeSumsState, new: FreeSumsState) -> FreeSumsState:
        return new

    def _set_up(self, options: SimpleNamespace) -> None:
        self._mat = Mat(self.panel, self._seat.send)

    def _content(self) -> Node:
        snapshot = self._seat.snapshot
        how = not snapshot.view.layout.board and words(self.panel.say("mat.how"), style="how")
        return self._mat.render(snapshot.view.layout, how, snapshot.advice)

    def _traits_in(self, view: FreeSumsView) -> dict[str, object]:
        return {"value": view.layout.board, "rack": str(view.layout.rack)}

    def _move_to(self, value: Any) -> Lay:
        if not isinstance(value, Board | str):
            raise ArdoiseError("tiles.not_a_board")
        return Lay(Board.from_text(value) if isinstance(value, str) else value)

    def _static_scene(self) -> Scene:
        layout = self._seat.snapshot.view.layout
        return board_scene(layout.board or Board.from_text(" ".join(layout.rack)), layout.marks)
