"""What a pupil's page adds to `kit.join()`. tests/rooms/pages/ tries it in real kernels."""

import asyncio

import pytest

from kit.rooms import messages as m
from kit.rooms.invitations import SERVER_VARIABLE
from kit.screens.rooms.tablet import Tablet
from kit.tables.choices import Choices
from tests.rooms.serving import Server, done, open_room, until
from tests.ui.pressing import buttons, nodes, press


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tablet")) as running:
        yield running


@pytest.fixture(autouse=True)
def own_server(server, monkeypatch):
    monkeypatch.setenv(SERVER_VARIABLE, server.url)


def load(tablet, room):
    told = {"room": {"code": room.key, "language": room.choices.language}}
    for key, value in (told | {"memory": {"secret": "s" * 40}}).items():
        tablet._handle_custom_msg({"kind": "measure", "key": key, "value": value}, [])


def test_a_reload_keeps_the_line_and_another_invitation_changes_room_and_language(server):
    async def scenario():
        first = await open_room(server.url, server.key)
        second = await open_room(server.url, server.key, Choices(language="fr"))
        load(tablet := Tablet(), first.room)
        await until(lambda: "Let’s play" in buttons(tablet))
        link = tablet.link
        load(tablet, first.room)
        assert tablet.link is link
        load(tablet, second.room)
        assert "Un instant" in tablet.tree.text
        assert (await until(lambda: tablet.link.door)).key == second.room.key
        tablet.close()

    asyncio.run(scenario())


def test_a_class_that_has_ended_says_so_and_asks_for_no_address(server):
    async def scenario():
        desk = await open_room(server.url, server.key)
        load(tablet := Tablet(), room := desk.room)
        await until(lambda: tablet.link.door)
        await done(desk, m.Switch("ended", True))
        await until(lambda: "This class is over" in tablet.tree.text)
        assert not nodes(tablet, "input")
        await done(desk, m.Attend(room.code))
        press(tablet, "Try again")
        await until(lambda: "Let’s play" in buttons(tablet))
        tablet.close()

    asyncio.run(scenario())
