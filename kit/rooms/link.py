"""A kernel's line to a room. It mends itself, and sends again whatever was not answered."""

import asyncio
import random
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

import msgspec
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from kit.language import Message, message
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import Invitation, own_server
from kit.rules.codec import decode, encode
from kit.tables.faults import reporting
from kit.tables.seats import Reply

_LONGEST_WAIT = 2.0
_LARGEST_NEWS = 500_000_000
_CUTS = (OSError, HTTPClientError, WebSocketError, StreamClosedError, ValueError, TimeoutError)
_PASSING = (
    "room.slow_down", "room.crowded", "room.unavailable", "room.held_elsewhere", "room.empty_store",
)  # fmt: skip


class Link:
    """`trouble` says why the line is down. Once it `is_over`, it is not tried again."""

    route: ClassVar[str]
    news: ClassVar[Any]

    def __init__(self, invitation: Invitation, secret: str = "", key: str = "") -> None:
        self.invitation = invitation
        self.watchers: list[Callable[[], None]] = []
        self.trouble: Message | None = None
        self.is_up = self.is_over = self._was_up = False
        self._secret, self._headers = secret, {m.DESK_HEADER: key} if key else {}
        self._unanswered: dict[str, tuple[bytes, Reply]] = {}
        self._socket: WebSocketClientConnection | None = None
        self._heard = 0.0
        self._task = asyncio.get_running_loop().create_task(self._keep_up())

    def ask(self, body: m.Said, reply: Reply) -> str:
        """Send a request, now or once the line is mended, and return its id."""
        id_ = secrets.token_hex(8)
        data = encode(m.Request(id_, m.raw(body)))
        if self.is_over:
            reply(self.trouble or message("room.ended"))
        elif len(data) > (limits.MAX_ORDER if self._headers else limits.MAX_MESSAGE):
            reply(message("room.too_large"))
        elif len(self._unanswered) >= limits.MAX_UNANSWERED:
            reply(message("room.too_fast" if self.is_up else "room.reconnecting"))
        else:
            self._unanswered[id_] = data, reply
            if self.is_up:
                self._write(data)
        return id_

    def close(self) -> None:
        self.is_over, self.is_up = True, False
        self._task.cancel()

    def take(self, news: Any) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        for watcher in list(self.watchers):
            reporting(watcher)()

    async def _keep_up(self) -> None:
        wait = 0.1
        while not self.is_over:
            trouble = await self._converse()
            wait = 0.1 if self.is_up else min(2 * wait, _LONGEST_WAIT)
            self.is_up, self.trouble = False, trouble
            self.changed()
            if not self.is_over:
                await asyncio.sleep(wait * random.uniform(0.5, 1))  # Not a whole class at once.
        for id_ in list(self._unanswered):
            reporting(self._unanswered.pop(id_)[1])(self.trouble)

    async def _converse(self) -> Message:
        """Hold one connection for as long as it lasts, and return why it ended."""
        try:
            self._socket = await websocket_connect(self._request(), max_message_size=_LARGEST_NEWS)
        except _CUTS:
            return self._cut()
        self._heard = time.monotonic()
        beating = asyncio.create_task(self._beat())
        try:
            if self._socket.protocol:
                self._socket.protocol.set_nodelay(True)
            self._write(encode(m.Hello(m.RELEASE, self.invitation.code, self._secret)))
            while (data := await self._socket.read_message()) is not None:
                self._heard = time.monotonic()
                said = decode(data, self.news | m.Answer | m.Ping | m.Goodbye)
                if isinstance(said, m.Goodbye):
                    self.is_over = said.reason.code not in _PASSING
                    return said.reason
                reporting(self._hear)(said)
        except msgspec.DecodeError:
            self.is_over = True
            return message("room.not_understood")
        except _CUTS:
            pass
        finally:
            beating.cancel()
            self._socket.close()
        return self._cut()

    def _request(self) -> HTTPRequest:
        return HTTPRequest(
            self.invitation.socket(self.route),
            headers=self._headers,
            connect_timeout=limits.HEARTBEAT_SECONDS,
            request_timeout=2 * limits.HEARTBEAT_SECONDS,
            # Our own server's certificate is for its public name, not for this computer's.
            validate_cert=self.invitation.server != own_server(),
        )

    def _cut(self) -> Message:
        return message("room.reconnecting" if self._was_up else "room.unreachable")

    def _hear(self, said: m.Said) -> None:
        if not self.is_up:
            self.is_up, self._was_up, self.trouble = True, True, None
            for data, _ in self._unanswered.values():
                self._write(data)
        if isinstance(said, m.Answer):
            if said.id in self._unanswered:
                self._unanswered.pop(said.id)[1](said.refusal)
        elif not isinstance(said, m.Ping):
            self.take(said)
            self.changed()

    async def _beat(self) -> None:
        """Wi-Fi that drops closes no socket, so silence is the only sign of it."""
        while time.monotonic() - self._heard < limits.SILENT_SECONDS / 2:
            await asyncio.sleep(limits.HEARTBEAT_SECONDS / 2)
            if self.is_up:
                self._write(encode(m.Ping()))
        if self._socket and self._socket.protocol and self._socket.protocol.stream:
            self._socket.protocol.stream.close()

    def _write(self, data: bytes) -> None:
        with suppress(*_CUTS):  # The reader learns of the cut, and mends it.
            if self._socket:
                written = self._socket.write_message(data, binary=True)
                written.add_done_callback(lambda done: done.cancelled() or done.exception())
