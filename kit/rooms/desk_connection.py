"""The server's end of the desk's connection: it takes commands, and sends the whole room."""

from collections.abc import Sequence
from functools import partial

from kit.files.saved_games import SavedGame
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.connections import Connection, Transport
from kit.rooms.make_views import encoded_snapshot, room_view
from kit.rooms.room import Room
from kit.rooms.school import School
from kit.rooms.teacher_commands import handle_command
from kit.rooms.views import Overview, Snapshots
from kit.rules.game import TEACHER
from kit.rules.sums.referee import load_referee
from kit.tables.worker import LOADER

DESK_SECONDS = 0.5  # Between two updates of the desk, however many moves there are.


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
