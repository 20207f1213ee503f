"""Who may have which route, and what the pages' addresses give."""

import asyncio
import gzip
import json
import re
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE, Invitation
from kit.server import live_class, teacher_pages
from tests.rooms.serving import Server, done, open_room, seat, until
from tests.server.classes import seated
from tests.server.client import Page

PUBLIC = {"InvitationHandler", "PupilSocket", "SeatSocket", "StaticHandler"}
# A way to each of the other handlers.
PRIVATE = {
    "DeskSocket": "ws api/desk",
    "TeacherSocket": "ws api/app/desk",
    "TeacherPageHandler": "GET app/desk",
    "NotebooksHandler": "POST app/notebooks",
    "AnswersHandler": "POST app/answers",
}


def fetch(url, method="GET", **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(url, None, headers, method=method)) as got:
            return got.status, got.read(), got.headers
    except HTTPError as error:
        return error.code, error.read(), error.headers


def get(url, **headers):
    status, body, _ = fetch(url, **headers)
    return status, body.decode()


async def connects(server, route, **headers):
    address = f"ws{server.url.removeprefix('http')}ardoise/{route}"
    try:
        (await websocket_connect(HTTPRequest(address, headers=headers))).close()
    except HTTPClientError as error:
        return error.code
    return 101


def new_room(server, choices=None):
    return asyncio.run(open_room(server.url, server.key, choices or make_setup())).room


@pytest.fixture
def lax_server(tmp_path):
    """As Jupyter is by default: a handler that says nothing is public."""
    with Server(tmp_path) as running:
        yield running


def test_every_route_is_meant_to_be_public_or_refuses_a_visitor(lax_server, monkeypatch):
    server = lax_server
    routes = []
    web_app = SimpleNamespace(settings={}, add_handlers=lambda _, added: routes.extend(added))
    app = SimpleNamespace(base_url="/", web_app=web_app, io_loop=SimpleNamespace(add_callback=id))
    monkeypatch.setenv(DESK_VARIABLE, "")
    for extension in (live_class, teacher_pages):
        extension._load_jupyter_server_extension(app)
    assert {handler.__name__ for _, handler, _ in routes} == PUBLIC | PRIVATE.keys()

    room = new_room(server)
    for key in ("", room.key, room.code):
        headers = {m.DESK_HEADER: key, "Authorization": f"token {key}"}
        for method, route in map(str.split, PRIVATE.values()):
            if method == "ws":
                assert asyncio.run(connects(server, route, **headers)) == 403
            else:
                status, body, _ = fetch(f"{server.url}ardoise/{route}", method, **headers)
                assert status == 403 or b"Password or token" in body
    for path in ("api/contents", "api/kernels"):
        assert get(f"{server.url}{path}?token={room.key}")[0] == 403
    assert "Password or token" in get(f"{server.url}files/server.log?token={room.key}")[1]
    assert "server.log" in get(f"{server.url}api/contents?token={server.token}")[1]


def test_a_teachers_socket_takes_the_login_only_from_the_servers_own_pages(server):
    *_, headers = fetch(f"{server.url}ardoise/app/menu?token={server.token}")
    cookie = "; ".join(each.partition(";")[0] for each in headers.get_all("Set-Cookie"))
    for origin, status in ((f"http://127.0.0.1:{server.port}", 101), ("http://other.test", 403)):
        assert asyncio.run(connects(server, "api/app/menu", Cookie=cookie, Origin=origin)) == status


def test_the_invitation_page_speaks_the_rooms_language_and_names_nobody(server):
    async def scenario():
        desk = await open_room(server.url, server.key, make_setup(language="fr"))
        await seat(server.url, desk, "Zébulon")
        return desk.room

    status, page = get(f"{server.url}ardoise/{asyncio.run(scenario()).key}")
    assert status == 200
    assert '<html lang="fr">' in page
    assert not any(secret in page for secret in (server.token, server.key, "Zébulon"))


def test_a_code_opens_its_class_however_a_child_types_it(server):
    room = new_room(server)
    a, b = room.code[:3], room.code[3:]
    for path in (
        *(f"ardoise/{a}-{b}", f"ardoise/{a.lower()}%20{b}/", f"Ardoise/{a}{b}."),
        *(f"ardoise/%20{a}%E2%80%93{b}", f"%20ARDOISE%20/{a}/{b}", f"ardoise%20{a}{b}"),
        *(f"ardoise/?code=+{a.lower()}+{b}", f"ardoise?code=http://x.test/ardoise/{room.key}"),
    ):
        status, page = get(server.url + path)
        assert (status, room.key in page) == (200, True), path


@pytest.mark.parametrize("path", ["ardoise", "ardoise/", "Ardoise/", "ardoise/%20", "ardoise%20"])
def test_the_address_with_no_code_gives_a_box_for_it(server, path):
    status, page = get(server.url + path)
    assert (status, 'name="code"' in page, 'id="trouble"' in page) == (200, True, False)


@pytest.mark.parametrize("typed", ["BBB-BBB", "B" * 26, "%ff%00x", "%22%3E%3Cb%3E", "x" * 5000])
def test_a_wrong_code_is_given_back_in_its_box_as_text(server, typed):
    status, page = get(f"{server.url}ardoise/{typed}")
    assert (status, 'name="code"' in page) == (404, True)
    assert "No class has this code" in page
    assert "<b>" not in page


def test_a_class_that_ends_under_a_page_leaves_it_an_empty_box_for_the_next(server):
    async def scenario():
        desk, (page,) = await seated(server, names=["Ana"])
        codes = desk.room.key, desk.room.code
        await done(desk, m.Switch("ended", True))
        return codes, await until(lambda: page.goodbye)

    codes, goodbye = asyncio.run(scenario())
    assert ("over" in goodbye["text"], goodbye["again"]) == (True, "never")
    for code in codes:
        assert 'name="code" value=""' in get(f"{server.url}ardoise/{code}")[1]


def test_scripts_are_javascript_and_compressed_and_no_other_file_is_served(server):
    _, page = get(f"{server.url}ardoise/{new_room(server).key}")
    origin = f"http://127.0.0.1:{server.port}"
    scripts = set(re.findall(r'"(/user/a\.b/ardoise/static/[^"]+\.js)"', page))
    assert len(scripts) > 5
    for script in scripts:
        _, packed, headers = fetch(origin + script, **{"Accept-Encoding": "gzip"})
        assert headers.get_content_type() == "text/javascript"
        assert gzip.decompress(packed) == fetch(origin + script)[1]
    folder = origin + re.match(r".*/static/\w+/", script)[0]
    for name in ("server/pages.py", "ui/browser/../panel.py", "server/browser/page.html"):
        assert get(folder + name) == (404, "")


def test_a_wrong_or_ended_code_gets_a_goodbye_and_no_screen(server):
    async def scenario():
        desk = await open_room(server.url, server.key)
        key = desk.room.key
        await done(desk, m.Switch("ended", True))
        for code, words in (
            (key, "over"),
            ("B" * 26, "No class"),
            (str(Invitation("x/", key)), "No"),
        ):
            page = await Page(server.url, code).open()
            assert (page.tree, page.goodbye["again"]) == (None, "never")
            assert words in page.goodbye["text"]

    asyncio.run(scenario())


def test_with_the_live_class_turned_off_only_the_teachers_pages_are_left(tmp_path):
    async def scenario():
        for name, words in (("menu", "Crossed Sums"), ("desk", "command “ardoise”")):
            await (await Page(server.url, page=name, token=server.token).open()).sees(words)
        assert await connects(server, "api/page") != 101

    off = ["--ServerApp.jpserver_extensions=kit.rooms.extension=False"]
    with Server(tmp_path, args=off) as server:
        asyncio.run(scenario())
        assert 'name="code"' not in get(f"{server.url}ardoise/")[1]


def test_play_counts_as_activity_and_a_heartbeat_does_not(server):
    def last_activity():
        return json.loads(
            get(f"{server.url}api/status?no_track_activity=1&token={server.token}")[1]
        )["last_activity"]

    async def scenario():
        _, (pupil,) = await seated(server, names=["Ana"])
        menu = await Page(server.url, page="menu", token=server.token).open()
        for page, label in ((pupil, "Ana"), (menu, "Crossed Sums")):
            before = last_activity()
            page.send("ping")
            await until(lambda page=page: '{"kind":"pong"}' in page.heard)
            assert last_activity() == before
            await page.press(label)
            assert last_activity() > before

    asyncio.run(scenario())
