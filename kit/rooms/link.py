"""A screen's link to a room. It sends again whatever was not answered when its line was cut."""

from collections.abc import Callable
from typing import Any, ClassVar

from kit.language import Message, message
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import Invitation
from kit.rooms.network import Network
from kit.rules.codec import encode
from kit.tables.faults import reporting
from kit.tables.seats import Reply

# Troubles that pass by themselves, so that it is worth trying again.
PASSING = (
    "room.slow_down", "room.crowded", "room.unavailable", "room.held_elsewhere", "room.empty_store",
)  # fmt: skip


class Link:
    """`trouble` says why the line is down. Once it `is_over`, it is not tried again."""

    route: ClassVar[str]
    news: ClassVar[Any]

    def __init__(
        self,
        invitation: Invitation,
        secret: str = "",
        key: str = "",
        network: Network | None = None,
    ) -> None:
        self.invitation, self.key = invitation, key
        self.watchers: list[Callable[[], None]] = []
        self.trouble: Message | None = None
        self.is_up = self.is_over = self._was_up = False
        self.unanswered: dict[str, tuple[bytes, Reply]] = {}
        self._secret, self._network = secret, network or Network()
        self.line = self._network.connect(self)

    def ask(self, body: m.RoomMessage, reply: Reply) -> str:
        """Send a request, now or once the line is mended, and return its id."""
        id_ = self._network.request_id()
        data = encode(m.Request(id_, m.raw(body)))
        if self.is_over:
            reply(self.trouble or message("room.ended"))
        elif len(data) > (limits.MAX_ORDER if self.key else limits.MAX_MESSAGE):
            reply(message("room.too_large"))
        elif len(self.unanswered) >= limits.MAX_UNANSWERED:
            reply(message("room.too_fast" if self.is_up else "room.reconnecting"))
        else:
            self.unanswered[id_] = data, reply
            if self.is_up:
                self.line.write(data)
        return id_

    def close(self) -> None:
        self.is_over, self.is_up = True, False
        self.line.close()

    def take(self, news: Any) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        for watcher in list(self.watchers):
            reporting(watcher)()

    def hello(self) -> bytes:
        """Return what a line says first."""
        return encode(m.Hello(m.RELEASE, self.invitation.code, self._secret))

    def hear(self, said: m.RoomMessage) -> None:
        """Take a message that has come down the line."""
        if not self.is_up:
            self.is_up, self._was_up, self.trouble = True, True, None
            for data, _ in self.unanswered.values():
                self.line.write(data)
        if isinstance(said, m.Answer):
            if said.id in self.unanswered:
                self.unanswered.pop(said.id)[1](said.refusal)
        elif not isinstance(said, m.Ping):
            self.take(said)
            self.changed()

    def went_down(self, reason: Message | None = None) -> None:
        """Hear that the line has been cut, or that the room has hung up for a reason."""
        self.is_up, self.is_over = False, reason is not None and reason.code not in PASSING
        self.trouble = reason or message(
            "room.reconnecting" if self._was_up else "room.unreachable"
        )
        self.changed()
        for id_ in list(self.unanswered) if self.is_over else ():
            reporting(self.unanswered.pop(id_)[1])(self.trouble)
