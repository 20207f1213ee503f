"""The longest stall of the server's event loop, at each step of a teacher's day.

A stall is how late a 2 ms timer inside the server was. The class goes on playing during the
reports. A full run of Python's cycle collector is too rare to fall in these steps, and may take
longer.
"""

import asyncio
import os
from functools import partial
from itertools import islice
from unittest.mock import patch

from kit.files.saved_games import keep_games
from kit.games.setup import make_setup
from tests.benchmarks.pages.classes import GAMES, Class, keep_moving, meanwhile, pinging, play
from tests.benchmarks.pages.stalls import CLASS, probed_server, timed
from tests.browser.lab import wait_for
from tests.reports.term import term
from tests.rooms.serving import until

SAVED_GAMES = 300
HARD_PUZZLE = make_setup(game="puzzle", preset="11+", grade=3)  # With no code, each gets their own.
REPORTS = {"HTML": "Report to read", "CSV": "CSV", "xlsx": "Spreadsheet"}


async def download(desk, label):
    before = len(desk.files)
    await desk.press(label)
    await until(lambda: len(desk.files) > before and desk.files[-1].get("data"))


async def lesson(server, group, step):
    async with step(f"{CLASS} pupils join at once"):
        await group.admit(CLASS)
    async with pinging([group]):
        for game, choices in GAMES.items():
            async with step(f"Start of {game}"):
                await group.start(choices)
            async with step(f"Playing {game}, and Show work"):
                await play(server, group.movers, CLASS, 3)
                await group.desk.press("Show work")
                await play(server, group.movers, CLASS, 2)
                await group.desk.press("Cover work")
        async with step(f"{CLASS} draw for the robot, a stroke a second each"):
            await group.send(make_setup("robot"))
            await play(server, group.movers, CLASS, 5)
        async with step(f"A hard puzzle for each of {CLASS}"):
            await group.send(HARD_PUZZLE)
        async with step(f"Lesson 4 sent to {CLASS}"):
            await group.send(make_setup(game="lesson", lesson=4))
        async with step("Back to the games"):
            await group.send(None)


async def paperwork(group, step):
    desk = group.desk
    await desk.sees("tiles left")  # A press on the screen that it had before would be dropped.
    async with pinging([group]), meanwhile(*(keep_moving(each, 1, []) for each in group.movers)):
        async with step(f"The Teacher page on {SAVED_GAMES} saved games and the class's"):
            await desk.press("Teacher", "Games and lessons", "Tick all")
            await until(lambda: desk.button("Tick all").get("aria-pressed") in (True, "true"))
        for kind, label in REPORTS.items():
            async with step(f"A report on them all, {kind}"):
                await download(desk, label)
        async with step("A PDF of puzzles"):
            await desk.press("Paper")
            await download(desk, "Download the PDF")


async def measure(server, notes):
    figures = []
    step, group = partial(timed, figures, notes), Class(server)
    async with step("A new server opens a class and its desk"):
        await group.open()
    await lesson(server, group, step)
    await paperwork(group, step)
    server.kill()
    async with step(f"After a restart, the desk and {CLASS} pages come back at once"):
        server.start()
        await asyncio.to_thread(wait_for, server.is_up, "the server")
        await asyncio.gather(*(page.open() for page in group.pages))
        await play(server, group.movers, CLASS, 4)
    return figures


def run():
    with probed_server() as (server, notes):
        with patch.dict(os.environ, ARDOISE_DATA=server.env["ARDOISE_DATA"]):
            keep_games(list(islice(term(weeks=SAVED_GAMES), SAVED_GAMES)))
        with server:
            yield from asyncio.run(measure(server, notes))
