"""A server that notes its event loop's stalls, and the figure for each step of a benchmark."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure
from tests.benchmarks.pages import probe
from tests.benchmarks.released import current
from tests.rooms.serving import Server

CLASS, TARGET = 40, 50


@contextmanager
def probed_server():
    """Give a server that is not yet started, and the file for its notes."""
    current()
    with TemporaryDirectory() as home:
        server, notes = Server(home, args=[probe.EXTENSION]), Path(home, "stalls.txt")
        server.env[probe.VARIABLE] = str(notes)
        yield server, notes


@asynccontextmanager
async def timed(figures, notes, what):
    since = time.time()
    yield
    await asyncio.sleep(0.5)  # For what the step has left to do, such as drawing the desk.
    stall = probe.longest_stall(notes, since)
    work = f"{stall.work:.0f} ms of processor in it"
    met = stall.length <= TARGET
    figures.append(Figure(what, f"{stall.length:.0f} ms", work, f"{TARGET} ms", met))
