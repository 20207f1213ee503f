"""A pupil's page with no notebook. It runs on the teacher's server, so it can only join."""

from msgspec.structs import replace

from kit.language import LANGUAGES, message
from kit.rooms.invitations import Invitation
from kit.rooms.network import Network
from kit.screens.rooms.pupil import Join
from kit.ui.nodes import Node, box, button, words
from kit.ui.panel import Memo


class Tablet(Join):
    """It is made for one room and one seat's secret, and takes no other."""

    def __init__(
        self, invitation: Invitation, secret: str, language: str, network: Network | None = None
    ) -> None:
        super().__init__(language=language, network=network)
        self._secret, self._follows_room = secret, True
        self.connect(invitation)

    def render(self) -> Node:
        return box("tablet", super().render())

    def memo(self) -> Memo:
        return replace(super().memo(), language="" if self._follows_room else self.say.language)

    def recall(self, memo: Memo) -> None:
        if memo.language in LANGUAGES:
            self._speak(memo.language)
            self.refresh()
        super().recall(memo)

    def _secret_for(self, invitation: Invitation) -> str:
        return self._secret

    def _memory(self) -> None:
        """Keep nothing more: the page's address is the invitation."""

    def _not_joined(self) -> Node:
        trouble = self.link and self.link.trouble
        if trouble and trouble.code == "room.other_tab":
            trouble = message("tablet.other_tab")
        again = button(self.say("tablet.again"), self._go, "primary", symbol="redo", focus=True)
        news = box("tidings", words(self.say(trouble or "tablet.waiting")), role="status")
        return box("middle entrance", news, self.link and self.link.is_over and again)
