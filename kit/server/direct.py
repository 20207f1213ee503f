"""Connects a page's screen to a room of the same server, with no socket between them."""

import asyncio
from collections import deque
from hashlib import sha256

from kit.language import Message
from kit.rooms import messages as m
from kit.rooms.connections import Connection
from kit.rooms.desk_connection import DeskConnection
from kit.rooms.invitations import own_server
from kit.rooms.link import Line, Link
from kit.rooms.network import Network
from kit.rooms.pupil_connection import PupilConnection
from kit.rooms.school import School
from kit.tables import faults
from kit.tables.job_queue import in_turn

_RETRY_SECONDS = 2


class PageNetwork(Network):
    """One page's connections to rooms. They are open only while the page is connected."""

    def __init__(self, school: School | None, address: str, show_fault: faults.Listener) -> None:
        self.school, self.address, self.show_fault = school, address, show_fault
        self._links: list[Link] = []
        self._gesture, self._requests = "", 0

    def connect(self, link: Link) -> Line:
        self._links = [*(each for each in self._links if not each.is_over), link]
        if self.school and link.invitation.server == own_server():
            return DirectLine(link, self.school, self)
        return super().connect(link)

    def derive_request_ids(self, gesture: str) -> None:
        """Derive request ids from a gesture, so that it counts once, even after a restart."""
        self._gesture, self._requests = gesture, 0

    def request_id(self) -> str:
        if not self._gesture:
            return super().request_id()
        self._requests += 1
        return sha256(f"{self._gesture} {self._requests}".encode()).hexdigest()[:16]

    @property
    def is_waiting(self) -> bool:
        """Whether a room has yet to answer a request."""
        return any(link.unanswered for link in self._links if not link.is_over)

    @property
    def is_connecting(self) -> bool:
        return any(line.is_connecting for line in self._direct_lines())

    @property
    def trouble(self) -> Message | None:
        """Why a room cannot be entered, for the moment or for good."""
        return next((link.trouble for link in self._links if link.trouble), None)

    def hold(self) -> None:
        for line in self._direct_lines():
            line.close()

    def resume(self) -> None:
        for line in self._direct_lines():
            line.open()

    def _direct_lines(self) -> list["DirectLine"]:
        lines = (link.line for link in self._links if not link.is_over)
        return [line for line in lines if isinstance(line, DirectLine)]


class DirectLine:
    """Both ends of a connection to a room, in memory. Messages are checked as from a socket."""

    is_behind = False

    def __init__(self, link: Link, school: School, network: PageNetwork) -> None:
        self.link, self._school, self._network = link, school, network
        self._connection: Connection | None = None
        self._outbox: deque[bytes] = deque()
        self._retry: asyncio.TimerHandle | None = None
        self.open()

    def open(self) -> None:
        self.close()
        kind = DeskConnection if self.link.route == "desk" else PupilConnection
        self._connection, self.is_connecting = kind(self._school, self, self._network.address), True
        self.write(self.link.hello())

    def close(self) -> None:
        if self._retry:
            self._retry.cancel()
        if self._connection:
            self._connection.leave()
        self._connection, self.link.is_up, self.is_connecting = None, False, False
        self._outbox.clear()

    def write(self, data: bytes) -> None:
        # Not at once: the screen that asks is in the middle of an action.
        if not self._outbox:
            in_turn(self._deliver)
        self._outbox.append(data)

    def say(self, said: m.RoomMessage) -> None:
        self.is_connecting = False
        if isinstance(said, m.Goodbye):
            self.close()
            with faults.shown_to(self._network.show_fault):
                self.link.on_disconnect(said.reason)
            if not self.link.is_over:
                self._retry = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self.open)
        else:
            with faults.shown_to(self._network.show_fault):
                self.link.hear(said)

    def hang_up(self) -> None:
        """Do nothing: the goodbye that came first has closed the line."""

    def _deliver(self) -> None:
        while self._outbox and self._connection:
            with faults.shown_to(None):  # What the room goes on to do is no one page's work.
                self._connection.hear(self._outbox.popleft())
