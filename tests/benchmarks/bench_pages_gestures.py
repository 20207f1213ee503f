"""From a gesture to its new picture, while every page makes a move a second.

Each move is due at a random moment in its second, and its wait runs from then until its picture has
arrived. Every desk is open, and two of the pages are real ones in Chromium. The clients share the
server's cores, so the figures for four classes vary most.
"""

import asyncio
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.pages.browsers import real_pages
from tests.benchmarks.pages.classes import GAMES, Class, pinging, play
from tests.rooms.serving import Server

CLASS, BROWSERS = 40, 2  # The browsers are among the first class's pupils.
TARGETS = {1: 50, 4: 150}  # Milliseconds, by the number of classes.
FILLING_SECONDS, SECONDS = 8, 12


async def measure(server, count, target):
    classes, figures = [await Class(server).open() for _ in range(count)], []
    for each in classes:
        await each.admit(CLASS - BROWSERS * (each is classes[0]))
    rate = sum(len(each.pupils) for each in classes)
    link = f"{server.url}ardoise/{classes[0].key}"
    async with pinging(classes), real_pages(link, BROWSERS) as browsers_waits:
        for game, choices in GAMES.items():
            for each in classes:
                await each.start(choices)
            movers, painted = [pupil for each in classes for pupil in each.movers], []
            what = f"{CLASS * count} pages, {game}"
            await play(server, movers, rate, FILLING_SECONDS)
            for work, turn in (("covered", "Show work"), ("on show", "Cover work")):
                await browsers_waits()
                timing = await play(server, movers, rate, SECONDS)
                painted += await browsers_waits()
                row = f"{what}, work {work}", timing, timing.load, f"{target} ms"
                figures.append(Figure(*row, timing.slow <= target))
                for each in classes:
                    await each.desk.press(turn)
            for each in classes:
                assert await each.audit(each.pupils) == (0, 0), "A gesture was not one move."
            told = f"median {median(painted):.0f}, {len(painted)} moves"
            measured = f"{percentile(painted, 0.95):.0f} ms ({told})"
            figures.append(Figure(f"{what}: pointer up to painted, in Chromium", measured))
    return figures


def run():
    for count, target in TARGETS.items():
        with TemporaryDirectory() as home, Server(home) as server:
            yield from asyncio.run(measure(server, count, target))
