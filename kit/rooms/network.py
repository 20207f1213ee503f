"""How a link reaches a room from another process: over a websocket that mends itself."""

from __future__ import annotations

import asyncio
import random
import secrets
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import msgspec
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from kit.language import Message, message
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import own_server
from kit.rules.codec import decode, encode
from kit.tables.faults import reporting

if TYPE_CHECKING:
    from kit.rooms.link import Link

_LONGEST_WAIT = 2.0
_LARGEST_NEWS = 500_000_000
_CUTS = (OSError, HTTPClientError, WebSocketError, StreamClosedError, ValueError, TimeoutError)


class Line(Protocol):
    """What carries a link's messages. It calls the link's `hello`, `hear` and `went_down`."""

    def write(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Network:
    """A kernel's way to rooms. A page of the server has a shorter one."""

    def connect(self, link: Link) -> Line:
        return SocketLine(link)

    def request_id(self) -> str:
        """Name a request. A room carries out only the first that has the name."""
        return secrets.token_hex(8)


class SocketLine:
    """A websocket, which is opened again after each cut."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._socket: WebSocketClientConnection | None = None
        self._heard = 0.0
        self._task = asyncio.get_running_loop().create_task(self._keep_up())

    def write(self, data: bytes) -> None:
        with suppress(*_CUTS):  # The reader learns of the cut, and mends it.
            if self._socket:
                written = self._socket.write_message(data, binary=True)
                written.add_done_callback(lambda done: done.cancelled() or done.exception())

    def close(self) -> None:
        self._task.cancel()

    async def _keep_up(self) -> None:
        link, wait = self._link, 0.1
        while not link.is_over:
            reason = await self._converse()
            wait = 0.1 if link.is_up else min(2 * wait, _LONGEST_WAIT)
            link.went_down(reason)
            if not link.is_over:
                await asyncio.sleep(wait * random.uniform(0.5, 1))  # Not a whole class at once.

    async def _converse(self) -> Message | None:
        """Hold one connection for as long as it lasts, and return the room's reason to end it."""
        link = self._link
        try:
            self._socket = await websocket_connect(self._request(), max_message_size=_LARGEST_NEWS)
        except _CUTS:
            return None
        self._heard = time.monotonic()
        beating = asyncio.create_task(self._beat())
        try:
            if self._socket.protocol:
                self._socket.protocol.set_nodelay(True)
            self.write(link.hello())
            while (data := await self._socket.read_message()) is not None:
                self._heard = time.monotonic()
                said = decode(data, link.news | m.Answer | m.Ping | m.Goodbye)
                if isinstance(said, m.Goodbye):
                    return said.reason
                reporting(link.hear)(said)
        except msgspec.DecodeError:
            return message("room.not_understood")
        except _CUTS:
            pass
        finally:
            beating.cancel()
            self._socket.close()
        return None

    def _request(self) -> HTTPRequest:
        link = self._link
        return HTTPRequest(
            link.invitation.socket(link.route),
            headers={m.DESK_HEADER: link.key} if link.key else {},
            connect_timeout=limits.HEARTBEAT_SECONDS,
            request_timeout=2 * limits.HEARTBEAT_SECONDS,
            # Our own server's certificate is for its public name, not for this computer's.
            validate_cert=link.invitation.server != own_server(),
        )

    async def _beat(self) -> None:
        """Wi-Fi that drops closes no socket, so silence is the only sign of it."""
        while time.monotonic() - self._heard < limits.SILENT_SECONDS / 2:
            await asyncio.sleep(limits.HEARTBEAT_SECONDS / 2)
            if self._link.is_up:
                self.write(encode(m.Ping()))
        if self._socket and self._socket.protocol and self._socket.protocol.stream:
            self._socket.protocol.stream.close()
