"""A TCP relay on loopback that stands for a school's Wi-Fi, and can be cut in several ways.

with Relay(server.url) as wifi:
    page.goto(wifi.address_of(link))
    wifi.stall()  # Or close(), reset(), stall(up=False), stall(down=False), strand().
    wifi.mend()
"""

import asyncio
import socket
import struct
import sys
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)  # Closing then resets.


class Relay:
    """Carries connections to the port of a loopback `url`. "Up" is towards that server.

    It has a thread of its own, and a cut has taken effect when its method returns.
    `carried` counts the bytes of each direction.
    """

    def __init__(self, url):
        self._target = urlsplit(url).port
        self.carried = {"up": 0, "down": 0}
        self._links = set()
        self._stalled = set()  # Directions.
        self._refuse = None  # What ends a new connection, during a cut.

    def __enter__(self):
        started = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        self.port = started.result(timeout=60)
        return self

    def __exit__(self, *_):
        self.reset()
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def address_of(self, url):
        """Return the address that reaches a server's `url` through the relay."""
        return urlsplit(url)._replace(netloc=f"{LOOPBACK}:{self.port}").geturl()

    def close(self):
        """End every connection in good order, and each new one until `mend`."""
        self._change(self._stalled, _Link.close)

    def reset(self):
        """Reset every connection, and each new one until `mend`."""
        self._change(self._stalled, _Link.reset)

    def stall(self, *, up=True, down=True):
        """Hold what is sent, with no sign to either end, until `mend` delivers it."""
        self._change({name for name, holds in (("up", up), ("down", down)) if holds}, None)

    def strand(self):
        """Stall for good the connections that are open, as a change of access point does."""
        self._do(lambda link: link.strand())

    def mend(self):
        self._change(set(), None)

    def _change(self, stalled, end):
        self._stalled, self._refuse = stalled, end
        self._do(end or (lambda link: link.hold(stalled)))

    def _do(self, action):
        async def for_each_link():
            for link in list(self._links):
                action(link)

        asyncio.run_coroutine_threadsafe(for_each_link(), self._loop).result()

    async def _serve(self, started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._accept, LOOPBACK, 0, backlog=512)
        started.set_result(server.sockets[0].getsockname()[1])
        await self._stopping.wait()
        server.close()

    async def _accept(self, reader, writer):
        link = _Link(writer, self.carried)
        if self._refuse:
            self._refuse(link)
            return
        link.hold(self._stalled)
        self._links.add(link)
        try:
            with suppress(OSError, asyncio.CancelledError):
                await link.carry(reader, self._target)
        finally:
            self._links.discard(link)
            link.close()


class _Link:
    """One connection: the client's side, and then the server's."""

    def __init__(self, client, carried):
        self._writers, self._carried = [client], carried
        self._task = asyncio.current_task()
        self._flows = {"up": asyncio.Event(), "down": asyncio.Event()}
        self._is_stranded = False

    async def carry(self, from_client, port):
        from_server, server = await asyncio.open_connection(LOOPBACK, port)
        self._writers.append(server)
        await asyncio.gather(
            self._pump("up", from_client, server), self._pump("down", from_server, self._writers[0])
        )

    async def _pump(self, direction, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                await self._flows[direction].wait()
                self._carried[direction] += len(data)
                writer.write(data)
                await writer.drain()
        await self._flows[direction].wait()  # A stall also holds back the news of an end.
        writer.close()

    def hold(self, directions):
        for direction, flow in self._flows.items():
            if self._is_stranded or direction in directions:
                flow.clear()
            else:
                flow.set()

    def strand(self):
        self._is_stranded = True
        self.hold(())

    def close(self):
        for writer in self._writers:
            writer.close()
        self._stop()

    def reset(self):
        for writer in self._writers:
            with suppress(OSError):
                end = writer.get_extra_info("socket")
                end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
            writer.transport.abort()
        self._stop()

    def _stop(self):
        if self._task is not asyncio.current_task():
            self._task.cancel()
