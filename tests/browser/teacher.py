"""A teacher with no screen, for tests that look at pupils' pages."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from kit.games.description import describe
from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from kit.rules.record import replay
from tests.rooms.serving import done, records


class Teacher:
    """Opens a room on a `Server`. It connects for each order, since browsers block its loop."""

    def __init__(self, server, choices):
        self.server, self.code = server, None
        self.order(m.Open(choices))
        self.invitation = f"{server.url}ardoise/{self.code}"

    def order(self, *orders):
        """Give these orders, and return the record of each game that the room has stored."""

        async def give():
            with closing(DeskLink(self.server.url, self.server.key)) as desk:
                if self.code:
                    await done(desk, m.Reopen(self.code))
                for order in orders:
                    await done(desk, order)
                self.code = desk.room.code
                return await records(desk)

        with ThreadPoolExecutor(1) as thread:  # Playwright's event loop runs in this one.
            return thread.submit(asyncio.run, give()).result()

    def games(self):
        """Return the state of each game, as it is stored."""
        return [replay(describe(r.header.game).game, r.header, r.entries) for r in self.order()]
