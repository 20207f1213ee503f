"""Sessions in one process, where a test can break a screen or stall a socket."""

import asyncio
import time

import pytest

from kit.games.setup import make_setup
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import SERVER_VARIABLE, Invitation
from kit.rooms.school import School
from kit.server import protocol as p
from kit.server.page_sockets import _seat_secret
from kit.server.panels import pupils_panel
from kit.server.session import Session
from kit.server.sessions import Sessions
from tests.rooms.serving import done, until

SERVER = "http://127.0.0.1:8888/"


class Connection:
    def __init__(self):
        self.opened_at, self.is_behind, self.said, self.reason = time.monotonic(), False, [], None

    def say(self, said):
        self.said.append(said)

    def dismiss(self, reason):
        self.reason = reason

    def charge(self, seconds):
        pass

    def heard(self, kind):
        return [each for each in self.said if isinstance(each, kind)]


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setenv(SERVER_VARIABLE, SERVER)
    school = School(tmp_path / "rooms.sqlite")
    yield school, school.open(make_setup()).plan
    school.store.close()


def session(room, secret):
    school, plan = room

    def make(network):
        return pupils_panel(Invitation(SERVER, plan.key), secret, "en", network)

    return Session(secret, secret, make, school, "127.0.0.1")


async def seated(room, name, secret=""):
    made = session(room, secret or name * 32)
    made.attach(Connection(), None)
    await until(lambda: made.connection.said)
    await done(made.panel.link, m.Enter((name,)))
    await until(lambda: name in str(made.connection.said))
    return made


def start(room):
    school, plan = room
    with school.room(plan.code).changing() as draft:
        draft.start(1)


def test_a_fault_is_shown_to_its_own_page_alone_and_without_its_words(room, own_faults):
    def fail():
        raise KeyError("giraffe")

    async def scenario():
        ana, bo = await seated(room, "Ana"), await seated(room, "Bo")
        bo.panel.render = fail
        start(room)
        (fault, *_) = await until(lambda: bo.connection.heard(p.Fault))
        await until(lambda: "Round 1" in str(ana.connection.said))
        assert ("KeyError" in fault.text, "giraffe" in fault.text) == (True, False)
        assert not ana.connection.heard(p.Fault)
        sessions = Sessions()
        sessions.open(bo.name, lambda: bo).detach()
        assert sessions.open(bo.name, lambda: session(room, bo.device)) is not bo

    asyncio.run(scenario())
    own_faults.clear()


def test_a_page_that_has_stopped_reading_is_sent_nothing_until_it_reads_again(room):
    async def scenario():
        ana, bo = await seated(room, "Ana"), await seated(room, "Bo")
        bo.connection.is_behind, bo.connection.said = True, []
        start(room)
        await until(lambda: "Round 1" in str(ana.connection.said) and not bo._due)
        assert bo.connection.said == []
        bo.connection.is_behind = False
        bo.redraw()
        await until(lambda: "Round 1" in str(bo.connection.said))

    asyncio.run(scenario())


def test_the_late_hello_of_an_older_socket_does_not_take_the_page(room):
    async def scenario():
        older, ana = Connection(), await seated(room, "Ana")
        older.opened_at -= 1
        with pytest.raises(ValueError, match="another tab"):
            ana.attach(older, None)
        assert ana.connection.reason is None

    asyncio.run(scenario())


def test_a_seat_of_version_1_is_known_by_the_secret_that_its_browser_keeps(room):
    async def scenario():
        earlier = Invitation(SERVER, "").seat_secret("a" * 48)
        await seated(room, "Ana", earlier)
        (plan,) = room[0].plans()
        assert [_seat_secret(plan, each * 48) for each in "ab"] == [earlier, "b" * 48]

    asyncio.run(scenario())


def test_only_so_many_screens_are_kept_for_absent_pages_and_only_for_so_long(room, monkeypatch):
    async def scenario():
        monkeypatch.setattr(limits, "MAX_AWAY", 2)
        sessions, made = Sessions(), [await seated(room, name) for name in "ABCD"]
        for each in made:
            sessions.open(each.name, lambda each=each: each)
        for each in made[1:]:
            each.detach()
        sessions.sweep()
        assert [bool(each.panel.host) for each in made] == [True, False, True, True]
        for each in made:
            each.left_at -= limits.AWAY_SECONDS + 1
        sessions.sweep()
        assert [bool(each.panel.host) for each in made] == [True, False, False, False]

    asyncio.run(scenario())
