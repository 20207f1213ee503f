"""`kit.SumsBoard`: a rack and a grid on their own."""

from typing import Any

import traitlets

from kit.games.free_sums.game import FreeSums, FreeSumsOptions, FreeSumsView
from kit.language import ArdoiseError
from kit.pictures.scene import Scene
from kit.pictures.tiles import board_scene
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.screens.mat.mat import Mat
from kit.tables.new_records import record_for
from kit.ui.nodes import Node, box, words
from kit.widgets.value_widget import ValueWidgetBase


class SumsBoard(ValueWidgetBase):
    """Tiles to lay out as crossing sums. `value` is its `Board`, and can be observed.

    With no `tiles` the rack never runs out. A `value` may use tiles that the rack lacks: they are
    added. With `coach` off, lines are not marked; `hints` offers the hint button.
    """

    value: Any = traitlets.TraitType(Board())

    def __init__(
        self,
        tiles: str | None = None,
        rules: SumRules | None = None,
        *,
        value: Board | str = "",
        coach: bool = True,
        hints: bool = True,
    ) -> None:
        if not isinstance(rules, SumRules | None):
            raise ArdoiseError("mat.bad_rules")
        options = FreeSumsOptions(tiles, rules or DEFAULT_RULES, coach)
        super().__init__(record_for(FreeSums.name, options, hints=None if hints and coach else 0))
        self._mat = Mat(self.panel, self._seat.send)
        self.value = value

    @property
    def rack(self) -> str:
        """The tiles that are not on the grid."""
        return str(self._seat.snapshot.view.layout.rack)

    def _render(self) -> Node:
        snapshot = self._seat.snapshot
        how = not snapshot.view.layout.board and words(self.panel.say("mat.how"), style="how")
        return box("screen", self._mat.render(snapshot.view.layout, how, snapshot.advice))

    def _value_in(self, view: FreeSumsView) -> Board:
        return view.layout.board

    def _move_to(self, value: Any) -> Lay:
        if not isinstance(value, Board | str):
            raise ArdoiseError("tiles.not_a_board")
        return Lay(Board.from_text(value) if isinstance(value, str) else value)

    def _static_scene(self) -> Scene:
        layout = self._seat.snapshot.view.layout
        return board_scene(layout.board or Board.from_text(" ".join(layout.rack)), layout.marks)
