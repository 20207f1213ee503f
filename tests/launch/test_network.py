"""The network flag. A stand-in for "every address" keeps these servers on loopback."""

import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from tests.browser.lab import PATIENCE, own_home
from tests.launch.running import ardoise, started

STAND_IN = """
import sys
from kit.launch import command, server
server.EVERYWHERE = {address!r}
server.network_addresses = lambda app: (f"http://classroom:{{app.port}}",)
sys.exit(command.main())
"""


def on_the_network(folder, address):
    python, _, _, *options = ardoise(folder, "--no-browser", "--network")
    return [python, "-c", STAND_IN.format(address=address), *options]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_flag_changes_where_it_listens_and_says_what_that_exposes(tmp_path):
    with started(on_the_network(tmp_path / "mine", "127.0.0.2"), own_home(tmp_path)) as server:
        port = urlsplit(server.link).port
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr for each in sockets if each.status == "LISTEN"] == [("127.0.0.2", port)]
        assert f"open to the network, at http://classroom:{port}" in server.said
        assert "sign-in page" in server.said
        fetch = build_opener(ProxyHandler({})).open
        with pytest.raises(HTTPError, match="403"):
            fetch(f"http://127.0.0.2:{port}/api/contents")
        with pytest.raises(HTTPError, match="404") as refused:
            fetch(f"http://127.0.0.2:{port}/ardoise/BCD234")
        assert b"No class has this code" in refused.value.read()


def test_a_server_with_no_token_is_never_opened_to_the_network(tmp_path):
    env = own_home(tmp_path)
    settings = Path(env["JUPYTER_CONFIG_DIR"], "jupyter_server_config.json")
    settings.parent.mkdir()
    settings.write_text('{"IdentityProvider": {"token": ""}}', encoding="utf-8")
    result = subprocess.run(
        on_the_network(tmp_path / "mine", "127.0.0.1"),
        env=env,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert result.returncode == 1
    assert "will not start with --network" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_port_that_answers_is_skipped_although_it_could_be_bound(tmp_path):
    command = [part for part in on_the_network(tmp_path, "127.0.0.2") if part != "--port=0"]
    with socket.create_server(("127.0.0.1", 0)) as other_jupyter:
        port = other_jupyter.getsockname()[1]
        env = own_home(tmp_path) | {"JUPYTER_PORT": str(port)}
        with started(command, env) as server:
            assert urlsplit(server.link).port != port
        named = subprocess.run(
            [*command, f"--port={port}"], env=env, capture_output=True, text=True, timeout=PATIENCE
        )
    assert f"could not start on port {port}" in named.stderr


def test_the_live_class_stays_off_if_the_user_has_turned_it_off(tmp_path):
    env = own_home(tmp_path) | {"JUPYTER_PREFER_ENV_PATH": "0"}
    switch = {"ServerApp": {"jpserver_extensions": {"kit.rooms.extension": False}}}
    settings = Path(env["JUPYTER_CONFIG_DIR"], "jupyter_server_config.d", "off.json")
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps(switch), encoding="utf-8")
    fetch = build_opener(ProxyHandler({})).open
    with started(ardoise(tmp_path / "mine", "--no-browser"), env) as server:
        assert "/login" in fetch(urljoin(server.link, "/ardoise/app/menu")).url
        with pytest.raises(HTTPError, match="404"):
            fetch(urljoin(server.link, "/ardoise"))
