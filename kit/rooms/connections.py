"""The base of the server's end of a connection to a room, from a pupil's device or the desk."""

import asyncio
from collections import deque
from typing import Any, ClassVar, Protocol

import msgspec

from kit.language import ArdoiseError, Message, message
from kit.rooms import messages as m
from kit.rooms.limits import BURST
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rules.codec import decode
from kit.rules.game import require
from kit.tables import faults
from kit.tables.job_queue import in_turn, start
from kit.tables.server_load import is_busy

_SLOWER_IF_BUSY = 4

_LATER_MESSAGES = m.Request | m.Ping


class Transport(Protocol):
    """Carries a connection's messages to its client: a websocket, or direct calls."""

    @property
    def is_behind(self) -> bool: ...

    def say(self, said: m.RoomMessage) -> None: ...

    def hang_up(self) -> None: ...


class Connection:
    """Handles one client's requests in order, and sends the client its view of the room.

    Only the latest view is sent, so a client that reads slowly costs no memory.
    """

    request_type: ClassVar[Any]  # The union of the requests that it accepts.

    def __init__(self, school: School, transport: Transport, address: str) -> None:
        self.school, self.transport, self.address = school, transport, address
        self.room: Room | None = None
        self.has_said_hello = self.is_update_delayed = self._is_gone = self._is_queued = False
        self._alarm: asyncio.TimerHandle | None = None
        self._inbox: deque[m.Hello | m.Request] = deque()  # The first is being dealt with.

    def hear(self, data: bytes | str, refusal: Message | None = None) -> None:
        """Handle a message from the client. If `refusal` is given, answer a request with it."""
        if self._is_gone:
            return
        try:
            received = decode(data, _LATER_MESSAGES if self.has_said_hello else m.Hello)
        except msgspec.DecodeError:
            self.dismiss(message("room.not_understood"))
            return
        self.has_said_hello = True
        if isinstance(received, m.Ping):
            self.transport.say(received)
        elif isinstance(received, m.Request) and (refusal or len(self._inbox) > BURST):
            self.transport.say(m.Answer(received.id, refusal or message("room.too_fast")))
        else:
            self._inbox.append(received)
            if len(self._inbox) == 1:
                start(self._serve())

    async def handle_hello(self, hello: m.Hello) -> None:
        raise NotImplementedError

    async def do(self, body: Any, id_: str) -> None:
        raise NotImplementedError

    def send_update(self) -> None:
        """Send whatever has changed."""
        raise NotImplementedError

    def on_room_change(self, table: str = "") -> None:
        """Schedule an update, as a table (or with no table, the room) may have changed."""
        raise NotImplementedError

    def update_soon(self) -> None:
        if not self._is_queued:
            self._is_queued = True
            in_turn(self._send_queued)

    def update_within(self, seconds: float) -> None:
        if not self._alarm:
            seconds *= _SLOWER_IF_BUSY if is_busy() else 1
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._on_alarm)

    def dismiss(self, reason: Message) -> None:
        self.transport.say(m.Goodbye(reason))
        self.transport.hang_up()
        self.leave()

    def leave(self) -> None:
        self._is_gone = True
        self.enter(None)

    def enter(self, room: Room | None) -> None:
        if self.room:
            del self.room.watchers[self.on_room_change]
        self.room = None if self._is_gone else room
        if self.room:
            self.room.watchers[self.on_room_change] = None

    def _on_alarm(self) -> None:
        self._alarm = None
        self.update_soon()

    def _send_queued(self) -> None:
        if self._is_queued and not self._is_gone:
            self._is_queued, self.is_update_delayed = False, self.transport.is_behind
            if not self.is_update_delayed:
                self._send_now()

    def _send_now(self) -> None:
        """Send the update now, and cancel any that was scheduled."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._is_queued = None, False
        if not self._is_gone:
            self.send_update()

    async def _serve(self) -> None:
        while self._inbox and not self._is_gone:
            try:
                if isinstance(received := self._inbox[0], m.Hello):
                    require(received.release == m.RELEASE, "room.other_release", theirs=m.RELEASE)
                    await self.handle_hello(received)
                    self._send_now()
                else:
                    refusal = await self._answer(received)
                    self._send_now()
                    self.transport.say(m.Answer(received.id, refusal))
            except ArdoiseError as error:
                self.dismiss(error.reason)
            except Exception as error:
                faults.report(error)
                self.dismiss(message("room.fault"))
            self._inbox.popleft()

    async def _answer(self, request: m.Request) -> Message | None:
        """Carry out a request, and return the reason if it is refused."""
        try:
            await self.do(decode(request.body, self.request_type), request.id)
            self.school.played()
        except msgspec.DecodeError:
            return message("room.not_understood")
        except ArdoiseError as error:
            return error.reason
        except Exception as error:  # Left unanswered, it would be sent again for ever.
            faults.report(error)
            return message("room.fault")
        return None
