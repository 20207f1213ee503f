"""Time, chance, the worker and the network, all in one process, so that a seed repeats a walk."""

import asyncio
import random
import secrets
import time
from concurrent.futures import Future
from functools import cache

from msgspec.structs import replace

from kit.files.folders import data_folder
from kit.games import decks
from kit.rooms import network
from kit.rooms.desk_connection import DeskConnection
from kit.rooms.invitations import DESK_VARIABLE, SERVER_VARIABLE
from kit.rooms.pupil_connection import PupilConnection
from kit.rooms.school import School
from kit.rules.codec import encode
from kit.screens.mat.mat import Mat
from kit.tables.table import Table
from kit.tables.worker import BULK, LOADER, PAPERWORK, REMARKS, Worker

SECRET = "qz"  # Every word of the decks stands between two of these, so no other text is like it.
_read_deck, _render_mat, _seed = decks._read_deck, Mat.render, random.Random.seed


@cache
def _marked_deck(language):
    return tuple(replace(w, text=f"{SECRET}{w.text}{SECRET}") for w in _read_deck(language))


def _run_now(_, job):
    future = Future()
    try:
        future.set_result(job())
    except Exception as error:
        future.set_exception(error)
    return future


class World:
    """`patch` is a `MonkeyPatch`. The server is a `School` that is reached through queues."""

    def __init__(self, seed, folder, patch):
        self.now, self.sockets, self.mats = 1000.0, [], {}
        chance = random.Random(f"world {seed}")

        def reseed(generator, given=None, version=2):
            _seed(generator, chance.getrandbits(64) if given is None else given, version)

        def render_mat(mat, view, *others, **named):
            made = _render_mat(mat, view, *others, **named)
            advice = named.get("advice") or next(iter(others[1:]), None)
            self.mats[mat.panel, mat.name] = mat, advice
            return made

        patch.setenv("ARDOISE_DATA", str(folder))
        patch.setenv(SERVER_VARIABLE, "http://127.0.0.1:8888/")
        patch.setenv(DESK_VARIABLE, "k" * 40)
        patch.setattr(random.Random, "seed", reseed)
        patch.setattr(secrets, "token_bytes", chance.randbytes)
        patch.setattr(secrets, "choice", chance.choice)
        patch.setattr(secrets, "randbits", chance.getrandbits)
        patch.setattr(secrets, "randbelow", chance.randrange)
        patch.setattr(network, "random", chance)
        patch.setattr(time, "monotonic", lambda: self.now)
        patch.setitem(Table.__init__.__kwdefaults__, "source", lambda: self.now)
        patch.setattr(Worker, "submit", _run_now)
        for worker in (LOADER, BULK, PAPERWORK, REMARKS):  # As on a server.
            patch.setattr(worker, "is_on", True)
        patch.setattr(network, "websocket_connect", self._connect)
        patch.setattr(decks, "_read_deck", _marked_deck)
        patch.setattr(Mat, "render", render_mat)
        self.school = self._new_school()

    async def wait(self, seconds=0.0):
        """Let that much time pass, and every message arrive."""
        for _ in range(3):
            self.now += seconds / 3
            for _ in range(20):
                await asyncio.sleep(0)
        if self.school.rooms:
            self.school.sweep()

    def restart_server(self):
        self.stop_server()
        self.school = self._new_school()

    def stop_server(self):
        for socket in list(self.sockets):
            socket.close()
        for room in self.school.rooms.values():
            room.close()
        if self.school.path.exists():
            self.school.store.close()

    def _new_school(self):
        return School(data_folder() / "rooms" / "rooms.sqlite", lambda: self.now)

    async def _connect(self, request, **_):
        return Socket(self, DeskConnection if request.url.endswith("desk") else PupilConnection)


class Socket:
    """Both ends of a connection. A message takes a turn of the event loop to cross."""

    protocol, is_behind = None, False

    def __init__(self, world, peer_type):
        self._world, self._inbox = world, asyncio.Queue()
        self._peer = peer_type(world.school, self, "127.0.0.1")
        world.sockets.append(self)

    def write_message(self, data, binary):
        asyncio.get_running_loop().call_soon(self._peer.hear, data)
        return Future()

    async def read_message(self):
        return await self._inbox.get()

    def say(self, said):
        self._inbox.put_nowait(encode(said))

    def hang_up(self):
        self._inbox.put_nowait(None)

    def close(self):
        if self in self._world.sockets:
            self._world.sockets.remove(self)
            self._peer.leave()
            self.hang_up()
