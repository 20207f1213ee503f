"""Pages go on making moves while their server is killed and their link is cut.

A cut resets, closes, stalls or strands the link. The moves made are then compared with those
stored.
"""

import asyncio
from itertools import cycle, islice
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.classes import GAMES, Class, keep_moving, meanwhile, pinging
from tests.rooms.serving import Server, until
from tests.server.relay import Relay

PAGES, KILLS, CUTS = 36, 20, 20
INTERVAL = 0.5  # Seconds between a page's moves.
WAYS = (
    Relay.reset,
    Relay.close,
    Relay.strand,
    Relay.stall,
    # The server stores moves, and their answers are never heard.
    lambda wifi: wifi.stall(up=False),
)


async def back_in_play(pupils):
    """Wait until each page has had an answer to a move that it has not made yet."""
    made = {pupil: pupil.count for pupil in pupils}
    await until(lambda: all(each.count - len(each.waiting) > n for each, n in made.items()))


async def cut(wifi, way, seconds):
    way(wifi)
    await asyncio.sleep(seconds)
    if way is not Relay.strand:  # Those pages must find out by themselves.
        wifi.reset()
    wifi.mend()


async def measure(server, wifi):
    classes, random = [], Random(0)
    for choices in GAMES.values():
        classes.append(new := await Class(server, wifi.address_of(server.url)).open())
        await new.admit(PAGES // len(GAMES))
        await new.start(choices)
    movers = [pupil for each in classes for pupil in each.movers]
    mishaps = [None] * KILLS + list(islice(cycle(WAYS), CUTS))
    random.shuffle(mishaps)
    reconnecting = (page.keep_connected() for each in classes for page in each.pages)
    async with pinging(classes), meanwhile(*reconnecting):
        async with meanwhile(*(keep_moving(pupil, INTERVAL, []) for pupil in movers)):
            for way in mishaps:
                await asyncio.sleep(random.uniform(0, INTERVAL))
                if way:
                    await cut(wifi, way, random.uniform(0.3, 1))
                else:
                    server.kill()
                    server.start()
                await back_in_play(movers)
        await until(lambda: not any(pupil.waiting for pupil in movers))
    audits = [await each.audit(each.pupils) for each in classes]
    lost, doubled = map(sum, zip(*audits, strict=True))
    caught = sum(wait > 1 for pupil in movers for wait in pupil.waits)
    return Figure(
        f"{KILLS} kills and {CUTS} cuts under {PAGES} pages, in both games",
        f"{lost} lost and {doubled} doubled",
        f"{sum(len(pupil.moves) for pupil in movers)} gestures; {caught} waited over a second",
        "none",
        lost == doubled == 0,
    )


def run():
    with TemporaryDirectory() as home, Server(home) as server, Relay(server.url) as wifi:
        yield asyncio.run(measure(server, wifi))
