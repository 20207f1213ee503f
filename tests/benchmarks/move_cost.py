"""Print the server's processor seconds for a move, in so many rooms, over so many seconds.

It is run with the `kit` and the `tests` of the released commit too, so it uses only what both have.
"""

import asyncio
import sys
from tempfile import TemporaryDirectory

import psutil

from tests.rooms.serving import Server
from tests.rooms.simulated import new_class, set_playing, stop_playing


async def cost(server, rooms, duration):
    classes = [await new_class(server, 36) for _ in range(rooms)]
    pupils = [pupil for _, group in classes for pupil in group]
    tasks, process = set_playing(pupils, 1), psutil.Process(server.process.pid)

    def counts():
        return sum(process.cpu_times()[:2]), sum(len(pupil.waits) for pupil in pupils)

    def loading():
        return sum(thread.user_time for thread in process.threads()[1:])

    loaded = None
    await asyncio.sleep(5)
    while loaded != (loaded := loading()):  # A thread warms the server up, once.
        await asyncio.sleep(2)
    before = counts()
    await asyncio.sleep(duration)
    seconds, moves = (last - first for first, last in zip(before, counts(), strict=True))
    await stop_playing(pupils, tasks)
    return seconds / moves


if __name__ == "__main__":
    with TemporaryDirectory() as home, Server(home) as server:
        print(asyncio.run(cost(server, *map(int, sys.argv[1:]))))
