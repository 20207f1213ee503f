"""A class of pages on a real server, and the load that it makes."""

import asyncio
import gc
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, closing
from random import Random
from typing import NamedTuple

import psutil

from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.rules.drawing.sketch import Sketched
from kit.rules.sums.layout import Laid
from tests.benchmarks.figures import percentile
from tests.benchmarks.pages.pupils import DeskPage, Pupil, as_made
from tests.rooms.serving import SUMS, done, open_room, records, until

GAMES = {"Lines and Circles": make_setup(), "Crossed Sums": SUMS}


class Class:
    """A room, the desk's page, and pupils' pages. Theirs may go to another `url`, a relay's."""

    def __init__(self, server, url=None):
        self.server, self.url, self.pupils = server, url or server.url, []

    async def open(self):
        with closing(await open_room(self.server.url, self.server.key)) as link:
            self.code, self.key = link.room.code, link.room.key
        self.desk = await DeskPage(self.server).open()
        await until(lambda: self.key in str(self.desk.tree))
        return self

    @property
    def pages(self):
        return [self.desk, *self.pupils]

    @property
    def movers(self):
        """Those with a mat or a slate. In Lines and Circles one at each table waits to guess."""
        return [pupil for pupil in self.pupils if pupil.can_move]

    async def admit(self, count):
        """Let so many pupils come in, all at once."""
        names = (f"Pupil {len(self.pupils) + n}" for n in range(count))
        new = [Pupil(self.url, self.key, name) for name in names]
        await asyncio.gather(*(pupil.enter(pupil.name) for pupil in new))
        self.pupils += new

    async def start(self, choices):
        """Start a game, and return when everyone who can has a mat or a slate."""
        async with self._link() as link:
            for order in (m.ClearTables(), m.Choose(choices), m.Start()):
                await done(link, order)
            tables = await until(lambda: link.room.is_playing and link.room.table_ids())

        async def begin(pupil):
            await until(lambda: any(table in pupil.tree[1]["scope"] for table in tables))
            await pupil.begin_game()

        await asyncio.gather(*map(begin, self.pupils))

    async def send(self, task):
        """Send everyone a task, or with None back to the games, and return when they see it."""
        before = {pupil: pupil.tree[1]["scope"] for pupil in self.pupils}
        async with self._link() as link:
            await done(link, m.Send(task))
        await until(lambda: all(pupil.tree[1]["scope"] != was for pupil, was in before.items()))

    async def audit(self, pupils):
        """Return how many of their gestures in this game the store has lost, and has doubled."""
        async with self._link() as link:
            kept, tables = await records(link), link.room.table_ids()
        stored = defaultdict(Counter)
        for record in (each for each in kept if each.header.id in tables):
            names = [record.header.names[seat.pupils[0]] for seat in record.header.seats]
            for event in (event for entry in record.entries for event in entry.events):
                if isinstance(event, Laid | Sketched):
                    stored[names[event.seat]][as_made(event)] += 1
        pairs = [(Counter(pupil.moves), stored[pupil.name]) for pupil in pupils]
        lost = sum((made - found).total() for made, found in pairs)
        return lost, sum((found - made).total() for made, found in pairs)

    @asynccontextmanager
    async def _link(self):
        """Keep a second desk only for a moment, so that the server has none to keep up to date."""
        with closing(DeskLink(self.server.url, self.server.key)) as link:
            await done(link, m.Reopen(self.code))
            yield link


@asynccontextmanager
async def meanwhile(*coroutines):
    """Run these until the block ends. If one fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in coroutines]
        yield
        for task in tasks:
            task.cancel()


def pinging(classes):
    return meanwhile(*(page.keep_pinging() for each in classes for page in each.pages))


async def keep_moving(pupil, interval, lateness):
    """Move by the clock, whether or not the server keeps up. Note how late each move leaves."""
    random = Random(pupil.id)
    start = time.perf_counter()
    while True:
        # At any moment of each interval, so that moves collide as often as real ones do.
        due, start = start + interval * random.random(), start + interval
        await asyncio.sleep(due - time.perf_counter())
        lateness.append(time.perf_counter() - due)
        pupil.move(due)


class Timing(NamedTuple):
    """A spell of play. Times are in milliseconds, and shares in hundredths of a core."""

    waits: list[float]
    lateness: list[float]
    server_share: float
    own_share: float

    @property
    def slow(self):
        return percentile(self.waits, 0.95)

    def __str__(self):
        middle = percentile(self.waits, 0.5)
        return f"{self.slow:.0f} ms (median {middle:.0f}, {len(self.waits)} moves)"

    @property
    def load(self):
        late = percentile(self.lateness, 0.95)
        shares = f"server {self.server_share:.0f}% of a core, clients {self.own_share:.0f}%"
        return f"{shares} and {late:.0f} ms late"


async def play(server, pupils, rate, seconds):
    """Have these pupils make `rate` moves a second between them, and wait for every answer."""
    processes, lateness = (psutil.Process(server.process.pid), psutil.Process()), []
    for pupil in pupils:
        pupil.waits.clear()
    gc.collect()
    gc.freeze()  # A pause of this process would count as the server's.
    for process in processes:
        process.cpu_percent()
    async with meanwhile(*(pupil.keep_open() for pupil in pupils)):
        async with meanwhile(*(keep_moving(each, len(pupils) / rate, lateness) for each in pupils)):
            await asyncio.sleep(seconds)
        shares = [process.cpu_percent() for process in processes]
        await until(lambda: not any(pupil.waiting for pupil in pupils))
    assert not (faults := [fault for pupil in pupils for fault in pupil.faults]), faults
    waits = [1000 * wait for pupil in pupils for wait in pupil.waits]
    return Timing(waits, [1000 * each for each in lateness], *shares)
