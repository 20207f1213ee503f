"""Rooms on a real Jupyter server, under a base URL."""

import asyncio
import json
import re
import secrets
from random import Random

import pytest
from tornado.websocket import websocket_connect

from kit.games.crossed_sums.moves import Start
from kit.games.lines_and_circles.moves import Ready, Roll
from kit.games.setup import make_setup
from kit.rooms import limits
from kit.rooms import messages as m
from kit.rooms.invitations import Invitation
from kit.rooms.remote import DeskLink, PupilLink
from kit.rules.codec import encode
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.game import End
from kit.rules.sums.layout import Place, SortRack
from kit.tables.seats import AskHint, Pause
from tests.rooms import simulated
from tests.rooms.serving import Server, answer, done, move, open_room, records, seat, start, until
from tests.rooms.simulated import Network, audit, moved_again, new_class


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    args = ["--ServerApp.allow_unauthenticated_access=False"]
    with Server(tmp_path_factory.mktemp("server"), "/user/a.b/", args) as running:
        yield running


async def raw_socket(server, code, release=m.RELEASE):
    socket = await websocket_connect(Invitation(server.url, code).socket("seat"))
    socket.write_message(encode(m.Hello(release, code, secrets.token_hex(20))))
    return socket, json.loads(await socket.read_message())


def request(body):
    return encode(m.Request(secrets.token_hex(4), m.raw(body)))


def test_a_wrong_an_old_and_an_unreachable_invitation_each_say_so(server):
    async def trouble(url, code):
        link = PupilLink(Invitation(url, code), "s" * 40)
        return (await until(lambda: link.trouble)).code, link.is_over

    async def scenario():
        desk = await open_room(server.url, server.key)
        room, pupil = desk.room, await seat(server.url, desk, "Ana")
        assert (await raw_socket(server, room.key, "99.0"))[1]["reason"] == {
            "code": "room.other_release",
            "values": {"theirs": m.RELEASE},
        }
        await done(desk, m.Switch("ended", True))
        assert (await until(lambda: pupil.trouble)).code == "room.ended"
        assert await trouble(server.url, room.key) == ("room.ended", True)
        await done(desk, m.Delete(room.code))
        assert await trouble(server.url, room.key) == ("room.unknown", True)
        assert await trouble(f"{server.url}elsewhere/", room.key) == ("room.unreachable", False)

    asyncio.run(scenario())


def test_a_guesser_who_reads_every_byte_learns_no_word_and_no_drawing(server):
    class Listener(PupilLink):
        heard = b""

        def handle_update(self, update):
            if b'"game":"robot"' not in (sent := encode(update)):  # Not the game while waiting.
                self.heard += sent
            super().handle_update(update)

    async def scenario():
        desk = await open_room(server.url, server.key, make_setup())
        pupils = [await seat(server.url, desk, name, Listener) for name in "ABC"]
        await start(desk, pupils)
        guesser = pupils.pop(pupils[0].seat.snapshot.view.round.guessers[0])
        await done(guesser, move(guesser, Roll()))
        for drawer in pupils:
            await done(drawer, move(drawer, Ready()))
        await done(pupils[0], move(pupils[0], Draw((Circle((43.125, 50), 9),))))
        for pupil in (guesser, pupils[1]):
            await answer(pupil, move(pupil, Roll()))
            assert b"43.125" not in pupil.heard
        word = encode(pupils[0].seat.snapshot.view.round.word)
        assert word in pupils[0].heard
        assert b"43.125" in pupils[0].heard
        assert not re.search(b'"(word|text)":' + re.escape(word), guesser.heard)
        assert b'"card"' not in guesser.heard

    asyncio.run(scenario())


def test_a_pupil_cannot_act_for_another_table_or_as_the_teacher(server):
    async def scenario():
        desk, pupils = await new_class(server, 8)
        me, far = pupils[0], pupils[-1]
        await done(me, move(me, Start()))
        lacked = next(
            face for face in "0123456789" if face not in me.seat.snapshot.view.layout.rack
        )
        wishes = {
            "sums.not_in_rack": [move(me, Place(lacked, (0, 0)))],
            "game.over": [move(far, Start()), m.Play("", m.raw(Start()))],
            "game.not_yours": [move(me, End()), move(me, Pause()), move(me, {"move": "Win"})],
            "room.not_understood": [m.Start(), m.Fetch(), m.Delete(desk.room.code)],
        }
        for code, bodies in wishes.items():
            assert [(await answer(me, body)).code for body in bodies] == [code] * len(bodies)
        assert me.seat.snapshot.view.layouts == ()
        assert far.seat.snapshot.view.started is None

    asyncio.run(scenario())


def test_a_hint_comes_through_a_remote_seat(server):
    async def scenario():
        _, (pupil,) = await new_class(server, 1)
        await done(pupil, move(pupil, Start()))
        await done(pupil, move(pupil, AskHint()))
        assert (await until(lambda: pupil.seat.snapshot.advice.hint)).rung == 1

    asyncio.run(scenario())


def test_a_large_or_garbled_message_ends_only_its_own_connection(server):
    async def scenario():
        desk, (pupil,) = await new_class(server, 1)
        large, _ = await raw_socket(server, desk.room.key)
        large.write_message("x" * (limits.MAX_MESSAGE + 1))
        assert await large.read_message() is None
        for nonsense in (b"\xff", b"[" * 20_000, b'{"is":"Request"}'):
            garbled, _ = await raw_socket(server, desk.room.key)
            garbled.write_message(nonsense, binary=True)
            assert b"room.not_understood" in await garbled.read_message()
        assert (await answer(pupil, m.Enter(("x" * 70_000,)))).code == "room.too_large"
        await done(pupil, move(pupil, Start()))

    asyncio.run(scenario())


def test_a_flood_is_refused_while_the_others_play(server):
    async def scenario():
        desk, (pupil,) = await new_class(server, 1)
        flooder, _ = await raw_socket(server, desk.room.key)
        for _ in range(3000):
            flooder.write_message(request(m.LeaveRoom()))
        answers = [await flooder.read_message() for _ in range(2 * limits.BURST)]
        assert any(b"room.too_fast" in each for each in answers)
        for made in (Start(), *[SortRack()] * 10):
            await done(pupil, move(pupil, made))
        flooder.close()

    asyncio.run(scenario())


def test_a_fourth_tab_on_one_seat_dismisses_the_first(server):
    async def scenario():
        desk = await open_room(server.url, server.key)
        tabs = []
        for _ in range(limits.MAX_TABS + 1):
            tabs.append(PupilLink(Invitation(server.url, desk.room.key), "t" * 40))
            await until(lambda: tabs[-1].join_view)
        assert (await until(lambda: tabs[0].trouble)).code == "room.other_tab"
        assert all(tab.is_up for tab in tabs[1:])

    asyncio.run(scenario())


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(server):
    async def scenario():
        network = Network(server)
        desk, (pupil,) = await new_class(server, 1, url=await network.open())
        await done(pupil, move(pupil, Start()))
        network.loses_answers = True
        placed = answer(pupil, move(pupil, Place(pupil.seat.snapshot.view.layout.rack[0], (0, 0))))
        await until(lambda: desk.seats[pupil.seat.snapshot.table].snapshot.view.layouts[0].board)
        assert not placed.done()
        network.cut()
        network.loses_answers = False
        assert await placed is None
        (record,) = await records(desk)
        assert len(record.entries) == 2
        assert len(pupil.seat.snapshot.view.layout.board) == 1

    asyncio.run(scenario())


def test_a_line_that_falls_silent_is_replaced(server, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 1)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 2)

    async def scenario():
        network = Network(server)
        _, (pupil,) = await new_class(server, 1, url=await network.open())
        network.loses_answers = True
        started = answer(pupil, move(pupil, Start()))
        assert (await until(lambda: pupil.trouble)).code == "room.reconnecting"
        network.loses_answers = False
        assert await started is None

    asyncio.run(scenario())


@pytest.mark.parametrize("game", ["crossed_sums", "lines_and_circles"])
def test_every_screen_agrees_with_the_record_after_cuts_and_delays(server, game):
    async def scenario():
        network, random = Network(server), Random(1)
        desk, pupils = await new_class(server, 8, make_setup(game=game), await network.open())
        tasks = simulated.set_playing(pupils, 0.08)
        for _ in range(6):
            network.delay = random.choice([0, 0.02, 0.1])
            await moved_again(pupils)
            network.cut()
        await simulated.stop_playing(pupils, tasks)
        assert await audit(desk, pupils) == (0, 0)

    asyncio.run(scenario())


def test_a_second_desk_comes_to_the_class_that_is_under_way(server):
    async def scenario():
        desk, _ = await new_class(server, 2)
        again = DeskLink(server.url, server.key)
        assert (await until(lambda: again.room)).code == desk.room.code
        assert again.seats.keys() == desk.seats.keys() != set()

    asyncio.run(scenario())


@pytest.mark.long
def test_a_killed_server_loses_and_doubles_no_move(tmp_path):
    with Server(tmp_path) as own:
        moves, lost, doubled = asyncio.run(simulated.kill_while_playing(own, 3))
    assert moves > 100
    assert (lost, doubled) == (0, 0)
