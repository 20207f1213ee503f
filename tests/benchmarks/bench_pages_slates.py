"""The longest stall of the server's event loop at each step of Slates up, in a full class.

The baseline is the first step: a lesson sent to the same class.
"""

import asyncio
from contextlib import closing
from functools import partial
from random import Random

from kit.course.skills.catalogue import question_for
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from tests.benchmarks.pages.classes import Class, pinging
from tests.benchmarks.pages.stalls import CLASS, probed_server, timed
from tests.rooms.serving import done, until

LESSON = make_setup(game="lesson", lesson=3)


async def measure(server, notes):
    figures = []
    step, group = partial(timed, figures, notes), await Class(server).open()
    await group.admit(CLASS)

    async def all_see(text):
        await until(lambda: all(text in pupil.text for pupil in group.pupils))

    with closing(DeskLink(server.url, server.key)) as link:
        await done(link, m.Reopen(group.code))
        async with pinging([group]):
            async with step(f"Baseline: a lesson sent to {CLASS}"):
                await group.send(LESSON)
            for number in (1, 2):
                question = question_for("borrowing", 2, Random(number), "en")
                async with step(f"Question {number} asked of {CLASS}"):
                    await done(link, m.Ask(question, "en", after=number - 1))
                    await all_see("Hold it up")
                async with step(f"{CLASS} slates held up at once"):
                    answers = ({"blank 0": str(20 + n % 7)} for n in range(CLASS))
                    pairs = zip(group.pupils, answers, strict=True)
                    await asyncio.gather(*(p.press("Hold it up", **typed) for p, typed in pairs))
                    await all_see("Your slate is up")
                async with step("Turned over, then marked"):
                    await done(link, m.Reveal(number, "turned"))
                    await all_see("Look at the board")
                    await done(link, m.Reveal(number, "marked"))
            async with step("Back to the lesson"):
                await done(link, m.StopSlates(2))
            async with step(f"{CLASS} held on a page"):
                await done(link, m.Lead(LESSON, 1))
                await all_see("Your teacher turns the pages")
    return figures


def run():
    with probed_server() as (server, notes), server:
        yield from asyncio.run(measure(server, notes))
