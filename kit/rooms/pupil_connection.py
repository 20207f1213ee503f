"""The server's end of a pupil's connection: it takes requests, and sends that pupil's view."""

from collections.abc import Mapping

from msgspec.structs import replace

from kit.language import ArdoiseError, message
from kit.rooms import messages as m
from kit.rooms.connections import Connection
from kit.rooms.invitations import digest_of
from kit.rooms.limits import MAX_TABS, MAX_VISITORS
from kit.rooms.make_views import join_view, pupil_view
from kit.rooms.pupil_requests import handle_request
from kit.rooms.views import JoinView, PupilView
from kit.rules.game import require

SHORTEST_SECRET = 32
OTHERS_SECONDS = 1  # How long a pupil may wait to see that another has laid a tile.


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
