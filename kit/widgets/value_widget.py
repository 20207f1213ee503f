"""The base of `DrawingCanvas` and `SumsBoard`: a one-seat game whose state is `.value`."""

from collections.abc import Callable
from typing import Any

from traitlets import validate

from kit.language import ArdoiseError
from kit.pictures.scene import Scene
from kit.pictures.svg import svg_of
from kit.rules.game import Move
from kit.rules.record import Record
from kit.tables.local_seat import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Node
from kit.ui.panel import Panel
from kit.widgets.panel_widget import PanelWidget


class _CallbackPanel(Panel):
    def __init__(self, render: Callable[[], Node]) -> None:
        super().__init__()
        self._render = render

    def render(self) -> Node:
        return self._render()


class ValueWidgetBase(PanelWidget[Panel]):
    """Setting `value` plays a move. A subclass defines that trait, and the four methods below."""

    def __init__(self, record: Record) -> None:
        super().__init__(_CallbackPanel(self._render))
        self._table = Table(record)
        self._seat = LocalSeat(self._table, 0)
        self._seat.watch(self._follow)

    def _render(self) -> Node:
        raise NotImplementedError

    def _value_in(self, view: Any) -> object:
        raise NotImplementedError

    def _move_to(self, value: Any) -> Move:
        raise NotImplementedError

    def _static_scene(self) -> Scene:
        """Return a static picture of the value, shown where there is no kernel."""
        raise NotImplementedError

    @validate("value")
    def _play_value(self, proposal: dict[str, Any]) -> object:
        move = self._move_to(proposal["value"])
        if proposal["value"] != self._value_in(self._seat.snapshot.view):
            # Observers are told once, by traitlets, when this returns.
            self._seat.unwatch(self._follow)
            refusal = self._table.play(0, move)
            self._seat.watch(self._follow)
            if refusal:
                raise ArdoiseError(refusal)
            self.panel.refresh()
        return self._value_in(self._seat.snapshot.view)

    def _follow(self) -> None:
        self.value = self._value_in(self._seat.snapshot.view)
        self.panel.refresh()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["image/svg+xml"] = svg_of(self._static_scene(), 260)
        return bundle
