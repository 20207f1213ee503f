"""Builds the views of a room that devices and the desk receive. They get nothing else of it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict, replace

from kit.games.slates.grouping import HeldSlate
from kit.games.slates.views import SlatesState
from kit.rooms.live_table import LiveTable
from kit.rooms.messages import EncodedSnapshot, LocalSnapshot
from kit.rooms.plan import Member
from kit.rooms.room import Room
from kit.rooms.views import (
    ClassSlates,
    JoinView,
    LeavingCost,
    MemberView,
    PupilView,
    RoomView,
    Status,
)
from kit.rules.animals import numbered
from kit.rules.game import TEACHER, Viewer
from kit.rules.record import Pupil


def encoded_snapshot(
    live: LiveTable, viewer: Viewer, shows_ranking: bool = False
) -> EncodedSnapshot:
    """Return a snapshot without its time, so that an unchanged one is not sent again."""
    snapshot = live.table.snapshot(viewer)
    view = snapshot.view
    if viewer == TEACHER:
        view = live.table.description.desk_view(live.table.state, view)
    snapshot = replace(snapshot, view=view, now=0, shows_ranking=shows_ranking)
    return LocalSnapshot(live.table.header.game, snapshot)


def join_view(room: Room, digest: str) -> JoinView:
    plan = room.plan
    listed = () if plan.locked or plan.made_up_names else plan.class_list
    here = {pupil for each in plan.members.values() if each.digest for pupil in each.pupils}
    return JoinView(
        key=plan.key,
        language=plan.setup.language,
        class_list=tuple(plan.names[pupil] for pupil in listed),
        taken=tuple(plan.names[pupil] for pupil in listed if pupil in here),
        animals=tuple(plan.animals[pupil] for pupil in listed),
        made_up_names=plan.made_up_names,
        locked=plan.locked,
        has_sounds=plan.has_sounds,
        is_asking=digest in room.askers,
    )


def pupil_view(room: Room, member: Member) -> PupilView:
    doing, live, seat = room.current_table(member)
    return PupilView(
        key=room.plan.key,
        language=room.plan.setup.language,
        names=_names(room, [member]),
        animals=_animals(room, member),
        neighbours=room.plan.animals_of(
            each for each in room.plan.members_of(member.group) if each.id != member.id
        ),
        doing=doing,
        snapshot=encoded_snapshot(live, seat, room.plan.shows_ranking),
        is_out=live.is_out(seat),
        is_late=doing == "waiting" and bool(room.plan.groups[member.group].table),
        can_replay=room.can_replay(member),
        wants_again=member.wants_again,
        has_task=bool(member.task or member.slate),
        next_game=room.plan.setup.game if doing == "waiting" and not member.task else "",
        has_sounds=room.plan.has_sounds,
        moves_to=member.moves_to,
        loss=_loss(room, [member]),
    )


def room_view(room: Room) -> RoomView:
    plan = room.plan
    commonest = [(code, n, room.examples[code]) for code, n in room.mistakes.most_common(1)]
    askers = {a: id_ for a, id_ in room.askers.items() if id_ in plan.members | plan.departed}
    returning = (each for each in plan.departed.values() if each.id in askers.values())
    departed = (_departed_view(room, each) for each in plan.departed.values())
    here = {pupil for each in plan.members.values() for pupil in each.pupils}
    return RoomView(
        code=plan.code,
        key=plan.key,
        setup=plan.setup,
        earlier=plan.earlier,
        tasks=plan.tasks,
        slates=_class_slates(room),
        led_page=plan.held.page if plan.held else None,
        groups=plan.groups,
        members=tuple(_member_view(room, member) for member in plan.members.values()),
        askers=askers,
        mistake=commonest[0] if commonest else None,
        class_list=tuple(plan.names[pupil] for pupil in plan.class_list),
        made_up_names=plan.made_up_names,
        locked=plan.locked,
        paused=plan.paused,
        awaited=sum(len(each.pupils) for each in plan.members.values() if not each.digest),
        hides_names=plan.hides_names,
        shows_ranking=plan.shows_ranking,
        has_sounds=plan.has_sounds,
        arranged=plan.arranged,
        returning={each.id: _names(room, [each]) for each in returning},
        left=tuple(_lesson_leavers(room)),
        departed=tuple(each for each in departed if each.begun or each.loss),
        absent=_loss(room, plan.absent),
        waiting_games={
            id_: tuple(each.id for each in plan.everyone if each.table == id_)
            for id_ in plan.waiting_games
        },
        unseated=tuple(
            (Pupil(pupil, plan.names[pupil]), plan.animals[pupil])
            for pupil in plan.class_list
            if pupil not in here
        ),
        damaged=tuple(
            tuple(plan.names[pupil] for pupil in pupils if pupil in plan.names)
            for pupils in plan.damaged.values()
        ),
    )


def _class_slates(room: Room) -> ClassSlates | None:
    plan, slates, waiting = room.plan, list[HeldSlate](), list[str]()
    if not plan.asking:
        return None
    for member in plan.members.values():
        state = room.tables[member.slate].table.state
        if isinstance(state, SlatesState) and (shown := state.shown_for(plan.asking)):
            is_hidden = member.id in plan.hidden_slates
            slates.append(HeldSlate(member.id, shown.answer, shown.result, is_hidden))
        elif member.digest:  # Not a seat that is only kept for a pupil.
            waiting.append(member.id)
    return ClassSlates(**asdict(plan.asking), slates=tuple(slates), waiting=tuple(waiting))


def _member_view(room: Room, member: Member) -> MemberView:
    table, seat = (member.task, 0) if member.task else (member.table, member.seat)
    status: Status = room.tables[table].status(seat) if table else "waiting"
    status = "" if member.slate and status in ("idle", "stuck") else status
    status = status if member.digest in room.present else "away"
    pupils = tuple(room.plan.pupils_of(member))
    loss, animals, begun = _loss(room, [member]), _animals(room, member), _begun(room, member)
    return MemberView(
        member.id, pupils, member.group, table, seat, status, member.moves_to, loss, animals, begun
    )


def _departed_view(room: Room, member: Member) -> MemberView:
    pupils, loss = tuple(room.plan.pupils_of(member)), _loss(room, [member])
    begun = _begun(room, member)
    return MemberView(member.id, pupils, member.group, member.task, 0, "left", 0, loss, (), begun)


def _lesson_leavers(room: Room) -> Iterator[MemberView]:
    """List those who left a lesson. As in the report, a blank copy yields to their new one."""
    plan = room.plan
    for each in plan.departed.values():
        task = plan.task_of(each)
        if not (each.task and task and task.is_hand_in):
            continue
        if room.tables[each.task].has_moves or not all(map(plan.holder_of, each.pupils)):
            yield _departed_view(room, each)


def _loss(room: Room, members: Sequence[Member]) -> LeavingCost | None:
    """Return what it costs if these members leave, or None if none of them is in a game."""
    leaving = [member for member in members if room.is_playing(member)]
    if not leaving:
        return None
    ids, others = {member.id for member in leaving}, list[Member]()
    for id_ in dict.fromkeys(member.table for member in leaving):
        seated = (each for each in room.plan.everyone if each.table == id_)
        staying = [each for each in seated if each.id not in ids and room.is_playing(each)]
        seats = {each.seat for each in leaving if each.table == id_} - {m.seat for m in staying}
        going_on = room.tables[id_].playing_without(seats) if staying else ()
        others += [each for each in staying if each.seat not in going_on]
    has_tiles = room.tables[leaving[0].table].table.description.has_pool
    return LeavingCost(_names(room, leaving), has_tiles, _names(room, others))


def _begun(room: Room, member: Member) -> tuple[int, ...]:
    copies = {number: room.tables[id_] for number, id_ in member.copies.items()}
    return tuple(n for n, live in copies.items() if live.has_moves and not live.table.is_over)


def _animals(room: Room, member: Member) -> tuple[str, ...]:
    """Return a device's faces, told apart from the others at its table as its game shows them."""
    plan, live = room.plan, room.tables.get(member.table)
    seated = [p for seat in live.table.header.seats for p in seat.pupils] if live else []
    seated += [pupil for each in plan.members_of(member.group) for pupil in each.pupils]
    animals = numbered({pupil: plan.animals[pupil] for pupil in seated if pupil in plan.animals})
    return tuple(animals[pupil] for pupil in member.pupils)


def _names(room: Room, members: Iterable[Member]) -> tuple[str, ...]:
    return tuple(room.plan.names[pupil] for member in members for pupil in member.pupils)
