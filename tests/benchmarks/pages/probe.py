"""A server's extension that times its event loop from the inside, and what reads its notes."""

import asyncio
import os
import time
from pathlib import Path
from typing import NamedTuple

EXTENSION = f"--ServerApp.jpserver_extensions={__name__}=True"
VARIABLE = "ARDOISE_STALLS"  # It names the file for the notes.
TICK_SECONDS = 0.002


class Stall(NamedTuple):
    """How late a timer was, and the processor time that the server used meanwhile, in ms."""

    length: float = 0
    work: float = 0


def longest_stall(path, since):
    """Return the longest that has ended since a moment of `time.time`."""
    notes = (map(float, line.split()) for line in Path(path).read_text().split("\n")[:-1])
    return max((Stall(*rest) for end, *rest in notes if end >= since), default=Stall())


def _jupyter_server_extension_points():
    return [{"module": __name__}]


def _load_jupyter_server_extension(app):
    app.io_loop.add_callback(_watch)


async def _watch():
    with Path(os.environ[VARIABLE]).open("a", buffering=1) as notes:
        while True:
            start, worked = time.perf_counter(), time.process_time()
            await asyncio.sleep(TICK_SECONDS)
            if (late := time.perf_counter() - start - TICK_SECONDS) > TICK_SECONDS:
                notes.write(
                    f"{time.time()} {1000 * late} {1000 * (time.process_time() - worked)}\n"
                )
