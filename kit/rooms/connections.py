"""The server's end of a connection to a room, from a pupil's device or from the desk."""

import asyncio
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Protocol

import msgspec
from msgspec.structs import replace

from kit.files.saved_games import SavedGame
from kit.language import ArdoiseError, Message, message
from kit.rooms import messages as m
from kit.rooms.invitations import digest_of
from kit.rooms.limits import BURST, MAX_TABS, MAX_VISITORS
from kit.rooms.make_views import encoded_snapshot, join_view, pupil_view, room_view
from kit.rooms.pupil_requests import handle_request
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rooms.teacher_commands import handle_command
from kit.rooms.views import JoinView, Overview, PupilView, Snapshots
from kit.rules.codec import decode
from kit.rules.game import TEACHER, require
from kit.rules.sums.referee import load_referee
from kit.tables import faults
from kit.tables.job_queue import in_turn, start
from kit.tables.server_load import is_busy
from kit.tables.worker import LOADER

SHORTEST_SECRET = 32
DESK_SECONDS = 0.5  # Between two updates of the desk, however many moves there are.
OTHERS_SECONDS = 1  # How long a pupil may wait to see that another has laid a tile.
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


class PupilConnection(Connection):
    """The connection of a pupil's device. Its secret's digest says which seat it has, if any."""

    request_type = m.PupilRequest

    _digest = ""
    _seats: Mapping[str, int] = {}  # By table.
    _sent: JoinView | PupilView | None = None

    async def handle_hello(self, hello: m.Hello) -> None:
        require(len(hello.secret) >= SHORTEST_SECRET, "room.not_understood")
        code = self.school.invited(hello.code, self.address).code
        await self.school.load(code)
        if self._is_gone:
            return
        room, digest = self.school.room(code), digest_of(hello.secret)
        visitors = room.present.keys() - {each.digest for each in room.plan.members.values()}
        has_space = len(visitors) < MAX_VISITORS
        require(has_space or room.plan.member_with(digest), "room.crowded")
        self._digest = digest
        self.enter(room)
        tabs = room.present.setdefault(digest, [])
        tabs.append(self.dismiss)
        if len(tabs) > MAX_TABS:
            tabs[0](message("room.other_tab"))

    def leave(self) -> None:
        if room := self.room:
            room.present[self._digest].remove(self.dismiss)
            if not room.present[self._digest]:
                del room.present[self._digest]
                room.askers.pop(self._digest, None)
        super().leave()

    async def do(self, body: m.PupilRequest, id_: str) -> None:
        if not (self.room and self.school.holds(self.room)):
            raise ArdoiseError("room.ended")
        await handle_request(self.room, self._digest, body, id_)

    def on_room_change(self, table: str = "") -> None:
        live = self.room.tables.get(table) if self.room else None
        if live and live.edited_by not in (None, self._seats.get(table)):
            self.update_within(OTHERS_SECONDS)  # Most often it goes with the pupil's own move.
        else:
            self.update_soon()

    def send_update(self) -> None:
        if not ((room := self.room) and self.school.holds(room)):
            return self.dismiss(message("room.ended"))
        member = room.plan.member_with(self._digest)
        self._seats = room.watchers[self.on_room_change] = member.seats if member else {}
        view = pupil_view(room, member) if member else join_view(room, self._digest)
        if view != self._sent:
            self._sent = view
            if member and isinstance(view, PupilView):
                view = replace(view, now=room.current_table(member)[1].table.clock.now)
            self.transport.say(view)
        return None


class DeskConnection(Connection):
    """The connection of the teacher's desk, whose key was checked before it was made."""

    request_type = m.Command

    def __init__(self, school: School, transport: Transport, address: str) -> None:
        super().__init__(school, transport, address)
        self._overview: Overview | None = None
        self._snapshots: dict[str, m.EncodedSnapshot] = {}  # As they were last sent.
        self._changed_tables: set[str] = set()  # The tables that may have changed since.

    async def handle_hello(self, hello: m.Hello) -> None:
        """Enter the room that the desk asks for, or else the one last used."""
        self._addresses = self.school.addresses()
        codes = [plan.code for plan in self.school.plans() if self.school.is_open(plan)]
        if found := [code for code in codes if hello.code in ("", code)]:
            try:
                await self.school.load(found[0])
                self.enter(self.school.room(found[0]))
            except ArdoiseError as error:  # A write fails in a damaged file as on a full disk.
                raise ArdoiseError("room.cannot_open", path=str(self.school.path)) from error

    async def do(self, body: m.Command, id_: str) -> None:
        if isinstance(body, m.Fetch | m.Send):  # Reports and series should have the last answers.
            self.school.note_history()
        match body:
            case m.Open(setup):
                await LOADER.do(load_referee)  # For the puzzle of the first pupil who comes.
                self.enter(self.school.open(setup, id_))
            case m.OpenFromFile(name, packed, setup):
                self.enter(await self.school.go_on(packed, name, setup))
            case m.Reopen(code):
                await self.school.load(code)
                self.enter(self.school.reopen(code))
            case m.Delete(code):
                self.school.delete(code)
            case m.Fetch(every_room=True):
                self.transport.say(
                    await LOADER.do(partial(_records_message, await self.school.played_games()))
                )
            case _ if not (self.room and self.school.holds(self.room)):
                raise ArdoiseError("room.gone")
            case m.Fetch() if self.room:
                self.transport.say(
                    await LOADER.do(partial(_records_message, await self.room.played_games()))
                )
            case _ if self.room:
                await handle_command(self.room, body, id_)

    def enter(self, room: Room | None) -> None:
        super().enter(room)
        self._changed_tables.update(self._snapshots)  # Another room may have games of the same ids.

    def on_room_change(self, table: str = "") -> None:
        self._changed_tables.add(table)
        self.update_within(DESK_SECONDS)

    def send_update(self) -> None:
        school = self.school
        if not school.holds(self.room):
            self.enter(None)
        overview = Overview(
            room=room_view(self.room) if self.room else None,
            rooms=school.listed(),
            base_url=school.base_url,
            addresses=self._addresses,
            is_full=school.store.is_full,
            devices=school.devices,
            damaged=tuple(sorted(school.damaged)),
        )
        if self.room and overview.room:
            self._send_tables(self.room, overview.room.table_ids())
        if overview != self._overview:
            self._overview = overview
            self.transport.say(overview)
        self.on_room_change()  # A pupil falls idle, or drops out, with no move to signal it.

    def _send_tables(self, room: Room, ids: set[str]) -> None:
        snapshots = {
            id_: encoded_snapshot(room.tables[id_], TEACHER)
            if id_ in self._changed_tables or id_ not in self._snapshots
            else self._snapshots[id_]
            for id_ in ids
        }
        changed = tuple(
            (snapshot, room.tables[id_].table.clock.now)
            for id_, snapshot in snapshots.items()
            if snapshot != self._snapshots.get(id_)
        )
        self._snapshots, self._changed_tables = snapshots, set()
        if changed:
            self.transport.say(Snapshots(changed))


def _records_message(games: Sequence[SavedGame]) -> m.Records:
    return m.Records(tuple(saved.data.decode(errors="replace") for saved in games))
