"""The state that all parts of the desk share."""

from collections.abc import Callable, Sequence
from functools import partial

from kit.games.setup import Setup
from kit.language import Message, Translator
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.rooms.views import RoomView
from kit.screens.description import TeacherMove
from kit.screens.desk.class_display import ClassDisplay
from kit.screens.desk.known_class import usual_list
from kit.screens.desk.projector import Projector
from kit.ui.nodes import Child, Node, button
from kit.ui.panel import Panel

# Renders a dialog for the room as it now is, or nothing if its table or pupil has gone.
Dialog = Callable[[RoomView], Child]
Text = Message | str  # A message, or the code of one that has no values.
Then = Callable[[], object] | None  # What follows a command that succeeds.


class Console:
    """Holds the desk's link to the room and its open dialog, and makes its common buttons.

    A laptop is often mirrored on the wall, so pupils' work and difficulties start hidden.
    """

    def __init__(self, panel: Panel, link: DeskLink) -> None:
        self.panel, self.link = panel, link
        self.projector = Projector(link)
        self.display = ClassDisplay(panel, link)
        self.shows_work = False
        self.dialog: Dialog | None = None
        self.dialogs_opened = 0
        self.dismissed: set[str] = set()  # The warnings that the teacher has closed.

    @property
    def say(self) -> Translator:
        return self.panel.say

    def shows_scores(self, room: RoomView) -> bool:
        """Tell whether scores are on show. The ranking is of games: it never covers a task."""
        return self.shows_work or (room.shows_ranking and not room.task)

    def send(self, command: m.Command, closes: bool = False, then: Then = None) -> None:
        """Send a command to the room. Once it succeeds, close the dialog if it `closes`."""
        opened = self.dialogs_opened

        def reply(refusal: Message | None) -> None:
            if refusal:
                self.panel.notify(refusal)
                return
            if closes and opened == self.dialogs_opened:
                self.show(None)
            if then:
                with self.panel.acting():
                    then()
            self.panel.refresh()

        self.link.ask(command, reply)

    def open_room(self, setup: Setup) -> None:
        """Open a new room, with the class list that was used last."""

        def give_list() -> None:
            if command := usual_list():
                self.send(command)

        self.send(m.Open(setup), closes=True, then=give_list)

    def show(self, shown: Dialog | None) -> None:
        self.dialog, self.dialogs_opened = shown, self.dialogs_opened + 1

    def command_button(
        self, code: str, command: m.Command | None, style: str = "", key: str = "", symbol: str = ""
    ) -> Node:
        action = partial(self.send, command) if command else None
        return button(self.say(code), action, style, key=key or None, symbol=symbol)

    def dialog_button(self, code: str, shown: Dialog, style: str = "", symbol: str = "") -> Node:
        return button(self.say(code), partial(self.show, shown), style, symbol=symbol)

    def close_button(self, code: str = "panel.close", style: str = "primary") -> Node:
        return button(self.say(code), partial(self.show, None), style, key="close", focus=True)

    def cover_button(self, key: str) -> Node:
        turn = partial(setattr, self, "shows_work", not self.shows_work)
        label = self.say("desk.cover" if self.shows_work else "desk.uncover")
        return button(label, turn, key=key, symbol="eye")

    def confirm(
        self,
        label: Text,
        consequences: Sequence[Text],
        command: m.Command,
        closes: bool = False,
        then: Then = None,
    ) -> None:
        """Send a command. If it has consequences, list them and ask first."""
        send, say = partial(self.send, command, closes, then), self.say
        if consequences:
            self.panel.confirm(say(label), " ".join(map(say, consequences)), say(label), send)
        else:
            send()

    def move_button(self, offer: TeacherMove, command: m.Command, closes: bool = False) -> Node:
        """Make the button of a move that a game offers the teacher."""
        means = [offer.means] if offer.means else []
        return self.confirm_button(offer.label, means, command, closes=closes)

    def confirm_button(
        self,
        label: Text,
        consequences: Sequence[Text],
        command: m.Command,
        style: str = "",
        closes: bool = False,
        key: str | None = None,
        symbol: str = "",
    ) -> Node:
        action = partial(self.confirm, label, consequences, command, closes)
        return button(self.say(label), action, style, key=key, symbol=symbol)

    def hide_names(self, is_hidden: bool) -> None:
        """Hide or show names on the projector. They are hidden even if the room cannot answer."""

        def reply(refusal: Message | None) -> None:
            if not refusal:
                self.projector.hides_at_once = False
            self.panel.notify(refusal)

        self.projector.hides_at_once = is_hidden
        self.link.ask(m.Switch("hides_names", is_hidden), reply)
