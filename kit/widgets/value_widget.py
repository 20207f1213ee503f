"""The base of `DrawingCanvas` and `SumsBoard`: a one-seat game whose state is `.value`."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import ipywidgets
from traitlets import Bool, TraitType, Unicode, default, observe, validate

from kit.language import ArdoiseError, known_language
from kit.pictures.scene import Scene
from kit.rules.game import GameState, Move
from kit.rules.record import Record
from kit.tables.local_seat import LocalSeat
from kit.tables.table import Table
from kit.ui.nodes import Node, box, disabled, words
from kit.ui.panel import Panel
from kit.widgets.panel_widget import PanelWidget
from kit.widgets.traits import GameTrait, HasGameTraits, check_keywords


class _CallbackPanel(Panel):
    def __init__(self, render: Callable[[], Node], language: str | None) -> None:
        super().__init__(language)
        self._render = render

    def render(self) -> Node:
        return self._render()

    def still(self) -> Node:
        return self.tree


class ValueWidgetBase(PanelWidget[Panel], HasGameTraits, ipywidgets.ValueWidget):
    """Setting `value` plays a move, and setting an option goes on with the game at a new table."""

    value = GameTrait()
    description = Unicode(help="A label above the widget.").tag(sync=True)
    language = TraitType[str, str](help='"en" or "fr". By default, that of `set_language`.')
    disabled = Bool(
        help="Whether the widget ignores the user. Python can still set its value."
    ).tag(sync=True)

    def __init__(self, value: object, options: Mapping[str, object], **kwargs: Any) -> None:
        check_keywords(kwargs, type(self), "value", *options, "description", "language")
        # The game comes first: the browser must not hear of a widget whose options are refused.
        self.panel = _CallbackPanel(self._screen, kwargs.pop("language", None))
        self._current = {}
        self._options = SimpleNamespace(**options)
        record = self._record_for(self._options)
        self._play(table := Table(record), value)
        self._sit_at(Table(record, state=self._start_from(table.state)))
        super().__init__(self.panel, **kwargs)
        self.add_class("ardoise-alone")

    def _record_for(self, options: SimpleNamespace) -> Record:
        """Check and tidy these options, which are not yet set, and return a new record."""
        raise NotImplementedError

    def _start_from(self, state: Any) -> Any:
        """Return the state to start from, once the first value is set. That is no step to undo."""
        return state

    def _carry_over(self, old: Any, new: Any) -> GameState:
        """Return the state to go on from under new options, of which `new` is the empty state."""
        raise NotImplementedError

    def _set_up(self, options: SimpleNamespace) -> None:
        """Make the slate or the mat, now that the options are accepted and `_seat` is new."""
        raise NotImplementedError

    def _content(self) -> Node:
        raise NotImplementedError

    def _traits_in(self, view: Any) -> dict[str, object]:
        """Return the traits that follow the game: `value`, and any others."""
        raise NotImplementedError

    def _move_to(self, value: Any) -> Move:
        raise NotImplementedError

    def _static_scene(self) -> Scene:
        """Return a static picture of the value, shown where there is no kernel."""
        raise NotImplementedError

    def _change(self, name: str, value: object) -> None:
        if name == "value":
            self._play(self._table, value)
            return
        now = {each: self._current[each] for each in vars(self._options)}
        options = SimpleNamespace(**now | {name: value})
        record = self._record_for(options)
        table = Table(record, state=self._carry_over(self._table.state, Table(record).state))
        self._play(table, self.value)  # The new options may not allow it.
        self._options = options
        self._sit_at(table)

    def _play(self, table: Table, value: object) -> None:
        if refusal := table.play(0, self._move_to(value)):
            raise ArdoiseError(refusal)

    def _sit_at(self, table: Table) -> None:
        self._table, self._seat = table, LocalSeat(table, 0)
        self._set_up(self._options)
        self._seat.watch(self._follow)
        self._follow()

    def _follow(self) -> None:
        """Bring the screen and the traits up to date with the game, then tell the observers."""
        before = self._current
        self._current = vars(self._options) | self._traits_in(self._seat.snapshot.view)
        self.panel.refresh()
        self._notify_since(before)

    def _screen(self) -> Node:
        label = self.description and words(self.description, style="bar")
        screen = box("screen", label, self._content())
        return disabled(screen) if self.disabled else screen

    @default("language")
    def _first_language(self) -> str:
        return self.panel.say.language

    @validate("language")
    def _known_language(self, proposal: dict[str, Any]) -> str:
        return known_language(proposal["value"])

    @observe("description", "disabled", "language")
    def _refresh(self, _: object) -> None:
        self.panel.say.language = self.language  # The slate or the mat shares this translator.
        self.panel.refresh()
