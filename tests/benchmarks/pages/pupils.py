"""Pages with no browser that make real moves, and note each one and how long its picture took."""

import asyncio
import time
from collections import Counter, deque
from contextlib import suppress
from math import cos, sin, tau
from random import Random
from socket import SO_RCVBUF, SOL_SOCKET

import msgspec
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketError

from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Sketched
from kit.screens.mat.positions import MatPositions
from tests.rooms.serving import until
from tests.server.client import Page

SILENT_SECONDS, OPENING_SECONDS = 3, 16  # Then a page gives up its socket, and opens another.
CELLS = [(x, y) for x in range(6) for y in range(3)]
MOST_STROKES = 12
# A stroke is known by its middle. These lie further apart than snapping moves one.
MIDDLES = [(x, y) for x in (26, 42, 58, 74) for y in (26, 42, 58, 74)]


class Watcher(Page):
    """A page that pings as a browser's does, and keeps no frames."""

    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self.heard = deque(maxlen=1)

    async def keep_pinging(self):
        await asyncio.sleep(Random(self.id).random())
        while True:
            self.send("ping")
            await asyncio.sleep(1)

    def stop_reading(self):
        """Leave the socket open, with as little room for what comes as the system allows."""
        self._reading.cancel()
        self.socket.protocol.stream.socket.setsockopt(SOL_SOCKET, SO_RCVBUF, 1)

    async def keep_open(self):
        """Come back if the server hangs up, as it does on a page whose pong waits too long."""
        while True:
            if not self.is_up:
                await self.open()
            await asyncio.sleep(1)

    async def keep_connected(self):
        """Come back after any cut, even a silent one, and keep trying."""
        while True:
            self.heard.clear()
            deadline = time.monotonic() + SILENT_SECONDS
            while self.is_up and time.monotonic() < deadline:
                await asyncio.sleep(0.1)
            if not (self.is_up and self.heard):
                with suppress(OSError, HTTPClientError, WebSocketError):
                    async with asyncio.timeout(OPENING_SECONDS):
                        await self.open()
                await asyncio.sleep(0.3)


class DeskPage(Watcher):
    """The desk of the class that was last used."""

    def __init__(self, server):
        super().__init__(server.url, page="desk", token=server.token)

    def _take(self, said):
        """Look for no surface: a desk has none, and walking its large tree would slow the rest."""
        self.waiting = [act for act in self.waiting if act["n"] > said["done"]]
        self.is_up = True


class Pupil(Watcher):
    """`moves` has its moves in the terms of `as_made`, and `waits` the seconds that each took."""

    def __init__(self, url, code, name):
        super().__init__(url, code)
        self.name, self.moves, self.waits = name, [], []
        self.on_tree = self._note_answers
        self._random, self._due = Random(name), {}
        self._laid, self._faces, self._strokes = {}, {}, []

    @property
    def can_move(self):
        return self.surface is not None

    def move(self, due):
        """Move on the picture on show, answered or not. The wait counts from when it was due."""
        frame = self.surface["surface"].get("frame")
        self.moves.append(
            self._move_tile(msgspec.convert(frame, MatPositions)) if frame else self._draw()
        )
        self._due[self.count] = due

    async def begin_game(self):
        """Press what comes before the first move, until there is a mat, a slate or no part."""

        def next_button():
            return next(filter(self.button, ("Turn the", "Roll", "I’m ready")), None)

        self.moves, self._laid, self._strokes = [], {}, []
        while label := await until(lambda: next_button() or self.can_move):
            if label is True:
                return
            self.act((button := self.button(label))["key"], label=button.get("data-label"))
            await self.settled()
            if label == "Roll":
                return

    def _note_answers(self):
        now, waiting = time.perf_counter(), {act["n"] for act in self.waiting}
        self.waits += [now - self._due.pop(n) for n in self._due.keys() - waiting]

    def _move_tile(self, plan):
        """Drag a tile of the rack or, with none left, of the grid. Return what it puts where."""
        random, laid = self._random, self._laid
        cells = [cell for cell in CELLS if plan.shows(cell)]
        taken = Counter(self._faces.get(act["n"]) for act in self.waiting)
        if free := list((Counter(plan.rack) - taken).elements()):
            source, face = None, random.choice(free)
            self._faces[self.count + 1] = face
            start = [each + plan.slot / 2 for each in plan.slot_spot(plan.rack.index(face))]
        else:
            source = random.choice([cell for cell in cells if cell in laid])
            face, start = laid.pop(source), middle_of(plan.box_of(source))
        target = random.choice([c for c in cells if c != source and laid.get(c) != face])
        put = {target: face} | ({source: laid[target]} if source and target in laid else {})
        laid |= put
        self.gesture(*path(start, middle_of(plan.box_of(target))))
        return frozenset(put.items())

    def _draw(self):
        """Draw a line or a circle freehand. On a full slate, undo every other time."""
        if len(self._strokes) == MOST_STROKES:
            self._strokes.pop()
            self.act("slate: undo")
            return "undo"
        random = self._random
        middle = random.choice([each for each in MIDDLES if each not in self._strokes])
        x, y, turn = middle[0] + 3, 103 - middle[1], random.uniform(0, tau)

        def around(radius, angle):
            return x + radius * cos(angle), y + radius * sin(angle)

        if random.random() < 0.6:
            reach = random.uniform(10, 20)
            spots = path(around(reach, turn), around(-reach, turn))
        else:
            radius = random.uniform(8, 18)
            spots = [around(radius, turn + tau * step / 48) for step in range(49)]
        self.stroke([[round(v + random.uniform(-0.15, 0.15), 2) for v in spot] for spot in spots])
        self._strokes.append(middle)
        return middle

    def stroke(self, spots):
        self.act("slate", {"id": f"g{self.count}", "spots": spots, "finger": True})


def middle_of(box):
    left, top, width, height = box
    return left + width / 2, top + height / 2


def path(start, end, steps=30):
    """Return the spots of a straight drag: half a second's worth."""
    return [
        [round(a + (b - a) * step / steps, 2) for a, b in zip(start, end, strict=True)]
        for step in range(steps + 1)
    ]


def as_made(event):
    """Describe a stored `Laid` or `Sketched` as a pupil notes the gesture that led to it."""
    if not isinstance(event, Sketched):
        return frozenset((tile.cell, tile.face) for tile in event.put)
    if event.how != "edit" or len(event.added) != 1:
        return event.how
    (drawn,) = event.added
    ends = [drawn.centre] if isinstance(drawn, Circle) else [drawn.start, drawn.end]
    x, y = (sum(values) / len(ends) for values in zip(*ends, strict=True))
    return min(MIDDLES, key=lambda middle: (middle[0] - x) ** 2 + (middle[1] - y) ** 2)
