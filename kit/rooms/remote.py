"""A room as a screen sees it: the links of a pupil and of the desk, and their remote seats."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from kit.files.saved_games import SavedGame, outlined
from kit.language import ArdoiseError, Message
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, Invitation, own_server
from kit.rooms.link import Connector, Link
from kit.rooms.network import Network
from kit.rooms.views import JoinView, Overview, PupilView, RoomView, Snapshots
from kit.rules.game import Move
from kit.tables.seats import Reply, Seat, Snapshot
from kit.tables.worker import LOADER, search


class RemoteSeat(Seat):
    """A seat at one table of a room. Its clock runs on from the last snapshot."""

    def __init__(self, link: Link, snapshot: Snapshot[Any], now: float) -> None:
        self._link, self._watchers = link, link.watchers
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


class PupilLink(Link):
    """A pupil's link to a room. It has a `JoinView`, or once joined a `PupilView` and a seat."""

    route, update_type = "seat", JoinView | PupilView

    def __init__(
        self, invitation: Invitation, secret: str = "", network: Network | None = None
    ) -> None:
        self.join_view: JoinView | None = None
        self.place: PupilView | None = None
        self.seat: RemoteSeat | None = None
        super().__init__(invitation, network or Network(), secret)

    def handle_update(self, update: JoinView | PupilView) -> None:
        # Reconnect with the long key, which the limit on wrong codes does not apply to.
        self.invitation = self.invitation._replace(code=update.key)
        if isinstance(update, JoinView):
            self.join_view, self.place, self.seat = update, None, None
            return
        self.join_view, self.place, snapshot = None, update, update.snapshot.read()
        if self.seat and self.seat.snapshot.table == snapshot.table:
            self.seat.update(snapshot, update.now)
        else:
            self.seat = RemoteSeat(self, snapshot, update.now)


class DeskLink(Link):
    """The desk's link to the rooms. It has an `overview`, and the teacher's seat at each table."""

    route, update_type = "desk", Overview | Snapshots | m.Records

    def __init__(
        self, server: str | None = None, key: str | None = None, network: Connector | None = None
    ) -> None:
        server, key = server or own_server(), key or os.environ.get(DESK_VARIABLE)
        if not (server and key):
            raise ArdoiseError("room.no_server")
        super().__init__(Invitation(server, ""), network or Network(), key=key)
        self.overview: Overview | None = None
        self.seats: dict[str, RemoteSeat] = {}
        self._files: tuple[str, ...] = ()

    @property
    def room(self) -> RoomView | None:
        return self.overview.room if self.overview else None

    def fetch(
        self, then: Callable[[list[SavedGame]], object], refused: Reply, every_room: bool = False
    ) -> None:
        """Ask for every game played in the room, or in every room."""

        def reply(refusal: Message | None) -> None:
            files, self._files = self._files, ()
            if refusal:
                refused(refusal)
            else:
                reading = partial(_listed, files)
                search(reading, lambda found: found is None or then(found), LOADER)

        self.ask(m.Fetch(every_room), reply)

    def handle_update(self, update: Overview | Snapshots | m.Records) -> None:
        if isinstance(update, m.Records):
            self._files = update.files
        elif isinstance(update, Snapshots):
            for encoded, now in update.changed:
                snapshot = encoded.read()
                self.seats[snapshot.table] = RemoteSeat(self, snapshot, now)
        else:
            self.overview, ids = update, update.room.table_ids() if update.room else set()
            self.seats = {id_: seat for id_, seat in self.seats.items() if id_ in ids}
            if update.room:
                self.invitation = self.invitation._replace(code=update.room.code)


def _listed(files: tuple[str, ...]) -> list[SavedGame]:
    return [outlined(file.encode()) for file in files]
