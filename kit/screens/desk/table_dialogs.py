"""The desk's dialogs for one table and for one pupil."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from kit.games.description import describe
from kit.games.setup import PresetSetup, Setup
from kit.language import message
from kit.rooms import messages as m
from kit.rooms.plan import Group
from kit.rooms.views import MemberView, RoomView
from kit.rules.game import End, Skip, require
from kit.rules.record import MAX_NAME
from kit.screens.desk import consequences
from kit.screens.desk.console import Console
from kit.screens.desk.pupil_status import badge, score, status_of, thumbnail
from kit.screens.desk.scores import result
from kit.screens.desk.work import progress, turn
from kit.screens.fields import computer_fields, preset_labels
from kit.screens.registry import screens_of
from kit.ui.faces import faces
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    dialog,
    drop_down,
    labelled,
    node,
    text_field,
    words,
)


def table_dialog(console: Console, number: int, room: RoomView) -> Child:
    """Make a table's dialog: a column for each pupil, and the table's controls."""
    if number not in room.groups:
        return None
    say = console.say
    seat = console.link.seats.get(room.groups[number].table)
    shown = seat.snapshot if seat and console.shows_work else None
    word = shown and screens_of(shown.game).secret(shown.view)
    title = (say("desk.table", n=number), seat and say(progress(seat.snapshot)), word)
    return dialog(
        " · ".join(str(part) for part in title if part),
        seat and result(seat.snapshot, say),
        box(
            "at-table",
            (_column(console, room, member) for member in room.members_of(number)),
            _columns_of_those_gone(console, room, number),
        ),
        box(
            "row table-controls",
            not room.task and _controls(console, room, number),
            bool(room.table_ids()) and console.cover_button("cover here"),
            console.close_button(),
        ),
        style="broad",
    )


def _column(console: Console, room: RoomView, member: MemberView) -> Node:
    opens = partial(console.show, partial(_pupil_dialog, console, member.id))
    name, task = console.say(member.name), room.task_of(member)
    moves = _moves(console, member.table, member.seat, name)
    is_lesson = task is not None and task.is_hand_in
    label = node("span", "name", faces(member.animals, console.say), name)
    return box(
        f"pupil {status_of(console, room, member)}",
        console.shows_work and member.table and not is_lesson and thumbnail(console, member),
        button(name, opens, key=f"pupil {member.id}", symbol="freehand", content=label),
        score(console, room, member),
        badge(console, room, member),
        box("moves", moves, _project_button(console, room, member)),
        key=f"column {member.id}",
    )


def _columns_of_those_gone(console: Console, room: RoomView, number: int) -> Iterator[Node]:
    """Make a column for each player who has left the game, if they left work to rule on (D7)."""
    table = room.groups[number].table
    if not (seat := console.link.seats.get(table)):
        return
    here = {member.seat for member in room.members_of(number) if member.table == table}
    for place, player in enumerate(seat.snapshot.names):
        name = console.say("game.group", names=(player,))
        if place not in here and (moves := list(_moves(console, table, place, name))):
            gone = node("span", "standing", console.say("desk.standing.left"))
            yield box("pupil", node("b", "", name), gone, box("moves", moves), key=f"gone {place}")


def _moves(console: Console, table: str, place: int, name: str) -> Iterator[Child]:
    """Make the buttons of the teacher's moves for one seat (C2, D7, D15)."""
    if not (seat := console.link.seats.get(table)):
        return
    say, snapshot = console.say, seat.snapshot
    offers = screens_of(snapshot.game).seat_moves
    for offer in offers(snapshot.view, place, name, console.shows_work):
        label, command = say(offer.label), m.Play(table, m.raw(offer.move))
        action = partial(console.send, command)
        if isinstance(offer.move, Skip):
            action = partial(_skip, console, command, turn(seat))
        if offer.means:
            action = partial(console.panel.confirm, label, say(offer.means), label, action)
        yield button(label, action, key=f"{table} {place} {offer.move}", symbol=offer.symbol)


def _skip(console: Console, command: m.Play, asked_at: object) -> None:
    """Skip only the move that the teacher was asked about: the table plays on meanwhile."""
    seat = console.link.seats.get(command.table)
    require(seat and turn(seat) == asked_at, "game.not_now")
    console.send(command)


def _project_button(console: Console, room: RoomView, member: MemberView) -> Child:
    projector = console.projector
    is_on = projector.picked(room) == member
    pick = partial(projector.pick, None if is_on else member)
    label, key = console.say("desk.project"), f"project {member.id}"
    can_show = console.shows_work and projector.can_show(member)
    return (is_on or can_show) and button(label, pick, key=key, symbol="projector", pressed=is_on)


def _controls(console: Console, room: RoomView, number: int) -> Child:
    group = room.groups[number]
    seat = console.link.seats.get(group.table)
    if seat and not seat.snapshot.is_over:
        offers = screens_of(seat.snapshot.game).table_moves(seat.snapshot.view)
        end = m.Play(group.table, m.raw(End()))
        return (
            (console.move_button(each, m.Play(group.table, m.raw(each.move))) for each in offers),
            console.confirm_button("stage.end", ["desk.end_means"], end, closes=True),
        )
    is_anyone_free = any(
        number in (each.group, each.moves_to) and not (each.loss or room.task_of(each))
        for each in room.members
    )
    start = partial(console.send, m.Start(number), closes=True) if is_anyone_free else None
    return (
        _table_options(console, number, group, room.setup),
        button(console.say("desk.start_table"), start, symbol="play"),
    )


def _table_options(console: Console, number: int, group: Group, setup: Setup) -> Child:
    say, now = console.say, m.Adjust(number, group.preset, group.robots, group.level)

    def pick_preset(preset: str | None) -> None:
        console.send(replace(now, preset=preset))

    def pick_computers(count: int, level: int) -> None:
        console.send(replace(now, robots=count, level=level))

    presets = {None: say("desk.as_the_class")} | preset_labels(say)
    ages = drop_down(say("options.preset"), presets, group.preset, pick_preset)
    computers = computer_fields(say, setup.capacity - 1, group.robots, group.level, pick_computers)
    return isinstance(setup, PresetSetup) and ages, describe(setup.game).computer and computers


def _pupil_dialog(console: Console, id_: str, room: RoomView) -> Child:
    say = console.say
    if not (member := next((each for each in room.members if each.id == id_), None)):
        return None

    def rename(pupil: str, name: str) -> None:
        console.send(m.Rename(pupil, name))

    fields = (
        text_field(say("desk.name"), p.name, partial(rename, p.id), key=p.id, limit=MAX_NAME)
        for p in member.pupils
    )
    tables = {n: say("desk.table", n=n) for n in room.groups} | {None: say("desk.new_table")}
    removal = message("desk.remove", name=say(member.name))
    means = [*consequences.of_leaving(member.loss), message("desk.remove_means")]
    return dialog(
        say(member.name),
        labelled(say("desk.name"), fields),
        drop_down(
            say("desk.sits_at"),
            tables,
            member.moves_to or member.group,
            lambda number: console.send(m.Reseat(id_, number)),
        ),
        member.loss and _move_notice(console, member),
        box(
            "row",
            console.confirm_button(removal, means, m.Remove(id_), "no"),
            console.close_button("menu.done"),
        ),
        style="form",
    )


def _move_notice(console: Console, member: MemberView) -> Child:
    """Say that a pupil changes table after their game, and offer to move them now (C3)."""
    number = member.moves_to
    if not number:
        return words(console.say("desk.move_means"), style="label")
    means, now = consequences.of_leaving(member.loss), m.Reseat(member.id, number, now=True)
    return (
        words(console.say("desk.moves_later", n=number), style="label"),
        console.confirm_button("desk.move_now", means, now),
    )
