"""What a class waits for its pictures while one page floods and another has stopped reading."""

import asyncio
from contextlib import closing
from itertools import count
from math import cos, sin
from random import Random
from tempfile import TemporaryDirectory

from kit.games.setup import make_setup
from kit.rooms.invitations import Invitation
from kit.rooms.remote import PupilLink
from kit.rules.drawing.elements import MAX_ELEMENTS, Circle, Drawing, Line
from kit.rules.drawing.sketch import Redraw
from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.classes import Class, keep_moving, meanwhile, pinging, play
from tests.rooms.serving import Server, done, move, until

CLASS, TARGET, SECONDS = 40, 50, 10
MOST_SPOTS = 2000  # In one gesture.
SCRIBBLE = [
    (round(53 + 40 * sin(n / 37), 2), round(53 + 40 * cos(n / 59), 2)) for n in range(MOST_SPOTS)
]


def press_key(page, n):
    page.act("slate", {"key": ("ArrowLeft", "ArrowRight")[n % 2]})


def scribble(page, _):
    page.stroke(SCRIBBLE)


def draw_and_undo(page, n):
    if n % 2:
        page.act("slate: undo")
    else:
        page.stroke([(x, 10 + n % 83) for x in range(10, 96, 3)])


# What is sent, how many times a second (the server reads 20 at most), and on how many elements.
FLOODS = {
    "500 keys a second": (press_key, 500, 0),
    f"scribbles of {MOST_SPOTS:,} spots": (scribble, 25, 0),
    f"strokes on a slate of {MAX_ELEMENTS - 10} elements": (draw_and_undo, 50, MAX_ELEMENTS - 10),
}


async def flood(page, send, rate):
    for n in count():
        send(page, n)
        await asyncio.sleep(1 / rate)


async def fill_slate(server, page, elements):
    """Draw at one go, from a notebook at the same seat, what would take the page a minute."""
    random = Random(0)

    def spot():
        return random.randint(20, 80), random.randint(20, 80)

    def element(n):
        x, y = spot()
        return Circle((x, y), random.randint(3, 19)) if n % 3 == 0 else Line((x - 19, 1), spot())

    with closing(PupilLink(Invitation(server.url, page.code), page.secret)) as link:
        await until(lambda: link.seat)
        await done(link, move(link, Redraw(Drawing(tuple(map(element, range(elements)))))))


async def measure(server):
    group, figures = await Class(server).open(), []
    await group.admit(CLASS)
    async with pinging([group]):
        await group.start(make_setup())
        deaf, *others = group.movers
        flooders, others = others[: len(FLOODS)], others[len(FLOODS) :]
        await play(server, others, CLASS, SECONDS)
        calm = await play(server, others, CLASS, SECONDS)
        for flooder, (what, (send, rate, elements)) in zip(flooders, FLOODS.items(), strict=True):
            if elements:
                await fill_slate(server, flooder, elements)
            await deaf.open()
            deaf.stop_reading()
            unheard = keep_moving(deaf, 1, [])
            async with meanwhile(flood(flooder, send, rate), flooder.keep_open(), unheard):
                timing = await play(server, others, CLASS, SECONDS)
            taken = flooder.count - len(flooder.waiting)
            flooder.cut()
            figures.append(
                Figure(
                    f"One page stops reading, and one sends {what}",
                    f"{timing}; {taken} of its {flooder.count} were read; {timing.load}",
                    f"with neither: {calm}",
                    f"{TARGET} ms",
                    timing.slow <= TARGET,
                )
            )
    return figures


def run():
    with TemporaryDirectory() as home, Server(home) as server:
        yield from asyncio.run(measure(server))
