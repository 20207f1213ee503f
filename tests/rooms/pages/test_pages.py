"""The pupils' pages on a real server, under a base URL, with real kernels."""

import asyncio
import json
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from jupyter_client import BlockingKernelClient
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from kit.launch.tablets.app import SITE
from kit.launch.tablets.pool import SPARES
from kit.rooms import messages as m
from kit.rooms.pages.memory import CAP_VARIABLE
from kit.rooms.pages.terms import LARGEST_MESSAGE, PAGES_ROUTE
from tests.browser.lab import PATIENCE, wait_for
from tests.rooms.pages.devices import (
    Device,
    fetch,
    kernels_of,
    kill_kernels,
    nodes,
    unforked,
    voila_of,
)
from tests.rooms.serving import Server, done, open_room, until

SECRET = "not-for-pupils-0123456789"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("pages"), "/user/teacher/")
    server.env |= {"JUPYTERHUB_API_TOKEN": SECRET, "SCHOOL_PASSWORD": SECRET}
    with server:
        (server.home / "marks.js").write_text(SECRET)
        yield server


@pytest.fixture
def at_a_tablet(server):
    """Run `scenario(desk, tablet)`, with Ana seated in a new room."""

    async def seated(scenario):
        desk = await open_room(server.url, server.key)
        tablet = await Device(server.url, desk.room.key).load()
        await tablet.enter("Ana")
        with closing(tablet):
            await scenario(desk, tablet)
        await done(desk, m.Switch("ended", True))

    return lambda scenario: asyncio.run(seated(scenario))


def test_no_secret_is_in_voilas_environment_its_kernels_or_the_page(server, at_a_tablet):
    async def scenario(desk, tablet):
        voila = voila_of(server)
        told = []
        for each in (voila, *kernels_of(server)):
            with suppress(psutil.NoSuchProcess):  # That of an earlier test.
                told.append((each.environ(), each.cmdline()))
        assert len(told) > 1
        seen = str([told, tablet.html, tablet.heard])
        assert not [each for each in (server.token, server.key, SECRET) if each in seen]
        assert str(server.home) not in seen
        assert [each.laddr.ip for each in voila.net_connections() if each.status == "LISTEN"] == [
            "127.0.0.1"
        ]
        status = await fetch(f"{server.url}api/contents", headers=tablet.headers)
        assert status.code == 403

    at_a_tablet(scenario)


def test_nothing_is_listed_and_no_file_is_served(server, at_a_tablet):
    async def scenario(desk, tablet):
        voila = voila_of(server)
        (port,) = (each.laddr.port for each in voila.net_connections() if each.status == "LISTEN")
        behind = f"http://127.0.0.1:{port}/user/teacher/{PAGES_ROUTE}"
        climb = "../" * 12 + str(server.home / "marks.js")[1:]
        paths = ["", "voila/tree", "voila/api/contents", "api/kernels", "login", "pupil.ipynb"]
        paths += ["voila/files/pupil.ipynb", "voila/render/pupil.ipynb", "voila/static/"]
        paths += [f"voila/{each}/{climb}" for each in ("static", "labextensions", "files")]
        paths += ["voila/static/" + climb.replace("../", "%2e%2e/"), f"page/en/{desk.room.key}"]
        for start in (server.url + PAGES_ROUTE, behind):
            assert (await fetch(f"{start}voila/static/voila.js")).code == 200
            for path in paths:
                reply = await fetch(start + path, headers=tablet.headers)
                assert reply.code in (302, 403, 404), start + path
                assert SECRET.encode() not in reply.body
        assert (
            await fetch(tablet.kernel_url.replace(server.url + PAGES_ROUTE, behind))
        ).code != 200

    at_a_tablet(scenario)
    assert [path.name for path in SITE.iterdir()] == ["pupil.ipynb"]


def test_a_page_cannot_run_code_read_a_file_or_make_a_widget(server, at_a_tablet):
    proof = server.home / "ran"

    async def scenario(desk, tablet):
        code = f"open({str(proof)!r}, 'w')"
        state = {"_esm": str(server.home / "marks.js")}
        requests = [
            ("execute_request", {"code": code, "silent": False}),
            ("complete_request", {"code": f"open('{server.home}/ma", "cursor_pos": 200}),
            ("inspect_request", {"code": "Tablet", "cursor_pos": 6, "detail_level": 1}),
            ("debug_request", {"command": "source", "type": "request", "seq": 1}),
            ("shutdown_request", {"restart": True}),
            ("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {}}),
            ("comm_msg", {"comm_id": tablet.model, "data": {"method": "update", "state": state}}),
        ]
        sent = {
            tablet.send(*each, channel) for each in requests for channel in ("shell", "control")
        }
        for junk in (b"", b"\xff" * 64, (6).to_bytes(8, "little") + bytes(48)):
            tablet.socket.write_message(junk, binary=True)
        await tablet.settle()
        assert not sent & {parent for _, parent, _ in tablet.heard}
        await asyncio.to_thread(ask_the_kernel_itself, tablet.kernel, code)
        assert not proof.exists()
        tablet.socket.write_message(bytes(LARGEST_MESSAGE + 1), binary=True)
        await tablet.reading

    def ask_the_kernel_itself(kernel, code):
        client = BlockingKernelClient()
        (file,) = Path(voila_of(server).cwd()).glob(f"*/kernel-{kernel}.json")
        client.load_connection_file(str(file))
        client.start_channels(hb=False)
        client.execute(code)
        client.kernel_info()
        assert client.get_shell_msg(timeout=PATIENCE)["msg_type"] == "kernel_info_reply"
        client.stop_channels()

    at_a_tablet(scenario)


def test_a_kernel_holds_only_the_pupils_own_widgets(at_a_tablet):
    async def scenario(desk, tablet):
        control = {"comm_id": "all", "target_name": "jupyter.widget.control", "data": {}}
        tablet.send("comm_open", control, metadata={"version": "1.0.0"})
        tablet.send("comm_msg", {"comm_id": "all", "data": {"method": "request_states"}})
        await tablet.settle()
        (states,) = (c["data"]["states"] for *_, c in tablet.heard if c.get("comm_id") == "all")
        kinds = {
            each["state"].get("_anywidget_id") or each["model_name"] for each in states.values()
        }
        tablet_kind = "kit.screens.rooms.tablet.Tablet"
        assert kinds == {tablet_kind, "LayoutModel", "CanvasModel", "CanvasManagerModel"}
        assert not [node for node in nodes(tablet.tree) if node[1].get("type") == "file"]

    at_a_tablet(scenario)


def test_a_page_takes_a_code_and_never_an_address(server, at_a_tablet):
    async def scenario(desk, tablet):
        called = []
        decoy = await asyncio.start_server(lambda *line: called.append(line), "127.0.0.1", 0)
        link = f"http://127.0.0.1:{decoy.sockets[0].getsockname()[1]}/ardoise/{desk.room.key}"
        other = Device(server.url, desk.room.key)
        await other.connect()
        other.tell(kind="hello")
        other.tell(kind="measure", key="memory", value={"secret": "s" * 40, "invitation": link})
        for code in (link, f"{server.url}ardoise/{desk.room.key}", 7, "B" * 5000):
            other.tell(kind="measure", key="room", value={"code": code, "language": "en"})
        await other.settle()
        assert "One moment" in other.text
        assert not [node for node in nodes(other.tree) if node[0] == "input"]
        other.tell(kind="measure", key="room", value={"code": desk.room.code, "language": "en"})
        await until(lambda: "door" in other.scope)
        assert not called
        other.close()
        decoy.close()

    at_a_tablet(scenario)


def test_a_kernel_answers_only_its_own_device(server, at_a_tablet):
    async def scenario(desk, tablet):
        own = await fetch(tablet.kernel_url, headers=tablet.headers)
        assert json.loads(own.body)["connections"] == 1
        assert (await fetch(tablet.kernel_url, headers=tablet.headers, method="DELETE")).code > 400
        for headers in ({}, {"Cookie": f"ardoise-device={'0' * 32}"}):
            assert (await fetch(tablet.kernel_url, headers=headers)).code == 404
            address = f"ws{tablet.kernel_url[4:]}/channels"
            with pytest.raises(HTTPClientError, match="404"):
                await websocket_connect(HTTPRequest(address, headers=headers))

    at_a_tablet(scenario)


def test_200_reloads_leave_one_kernel_and_the_same_seat(server, at_a_tablet):
    async def scenario(desk, tablet):
        kernel = tablet.kernel
        for _ in range(200):
            await tablet.connect()
        await tablet.load()
        assert (tablet.kernel, "Ana" in tablet.text) == (kernel, True)
        await until(lambda: len(kernels_of(server)) <= 1 + SPARES)

    at_a_tablet(scenario)


def test_a_tablet_whose_kernel_dies_is_told_and_returns_to_its_seat(server, at_a_tablet):
    async def scenario(desk, tablet):
        kernel = tablet.kernel
        doomed = kill_kernels(server)
        await until(lambda: not any(each.is_running() for each in doomed))
        await tablet.reading
        await tablet.load()
        assert (tablet.kernel != kernel, "Ana" in tablet.text) == (True, True)

    at_a_tablet(scenario)


def test_only_an_invitation_starts_a_kernel_up_to_the_cap_and_all_end_with_the_server(tmp_path):
    async def scenario():
        desk = await open_room(server.url, server.key)
        ended = desk.room.key
        await done(desk, m.Switch("ended", True))
        desk = await open_room(server.url, server.key)
        cookie = {"Cookie": f"ardoise-device={'0' * 32}"}
        for code in (ended, "B" * 26, "tablet/voila/static/voila.js", f"tablet/page/en/{ended}"):
            assert (await fetch(f"{server.url}ardoise/{code}", headers=cookie)).code == 404
        assert (await fetch(f"{server.url}ardoise/{desk.room.key}")).code == 200  # A preview.
        assert not voila_of(server)
        assert desk.overview.devices == 1

        first, second = (Device(server.url, desk.room.key) for _ in range(2))
        await (await first.load()).enter("Ana")
        refused = await second.get()
        assert (refused.code, b"no room for another device" in refused.body) == (429, True)
        assert len(kernels_of(server)) == 1
        first.close()
        async with asyncio.timeout(PATIENCE):
            while (await second.get()).code != 200:
                pass
        voila = voila_of(server)
        return voila.cwd(), [voila, *voila.children(recursive=True)]

    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    server = unforked(Server(tmp_path))
    server.env[CAP_VARIABLE] = "1"
    with server:
        folder, family = asyncio.run(scenario())
        server.process.kill()
        wait_for(lambda: all(map(has_ended, family)), "Voilà and its kernels to end")
    assert not Path(folder).exists()
