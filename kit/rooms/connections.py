"""The server's end of a connection, from a pupil's kernel or from the desk."""

import asyncio
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Protocol

import msgspec
from msgspec.structs import replace

from kit.files.records import write_record
from kit.language import ArdoiseError, Message, message
from kit.rooms import make_views
from kit.rooms import messages as m
from kit.rooms.invitations import digest_of
from kit.rooms.limits import BURST, MAX_TABS, MAX_VISITORS
from kit.rooms.pupil_requests import grant
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rooms.teacher_commands import obey
from kit.rooms.views import JoinView, Overview, PupilView, Snapshots
from kit.rules.codec import decode
from kit.rules.game import TEACHER, require
from kit.rules.record import Record
from kit.rules.sums.referee import load_referee
from kit.tables import faults
from kit.tables.job_queue import in_turn, start
from kit.tables.server_load import is_busy
from kit.tables.worker import LOADER

SHORTEST_SECRET = 32
DESK_SECONDS = 0.5  # Between two looks at the tables, however many moves there are.
RIVAL_SECONDS = 1  # How long a pupil may wait to see that another has laid a tile.
_SLOWER_IF_BUSY = 4

_LATER_MESSAGES = m.Request | m.Ping


class Wire(Protocol):
    """A connection, whatever carries it."""

    @property
    def is_behind(self) -> bool: ...

    def say(self, said: m.RoomMessage) -> None: ...

    def hang_up(self) -> None: ...


class Connection:
    """Only the latest state is sent, so one who reads slowly costs no memory.

    A request may wait for a worker, and then those that follow it wait too.
    """

    bodies: ClassVar[Any]

    def __init__(self, school: School, wire: Wire, address: str) -> None:
        self.school, self.wire, self.address = school, wire, address
        self.room: Room | None = None
        self.is_greeted = self.is_held_up = self._is_gone = self._is_in_turn = False
        self._alarm: asyncio.TimerHandle | None = None
        self._heard: deque[m.Hello | m.Request] = deque()  # The first is being dealt with.

    def hear(self, data: bytes | str, refusal: Message | None = None) -> None:
        """Act on a message. Given a refusal, answer a request with it instead."""
        if self._is_gone:
            return
        try:
            said = decode(data, _LATER_MESSAGES if self.is_greeted else m.Hello)
        except msgspec.DecodeError:
            self.dismiss(message("room.not_understood"))
            return
        self.is_greeted = True
        if isinstance(said, m.Ping):
            self.wire.say(said)
        elif isinstance(said, m.Request) and (refusal or len(self._heard) > BURST):
            self.wire.say(m.Answer(said.id, refusal or message("room.too_fast")))
        else:
            self._heard.append(said)
            if len(self._heard) == 1:
                start(self._serve())

    async def greet(self, hello: m.Hello) -> None:
        raise NotImplementedError

    async def do(self, body: Any, id_: str) -> None:
        raise NotImplementedError

    def show(self) -> None:
        """Send whatever has changed."""
        raise NotImplementedError

    def stir(self, table: str = "") -> None:
        """Hear that a table, or else the room, may have changed."""
        raise NotImplementedError

    def show_soon(self) -> None:
        if not self._is_in_turn:
            self._is_in_turn = True
            in_turn(self._wake)

    def show_within(self, seconds: float) -> None:
        if not self._alarm:
            seconds *= _SLOWER_IF_BUSY if is_busy() else 1
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._ring)

    def dismiss(self, reason: Message) -> None:
        self.wire.say(m.Goodbye(reason))
        self.wire.hang_up()
        self.leave()

    def leave(self) -> None:
        self._is_gone = True
        self.enter(None)

    def enter(self, room: Room | None) -> None:
        if self.room:
            del self.room.watchers[self.stir]
        self.room = None if self._is_gone else room
        if self.room:
            self.room.watchers[self.stir] = None

    def _ring(self) -> None:
        self._alarm = None
        self.show_soon()

    def _wake(self) -> None:
        if self._is_in_turn and not self._is_gone:
            self._is_in_turn, self.is_held_up = False, self.wire.is_behind
            if not self.is_held_up:
                self._catch_up()

    def _catch_up(self) -> None:
        """Show everything now, so that nothing is left to show later."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._is_in_turn = None, False
        if not self._is_gone:
            self.show()

    async def _serve(self) -> None:
        while self._heard and not self._is_gone:
            try:
                if isinstance(said := self._heard[0], m.Hello):
                    require(said.release == m.RELEASE, "room.other_release", theirs=m.RELEASE)
                    await self.greet(said)
                    self._catch_up()
                else:
                    refusal = await self._answer(said)
                    self._catch_up()
                    self.wire.say(m.Answer(said.id, refusal))
            except ArdoiseError as error:
                self.dismiss(error.reason)
            except Exception as error:
                faults.report(error)
                self.dismiss(message("room.fault"))
            self._heard.popleft()

    async def _answer(self, request: m.Request) -> Message | None:
        refusal = None
        try:
            await self.do(decode(request.body, self.bodies), request.id)
            self.school.played()
        except msgspec.DecodeError:
            refusal = message("room.not_understood")
        except ArdoiseError as error:
            refusal = error.reason
        except Exception as error:  # Left unanswered, it would be sent again for ever.
            faults.report(error)
            refusal = message("room.fault")
        return refusal


class PupilConnection(Connection):
    """A device. Its secret's digest says which seat it has, if any."""

    bodies = m.PupilRequest

    _digest = ""
    _seats: Mapping[str, int] = {}  # By table.
    _sent: JoinView | PupilView | None = None

    async def greet(self, hello: m.Hello) -> None:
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
        if room := self._open_room():
            return await grant(room, self._digest, body, id_)
        raise ArdoiseError("room.ended")

    def stir(self, table: str = "") -> None:
        live = self.room.tables.get(table) if self.room else None
        if live and live.arranger not in (None, self._seats.get(table)):
            self.show_within(RIVAL_SECONDS)  # Most often it goes with the pupil's own move.
        else:
            self.show_soon()

    def show(self) -> None:
        if not (room := self._open_room()):
            return self.dismiss(message("room.ended"))
        member = room.plan.member_with(self._digest)
        self._seats = room.watchers[self.stir] = member.seats if member else {}
        news = make_views.place(room, member) if member else make_views.door(room, self._digest)
        if news != self._sent:
            self._sent = news
            if member and isinstance(news, PupilView):
                news = replace(news, now=room.place_of(member)[1].table.clock.now)
            self.wire.say(news)
        return None

    def _open_room(self) -> Room | None:
        return self.room if self.school.holds(self.room) else None


class DeskConnection(Connection):
    """The teacher, whose key was checked before the connection was made."""

    bodies = m.Command

    def __init__(self, school: School, wire: Wire, address: str) -> None:
        super().__init__(school, wire, address)
        self._overview: Overview | None = None
        self._snapshots: dict[str, m.EncodedSnapshot] = {}  # As they were last sent.
        self._stirred: set[str] = set()  # The tables that may have changed since.

    async def greet(self, hello: m.Hello) -> None:
        """Go back to the room that was asked for, or else to the one last used."""
        self._addresses = self.school.addresses()
        codes = [plan.code for plan in self.school.plans() if self.school.is_open(plan)]
        if found := [code for code in codes if hello.code in ("", code)]:
            try:
                await self.school.load(found[0])
                self.enter(self.school.room(found[0]))
            except ArdoiseError as error:  # A write fails in a damaged file as on a full disk.
                raise ArdoiseError("room.cannot_open", path=str(self.school.path)) from error

    async def do(self, body: m.Command, id_: str) -> None:
        match body:
            case m.Open(setup):
                await LOADER.do(load_referee)  # For the puzzle of the first pupil who comes.
                self.enter(self.school.open(setup, id_))
            case m.GoOn(name, packed, setup):
                self.enter(await self.school.go_on(packed, name, setup))
            case m.Attend(code):
                await self.school.load(code)
                self.enter(self.school.reopen(code))
            case m.Delete(code):
                self.school.delete(code)
            case _ if not (self.room and self.school.holds(self.room)):
                raise ArdoiseError("room.gone")
            case m.Fetch() if self.room:
                self.wire.say(await LOADER.do(partial(_written, await self.room.records())))
            case _ if self.room:
                await obey(self.room, body, id_)

    def enter(self, room: Room | None) -> None:
        super().enter(room)
        self._stirred.update(self._snapshots)  # Another room may have games of the same ids.

    def stir(self, table: str = "") -> None:
        self._stirred.add(table)
        self.show_within(DESK_SECONDS)

    def show(self) -> None:
        school = self.school
        if not school.holds(self.room):
            self.enter(None)
        overview = Overview(
            room=make_views.room_view(self.room) if self.room else None,
            rooms=school.listed(),
            base_url=school.base_url,
            addresses=self._addresses,
            is_full=school.store.is_full,
            devices=school.devices,
            damaged=tuple(sorted(school.damaged)),
        )
        if self.room and overview.room:
            self._show_tables(self.room, overview.room.table_ids())
        if overview != self._overview:
            self._overview = overview
            self.wire.say(overview)
        self.stir()  # A pupil falls idle, or drops out, with no move to tell of it.

    def _show_tables(self, room: Room, ids: set[str]) -> None:
        snapshots = {
            id_: make_views.shown(room.tables[id_], TEACHER)
            if id_ in self._stirred or id_ not in self._snapshots
            else self._snapshots[id_]
            for id_ in ids
        }
        changed = tuple(
            (shown, room.tables[id_].table.clock.now)
            for id_, shown in snapshots.items()
            if shown != self._snapshots.get(id_)
        )
        self._snapshots, self._stirred = snapshots, set()
        if changed:
            self.wire.say(Snapshots(changed))


def _written(records: Sequence[Record]) -> m.Records:
    return m.Records(tuple(write_record(record).decode() for record in records))
