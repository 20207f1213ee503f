"""The sockets by which notebooks reach a room: a pupil's seat, and the teacher's desk."""

import asyncio
import hmac
import time
from typing import ClassVar

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError

from kit.language import message
from kit.rooms import limits
from kit.rooms.connections import Connection
from kit.rooms.desk_connection import DeskConnection
from kit.rooms.messages import DESK_HEADER, RoomMessage
from kit.rooms.pupil_connection import PupilConnection
from kit.rooms.school import School
from kit.rules.codec import encode
from kit.server.sockets import Socket
from kit.tables.job_queue import next_turn


class SeatSocket(Socket):
    """A pupil's notebook's socket. It is public, and sends nothing without a valid invitation."""

    connection_type: ClassVar[type[Connection]] = PupilConnection
    max_message_size = limits.MAX_MESSAGE
    ping_interval = 0  # The kernel's own heartbeat does that job.

    def initialize(self, school: School, key: str) -> None:
        self.key = key
        self.room_connection = self.connection_type(school, self, str(self.request.remote_ip))
        self.heard = time.monotonic()
        self._allowance = limits.Allowance(limits.BURST, limits.RATE)

    def check_origin(self, origin: str = "") -> bool:
        return False  # Only a browser gives an origin, and only kernels belong here.

    def admit(self) -> None:
        self.refuse_if_full()

    @allow_unauthenticated
    async def get(self) -> None:
        self.admit()
        await super().get()

    async def on_message(self, data: str | bytes) -> None:
        self.heard = time.monotonic()
        is_allowed = self._allowance.take()
        self.room_connection.hear(data, None if is_allowed else message("room.too_fast"))
        # Nothing more is read from this socket meanwhile, so everyone else has a turn.
        await (next_turn() if is_allowed else asyncio.sleep(1 / limits.RATE / 4))

    def on_close(self) -> None:
        super().on_close()
        self.room_connection.leave()

    def say(self, said: RoomMessage) -> None:
        self.send(encode(said), binary=True)

    def caught_up(self) -> None:
        if self.room_connection.is_update_delayed:
            self.room_connection.on_room_change()


class DeskSocket(SeatSocket):
    """The teacher's notebook's socket. Only this server's kernels have its key, in a variable."""

    connection_type = DeskConnection
    max_message_size = limits.MAX_COMMAND

    def admit(self) -> None:
        given = self.request.headers.get(DESK_HEADER, "")
        if not hmac.compare_digest(given.encode(), self.key.encode()):
            raise HTTPError(403)
