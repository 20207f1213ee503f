"""Connects a link to a room of another process, over a websocket that reconnects by itself."""

import asyncio
import random
import secrets
import time
from contextlib import suppress

import msgspec
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from kit.language import Message, message
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import own_server
from kit.rooms.link import Line, Link
from kit.rules.codec import decode, encode
from kit.tables.faults import reporting

_LONGEST_WAIT = 2.0
_LARGEST_MESSAGE = 500_000_000
_NETWORK_ERRORS = (
    OSError,
    HTTPClientError,
    WebSocketError,
    StreamClosedError,
    ValueError,
    TimeoutError,
)


class Network:
    """Connects links by websocket. The server's own pages use a subclass that calls directly."""

    def connect(self, link: Link) -> Line:
        return SocketLine(link)

    def request_id(self) -> str:
        """Return an id for a request. A room carries out only the first request with each id."""
        return secrets.token_hex(8)


class SocketLine:
    """A websocket, which is opened again after each cut."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._socket: WebSocketClientConnection | None = None
        self._last_heard = 0.0
        self._task = asyncio.get_running_loop().create_task(self._stay_connected())

    def write(self, data: bytes) -> None:
        with suppress(*_NETWORK_ERRORS):  # The reader notices the cut, and reconnects.
            if self._socket:
                written = self._socket.write_message(data, binary=True)
                written.add_done_callback(lambda done: done.cancelled() or done.exception())

    def close(self) -> None:
        self._task.cancel()

    async def _stay_connected(self) -> None:
        link, wait = self._link, 0.1
        while not link.is_over:
            reason = await self._run_connection()
            wait = 0.1 if link.is_up else min(2 * wait, _LONGEST_WAIT)
            link.on_disconnect(reason)
            if not link.is_over:
                await asyncio.sleep(wait * random.uniform(0.5, 1))  # Not a whole class at once.

    async def _run_connection(self) -> Message | None:
        """Run one connection until it ends, and return the room's reason if it gave one."""
        link = self._link
        try:
            self._socket = await websocket_connect(
                self._request(), max_message_size=_LARGEST_MESSAGE
            )
        except _NETWORK_ERRORS:
            return None
        self._last_heard = time.monotonic()
        heartbeat = asyncio.create_task(self._heartbeat())
        try:
            if self._socket.protocol:
                self._socket.protocol.set_nodelay(True)
            self.write(link.hello())
            while (data := await self._socket.read_message()) is not None:
                self._last_heard = time.monotonic()
                received = decode(data, link.update_type | m.Answer | m.Ping | m.Goodbye)
                if isinstance(received, m.Goodbye):
                    return received.reason
                reporting(link.hear)(received)
        except msgspec.DecodeError:
            return message("room.not_understood")
        except _NETWORK_ERRORS:
            pass
        finally:
            heartbeat.cancel()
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

    async def _heartbeat(self) -> None:
        """Send pings, and close the socket after a silence: Wi-Fi that drops closes none."""
        while time.monotonic() - self._last_heard < limits.SILENT_SECONDS / 2:
            await asyncio.sleep(limits.HEARTBEAT_SECONDS / 2)
            if self._link.is_up:
                self.write(encode(m.Ping()))
        if self._socket and self._socket.protocol and self._socket.protocol.stream:
            self._socket.protocol.stream.close()
