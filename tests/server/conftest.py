import asyncio

import pytest

from kit.rooms import messages as m
from kit.rooms.remote import DeskLink
from tests.rooms.serving import Server, done, until


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    args = ["--ServerApp.allow_unauthenticated_access=False"]
    with Server(tmp_path_factory.mktemp("server"), "/user/a.b/", args) as server:
        yield server


@pytest.fixture
def server(running):
    async def delete_rooms():
        link = DeskLink(running.url, running.key)
        for room in (await until(lambda: link.overview)).rooms:
            await done(link, m.Delete(room.code))

    yield running
    asyncio.run(delete_rooms())
