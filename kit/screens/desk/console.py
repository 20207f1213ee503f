"""What every part of the desk shares: the line to the room, the open dialog, and the cover."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kit.language import Message, Translator
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.screens.description import TeacherMove
from kit.screens.desk.projector import Projector
from kit.ui.nodes import Child, Node, button
from kit.ui.panel import Panel

# Given the room as it now is, it returns a dialog, or nothing if its subject has gone.
Dialog = Callable[[Any], Child]


class Console:
    """A laptop is often mirrored on the wall, so work and difficulties start covered."""

    def __init__(self, panel: Panel, link: DeskLink) -> None:
        self.panel, self.link = panel, link
        self.projector = Projector(link)
        self.shows_work = False
        self.dialog: Dialog | None = None
        self.dialogs_opened = 0
        self.dismissed: set[str] = set()  # The warnings that the teacher has closed.

    @property
    def say(self) -> Translator:
        return self.panel.say

    def order(self, *orders: m.Command, closes: bool = False) -> None:
        """Send orders. If asked to, the dialog closes once they are carried out."""
        opened = self.dialogs_opened

        def reply(refusal: Message | None) -> None:
            if closes and not refusal and opened == self.dialogs_opened:
                self.show(None)
            if refusal:
                self.panel.notify(refusal)
            else:
                self.panel.refresh()

        for order in orders:
            self.link.ask(order, reply)

    def show(self, shown: Dialog | None) -> None:
        self.dialog, self.dialogs_opened = shown, self.dialogs_opened + 1

    def order_button(
        self, label: Message | str, order: m.Command | None, style: str = "", **looks: str
    ) -> Node:
        action = partial(self.order, order) if order else None
        return button(
            self.say(label), action, style, key=looks.get("key"), symbol=looks.get("symbol", "")
        )

    def opener(
        self, label: Message | str, shown: Dialog, style: str = "", symbol: str = ""
    ) -> Node:
        return button(self.say(label), partial(self.show, shown), style, symbol=symbol)

    def closer(self, code: str = "panel.close", style: str = "primary") -> Node:
        return button(self.say(code), partial(self.show, None), style, key="close", focus=True)

    def cover_button(self, key: str) -> Node:
        turn = partial(setattr, self, "shows_work", not self.shows_work)
        label = self.say("desk.cover" if self.shows_work else "desk.uncover")
        return button(label, turn, key=key, symbol="eye")

    def confirm(
        self,
        label: Message | str,
        consequences: Sequence[Message | str],
        order: m.Command,
        closes: bool = False,
    ) -> None:
        """Send an order. If it has consequences that cannot be undone, say them and ask first."""
        send, say = partial(self.order, order, closes=closes), self.say
        if consequences:
            self.panel.confirm(say(label), " ".join(map(say, consequences)), say(label), send)
        else:
            send()

    def offer(self, offer: TeacherMove, order: m.Command, closes: bool = False) -> Node:
        """Make the button of a move that a game offers the teacher."""
        return self.confirm_button(
            offer.label, [offer.means] if offer.means else [], order, closes=closes
        )

    def confirm_button(
        self,
        label: Message | str,
        consequences: Sequence[Message | str],
        order: m.Command,
        style: str = "",
        closes: bool = False,
        **looks: Any,
    ) -> Node:
        action = partial(self.confirm, label, consequences, order, closes)
        return button(self.say(label), action, style, **looks)

    def hide_names(self, is_hidden: bool) -> None:
        """Have the room keep the switch. Names leave the wall even if the room cannot answer."""

        def reply(refusal: Message | None) -> None:
            if not refusal:
                self.projector.hides_at_once = False
            self.panel.notify(refusal)

        self.projector.hides_at_once = is_hidden
        self.link.ask(m.Switch("hides_names", is_hidden), reply)
