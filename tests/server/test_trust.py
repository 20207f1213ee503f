"""Pupils' screens run in the server that holds the token. What may a page do, and be told?"""

import asyncio
import json

import pytest

from kit.games.setup import make_setup
from kit.rooms import limits
from kit.rules.words import Word
from tests.rooms.serving import Server, records, until
from tests.server.classes import cell, drawing, laying_tiles, rack, rack_slot, seated, strokes
from tests.server.client import Page, walk


def test_a_guesser_who_reads_every_byte_learns_no_word_no_drawing_and_no_key(server):
    async def scenario():
        words = tuple(Word(f"secret{a}{b}") for a in "bcdfghjk" for b in "aeiouwxy")
        desk, guesser, drawer = await drawing(server, make_setup(own_words=words))
        drawer.gesture((13, 13), (77, 41))
        await drawer.settled()
        assert await strokes(desk)
        await guesser.open()
        heard = "".join(guesser.heard)
        assert "secret" in drawer.text
        assert ("secret" in heard, '"scene"' in heard.partition("Round 1")[2]) == (False, False)
        assert not any(key in heard for key in (server.token, server.key, drawer.secret))

    asyncio.run(scenario())


def test_a_pupils_page_runs_only_what_is_on_show(server):
    async def scenario():
        desk, (page,) = await seated(server, names=["Ana"])
        teacher = await Page(server.url, page="desk", token=server.token).open()
        keys = {node[1]["key"] for node in walk(teacher.tree) if "key" in node[1]}
        assert "go" in keys
        before = page.text
        for key in keys - {node[1].get("key") for node in walk(page.tree)}:
            page.act(key, fields={key: "x"})
            page.send("measure", key=key, value={"secret": "s" * 40, "invitation": server.url})
        await page.settled()
        assert (page.text, await records(desk), desk.room.is_playing) == (before, [], False)

    asyncio.run(scenario())


ODD = [
    *(None, 3, "x", "{}", [], {"spots": [[1e9, 0]]}, {"key": "x" * 999}),
    {"spots": [[1e6, 1e6]], "frame": {"cell": 0}},
    {"spots": [[5, 5]], "frame": dict.fromkeys(["slot", "across", "edge", "cell"], 0.001)},
    json.dumps({"slot": 99, "selected": [[9, 9]], "cursor": [10**30, 0], "down": True}),
    json.dumps({"tool": "?", "has_grid": 1, "selected": None, "anchor": ["a", {}], "cursor": None}),
    json.dumps(
        {"tool": "?", "has_grid": True, "selected": None, "anchor": ["a", {}], "cursor": None}
    ),
]


def test_odd_gestures_are_no_fault(server):
    async def scenario():
        *_, drawer = await drawing(server)
        _, (layer, _) = await laying_tiles(server)
        for page in (drawer, layer):
            for value in ODD:
                page.act(page.surface["key"], value)
                page.gesture((50, 50))
                page.send("measure", key=page.surface["key"], value=value)
            await page.settled()
            assert not page.faults

    asyncio.run(scenario())


@pytest.mark.parametrize(
    "junk", ["{", '{"kind": "hello"}', "x" * (limits.MAX_MESSAGE + 1)], ids=len
)
def test_a_large_or_garbled_message_ends_only_its_own_connection(server, junk):
    async def scenario():
        _, (ana, bo) = await laying_tiles(server)
        ana.socket.write_message(junk)
        await until(lambda: not ana.is_up)
        tiles = rack(bo)
        bo.gesture(rack_slot(bo), cell(bo, 0))
        await until(lambda: len(rack(bo)) == len(tiles) - 1)

    asyncio.run(scenario())


def test_a_flood_waits_its_turn_while_the_others_play(server):
    async def scenario():
        _, (ana, bo) = await laying_tiles(server)
        for _ in range(5000):
            ana.gesture(key="ArrowLeft")
        tiles = rack(bo)
        for x in range(5):
            bo.gesture(rack_slot(bo), cell(bo, x))
            await bo.settled()
        assert len(rack(bo)) == len(tiles) - 5
        assert 0 < ana.count - len(ana.waiting) < 2500

    asyncio.run(scenario())


def test_the_cap_on_devices_turns_a_new_one_away_until_another_leaves(tmp_path):
    async def scenario():
        desk, (ana, bo) = await seated(server)
        late = await Page(server.url, desk.room.key).open()
        assert (late.tree, late.goodbye["again"]) == (None, "soon")
        assert (await Page(server.url, desk.room.key, secret=ana.secret).open()).tree
        teacher = await Page(server.url, page="desk", token=server.token).open()
        teacher.send("measure", key="address", value="https://school.test")
        await teacher.sees("set to take only 2 devices")
        bo.cut()
        await until(lambda: "away" in {each.standing for each in desk.room.members})
        assert (await late.open()).tree

    server = Server(tmp_path)
    server.env[limits.CAP_VARIABLE] = "2"
    with server:
        asyncio.run(scenario())


@pytest.mark.parametrize(
    ("chosen", "cap"),
    [("12", 12), ("0", 0), *((odd, 800) for odd in ("", "999", "-1", "ten", "9" * 5000))],
    ids=lambda value: str(value)[:5],
)
def test_the_cap_can_only_be_lowered(monkeypatch, chosen, cap):
    monkeypatch.setenv(limits.CAP_VARIABLE, chosen)
    assert limits.most_devices() == cap
