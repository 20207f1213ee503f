"""A real Jupyter server with rooms, on loopback, and pupils and a teacher without a screen."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path

from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, Invitation
from kit.rooms.remote import DeskLink, PupilLink
from tests.browser.lab import PATIENCE, PROJECT, end, own_home, wait_for

EXTENSION = "--ServerApp.jpserver_extensions=kit.rooms.extension=True"
PAGES = "--ServerApp.jpserver_extensions=kit.server.teacher_pages=True"
SUMS = make_setup(game="crossed_sums")


class Server:
    """It can be killed, and comes back at the same address."""

    def __init__(self, home, base_url="/", args=()):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.home, self.url = Path(home), f"http://127.0.0.1:{self.port}{base_url}"
        self.key, self.token = secrets.token_hex(20), secrets.token_hex(20)
        self.env = own_home(self.home) | {DESK_VARIABLE: self.key, "JUPYTER_TOKEN": self.token}
        self.env["PYTHONPATH"] = os.pathsep.join([str(PROJECT), os.environ.get("PYTHONPATH", "")])
        self.env["JUPYTER_NO_CONFIG"] = "1"  # JupyterLab's own extensions would slow each start.
        self._args = [
            f"--port={self.port}",
            f"--ServerApp.base_url={base_url}",
            EXTENSION,
            PAGES,
            *args,
        ]
        self.log = self.home / "server.log"

    def start(self):
        self.home.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"]
        command += [f"--ServerApp.root_dir={self.home}", "--ServerApp.port_retries=0", *self._args]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)

    def kill(self):
        end(self.process)

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self):
        self.start()
        wait_for(self.is_up, "the server")
        return self

    def __exit__(self, *failure):
        self.kill()
        assert failure[0] or "Traceback" not in self.log.read_text(), self.log.read_text()


async def until(condition):
    """Return the first true value of `condition()`, while the links go on."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "Still waiting"
        await asyncio.sleep(0.005)
    return result


def answer(link, body):
    """Send a request. The future holds its refusal, or None."""
    future = asyncio.get_running_loop().create_future()
    link.ask(body, lambda refusal: future.cancelled() or future.set_result(refusal))
    return future


async def done(link, body):
    if refusal := await asyncio.wait_for(answer(link, body), PATIENCE):
        raise ArdoiseError(refusal)


def move(pupil, made):
    return m.Play(pupil.seat.snapshot.table, m.raw(made))


async def records(desk):
    future = asyncio.get_running_loop().create_future()
    desk.fetch(future.set_result, lambda refusal: future.set_exception(ArdoiseError(refusal)))
    return [saved.record() for saved in await future]


async def open_room(url, key, choices=SUMS):
    desk = DeskLink(url, key)
    await done(desk, m.Open(choices))
    return desk


async def seat(url, desk, name, kind=PupilLink):
    pupil = kind(Invitation(url, desk.room.key), secrets.token_hex(20))
    await done(pupil, m.Enter((name,)))
    return pupil


async def start(desk, pupils):
    await done(desk, m.Start())
    await until(lambda: all(pupil.place.doing == "game" for pupil in pupils))
