"""Simulated pupils, who play from their own view, and a network that can be cut or slowed."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from kit.games.crossed_sums import moves as sums
from kit.games.description import describe
from kit.games.lines_and_circles import moves as drawing
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.remote import PupilLink
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.record import replay
from kit.rules.sums.layout import Place, SendBack
from tests.rooms.serving import SUMS, move, open_room, records, seat, start, until


def next_move(snapshot, random):
    """Return a move that the view allows, or None."""
    choose = _sums_move if snapshot.game == "crossed_sums" else _drawing_move
    return None if snapshot.is_over else choose(snapshot.view, snapshot.viewer, random)


def _sums_move(view, me, random):
    if view.started is None:
        return sums.Start()
    if view.standings[me].owed:
        return sums.Take(random.choice(["white", "blue"]))
    if view.ready == "call" or random.random() < 0.02:
        return sums.Call()
    layout = view.layout
    if layout.rack and (not layout.board or random.random() < 0.7):
        return Place(random.choice(layout.rack), (random.randrange(7), random.randrange(2)))
    return SendBack((random.choice(layout.board.tiles).cell,))


def _drawing_move(view, me, random):
    round = view.round
    if me not in round.waiting_for:
        return None
    if view.sketch:
        circle = Circle((random.randint(30, 70), random.randint(30, 70)), random.randint(3, 25))
        return drawing.Finish() if view.sketch.drawing.count > 6 else Draw((circle,))
    if round.phase == "judge":
        return drawing.Judge(next(s.seat for s in round.slates if s.can_judge), True)
    steps = {"roll": drawing.Roll(), "read": drawing.Ready(), "guess": drawing.Guess("a guess")}
    return steps.get(round.phase, drawing.Next())


class Simulated(PupilLink):
    """It notes each move that is acknowledged, and how long its view took to come."""

    def __init__(self, invitation, secret):
        super().__init__(invitation, secret)
        self.acknowledged, self.waits, self.on_their_way = [], [], 0

    def act(self, random):
        if self.place.can_replay and not self.place.wants_again:
            self.ask(m.Again(self.seat.snapshot.table), lambda _: None)
        if self.place.doing != "game" or not (made := next_move(self.seat.snapshot, random)):
            return
        sent, ids = time.perf_counter(), []

        def reply(refusal):
            self.on_their_way -= 1
            self.waits.append(time.perf_counter() - sent)
            if not refusal:
                self.acknowledged += ids

        self.on_their_way += 1
        ids.append(self.ask(move(self, made), reply))

    async def play(self, seconds, seed):
        """Move every so many seconds, whether or not the last move was answered."""
        random = Random(seed)
        due = time.monotonic() + seconds * random.random()
        while True:
            await asyncio.sleep(due - time.monotonic())
            due = max(due + seconds, time.monotonic())
            if self.on_their_way < 3:
                self.act(random)


async def new_class(server, size, choices=SUMS, url=None):
    desk = await open_room(server.url, server.key, choices)
    pupils = [await seat(url or server.url, desk, f"P{n}", Simulated) for n in range(size)]
    await start(desk, pupils)
    return desk, pupils


def set_playing(pupils, seconds):
    return [asyncio.create_task(each.play(seconds, seed)) for seed, each in enumerate(pupils)]


async def stop_playing(pupils, tasks):
    for task in tasks:
        assert not task.done(), task.exception()
        task.cancel()
    await until(lambda: all(each.is_up and not each.on_their_way for each in pupils))


async def audit(desk, pupils):
    """Return how many acknowledged moves were lost and doubled, once every screen is right."""
    await until(lambda: desk.is_up)
    paused = asyncio.get_running_loop().create_future()
    desk.ask(m.Switch("paused", True), paused.set_result)
    assert await paused is None
    kept = {record.header.id: record for record in await records(desk)}
    for pupil in pupils:
        await until(lambda pupil=pupil: pupil.seat.snapshot.paused or pupil.seat.snapshot.is_over)
        snapshot = pupil.seat.snapshot
        if record := kept.get(snapshot.table):
            game = describe(snapshot.game).game
            state = replay(game, record.header, record.entries)
            assert snapshot.view == game.view(state, snapshot.viewer)
    stored = Counter(entry.move_id for record in kept.values() for entry in record.entries)
    counts = [stored[id_] for pupil in pupils for id_ in pupil.acknowledged]
    return counts.count(0), sum(count > 1 for count in counts)


async def moved_again(pupils):
    """Wait until everyone is connected, and moves are being acknowledged."""
    before = sum(len(each.acknowledged) for each in pupils)
    await until(lambda: all(each.is_up for each in pupils))
    await until(lambda: sum(len(each.acknowledged) for each in pupils) > before + len(pupils))


async def kill_while_playing(server, kills):
    """Kill the server at random moments under 36 pupils. Return (moves, lost, doubled)."""
    classes = [
        await new_class(server, 18, each) for each in (SUMS, replace(make_setup(), rounds=2))
    ]
    pupils, random = [pupil for _, group in classes for pupil in group], Random(kills)
    tasks = set_playing(pupils, 0.2)
    for _ in range(kills):
        await moved_again(pupils)
        await asyncio.sleep(random.uniform(0, 0.3))
        server.kill()
        server.start()
        await until(lambda: not any(each.is_up for each in pupils))
    await moved_again(pupils)
    await stop_playing(pupils, tasks)
    audits = [await audit(*each) for each in classes]
    return sum(len(each.acknowledged) for each in pupils), *map(sum, zip(*audits, strict=True))


class Network:
    """A relay on loopback. It can `delay` all bytes, lose the server's, or cut every line."""

    def __init__(self, server):
        self.server, self.delay, self.loses_answers, self._lines = server, 0, False, []

    async def open(self):
        self._relay = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._relay.sockets[0].getsockname()[1]
        return self.server.url.replace(f":{self.server.port}", f":{port}")

    def cut(self):
        while self._lines:
            self._lines.pop().transport.abort()

    async def _connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        self._lines += [writer, far_writer]
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(
                self._pipe(reader, far_writer), self._pipe(far_reader, writer, True)
            )

    async def _pipe(self, reader, writer, is_from_server=False):
        while data := await reader.read(65536):
            await asyncio.sleep(self.delay)
            if not (writer.is_closing() or (is_from_server and self.loses_answers)):
                writer.write(data)
        writer.close()
