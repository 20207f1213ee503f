"""A room as a screen knows it: a pupil's seat in it, or the teacher's desk."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from kit.files.records import read_record
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, Invitation, own_server
from kit.rooms.link import Link
from kit.rooms.network import Network
from kit.rooms.views import Door, Overview, Place, RoomView, Sights
from kit.rules.game import Move
from kit.rules.record import Record
from kit.tables.seats import Reply, Seat, Sight
from kit.tables.worker import LOADER, search


class RemoteSeat(Seat):
    """A seat at one table of a room. Its clock runs on from the last sight."""

    def __init__(self, link: Link, sight: Sight[Any], now: float) -> None:
        self._link = link
        self.update(sight, now)

    def update(self, sight: Sight[Any], now: float) -> None:
        self._sight, self._then, self._seen = sight, now, time.monotonic()

    @property
    def sight(self) -> Sight[Any]:
        return self._sight

    @property
    def now(self) -> float:
        return self._then + (0 if self._sight.paused else time.monotonic() - self._seen)

    def send(self, move: Move, reply: Reply) -> None:
        self._link.ask(m.Play(self._sight.table, m.raw(move)), reply)

    def watch(self, watcher: Callable[[], None]) -> None:
        self._link.watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._link.watchers.remove(watcher)


class PupilLink(Link):
    """It is at the `door`, or has a `place` and a `seat`. A new table brings a new seat."""

    route, news = "seat", Door | Place

    door: Door | None = None
    place: Place | None = None
    seat: RemoteSeat | None = None

    def take(self, news: Door | Place) -> None:
        # From now on the long key is used, which no throttle holds up.
        self.invitation = self.invitation._replace(code=news.key)
        if isinstance(news, Door):
            self.door, self.place, self.seat = news, None, None
            return
        self.door, self.place, sight = None, news, news.shown.read()
        if self.seat and self.seat.sight.table == sight.table:
            self.seat.update(sight, news.now)
        else:
            self.seat = RemoteSeat(self, sight, news.now)


class DeskLink(Link):
    """It has an `overview`, and the teacher's seat at each table that the overview names."""

    route, news = "desk", Overview | Sights | m.Records

    def __init__(
        self, server: str | None = None, key: str | None = None, network: Network | None = None
    ) -> None:
        server, key = server or own_server(), key or os.environ.get(DESK_VARIABLE)
        if not (server and key):
            raise ArdoiseError("room.no_server")
        super().__init__(Invitation(server, ""), key=key, network=network)
        self.overview: Overview | None = None
        self.seats: dict[str, RemoteSeat] = {}
        self._files: tuple[str, ...] = ()

    @property
    def room(self) -> RoomView | None:
        return self.overview.room if self.overview else None

    def fetch(self, then: Callable[[list[Record]], object], refused: Reply) -> None:
        """Ask for the record of every game played in the room."""

        def reply(refusal: Any) -> None:
            files, self._files = self._files, ()
            if refusal:
                refused(refusal)
            else:
                reading = partial(_read, files, self.invitation.code)
                search(reading, lambda found: found is None or then(found), LOADER)

        self.ask(m.Fetch(), reply)

    def take(self, news: Overview | Sights | m.Records) -> None:
        if isinstance(news, m.Records):
            self._files = news.files
        elif isinstance(news, Sights):
            for shown, now in news.changed:
                sight = shown.read()
                self.seats[sight.table] = RemoteSeat(self, sight, now)
        else:
            self.overview, ids = news, news.room.table_ids() if news.room else set()
            self.seats = {id_: seat for id_, seat in self.seats.items() if id_ in ids}
            if news.room:
                self.invitation = self.invitation._replace(code=news.room.code)


def _read(files: tuple[str, ...], name: str) -> list[Record]:
    return [read_record(file.encode(), name) for file in files]
