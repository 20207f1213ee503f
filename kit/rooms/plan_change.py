"""Changes to a room's plan: admitting and seating pupils, and starting their games."""

import secrets
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from kit.games.description import describe
from kit.games.setup import Setup, solo_setup
from kit.games.slates.game import SlatesGame, SlatesOptions
from kit.rooms.limits import MAX_DEPARTED
from kit.rooms.plan import Group, Member, RoomPlan
from kit.rooms.task_copies import with_members_on_tasks, without_ended_tasks
from kit.rules.animals import filled_in
from kit.rules.codec import encode
from kit.rules.game import require
from kit.rules.record import Pupil, Record
from kit.tables.new_records import Occupant, new_record, record_for

PreparedRecords = dict[bytes, Record]  # New records, by their set-up and their seats' occupants.


class PlanChange:
    """A plan being changed, and the records of the games that it starts. Nothing is stored yet.

    `playing` has the members who are in the middle of a game. Records are slow to make, so a change
    can reuse those that a dry run has `prepared`.
    """

    def __init__(
        self, plan: RoomPlan, playing: Collection[str] = (), prepared: PreparedRecords | None = None
    ) -> None:
        self.prepared = prepared or {}
        self.plan, self._playing = plan, playing
        self.records: list[Record] = []
        if plan.is_idle(time.time()) and date.fromtimestamp(plan.used) != date.today():
            self.set(held=None)
            self.stop_asking()

    def set(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)

    def record(self, setup: Setup, occupants: Sequence[Occupant]) -> Record:
        if (key := encode((setup, occupants))) not in self.prepared:
            self.prepared[key] = new_record(setup, occupants)
        return self.prepared[key]

    def member(self, id_: str) -> Member:
        require(id_ in self.plan.members, "room.gone")
        return self.plan.members[id_]

    def set_member(self, id_: str, **changes: Any) -> None:
        self.set(members=self.plan.members | {id_: replace(self.member(id_), **changes)})

    def set_everyone(self, **changes: Any) -> None:
        self.plan = self.plan.with_everyone(lambda member: replace(member, **changes))

    def set_group(self, number: int, **changes: Any) -> None:
        require(number in self.plan.groups, "room.gone")
        self.set(groups=self.plan.groups | {number: replace(self.plan.groups[number], **changes)})

    def name(self, pupil: Pupil) -> None:
        self.set(names=self.plan.names | {pupil.id: pupil.name})

    def give_animals(self, animals: Mapping[str, str]) -> None:
        self.set(animals={**self.plan.animals, **animals})

    def admit(self, digest: str, pupils: Sequence[str]) -> None:
        """Seat a device. Pupils who come back find their work, and their table if it has room."""
        plan, new = self.plan, Member(id=secrets.token_hex(4), digest="", pupils=tuple(pupils))
        member = next((m for m in plan.departed.values() if {*m.pupils} == {*pupils}), new)
        self.set(
            members=plan.members | {member.id: replace(member, digest=digest)},
            departed=_without(plan.departed, member.id),
        )
        if not self._is_settled:
            self.split(self.plan.members)
        elif not member.table:
            sizes = {number: len(plan.expected_at(number)) for number in plan.groups}
            free = [number for number in sizes if sizes[number] < plan.setup.capacity]
            smallest = min(free, key=sizes.__getitem__, default=None)
            former = member.next_group
            self._move(member.id, former if former in free else smallest or self._new_group())

    def dismiss(self, id_: str, keeps_seat: bool = False) -> None:
        """Take a device out of the room, and keep its pupils' own work for their return."""
        member = self.member(id_)
        table = member.table if keeps_seat and id_ in self._playing else ""
        left = replace(member, digest="", table=table, wants_again=False)
        departed = [*self.plan.departed.items(), (id_, left)][-MAX_DEPARTED:]
        self.set(members=_without(self.plan.members, id_), departed=dict(departed))
        if not self._is_settled:
            self.split(self.plan.members)

    def drop_game(self, id_: str) -> None:
        """Take a record out of use. Those who had it are given something else to do."""

        def free(member: Member) -> Member:
            cleared: dict[str, Any] = {name: "" for name, v in asdict(member).items() if v == id_}
            copies = {number: copy for number, copy in member.copies.items() if copy != id_}
            return replace(member, copies=copies, **cleared)

        self.plan = self.plan.with_everyone(free)
        for number, group in self.plan.groups.items():
            if group.table == id_:
                self.set_group(number, table="")

    def split(self, ids: Iterable[str]) -> None:
        """Seat the whole class afresh, in the order of these ids."""
        members = [self.plan.members[id_] for id_ in ids]
        sizes = dict(enumerate(self.plan.setup.table_sizes(len(members)) if members else (), 1))
        numbers = (number for number, size in sizes.items() for _ in range(size))
        self.set(
            members={
                member.id: replace(member, group=number, moves_to=0)
                for member, number in zip(members, numbers, strict=True)
            },
            groups={number: self.plan.groups.get(number, Group()) for number in sizes},
        )

    def reseat(self, id_: str, number: int | None, now: bool = False) -> None:
        """Move a device: after the game that it is in, unless it is to leave it `now` (C3)."""
        member = self.member(id_)
        number = self._new_group() if number is None else number
        require(number in self.plan.groups, "room.gone")
        most = self.plan.setup.capacity
        has_room = number == member.next_group or len(self.plan.expected_at(number)) < most
        require(has_room, "room.table_full", limit=most)
        if number == member.group:
            self.set_member(id_, moves_to=0)
        elif id_ in self._playing and not now:
            self.set_member(id_, moves_to=number)
        else:
            self._move(id_, number)

    def start(self, number: int) -> None:
        """Start a game for all at a table who have no task. Kept seats are given up."""
        for each in self.plan.members.values():
            is_free = each.id not in self._playing
            if each.moves_to and is_free and number in (each.group, each.moves_to):
                self._move(each.id, each.moves_to)
        before = self.plan.members.items()
        self.set(members={id_: m for id_, m in before if m.digest or m.group != number})
        here = [each for each in self.plan.members_of(number) if not self.plan.task_of(each)]
        if not here:
            return
        group = self.plan.groups[number]
        setup, size = self._setup_at(number).fit(len(here))
        seats = [*([member] for member in here[: size - 1]), here[size - 1 :]]
        occupants: list[Occupant] = [
            [pupil for member in seat for pupil in self.plan.pupils_of(member)] for seat in seats
        ]
        if describe(setup.game).computer:
            occupants += [group.level] * min(group.robots, setup.capacity - size)
        table = self._add(self.record(setup, occupants))
        if group.table:
            self.drop_game(group.table)  # An absent pupil may still have a seat in it.
        self.set_group(number, table=table)
        for seat, members in enumerate(seats):
            for member in members:
                self.set_member(member.id, table=table, seat=seat, solo_game="", wants_again=False)

    def give_solo_game(self, member: Member) -> None:
        """Give a waiting device a game for one."""
        setup = solo_setup(self._setup_at(member.group))
        self.set_member(member.id, solo_game=self._start_solo(member, setup))

    def stop_asking(self) -> None:
        """End Slates up. Everyone is back where they were, and paused again if they had been."""
        paused = self.plan.paused or self.plan.paused_before_asking
        self.set(asking=None, hidden_slates=(), paused=paused, paused_before_asking=False)
        self.set_everyone(slate="")

    def finish(self) -> None:
        """Remove empty tables, and give every pupil an animal and something to do."""
        self.give_animals(filled_in(self.plan.animals, self.plan.expected))
        self.plan = with_members_on_tasks(self.plan)
        for member in self.plan.members.values():
            if member.moves_to and not member.table:
                self._move(member.id, member.moves_to)
        plan = self.plan
        seated = (*plan.members.values(), *plan.absent)
        in_use = {number for each in seated for number in (each.group, each.next_group)}
        self.set(groups={n: group for n, group in plan.groups.items() if n in in_use})
        for member in plan.members.values():
            if (task := plan.task_of(member)) and not member.task:
                copy = self._start_solo(member, task.setup)
                copies = member.copies | {task.number: copy}
                self.set_member(member.id, task=copy, copies=copies, solo_game="")
            elif not (member.task or member.table or member.solo_game):
                self.give_solo_game(member)
            if plan.asking and not member.slate:
                self._give_slate(member, plan.asking.language)
        self.plan = without_ended_tasks(self.plan)

    @property
    def _is_settled(self) -> bool:
        return self.plan.arranged or self.plan.is_playing

    def _move(self, id_: str, number: int) -> None:
        self.set_member(id_, group=number, moves_to=0, table="", seat=0, wants_again=False)

    def _new_group(self) -> int:
        number = next(each for each in count(1) if each not in self.plan.groups)
        self.set(groups=dict(sorted((self.plan.groups | {number: Group()}).items())))
        return number

    def _setup_at(self, number: int) -> Setup:
        setup, preset = self.plan.setup, self.plan.groups[number].preset
        return setup.with_preset(preset) if preset else setup

    def _start_solo(self, member: Member, setup: Setup) -> str:
        return self._add(self.record(setup, [self.plan.pupils_of(member)]))

    def _give_slate(self, member: Member, language: str) -> None:
        pupils = self.plan.pupils_of(member)
        record = record_for(SlatesGame.name, SlatesOptions(), [pupils], language=language)
        self.set_member(member.id, slate=self._add(record))

    def _add(self, record: Record) -> str:
        self.records.append(record)
        return record.header.id


def _without(members: dict[str, Member], id_: str) -> dict[str, Member]:
    return {key: member for key, member in members.items() if key != id_}
