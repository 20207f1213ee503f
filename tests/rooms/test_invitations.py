import socket
from types import SimpleNamespace

import psutil
import pytest

from kit.language import ArdoiseError
from kit.rooms import limits
from kit.rooms.invitations import SERVER_VARIABLE, Invitation, read_invitation
from kit.rooms.school import School
from kit.server.addresses import network_addresses, own_address
from tests.rooms.classroom import SUMS

HERE = "http://127.0.0.1:8888/"


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("127.0.0.1:8888/ardoise/bcd-234", HERE),
        (" <http://127.0.0.1:8888/Ardoise/BCD 234/?utm=1#x> ", HERE),
        ("bcd234", HERE),
        ("https://Hub.example/user/a%40b/ardoise/BCD234.", "https://hub.example/user/a%40b/"),
    ],
)
def test_an_invitation_is_read_as_people_copy_it(typed, server, monkeypatch):
    monkeypatch.setenv(SERVER_VARIABLE, HERE)
    assert read_invitation(typed) == Invitation(server, "BCD234")


@pytest.mark.parametrize(
    "typed",
    [
        "",
        None,
        "BCD234",
        "a/ardoise/BCD23",
        "file:///ardoise/BCD234",
        "a:b/ardoise/BCD234",
        "a/" * 10**6,
    ],
    ids=range(7),
)
def test_anything_else_is_refused(typed, monkeypatch):
    monkeypatch.delenv(SERVER_VARIABLE, raising=False)
    with pytest.raises(ArdoiseError, match="not an invitation"):
        read_invitation(typed)


def test_no_server_learns_the_secret_that_another_is_given():
    secrets = {Invitation(f"{HERE}{user}/", "BCD234").seat_secret("kept") for user in "ab"}
    assert len(secrets) == 2


def test_guessing_a_short_code_is_throttled_but_locks_nobody_out(tmp_path):
    now = [0]
    school = School(tmp_path / "rooms.sqlite", lambda: now[0])
    plan = school.open(SUMS).plan
    for _ in range(limits.WRONG_CODES):
        assert school.invited(plan.code, "school") == plan
        with pytest.raises(ArdoiseError, match="No class has this code"):
            school.invited("000000", "school")
    with pytest.raises(ArdoiseError, match="Too many wrong codes"):
        school.invited(plan.code, "school")
    assert school.invited(plan.key, "school") == school.invited(plan.code, "home") == plan
    now[0] += 1
    assert school.invited(plan.code, "school") == plan


def test_the_classroom_network_comes_before_a_virtual_one(monkeypatch):
    cards = {
        "docker0": "172.17.0.1",
        "lo": "127.0.0.1",
        "wlan0": "192.168.1.20",
        "eth0": "10.0.0.2",
    }
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    app = SimpleNamespace(ip="0.0.0.0", port=8888, certfile="", base_url="/")
    assert network_addresses(app) == ("http://192.168.1.20:8888", "http://172.17.0.1:8888")
    assert own_address(app) == HERE
    app.ip = "127.0.0.1"
    assert network_addresses(app) == ()
