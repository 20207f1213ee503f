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
from kit.rooms.views import JoinView, Overview, PupilView, RoomView, Snapshots
from kit.rules.game import Move
from kit.rules.record import Record
from kit.tables.seats import Reply, Seat, Snapshot
from kit.tables.worker import LOADER, search


class RemoteSeat(Seat):
    """A seat at one table of a room. Its clock runs on from the last snapshot."""

    def __init__(self, link: Link, snapshot: Snapshot[Any], now: float) -> None:
        self._link = link
        self.update(snapshot, now)

    def update(self, snapshot: Snapshot[Any], now: float) -> None:
        self._snapshot, self._then, self._seen = snapshot, now, time.monotonic()

    @property
    def snapshot(self) -> Snapshot[Any]:
        return self._snapshot

    @property
    def now(self) -> float:
        return self._then + (0 if self._snapshot.paused else time.monotonic() - self._seen)

    def send(self, move: Move, reply: Reply) -> None:
        self._link.ask(m.Play(self._snapshot.table, m.raw(move)), reply)

    def watch(self, watcher: Callable[[], None]) -> None:
        self._link.watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._link.watchers.remove(watcher)


class PupilLink(Link):
    """It is at the `door`, or has a `place` and a `seat`. A new table brings a new seat."""

    route, news = "seat", JoinView | PupilView

    door: JoinView | None = None
    place: PupilView | None = None
    seat: RemoteSeat | None = None

    def take(self, news: JoinView | PupilView) -> None:
        # From now on the long key is used, which no throttle holds up.
        self.invitation = self.invitation._replace(code=news.key)
        if isinstance(news, JoinView):
            self.door, self.place, self.seat = news, None, None
            return
        self.door, self.place, snapshot = None, news, news.shown.read()
        if self.seat and self.seat.snapshot.table == snapshot.table:
            self.seat.update(snapshot, news.now)
        else:
            self.seat = RemoteSeat(self, snapshot, news.now)


class DeskLink(Link):
    """It has an `overview`, and the teacher's seat at each table that the overview names."""

    route, news = "desk", Overview | Snapshots | m.Records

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

    def take(self, news: Overview | Snapshots | m.Records) -> None:
        if isinstance(news, m.Records):
            self._files = news.files
        elif isinstance(news, Snapshots):
            for shown, now in news.changed:
                snapshot = shown.read()
                self.seats[snapshot.table] = RemoteSeat(self, snapshot, now)
        else:
            self.overview, ids = news, news.room.table_ids() if news.room else set()
            self.seats = {id_: seat for id_, seat in self.seats.items() if id_ in ids}
            if news.room:
                self.invitation = self.invitation._replace(code=news.room.code)


def _read(files: tuple[str, ...], name: str) -> list[Record]:
    return [read_record(file.encode(), name) for file in files]
