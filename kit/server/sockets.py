"""The base of Ardoise's websockets. It never waits for a client that is slow to read."""

import asyncio
from contextlib import suppress

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit.rooms import limits

_MOST_UNREAD = 200  # Messages that one who has stopped reading may leave waiting.


class Socket(WebSocketHandler, JupyterHandler):
    """A websocket that drops a stalled client. A subclass admits clients and reads messages."""

    _unread = 0

    @property
    def sockets(self) -> set["Socket"]:
        """This server's open sockets."""
        found: set[Socket] = self.settings.setdefault("ardoise_sockets", set())
        return found

    @property
    def is_behind(self) -> bool:
        stream = self.ws_connection and self.ws_connection.stream
        return bool(stream and stream.writing())

    def check_origin(self, origin: str = "") -> bool:
        """Trust the origins that Jupyter does, which knows of any proxy."""
        return JupyterHandler.check_origin(self, origin)

    def refuse_if_full(self) -> None:
        if len(self.sockets) >= limits.MAX_CONNECTIONS:
            raise HTTPError(503)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.sockets.add(self)

    def on_close(self) -> None:
        self.sockets.discard(self)

    def caught_up(self) -> None:
        """React once a delayed message has been written. A subclass sends what it held back."""

    def send(self, data: bytes, binary: bool) -> None:
        self._unread = self._unread + 1 if self.is_behind else 0
        with suppress(WebSocketClosedError):
            writing = self.write_message(data, binary)
            writing.add_done_callback(self._written if self.is_behind else _has_failed)
        if self._unread > _MOST_UNREAD:
            self.hang_up()

    def hang_up(self) -> None:
        self.close()
        asyncio.get_running_loop().call_soon(self.on_close)

    def _written(self, writing: "asyncio.Future[None]") -> None:
        if not _has_failed(writing):
            self.caught_up()


def _has_failed(writing: "asyncio.Future[None]") -> bool:
    """Tell whether a write met a closed socket. Unless it is asked, asyncio logs that."""
    return bool(writing.cancelled() or writing.exception())
