"""What the teacher can do at one table, and about one pupil."""

from collections.abc import Iterator
from functools import partial

from kit.games.computer_levels import LEVELS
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
from kit.screens.desk.pupil_status import badge, score, standing_of, thumbnail
from kit.screens.desk.scores import result
from kit.screens.desk.work import progress
from kit.screens.fields import preset_labels
from kit.screens.registry import screens_of
from kit.tables.seats import Seat
from kit.ui.nodes import (
    Child,
    Node,
    box,
    button,
    dialog,
    drop_down,
    node,
    text_field,
    words,
)


class TableDialogs:
    """A table's dialog leads to that of each of its pupils."""

    def __init__(self, console: Console) -> None:
        self.console, self.link = console, console.link

    def table(self, number: int, room: RoomView) -> Child:
        if number not in room.groups:
            return None
        console, say = self.console, self.console.say
        seat = self.link.seats.get(room.groups[number].table)
        shown = seat.snapshot if seat and console.shows_work else None
        word = shown and screens_of(shown.game).secret(shown.view)
        title = (say("desk.table", n=number), seat and say(progress(seat.snapshot)), word)
        return dialog(
            " · ".join(str(part) for part in title if part),
            seat and result(seat.snapshot, say),
            box("at-table", (self._column(room, member) for member in room.members_of(number))),
            box(
                "row table-controls",
                not room.task and self._controls(room, number),
                bool(room.table_ids()) and console.cover_button("cover here"),
                console.closer(),
            ),
            style="broad",
        )

    def _column(self, room: RoomView, member: MemberView) -> Node:
        console = self.console
        opens = partial(console.show, partial(self._pupil, member.id))
        name, is_lesson = console.say(member.name), room.in_lesson
        return box(
            f"pupil {standing_of(console, room, member)}",
            console.shows_work and member.table and not is_lesson and thumbnail(console, member),
            button(name, opens, key=f"pupil {member.id}", symbol="freehand"),
            score(console, room, member),
            badge(console, room, member),
            box("moves", self._moves(member), self._projecting(room, member)),
            key=f"column {member.id}",
        )

    def _moves(self, member: MemberView) -> Iterator[Child]:
        """Offer what a teacher may do about one seat (C2, D7, D15)."""
        if not (seat := self.link.seats.get(member.table)):
            return

        console, say, snapshot = self.console, self.console.say, seat.snapshot
        offers = screens_of(snapshot.game).seat_moves
        for offer in offers(snapshot.view, member.seat, say(member.name), console.shows_work):
            label, order = say(offer.label), m.Play(member.table, m.raw(offer.move))
            action = partial(console.order, order)
            if isinstance(offer.move, Skip):
                action = partial(self._skip, order, _turn(seat))
            if offer.means:
                action = partial(console.panel.confirm, label, say(offer.means), label, action)
            yield button(label, action, key=f"{member.id} {offer.move}", symbol=offer.symbol)

    def _skip(self, order: m.Play, turn: object) -> None:
        """Skip only the move that the teacher was asked about: the table plays on meanwhile."""
        seat = self.link.seats.get(order.table)
        require(seat and _turn(seat) == turn, "game.not_now")
        self.console.order(order)

    def _projecting(self, room: RoomView, member: MemberView) -> Child:
        projector = self.console.projector
        is_on = projector.picked(room) == member
        pick = partial(projector.pick, None if is_on else member)
        label, key = self.console.say("desk.project"), f"project {member.id}"
        can_show = self.console.shows_work and projector.can_show(member)
        return (is_on or can_show) and button(
            label, pick, key=key, symbol="projector", pressed=is_on
        )

    def _controls(self, room: RoomView, number: int) -> Child:
        console, group = self.console, room.groups[number]
        seat = self.link.seats.get(group.table)
        if seat and not seat.snapshot.is_over:
            offers = screens_of(seat.snapshot.game).table_moves(seat.snapshot.view)
            end = m.Play(group.table, m.raw(End()))
            return (
                (console.offer(each, m.Play(group.table, m.raw(each.move))) for each in offers),
                console.confirm_button("stage.end", ["desk.end_means"], end, closes=True),
            )
        is_anyone_free = any(
            number in (each.group, each.moves_to) and not each.loss for each in room.members
        )
        start = partial(console.order, m.Start(number), closes=True) if is_anyone_free else None
        return (
            self._adjustments(number, group, room.setup),
            button(console.say("desk.start_table"), start, symbol="play"),
        )

    def _adjustments(self, number: int, group: Group, setup: Setup) -> Child:
        say = self.console.say

        def adjust(name: str, value: object) -> None:
            now = {"preset": group.preset, "robots": group.robots, "level": group.level}
            self.console.order(m.Adjust(number, **(now | {name: value})))  # type: ignore[arg-type]

        presets = {None: say("desk.as_the_class")} | preset_labels(say)
        ages = drop_down(say("options.preset"), presets, group.preset, partial(adjust, "preset"))
        robots = {n: str(n) if n else say("options.none") for n in range(setup.capacity)}
        levels = {level: say(each.title) for level, each in enumerate(LEVELS, 1)}
        computers = (
            drop_down(say("menu.robots"), robots, group.robots, partial(adjust, "robots")),
            group.robots
            and drop_down(say("menu.level"), levels, group.level, partial(adjust, "level")),
        )
        has_computers = describe(setup.game).computer is not None
        return isinstance(setup, PresetSetup) and ages, has_computers and computers

    def _pupil(self, id_: str, room: RoomView) -> Child:
        console, say = self.console, self.console.say
        if not (member := next((each for each in room.members if each.id == id_), None)):
            return None

        def rename(pupil: str, name: str) -> None:
            console.order(m.Rename(pupil, name))

        fields = (
            text_field(say("desk.name"), p.name, partial(rename, p.id), key=p.id, limit=MAX_NAME)
            for p in member.pupils
        )
        tables = {n: say("desk.table", n=n) for n in room.groups} | {None: say("desk.new_table")}
        removal = message("desk.remove", name=say(member.name))
        means = [*consequences.of_leaving(member.loss), message("desk.remove_means")]
        return dialog(
            say(member.name),
            node("label", "setting", node("span", "label", say("desk.name")), fields),
            drop_down(
                say("desk.sits_at"),
                tables,
                member.moves_to or member.group,
                lambda number: console.order(m.Reseat(id_, number)),
            ),
            member.loss and self._moving(member),
            box(
                "row",
                console.confirm_button(removal, means, m.Remove(id_), "no"),
                console.closer("menu.done"),
            ),
            style="form",
        )

    def _moving(self, member: MemberView) -> Child:
        """Say that a pupil changes table after their game, and offer to move them now (C3)."""
        console, number = self.console, member.moves_to
        if not number:
            return words(console.say("desk.move_means"), style="label")
        means, now = consequences.of_leaving(member.loss), m.Reseat(member.id, number, now=True)
        return (
            words(console.say("desk.moves_later", n=number), style="label"),
            console.confirm_button("desk.move_now", means, now),
        )


def _turn(seat: Seat) -> object:
    return screens_of(seat.snapshot.game).turn(seat.snapshot.view)
