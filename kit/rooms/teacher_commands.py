"""Handles the teacher's commands: starting games, sending tasks, seating and naming pupils."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from kit.files.kept_animals import animals_of_class, keep_animals
from kit.games.computer_levels import LEVELS
from kit.games.description import describe
from kit.games.setup import Setup, solo_setup
from kit.language import ArdoiseError, known_language
from kit.rooms import messages as m
from kit.rooms.leading import lead_class
from kit.rooms.limits import MAX_DEVICES, MAX_NAMES
from kit.rooms.live_table import LiveTable
from kit.rooms.names import pupil_called, tidy_name
from kit.rooms.plan_change import PlanChange
from kit.rooms.room import Room
from kit.rooms.sent_tasks import Tasks, after_sending, after_taking_back
from kit.rules.game import TEACHER, Refusal, require
from kit.rules.names import name_key
from kit.rules.record import Pupil
from kit.rules.sums.bag import MAX_PLAYERS
from kit.rules.sums.referee import load_referee
from kit.rules.sums.rules import PRESETS
from kit.tables.job_queue import next_turn
from kit.tables.new_records import new_record
from kit.tables.seats import Pause
from kit.tables.worker import LOADER, search

# These may give everyone something new to do.
_MAY_START_GAMES = m.Choose | m.Start | m.ClearTables | m.Send | m.TakeBack | m.Lead


async def handle_command(room: Room, command: m.Command, id_: str) -> None:
    """Carry out a command, or raise why not. A command sent twice counts once."""
    if isinstance(command, m.Play):
        require(command.table in room.tables, "game.over")
        _play(room.tables[command.table], command, id_)
    elif isinstance(command, m.PlayEverywhere):
        await _everywhere(room, command, id_)
    elif id_ not in room.plan.handled:
        dry_run = room.new_change()
        if isinstance(command, _MAY_START_GAMES):
            await LOADER.do(partial(_dry_run, room, dry_run, command))
        if id_ not in room.plan.handled:  # It may have come by another connection meanwhile.
            with room.changing(id_, dry_run.prepared) as change:
                _direct_play(room, change, command)
                lead_class(change, command)
                _change_seating(change, command)
                _change_members(room, change, command)
            if isinstance(command, m.Ask):  # The worker starts while pupils write.
                search(load_referee, lambda _: None)


def _dry_run(room: Room, dry_run: PlanChange, command: m.Command) -> None:
    """Prepare the records that a command will need, and leave the room as it is."""
    with suppress(ArdoiseError):
        _direct_play(room, dry_run, command)
        dry_run.finish()


def check_setup(setup: Setup) -> None:
    """Refuse now a set-up that no table could start."""
    require(describe(setup.game).use == "tables", "game.unknown", name=setup.game[:40])
    known_language(setup.language)
    fitted, seats = setup.fit(setup.capacity)
    new_record(fitted, [()] * seats)


def _play(live: LiveTable, command: m.Play | m.PlayEverywhere, id_: str) -> None:
    move = m.read_move(command.move, live.table.header.game)
    require(not isinstance(move, Pause), "game.not_now")  # The whole room pauses, or none of it.
    if refusal := live.table.play(TEACHER, move, id_):
        raise Refusal(refusal)


async def _everywhere(room: Room, command: m.PlayEverywhere, id_: str) -> None:
    everyone, games_only = room.plan.everyone, command.games_only
    tables = {each.table if games_only else each.task or each.table for each in everyone} - {""}
    for live in [room.tables[table] for table in tables]:
        with suppress(ArdoiseError):  # A table that has finished, or that plays another game.
            _play(live, command, id_)
        require(not room.store.is_full, "room.cannot_store")
        await next_turn()


def _direct_play(room: Room, change: PlanChange, command: m.Command) -> None:
    plan = change.plan
    match command:
        case m.Choose(setup, earlier):
            require(not plan.is_playing, "game.not_now")
            check_setup(setup)
            change.set(setup=setup, earlier=earlier)
            old = plan.setup
            if (setup.game, solo_setup(setup)) != (old.game, solo_setup(old)):
                change.set_everyone(solo_game="")
            if setup.capacity != old.capacity:
                change.split(plan.members)
        case m.Start(number):
            require(any(each.digest for each in plan.members.values()), "room.nobody")
            change.stop_asking()
            for each, group in plan.groups.items():
                live = room.tables.get(group.table)
                if number in (None, each) and (live is None or live.table.is_over):
                    change.start(each)
            change.set(paused=change.plan.paused and number is not None)
        case m.ClearTables():
            change.set_everyone(table="", seat=0, wants_again=False)
            for each in plan.groups:
                change.set_group(each, table="")
        case m.Send(setup, pupils):
            change.stop_asking()
            if setup:
                describe(setup.game).check_for_class(change.record(setup, [()]).header.options)
            _set_tasks(change, after_sending(plan.tasks, setup, pupils, date.today().isoformat()))
        case m.Lead(setup) if setup != plan.task:
            _direct_play(room, change, m.Send(setup))
        case m.TakeBack(number):
            _set_tasks(change, after_taking_back(plan.tasks, number))
        case m.Switch(name, on):
            change.set(**{name: on})


def _set_tasks(change: PlanChange, tasks: Tasks) -> None:
    """Change the tasks. Pupils must see a new one, so a pause is lifted until the games resume."""
    plan = change.plan
    change.set(tasks=tasks)
    if change.plan.task and tasks[-1].is_for_all:
        games_paused = plan.games_paused if plan.task else plan.paused and plan.is_playing
        change.set(paused=False, games_paused=games_paused)
    elif not change.plan.task:
        change.set(paused=plan.paused or plan.games_paused, games_paused=False)


def _change_seating(change: PlanChange, command: m.Command) -> None:
    plan = change.plan
    match command:
        case m.Shuffle():
            require(not plan.is_playing, "game.not_now")
            change.split(secrets.SystemRandom().sample(list(plan.members), len(plan.members)))
        case m.Reseat(member, number, now):
            change.reseat(member, number, now)
            change.set(arranged=True)
        case m.Adjust(number, preset, robots, level):
            require(preset in (None, *PRESETS), "game.unknown_preset", presets=tuple(PRESETS))
            require(0 <= robots < MAX_PLAYERS and 1 <= level <= len(LEVELS), "game.not_now")
            change.set_group(number, preset=preset, robots=robots, level=level)
            change.set(arranged=True)


def _change_members(room: Room, change: PlanChange, command: m.Command) -> None:
    match command:
        case m.Rename(pupil, typed):
            require(pupil in change.plan.names, "room.gone")
            _name(change, Pupil(pupil, typed))
        case m.Remove(member):
            change.dismiss(member)
        case m.Approve(asker, yes):
            require(asker in room.askers, "room.gone")
            member = room.askers.pop(asker)
            if yes:
                _give_seat(change, member, asker)
        case m.UseList(pupils):
            _use_list(change, pupils, bool(room.store.game_ids(room.plan.code)))


def _give_seat(change: PlanChange, member: str, digest: str) -> None:
    plan = change.plan
    if left := plan.departed.get(member):
        for pupil in plan.pupils_of(left):
            require(not plan.holder_of(pupil.id), "room.name_taken", name=pupil.name)
        require(len(plan.members) < MAX_DEVICES, "room.full", limit=MAX_DEVICES)
        change.admit(digest, left.pupils)
    else:
        change.set_member(member, digest=digest)


def _name(change: PlanChange, pupil: Pupil) -> None:
    name = tidy_name(pupil.name)
    require(name, "room.empty_name")
    other = pupil_called(change.plan, name)
    if other and other.id != pupil.id:
        raise Refusal("room.name_taken", name=other.name)
    change.name(Pupil(pupil.id, name))


def _use_list(change: PlanChange, pupils: Sequence[Pupil], has_games: bool) -> None:
    """Set the class list. A pupil who has joined under a name on it keeps their id."""
    plan, listed = change.plan, dict[str, Pupil]()
    for pupil in pupils:
        require(name := tidy_name(pupil.name), "room.empty_name")
        known = pupil_called(plan, name)
        is_in = known and plan.holder_of(known.id)
        listed.setdefault(name_key(name), known if known and is_in else Pupil(pupil.id, name))
    names = {pupil.id: pupil.name for pupil in listed.values()}
    # A new room is given the last class's list, which must leave nothing if it is the wrong one.
    earlier = plan.names if has_games else {}
    # They come first, so that this class's Léo is found before the one of an earlier list.
    change.set(names=names | earlier | names, class_list=tuple(names))
    change.set(made_up_names=plan.made_up_names and not names)
    require(len(change.plan.names) <= MAX_NAMES, "room.too_many_names", limit=MAX_NAMES)
    keep_animals({id_: plan.animals[id_] for id_ in names if plan.holder_of(id_)})
    change.give_animals(animals_of_class(names))
