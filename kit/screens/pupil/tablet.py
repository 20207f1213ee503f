"""A pupil's page with no notebook. It runs on the teacher's server, so it can only join."""

from msgspec.structs import replace

from kit.language import LANGUAGES
from kit.rooms.invitations import Invitation
from kit.rooms.network import Network
from kit.screens.pupil.join import Join
from kit.ui.nodes import Node, box, words
from kit.ui.panel import Memo


class Tablet(Join):
    """A pupil's panel on a plain web page, tied to one room and one seat's secret."""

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
            self._set_language(memo.language)
            self.refresh()
        super().recall(memo)

    def _secret_for(self, invitation: Invitation) -> str:
        return self._secret

    def _memory(self) -> None:
        """Store nothing: the page's address is the invitation."""

    def _not_joined(self) -> Node:
        """Show a waiting message. If the room cannot be joined, the server says why."""
        return box("middle", words(self.say("tablet.waiting")))
