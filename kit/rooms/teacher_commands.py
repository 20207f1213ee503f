"""What a room does at the teacher's word."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from kit.games.computer_levels import LEVELS
from kit.games.description import describe
from kit.games.setup import Setup, solo_setup
from kit.language import ArdoiseError, known_language
from kit.rooms import messages as m
from kit.rooms.limits import MAX_DEVICES, MAX_NAMES
from kit.rooms.live_table import LiveTable
from kit.rooms.names import pupil_called, tidy_name
from kit.rooms.plan import Member
from kit.rooms.plan_change import PlanChange
from kit.rooms.room import Room
from kit.rules.game import TEACHER, Refusal, require
from kit.rules.names import name_key
from kit.rules.record import Pupil
from kit.rules.sums.bag import MAX_PLAYERS
from kit.rules.sums.rules import PRESETS
from kit.tables.job_queue import next_turn
from kit.tables.new_records import new_record
from kit.tables.seats import Pause
from kit.tables.worker import LOADER

_DEALING = m.Choose | m.Start | m.Gather | m.Send  # These may give everyone something new to do.


async def obey(room: Room, order: m.Command, id_: str) -> None:
    """Do what the teacher says, or raise why not. An order sent twice counts once."""
    if isinstance(order, m.Play):
        require(order.table in room.tables, "game.over")
        _play(room.tables[order.table], order, id_)
    elif isinstance(order, m.Everywhere):
        await _everywhere(room, order, id_)
    elif id_ not in room.plan.obeyed:
        trial = room.draft()
        if isinstance(order, _DEALING):
            await LOADER.do(partial(_try_out, room, trial, order))
        if id_ not in room.plan.obeyed:  # It may have come by another connection meanwhile.
            with room.changing(id_, trial.stock) as draft:
                _conduct(room, draft, order)
                _arrange(room, draft, order)
                _enrol(room, draft, order)


def _try_out(room: Room, trial: PlanChange, order: m.Command) -> None:
    """Make the records that an order will need, and change nothing."""
    with suppress(ArdoiseError):
        _conduct(room, trial, order)
        trial.finish()


def check_setup(setup: Setup) -> None:
    """Refuse now a set-up that no table could start."""
    require(describe(setup.game).use == "tables", "game.unknown", name=setup.game[:40])
    known_language(setup.language)
    fitted, seats = setup.fit(setup.capacity)
    new_record(fitted, [()] * seats)


def _play(live: LiveTable, order: m.Play | m.Everywhere, id_: str) -> None:
    move = m.read_move(order.move, live.table.header.game)
    require(not isinstance(move, Pause), "game.not_now")  # The whole room pauses, or none of it.
    if refusal := live.table.play(TEACHER, move, id_):
        raise Refusal(refusal)


async def _everywhere(room: Room, order: m.Everywhere, id_: str) -> None:
    tables = {each.task or each.table for each in room.plan.everyone} - {""}
    for live in [room.tables[table] for table in tables]:
        with suppress(ArdoiseError):  # A table that has finished, or that plays another game.
            _play(live, order, id_)
        require(not room.store.is_full, "room.cannot_store")
        await next_turn()


def _conduct(room: Room, draft: PlanChange, order: m.Command) -> None:
    plan = draft.plan
    match order:
        case m.Choose(setup):
            require(not plan.is_playing, "game.not_now")
            check_setup(setup)
            draft.set(setup=setup)
            old = plan.setup
            if (setup.game, solo_setup(setup)) != (old.game, solo_setup(old)):
                draft.set_everyone(puzzle="")
            if setup.capacity != old.capacity:
                draft.split(plan.members)
        case m.Start(number):
            require(any(each.digest for each in plan.members.values()), "room.nobody")
            for each in plan.groups:
                if number in (None, each) and not room.is_busy(each):
                    draft.start(each)
            draft.set(paused=plan.paused and number is not None)
        case m.Gather():
            draft.set_everyone(table="", seat=0, wants_again=False)
            for each in plan.groups:
                draft.set_group(each, table="")
        case m.Send(setup):
            _send(draft, setup)
        case m.Switch(name, on):
            draft.set(**{name: on})


def _send(draft: PlanChange, task: Setup | None) -> None:
    """Set a task. A lesson that is interrupted, as for its round of a game, goes on when resent."""
    plan, lesson = draft.plan, None
    if task:
        description = describe(task.game)
        description.check_for_class(draft.record(task, [()]).header.options)
        lesson = task if description.is_hand_in else None

    def set_aside(member: Member) -> Member:
        begun = member.task if plan.in_lesson else member.lesson
        resumed = begun if lesson and lesson == plan.lesson else ""
        return replace(member, task=resumed, lesson="" if lesson else begun, puzzle="")

    draft.change_everyone(set_aside)
    draft.set(task=task, lesson=lesson or plan.lesson)
    if task:  # Pupils must see it, so a pause waits with the games.
        games_paused = plan.games_paused if plan.task else plan.paused and plan.is_playing
        draft.set(paused=False, games_paused=games_paused)
    else:
        draft.set(paused=plan.paused or plan.games_paused, games_paused=False)


def _arrange(room: Room, draft: PlanChange, order: m.Command) -> None:
    plan = draft.plan
    match order:
        case m.Shuffle():
            require(not plan.is_playing, "game.not_now")
            draft.split(secrets.SystemRandom().sample(list(plan.members), len(plan.members)))
        case m.Reseat(member, number, now):
            draft.reseat(member, number, now)
            draft.set(arranged=True)
        case m.Adjust(number, preset, robots, level):
            require(preset in (None, *PRESETS), "game.unknown_preset", presets=tuple(PRESETS))
            require(0 <= robots < MAX_PLAYERS and 1 <= level <= len(LEVELS), "game.not_now")
            draft.set_group(number, preset=preset, robots=robots, level=level)
            draft.set(arranged=True)


def _enrol(room: Room, draft: PlanChange, order: m.Command) -> None:
    match order:
        case m.Rename(pupil, typed):
            require(pupil in draft.plan.names, "room.gone")
            _name(draft, Pupil(pupil, typed))
        case m.Remove(member):
            draft.dismiss(member)
        case m.Approve(asker, yes):
            require(asker in room.askers, "room.gone")
            member = room.askers.pop(asker)
            if yes:
                _give_seat(draft, member, asker)
        case m.UseList(pupils):
            _use_list(draft, pupils)


def _give_seat(draft: PlanChange, member: str, digest: str) -> None:
    plan = draft.plan
    if left := plan.departed.get(member):
        for pupil in plan.pupils_of(left):
            require(not plan.holder_of(pupil.id), "room.name_taken", name=pupil.name)
        require(len(plan.members) < MAX_DEVICES, "room.full", limit=MAX_DEVICES)
        draft.admit(digest, left.pupils)
    else:
        draft.set_member(member, digest=digest)


def _name(draft: PlanChange, pupil: Pupil) -> None:
    name = tidy_name(pupil.name)
    require(name, "room.empty_name")
    other = pupil_called(draft.plan, name)
    if other and other.id != pupil.id:
        raise Refusal("room.name_taken", name=other.name)
    draft.name(Pupil(pupil.id, name))


def _use_list(draft: PlanChange, pupils: Sequence[Pupil]) -> None:
    """Take a class list. A pupil who is already in, under a name on it, is that pupil."""
    plan, listed = draft.plan, dict[str, Pupil]()
    for pupil in pupils:
        require(name := tidy_name(pupil.name), "room.empty_name")
        known = pupil_called(plan, name)
        is_in = known and plan.holder_of(known.id)
        listed.setdefault(name_key(name), known if known and is_in else Pupil(pupil.id, name))
    names = {pupil.id: pupil.name for pupil in listed.values()}
    # They come first, so that this class's Léo is found before the one of an earlier list.
    draft.set(names=names | plan.names | names, class_list=tuple(names))
    draft.set(made_up_names=plan.made_up_names and not names)
    require(len(draft.plan.names) <= MAX_NAMES, "room.too_many_names", limit=MAX_NAMES)
