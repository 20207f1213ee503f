"""Pupils' pages in a game, and what they do there."""

from kit.games.crossed_sums.moves import Start
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rules.drawing.sketch import Sketched
from tests.rooms.serving import SUMS, done, open_room, records, until
from tests.server.client import Page


async def seated(server, choices=SUMS, names=("Ana", "Bo")):
    """Return the desk's link to a new room, and pupils' pages in it."""
    desk = await open_room(server.url, server.key, choices)
    return desk, [await Page(server.url, desk.room.key).enter(name) for name in names]


async def laying_tiles(server, names=("Ana", "Bo")):
    desk, pages = await seated(server, SUMS, names)
    await done(desk, m.Start())
    await until(lambda: desk.seats)
    await done(desk, m.PlayEverywhere(m.raw(Start())))
    await until(lambda: all("Pool" in page.text and page.surface for page in pages))
    return desk, pages


async def drawing(server, choices=None):
    """Return the desk's link, the guesser's page, and that of a drawer who has a slate."""
    desk, pages = await seated(server, choices or make_setup(mode="together"))
    await done(desk, m.Start())
    guesser = await until(lambda: next((page for page in pages if page.button("Roll")), None))
    await guesser.press("Roll")
    (drawer,) = (page for page in pages if page is not guesser)
    await drawer.press("I’m ready")
    await until(lambda: drawer.surface)
    return desk, guesser, drawer


async def strokes(desk):
    """Return the moves that have changed a drawing, as the room has stored them."""
    entries = [entry for record in await records(desk) for entry in record.entries]
    return [event for entry in entries for event in entry.events if isinstance(event, Sketched)]


def rack_slot(page, index=0):
    plan = page.surface["surface"]["frame"]
    left = (plan["size"][0] - min(len(plan["rack"]), plan["across"]) * plan["slot"]) / 2
    return left + (index + 0.5) * plan["slot"], plan["edge"] + plan["slot"] / 2


def cell(page, x, y=0):
    plan = page.surface["surface"]["frame"]
    return [
        start + (n + 0.5) * plan["cell"] for start, n in zip(plan["origin"], (x, y), strict=True)
    ]


def rack(page):
    return page.surface["surface"]["frame"]["rack"]
