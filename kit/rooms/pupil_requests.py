"""Handles pupils' requests: joining, moving, playing again, leaving."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from kit.files.kept_animals import keep_animals, kept_animals
from kit.games.description import describe
from kit.games.setup import PersonalSetup, solo_setup
from kit.language import ArdoiseError
from kit.rooms import messages as m
from kit.rooms.limits import MAX_DEVICES, MAX_NAMES, MAX_SHARING
from kit.rooms.names import (
    first_animal,
    made_up_name,
    namesakes_of,
    new_pupil,
    pupil_called,
    tidy_name,
)
from kit.rooms.plan import Member, RoomPlan
from kit.rooms.plan_change import PlanChange, PreparedRecords
from kit.rooms.room import Room
from kit.rules.animals import ANIMALS
from kit.rules.game import Refusal, require
from kit.tables.worker import LOADER


async def handle_request(room: Room, digest: str, request: m.PupilRequest, id_: str) -> None:
    """Carry out a request of the device with this digest, or raise why not. Repeats are safe."""
    member = room.plan.member_with(digest)
    match request:
        case m.Enter() if not member:
            await _enter(room, digest, request)
        case m.AskSeat(name) if not member:
            _ask_seat(room, digest, name)
        case m.StopAsking():
            room.askers.pop(digest, None)
            room.changed()
        case m.PickAnimal(index, animal) if member:
            _pick_animal(room, member, index, animal)
        case m.Play() if member:
            await _play(room, member, request, id_)
        case m.Again(table) if member and table == member.table:
            _again(room, member)
        case m.NextPuzzle(table) if member and table == room.current_table(member)[1].id:
            await _next_puzzle(room, member)
        case m.LeaveRoom() if member:
            with room.changing() as change:
                change.dismiss(member.id, keeps_seat=bool(member.task or member.slate))
        case m.Play():
            raise Refusal("game.not_yours")


async def _enter(room: Room, digest: str, request: m.Enter) -> None:
    seat = partial(_seat, digest=digest, request=request, animals=room.earlier_animals)
    prepared = await _prepare_records(room, seat)
    if not room.plan.member_with(digest):  # It may have joined by another connection meanwhile.
        with room.changing(prepared=prepared) as change:
            seat(change)
    room.askers.pop(digest, None)


async def _prepare_records(room: Room, make: Callable[[PlanChange], object]) -> PreparedRecords:
    """Have a worker make the records that a change will need, if they are made from the history."""

    def try_out() -> None:
        with suppress(ArdoiseError):
            make(dry_run)
            dry_run.finish()

    plan, dry_run = room.plan, room.new_change()
    setups = solo_setup(plan.setup), *(task.setup for task in plan.tasks if task.is_on)
    if any(isinstance(each, PersonalSetup) or describe(each.game).reads_album for each in setups):
        await LOADER.do(try_out)
    return dry_run.prepared


def _seat(change: PlanChange, digest: str, request: m.Enter, animals: Mapping[str, str]) -> None:
    plan = change.plan
    require(not plan.locked, "room.locked")
    require(1 <= len(request.names) <= MAX_SHARING, "room.too_many_sharing", limit=MAX_SHARING)
    if not plan.made_up_names:
        _refuse_ambiguous(plan, request)
    if kept := _kept_seat(plan, request.names):
        change.set_member(kept.id, digest=digest)
    else:
        _admit(change, digest, request, animals)


def _refuse_ambiguous(plan: RoomPlan, request: m.Enter) -> None:
    """Refuse an ambiguous name. With Léo and Léo 2 both away, "Léo" could be either."""
    known = [pupil_called(plan, tidy_name(name)) for name in request.names]
    for index, (typed, pupil) in enumerate(zip(request.names, known, strict=True)):
        if pupil and typed not in request.picked:
            alike = (pupil, *namesakes_of(plan, pupil.name))
            away = [p for p in alike if not plan.holder_of(p.id) or plan.kept_seat_of(p.id)]
            arriving = sum(each in alike for each in known)
            names = tuple(each.name for each in away)
            require(len(away) <= arriving, "room.which_name", names=names, index=index)


def _kept_seat(plan: RoomPlan, names: Sequence[str]) -> Member | None:
    """Return the seat that a class's file reserves for these names. One name is enough."""
    pupils = () if plan.made_up_names else (pupil_called(plan, tidy_name(n)) for n in names)
    seats = [plan.kept_seat_of(pupil.id) if pupil else None for pupil in pupils]
    require(all(seat == seats[0] for seat in seats), "room.own_seat")
    return next(iter(seats), None)


def _admit(change: PlanChange, digest: str, request: m.Enter, animals: Mapping[str, str]) -> None:
    require(len(change.plan.members) < MAX_DEVICES, "room.full", limit=MAX_DEVICES)
    pupils: list[str] = []
    for typed in request.names:
        pupils.append(_returning_or_new_pupil(change, typed, pupils, request.namesakes))
    change.admit(digest, pupils)
    for pupil in pupils:
        if pupil not in change.plan.animals:
            change.give_animals({pupil: first_animal(change.plan, pupil, animals.get(pupil, ""))})


def _returning_or_new_pupil(
    change: PlanChange, typed: str, beside: list[str], is_namesake: bool
) -> str:
    """Return the id of a pupil who joins: the one that they had before, or a new one."""
    plan, name = change.plan, "" if change.plan.made_up_names else tidy_name(typed)
    known = pupil_called(plan, name)
    if known and known.id not in beside:
        if not plan.holder_of(known.id):
            return known.id
        require(is_namesake, "room.name_taken", name=known.name)
    for namesake in namesakes_of(plan, name) if known else ():
        if namesake.id not in beside and not plan.holder_of(namesake.id):
            return namesake.id
    require(len(plan.names) < MAX_NAMES, "room.too_many_names", limit=MAX_NAMES)
    change.name(pupil := new_pupil(plan, name or made_up_name(plan)))
    return pupil.id


def _ask_seat(room: Room, digest: str, name: str) -> None:
    """Ask for a seat that another device has, or that its pupil has left."""
    plan = room.plan
    pupil = pupil_called(plan, tidy_name(name))
    left = (each for each in reversed(plan.departed.values()) if pupil and pupil.id in each.pupils)
    holder = pupil and (plan.holder_of(pupil.id) or next(left, None))
    if not holder:
        raise ArdoiseError("room.no_such_name", name=name)
    room.askers[digest] = holder.id
    room.changed()


def _pick_animal(room: Room, member: Member, index: int, animal: str) -> None:
    require(animal in ANIMALS and index in range(len(member.pupils)), "game.not_now")
    picked = {(pupil := member.pupils[index]): animal}
    with room.changing() as change:
        change.give_animals(picked)
    # A room from a class's file lists its pupils too, and must leave nothing once deleted.
    if pupil in room.plan.class_list and pupil in kept_animals():
        keep_animals(picked)


async def _play(room: Room, member: Member, request: m.Play, id_: str) -> None:
    require(request.table in member.seats, "game.over")
    table, seat = room.tables[request.table].table, member.seats[request.table]
    if refusal := await table.play_later(seat, m.read_move(request.move, table.header.game), id_):
        raise Refusal(refusal)


def _again(room: Room, member: Member) -> None:
    """Count a vote to play again. Half must vote, or one quick press would hide the podium."""
    require(room.can_replay(member), "game.not_now")
    require(not room.plan.paused, "game.paused")
    with room.changing() as change:
        if member.moves_to:
            change.reseat(member.id, member.moves_to)
        else:
            change.set_member(member.id, wants_again=True)
        here = [
            each
            for each in change.plan.members_of(member.group)
            if each.table and not each.moves_to
            if each.wants_again or each.digest in room.present
        ]
        if here and 2 * sum(each.wants_again for each in here) >= len(here):
            change.start(member.group)


async def _next_puzzle(room: Room, member: Member) -> None:
    doing, live, seat = room.current_table(member)
    is_free = live.is_out(seat) if doing == "game" else live.table.is_over
    require(is_free, "game.not_now")
    require(not room.plan.paused, "game.paused")
    prepared = await _prepare_records(room, lambda change: change.give_solo_game(member))
    now = room.plan.members.get(member.id)
    if now and now.solo_game == member.solo_game:  # A second press may have come meanwhile.
        with room.changing(prepared=prepared) as change:
            change.give_solo_game(member)
