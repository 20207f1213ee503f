"""The class on the desk: a card for each table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from kit.games.description import describe
from kit.rooms.views import RoomView
from kit.screens.desk.console import Console
from kit.screens.desk.pupil_status import badge, score, standing_of, thumbnail
from kit.screens.desk.scores import is_computer, result, score_label
from kit.screens.desk.table_dialogs import TableDialogs
from kit.screens.desk.work import progress, time_left
from kit.tables.seats import Snapshot
from kit.ui.nodes import Child, Node, box, button, node


class Tables:
    """A card is one large button, which opens its table."""

    def __init__(self, console: Console) -> None:
        self.console, self.link = console, console.link

    def render(self, room: RoomView) -> Node:
        is_uncovered = self.console.shows_work and bool(room.table_ids())
        cards = (self._card(room, number, is_uncovered) for number in room.groups)
        return box("groups" + " uncovered" * is_uncovered, cards)

    def _card(self, room: RoomView, number: int, is_uncovered: bool) -> Node:
        say, title = self.console.say, self.console.say("desk.table", n=number)
        top = box("top", node("b", "", title), self._state(room, number))
        pupils = (
            box(
                f"pupil {standing_of(self.console, room, member)}",
                is_uncovered and thumbnail(self.console, member),
                node("span", "name", say(member.name)),
                badge(self.console, room, member),
                score(self.console, room, member),
                key=f"thumbnail {member.id}",
            )
            for member in room.members_of(number)
        )
        opens = partial(self.console.show, partial(TableDialogs(self.console).table, number))
        seat = self.link.seats.get(room.groups[number].table)
        content = (
            top,
            seat and result(seat.snapshot, say),
            box("pupils-at", pupils),
            seat and self._computers(seat.snapshot),
        )
        return button(title, opens, "group", key=f"table {number}", content=content)

    def _computers(self, snapshot: Snapshot[Any]) -> Iterator[Node]:
        say = self.console.say
        for seat, name in enumerate(snapshot.names):
            if is_computer(name):
                label = node("span", "name", say(name))
                yield box("computer", label, score_label(snapshot, seat, say))

    def _state(self, room: RoomView, number: int) -> Child:
        say, group = self.console.say, room.groups[number]
        if seat := self.link.seats.get(group.table):
            return node("span", "label", say(progress(seat.snapshot)), " ", time_left(seat))
        if room.task:
            timed = (self.link.seats.get(member.table) for member in room.members_of(number))
            return next(filter(None, (seat and time_left(seat) for seat in timed)), None)
        notes = (
            room.is_playing and say("desk.not_started"),
            group.robots
            and describe(room.setup.game).computer
            and say("desk.robots", n=group.robots),
        )
        return node("span", "label", " · ".join(str(note) for note in notes if note))
