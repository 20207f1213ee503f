"""The server's end of a connection, from a pupil's kernel or from the desk."""

import asyncio
from typing import Any, ClassVar, Protocol

import msgspec
from msgspec.structs import replace

from kit.files.records import write_record
from kit.language import ArdoiseError, Message, message
from kit.rooms import messages as m
from kit.rooms import showing
from kit.rooms.invitations import digest_of
from kit.rooms.limits import MAX_TABS, MAX_VISITORS
from kit.rooms.orders import obey
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rooms.views import Door, Overview, Place, Sights
from kit.rooms.wishes import grant
from kit.rules.codec import decode
from kit.rules.game import TEACHER, require
from kit.tables import faults

SHORTEST_SECRET = 32
DESK_SECONDS = 0.5  # Between two looks at the tables, however many moves there are.


class Wire(Protocol):
    """A connection, whatever carries it."""

    @property
    def is_behind(self) -> bool: ...

    def say(self, said: m.Said) -> None: ...

    def hang_up(self) -> None: ...


class Peer:
    """Only the latest state is sent, so one who reads slowly costs no memory."""

    bodies: ClassVar[Any]
    delay: ClassVar[float]

    def __init__(self, school: School, wire: Wire, address: str) -> None:
        self.school, self.wire, self.address = school, wire, address
        self.room: Room | None = None
        self.is_greeted = self.is_held_up = self._is_gone = False
        self._due: asyncio.TimerHandle | None = None

    def hear(self, data: bytes | str, refusal: Message | None = None) -> None:
        """Act on a message. Given a refusal, answer a request with it instead."""
        if self._is_gone:
            return
        try:
            match decode(data, m.Request | m.Ping if self.is_greeted else m.Hello):
                case m.Hello() as hello:
                    require(hello.release == m.RELEASE, "room.other_release", theirs=m.RELEASE)
                    self.greet(hello)
                    self.is_greeted = True
                    self.show()
                case m.Request() as request:
                    self.wire.say(m.Answer(request.id, refusal or self._answer(request)))
                case ping:
                    self.wire.say(ping)
        except msgspec.DecodeError:
            self.dismiss(message("room.not_understood"))
        except ArdoiseError as error:
            self.dismiss(error.reason)

    def greet(self, hello: m.Hello) -> None:
        raise NotImplementedError

    def do(self, body: Any, id_: str) -> None:
        raise NotImplementedError

    def show(self) -> None:
        """Send whatever has changed."""
        raise NotImplementedError

    def stir(self, table: str = "") -> None:
        if not (self._due or self._is_gone):
            loop = asyncio.get_running_loop()
            self._due = loop.call_later(self.delay, faults.reporting(self._wake))

    def dismiss(self, reason: Message) -> None:
        self.wire.say(m.Goodbye(reason))
        self.wire.hang_up()
        self.leave()

    def leave(self) -> None:
        self._is_gone = True
        self.enter(None)

    def enter(self, room: Room | None) -> None:
        if self.room:
            self.room.watchers.remove(self.stir)
        self.room = room
        if room:
            room.watchers.append(self.stir)

    def _wake(self) -> None:
        self._due, self.is_held_up = None, self.wire.is_behind
        if not (self._is_gone or self.is_held_up):
            self.show()

    def _answer(self, request: m.Request) -> Message | None:
        refusal = None
        try:
            self.do(decode(request.body, self.bodies), request.id)
            self.school.played()
        except msgspec.DecodeError:
            refusal = message("room.not_understood")
        except ArdoiseError as error:
            refusal = error.reason
        except Exception as error:  # Left unanswered, it would be sent again for ever.
            faults.report(error)
            refusal = message("room.fault")
        self.show()
        return refusal


class PupilPeer(Peer):
    """A device. Its secret's digest says which seat it has, if any."""

    bodies, delay = m.Wish, 0

    _digest = _member = ""
    _sent: Door | Place | None = None

    def greet(self, hello: m.Hello) -> None:
        require(len(hello.secret) >= SHORTEST_SECRET, "room.not_understood")
        room = self.school.room(self.school.invited(hello.code, self.address).code)
        digest = digest_of(hello.secret)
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

    def do(self, body: m.Wish, id_: str) -> None:
        if room := self._open_room():
            return grant(room, self._digest, body, id_)
        raise ArdoiseError("room.ended")

    def stir(self, table: str = "") -> None:
        member = self.room and self.room.plan.members.get(self._member)
        if not table or (member and table in (member.table, member.task, member.puzzle)):
            super().stir()

    def show(self) -> None:
        if not (room := self._open_room()):
            return self.dismiss(message("room.ended"))
        member = room.plan.member_with(self._digest)
        self._member = member.id if member else ""
        news = showing.place(room, member) if member else showing.door(room, self._digest)
        if news != self._sent:
            self._sent = news
            if member and isinstance(news, Place):
                news = replace(news, now=room.place_of(member)[1].table.clock.now)
            self.wire.say(news)
        return None

    def _open_room(self) -> Room | None:
        return self.room if self.school.holds(self.room) else None


class DeskPeer(Peer):
    """The teacher, whose key was checked before the connection was made."""

    bodies, delay = m.Order, DESK_SECONDS

    _overview: Overview | None = None

    def greet(self, hello: m.Hello) -> None:
        """Go back to the room that was asked for, or else to the one last used."""
        self._sights: dict[str, m.Shown] = {}
        self._addresses = self.school.addresses()
        codes = [plan.code for plan in self.school.plans() if self.school.is_open(plan)]
        if found := [code for code in codes if hello.code in ("", code)]:
            try:
                self.enter(self.school.room(found[0]))
            except ArdoiseError as error:  # A write fails in a damaged file as on a full disk.
                raise ArdoiseError("room.cannot_open", path=str(self.school.path)) from error

    def do(self, body: m.Order, id_: str) -> None:
        match body:
            case m.Open(choices):
                self.enter(self.school.open(choices, id_))
            case m.GoOn(name, packed, choices):
                self.enter(self.school.go_on(packed, name, choices))
            case m.Attend(code):
                self.enter(self.school.reopen(code))
            case m.Delete(code):
                self.school.delete(code)
            case _ if not (self.room and self.school.holds(self.room)):
                raise ArdoiseError("room.gone")
            case m.Fetch() if self.room:
                files = (write_record(record).decode() for record in self.room.records())
                self.wire.say(m.Records(tuple(files)))
            case _ if self.room:
                obey(self.room, body, id_)

    def show(self) -> None:
        school = self.school
        if not school.holds(self.room):
            self.enter(None)
        overview = Overview(
            room=showing.room_view(self.room) if self.room else None,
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
        sights = {id_: showing.shown(room.tables[id_], TEACHER) for id_ in ids}
        changed = tuple(
            (shown, room.tables[id_].table.clock.now)
            for id_, shown in sights.items()
            if shown != self._sights.get(id_)
        )
        self._sights = sights
        if changed:
            self.wire.say(Sights(changed))
