"""The class on the desk: a card for each table."""

from collections.abc import Container, Iterator, Sequence
from functools import partial

from kit.games.description import describe
from kit.rooms.views import MemberView, RoomView
from kit.screens.desk.console import Console
from kit.screens.desk.pupil_status import badge, score, status_of, thumbnail
from kit.screens.desk.scores import is_computer, result, score_label
from kit.screens.desk.table_dialogs import table_dialog
from kit.screens.desk.work import progress, time_left
from kit.tables.seats import Snapshot
from kit.ui.faces import faces, faces_at
from kit.ui.nodes import Child, Node, box, button, node

_FEW = 5


def table_cards(console: Console, room: RoomView, elsewhere: Container[str] = ()) -> Node:
    """Show each table as one large button, without the members whose work is shown `elsewhere`."""
    is_uncovered = console.shows_work and bool(room.table_ids())
    seated = {n: [m for m in room.members_of(n) if m.id not in elsewhere] for n in room.groups}
    cards = (
        _card(console, room, number, members, is_uncovered)
        for number, members in seated.items()
        if members or not room.members_of(number)
    )
    return box("groups" + " uncovered" * is_uncovered + " few" * (len(room.groups) <= _FEW), cards)


def _card(
    console: Console, room: RoomView, number: int, members: Sequence[MemberView], is_uncovered: bool
) -> Node:
    say, title = console.say, console.say("desk.table", n=number)
    top = box("top", node("b", "", title), _state(console, room, number))
    pupils = (
        box(
            f"pupil {status_of(console, room, member)}",
            is_uncovered and thumbnail(console, member),
            node("span", "name", faces(member.animals, say), say(member.name)),
            badge(console, room, member),
            score(console, room, member),
            key=f"thumbnail {member.id}",
        )
        for member in members
    )
    opens = partial(console.show, partial(table_dialog, console, number))
    seat = console.link.seats.get(room.groups[number].table)
    content = (
        top,
        seat and result(seat.snapshot, say, explains=console.shows_scores(room)),
        box("pupils-at", pupils),
        seat and _computers(console, room, seat.snapshot),
    )
    return button(title, opens, "group", key=f"table {number}", content=content)


def _computers(console: Console, room: RoomView, snapshot: Snapshot[object]) -> Iterator[Node]:
    say = console.say
    for seat, name in enumerate(snapshot.names):
        if is_computer(name):
            label = node("span", "name", faces_at(snapshot, [seat], say), say(name))
            yield box(
                "computer", label, console.shows_scores(room) and score_label(snapshot, seat, say)
            )


def _state(console: Console, room: RoomView, number: int) -> Child:
    say, group = console.say, room.groups[number]
    if seat := console.link.seats.get(group.table):
        return node("span", "label", say(progress(seat.snapshot)), " ", time_left(seat))
    if room.task:
        timed = (console.link.seats.get(member.table) for member in room.members_of(number))
        return next(filter(None, (seat and time_left(seat) for seat in timed)), None)
    if group.table in room.waiting_games:
        return node("span", "label", say("sending.waits"))
    has_computers = group.robots and describe(room.setup.game).computer
    notes = [say("desk.not_started")] if room.is_playing else []
    notes += [say("desk.robots", n=group.robots)] if has_computers else []
    return node("span", "label", " · ".join(notes))
