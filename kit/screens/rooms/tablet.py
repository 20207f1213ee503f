"""A pupil's page with no notebook. Its kernel runs as the teacher, so it can only join."""

from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kit.language import ArdoiseError, Voice, message
from kit.rooms.invitations import CODE_PATTERN, own_server, read_invitation
from kit.screens.rooms.pupil import Join
from kit.ui.nodes import Node, box, button, words


class _Room(Struct):
    """What the page was opened for. A code, never an address."""

    code: Annotated[str, Meta(pattern=rf"\A{CODE_PATTERN}\Z")]
    language: Annotated[str, Meta(max_length=10)]


class Tablet(Join):
    """It is made before anyone asks for it, so it learns its room from the page."""

    def __init__(self) -> None:
        super().__init__(only=own_server())
        self._follows_room = True

    def render(self) -> Node:
        room = box("unseen", key="room", room=True)
        room.measure = self._go_to
        return box("tablet", room, super().render())

    def _go_to(self, value: object) -> None:
        """Hear that the page has loaded: for the first time, again, or for another room."""
        with suppress(msgspec.ValidationError, ArdoiseError):
            room = msgspec.convert(value, _Room)
            invitation = read_invitation(room.code, own_server())
            if not self.link or self.link.is_over or self.link.invitation != invitation:
                self.say = Voice(room.language) if self._follows_room else self.say
                self.connect(invitation)

    def _not_joined(self) -> Node:
        trouble = self.link and self.link.trouble
        if trouble and trouble.code == "room.other_tab":
            trouble = message("tablet.other_tab")
        again = button(self.say("tablet.again"), self._go, "primary", symbol="redo", focus=True)
        news = box("tidings", words(self.say(trouble or "tablet.waiting")), role="status")
        is_over = self.link.is_over if self.link else bool(self._invitation and self._secret)
        return box("middle entrance", news, is_over and again)
