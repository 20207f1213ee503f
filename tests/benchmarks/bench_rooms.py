"""Rooms under load, on a real Jupyter server on loopback. All the pupils share one process.

The processor time for a move is all that the server uses, over the moves made: the median of three
runs, in turn with the released commit.
"""

import asyncio
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from tornado.websocket import websocket_connect

from kit.rooms import messages as m
from kit.rooms.pupil_requests import handle_request
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rooms.stored_games import read_room
from kit.rooms.teacher_commands import handle_command
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.released import current, released
from tests.browser.lab import end
from tests.rooms.classroom import at_once
from tests.rooms.serving import SUMS, Server
from tests.rooms.simulated import new_class, next_move, set_playing, stop_playing

LESSON = 3600  # Moves: a hundred for each of 36 pupils.
ECHO = """
import asyncio, tornado.httpserver, tornado.netutil, tornado.web, tornado.websocket
class Echo(tornado.websocket.WebSocketHandler):
    def open(self): self.set_nodelay(True)
    def on_message(self, data): self.write_message(data, binary=True)
async def main():
    sockets = tornado.netutil.bind_sockets(0, "127.0.0.1")
    tornado.httpserver.HTTPServer(tornado.web.Application([("/", Echo)])).add_sockets(sockets)
    print(sockets[0].getsockname()[1], flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""


async def echo(port, clients, duration):
    """Bounce a message of a view's size from each client, once a second."""
    waits = []

    async def client(offset):
        socket = await websocket_connect(f"ws://127.0.0.1:{port}/")
        socket.protocol.set_nodelay(True)
        await asyncio.sleep(1 + offset)
        for _ in range(duration):
            sent = time.perf_counter()
            socket.write_message(b"x" * 1500, binary=True)
            await socket.read_message()
            waits.append(time.perf_counter() - sent)
            await asyncio.sleep(1)
        socket.close()

    await asyncio.gather(*(client(n / clients) for n in range(clients)))
    return waits


async def load(server, rooms, duration):
    """Return each move's wait, the server's megabytes at each third, and its share of a core."""
    classes = [await new_class(server, 36) for _ in range(rooms)]
    pupils = [pupil for _, group in classes for pupil in group]
    tasks, process = set_playing(pupils, 1), psutil.Process(server.process.pid)
    await asyncio.sleep(3)
    for pupil in pupils:
        pupil.waits.clear()
    process.cpu_percent()
    memory = []
    for _ in range(3):
        await asyncio.sleep(duration / 3)
        memory.append(process.memory_info().rss / 1e6)
    busy = process.cpu_percent()
    await stop_playing(pupils, tasks)
    return [wait for pupil in pupils for wait in pupil.waits], memory, busy


def under_load(rooms, duration, target):
    with subprocess.Popen([sys.executable, "-c", ECHO], stdout=subprocess.PIPE) as bare:
        try:
            echoes = asyncio.run(echo(int(bare.stdout.readline()), 36 * rooms, 4))
        finally:
            end(bare)
    with TemporaryDirectory() as home, Server(home) as server:
        waits, memory, busy = asyncio.run(load(server, rooms, duration))
    slow = 1000 * percentile(waits, 0.95)
    yield Figure(
        f"{36 * rooms} pupils, a move a second each, each desk open: move to view, 95th percentile",
        f"{slow:.1f} ms over {len(waits)} moves; the server takes {busy:.0f}% of a core",
        f"bare websocket echo: {1000 * percentile(echoes, 0.95):.1f} ms",
        f"{target} ms",
        slow <= target,
    )
    if rooms > 1:
        yield Figure(
            f"The server's memory after each {duration // 3} s of that",
            ", ".join(f"{each:.0f}" for each in memory) + " MB",
            target="flat (within 5%)",
            met=memory[-1] <= 1.05 * memory[0],
        )


def cost_of_a_move():
    def cost(checkout):
        with checkout.start(Path(__file__).with_name("move_cost.py"), 10, 10) as script:
            return float(script.stdout.readline())

    before, after = in_turn(cost, [released(), current()], 3)
    yield Figure(
        "The server's processor time for a move, with 360 pupils and their desks",
        f"{1000 * after:.2f} ms ({after / before:.2f}×)",
        f"the released commit: {1000 * before:.2f} ms",
        "0.5× at most",
        after <= before / 2,
    )


def play(room, moves, random):
    """Make so many moves round the class, and return the processor's time for each."""
    started, members = time.process_time(), list(room.plan.members.values())
    for number in range(moves):
        member = members[number % len(members)]
        live = room.tables[member.table]
        made = next_move(live.table.snapshot(member.seat), random)
        live.table.play(member.seat, made, f"{random.getrandbits(64):x}")
    return (time.process_time() - started) / moves


def reopening(room):
    started = time.process_time()
    Room(room.plan, room.store, read_room(room.plan, room.store))
    return time.process_time() - started


def room_after(school, moves, random):
    room = school.open(SUMS)
    for number in range(36):
        at_once(handle_request(room, str(number), m.Enter((f"P{number}",)), ""))
    at_once(handle_command(room, m.Start(), "start"))
    play(room, moves, random)
    return room


def in_turn(measure, things, times=9):
    """Measure each thing in turn, since a machine's speed drifts. Give the medians."""
    rounds = ([measure(each) for each in things] for _ in range(times))
    return map(median, zip(*rounds, strict=True))


def long_room():
    """One game that lasts all along is the worst case: a finished one is not read again."""
    with TemporaryDirectory() as home:
        school, random = School(Path(home, "rooms.sqlite")), Random(0)
        rooms = [room_after(school, moves, random) for moves in (LESSON, 10 * LESSON)]
        short, long = in_turn(reopening, rooms)
        early, late = in_turn(lambda room: play(room, 180, random), rooms)
        school.store.close()
    yield Figure(
        f"Reopening a room of {10 * LESSON} moves (processor time)",
        f"{long:.2f} s: {long / short:.1f} times",
        f"{LESSON} moves: {short:.2f} s",
        "12 times",
        long <= 12 * short,
    )
    yield Figure(
        "A move in that room, with its view (processor time)",
        f"{1000 * late:.2f} ms",
        f"after a lesson's moves: {1000 * early:.2f} ms",
        "no more (within 10%)",
        late <= 1.1 * early,
    )


def run():
    yield from under_load(1, 12, 25)
    yield from under_load(10, 30, 150)
    yield from cost_of_a_move()
    yield from long_room()
