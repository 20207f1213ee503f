"""Requests that wait for a worker, and updates that wait for their turn."""

import asyncio

import pytest

from kit.games.challenge.game import Check, Checked
from kit.games.crossed_sums import moves
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.desk_connection import DeskConnection
from kit.rooms.pupil_connection import PupilConnection
from kit.rooms.views import PupilView
from kit.rules.codec import encode
from kit.rules.drawing.elements import Line
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TimeLimit
from kit.rules.sums import layout
from tests.rooms.classroom import Classroom
from tests.tables.holding import HeldJobs, quiet

PUZZLES = m.Send(make_setup(game="puzzle"))


class Wire(list):
    """A transport that keeps all that its connection has sent."""

    is_behind = False

    def __init__(self, here, name=""):
        super().__init__()
        self.peer = (PupilConnection if name else DeskConnection)(here.school, self, "")
        self.peer.hear(encode(m.Hello(m.RELEASE, here.room.plan.code, name.ljust(40))))

    say = list.append

    def hang_up(self):
        pass

    def ask(self, id_, body):
        self.peer.hear(encode(m.Request(id_, m.raw(body))))

    def play(self, id_, move):
        self.ask(id_, m.Play(self.snapshot.table, m.raw(move)))

    @property
    def snapshot(self):
        return [said for said in self if isinstance(said, PupilView)][-1].snapshot.read()

    @property
    def answers(self):
        return [(a.id, a.refusal and a.refusal.code) for a in self if isinstance(a, m.Answer)]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a scenario with a classroom, its held jobs, the desk's wire and two pupils'."""
    here, jobs = Classroom(tmp_path), HeldJobs(monkeypatch)

    async def running(scenario):
        desk, pupils = Wire(here), [Wire(here, name) for name in ("Ana", "Bo")]
        for pupil, name in zip(pupils, ("Ana", "Bo"), strict=True):
            pupil.ask("enter", m.Enter((name,)))
        await scenario(here, jobs, desk, *pupils)

    return lambda scenario: asyncio.run(running(scenario))


def test_commands_keep_their_turn_behind_a_slow_one_which_counts_once(run):
    async def scenario(here, jobs, desk, ana, bo):
        again = Wire(here)
        desk.ask("send", PUZZLES)
        desk.ask("pause", m.Switch("paused", True))
        again.ask("send", PUZZLES)
        Wire(here, "Cy").ask("enter", m.Enter(("Cy",)))
        assert (desk.answers, here.room.plan.task) == ([], None)
        await jobs.finish()
        assert desk.answers == [("send", None), ("pause", None)]
        assert again.answers == [("send", None)]
        assert here.room.plan.paused
        assert len({member.task for member in here.room.plan.members.values()} - {""}) == 3

    run(scenario)


def test_a_command_does_not_bring_back_a_room_that_was_deleted_meanwhile(run):
    async def scenario(here, jobs, desk, ana, bo):
        desk.ask("send", PUZZLES)
        here.school.delete(here.room.plan.code)
        await jobs.finish()
        assert (desk.answers, here.school.store.codes()) == ([("send", "room.gone")], [])

    run(scenario)


def test_a_check_is_of_the_work_as_it_stands_and_holds_up_only_its_pupil(run):
    async def scenario(here, jobs, desk, ana, bo):
        desk.ask("send", m.Send(make_setup(game="challenge")))
        await jobs.finish()
        stroke = Draw((Line((10, 10), (20, 20)),))
        ana.play("check", Check())
        ana.play("draw", stroke)
        bo.play("draw", stroke)
        desk.ask("limit", m.Play(ana.snapshot.table, m.raw(TimeLimit(5))))
        assert (ana.answers[1:], bo.answers[1:]) == ([], [("draw", None)])
        await jobs.finish_one()
        assert len(jobs) == 1  # The game has changed since, so it is judged again.
        ana.play("check", Check())
        await jobs.finish()
        assert ana.answers[1:] == [("check", None), ("draw", None), ("check", None)]
        entries = here.room.store.record(ana.snapshot.table, {}).entries
        assert [isinstance(each.events[0], Checked) for each in entries] == [False, True, False]

    run(scenario)


def test_a_stored_room_is_read_once_for_all_who_come_back(run, monkeypatch):
    async def scenario(here, jobs, desk, ana, bo):
        for wire in (desk, ana, bo):
            wire.peer.leave()
        here.school.sweep()
        read, notes = [], here.school.store.notes
        monkeypatch.setattr(here.school.store, "notes", lambda code: read.append(1) or notes(code))
        ana, bo = Wire(here, "Ana"), Wire(here, "Bo")
        bo.peer.leave()
        assert not ana
        assert not read
        await jobs.finish()
        assert (ana.snapshot.game, bo, read) == ("puzzle", [], [1])
        assert len(here.school.room(here.room.plan.code).present) == 1

    run(scenario)


@pytest.mark.parametrize(("is_busy", "seconds"), [(False, 100), (True, 400)])
def test_a_busy_server_shows_the_desk_less_often(run, monkeypatch, is_busy, seconds):
    async def scenario(here, jobs, desk, ana, bo):
        monkeypatch.setattr("kit.rooms.connections.is_busy", lambda: is_busy)
        monkeypatch.setattr("kit.rooms.desk_connection.DESK_SECONDS", 100)
        desk.ask("lock", m.Switch("locked", True))
        assert desk.answers == [("lock", None)]
        left = desk.peer._alarm.when() - asyncio.get_running_loop().time()
        assert seconds / 2 < left <= seconds

    run(scenario)


def test_a_rivals_tile_is_shown_later_but_any_other_move_at_once(run, monkeypatch):
    async def scenario(here, jobs, desk, ana, bo):
        def lay(cell):
            ana.play(str(cell), layout.Place(ana.snapshot.view.layout.rack[0], cell))

        desk.ask("start", m.Start())
        await jobs.finish()
        ana.play("deal", moves.Start())
        await quiet()
        monkeypatch.setattr("kit.rooms.pupil_connection.OTHERS_SECONDS", 1000)
        lay((0, 0))
        await quiet()
        assert bo.snapshot.view.standings[0].on_grid == 0
        ana.play("stuck", moves.Stuck(True))
        await quiet()
        assert bo.snapshot.view.standings[0].stuck
        monkeypatch.setattr("kit.rooms.pupil_connection.OTHERS_SECONDS", 0)
        lay((1, 0))
        await quiet()
        assert bo.snapshot.view.standings[0].on_grid == 2

    run(scenario)
