"""A gesture outlasts a cut and a restart, means what it meant, and counts once."""

import asyncio

import pytest

from kit.rooms import messages as m
from kit.rules.drawing.elements import Circle
from kit.rules.game import End
from tests.browser.lab import wait_for
from tests.rooms.serving import Server, done, until
from tests.server.classes import cell, drawing, laying_tiles, rack, rack_slot, seated, strokes
from tests.server.client import Page, walk


def line(n):
    return (13, 13 + 10 * n), (60, 13 + 10 * n)


async def restart(server):
    server.kill()
    server.start()
    await asyncio.to_thread(wait_for, server.is_up, "the server")


async def stored_unheard(page, desk, *spots):
    """Make a gesture that the server stores, and whose answer is lost."""
    before, memo = len(await strokes(desk)), page.memo
    page.gesture(*spots)
    waiting = list(page.waiting)
    await page.settled()
    assert len(await strokes(desk)) == before + 1
    page.cut()
    page.waiting, page.memo = waiting, memo


def test_gestures_made_before_and_during_a_cut_each_count_once(server):
    async def scenario():
        desk, _, drawer = await drawing(server)
        await stored_unheard(drawer, desk, *line(0))
        await until(lambda: "away" in {each.standing for each in desk.room.members})
        for n in (1, 2):
            drawer.gesture(*line(n))
        await drawer.open()
        await drawer.settled()
        assert len(await strokes(desk)) == 3
        await until(lambda: "away" not in {each.standing for each in desk.room.members})

    asyncio.run(scenario())


def test_after_a_restart_a_stored_gesture_is_not_doubled_and_the_next_has_its_tool(tmp_path):
    async def scenario():
        desk, _, drawer = await drawing(server)
        await drawer.press("Circle")
        await stored_unheard(drawer, desk, (33, 33), (43, 33))
        undo = drawer.button("Undo")
        drawer.gesture((73, 73), (83, 73))
        drawer.gesture((33, 73), (43, 73))
        drawer.act(undo["key"])
        await restart(server)
        await drawer.open()
        await drawer.settled()
        assert len(await strokes(desk)) == 4
        await until(lambda: any(len(s.drawing or ()) == 2 for s in slates(desk)))
        assert {type(each) for slate in slates(desk) for each in slate.drawing or ()} == {Circle}

    def slates(desk):
        return [slate for seat in desk.seats.values() for slate in seat.snapshot.view.round.slates]

    with Server(tmp_path) as server:
        asyncio.run(scenario())


def test_after_a_restart_a_tile_that_was_picked_up_is_laid_where_it_was_tapped(tmp_path):
    async def scenario():
        desk, (ana, _) = await laying_tiles(server)
        await until(lambda: ana.surface["surface"]["size"] == [760, 560])
        tiles = rack(ana)
        ana.gesture(rack_slot(ana, 2))
        await ana.settled()
        ana.cut()
        ana.gesture(cell(ana, 3, 1))
        ana.gesture(rack_slot(ana, 0), cell(ana, 4, 1))
        await restart(server)
        await ana.open()
        await ana.settled()
        board = await until(lambda: next((b for b in boards(desk) if len(b.tiles) == 2), None))
        assert {tile.cell: tile.face for tile in board.tiles} == {
            (3, 1): tiles[2],
            (4, 1): tiles[0],
        }

    def boards(desk):
        return [each.board for seat in desk.seats.values() for each in seat.snapshot.view.layouts]

    with Server(tmp_path) as server:
        asyncio.run(scenario())


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_gestures_made_during_a_cut_outlast_the_teachers_pause(server, is_forgotten):
    async def scenario():
        desk, _, drawer = await drawing(server)
        await drawer.press("Circle")
        drawer.cut()
        drawer.gesture((33, 33), (43, 33))
        drawer.gesture((73, 73), (83, 73))
        await done(desk, m.Switch("paused", True))
        if is_forgotten:
            drawer.id = "0" * 32
        await drawer.open()
        drawer.send("ping")
        await until(lambda: '{"kind":"pong"}' in drawer.heard)
        assert (len(drawer.waiting), await strokes(desk)) == (2, [])
        await done(desk, m.Switch("paused", False))
        await drawer.settled()
        assert str(await strokes(desk)).count("Circle(") == 2

    asyncio.run(scenario())


def test_a_new_page_goes_on_from_the_memo_with_the_language_and_the_name_typed(server):
    async def scenario():
        desk, _ = await seated(server, names=())
        page = await Page(server.url, desk.room.key).open()
        await page.press("Français")
        (field,) = (node[1]["key"] for node in walk(page.tree) if node[0] == "input")
        page.act("", fields={field: "Zoé"})
        await page.settled()
        page.send("gone")
        again = Page(server.url, desk.room.key, secret=page.secret)
        again.memo = page.memo
        await again.open()
        assert again.tree[1]["lang"] == "fr"
        assert [node[1]["value"] for node in walk(again.tree) if node[0] == "input"] == ["Zoé"]

    asyncio.run(scenario())


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_game_is_still_in_the_pupils_own_language_after_a_reload(server, is_paused):
    async def scenario():
        desk, _ = await seated(server, names=())
        page = await Page(server.url, desk.room.key).open()
        await page.press("Français")
        await page.enter("Zoé")
        await done(desk, m.Start())
        await page.sees("Retourner")
        await done(desk, m.Switch("paused", is_paused))
        page.send("gone")
        again = Page(server.url, desk.room.key, secret=page.secret)
        again.memo = page.memo
        await again.open()
        assert "Retourner" in again.text

    asyncio.run(scenario())


def test_a_gesture_for_a_game_that_has_ended_meanwhile_is_not_dropped_in_silence(server):
    async def scenario():
        desk, _, drawer = await drawing(server)
        drawer.cut()
        drawer.gesture(*line(0))
        await done(desk, m.PlayEverywhere(m.raw(End())))
        await drawer.open()
        await drawer.settled()
        assert ("may not have counted" in drawer.text, await strokes(desk)) == (True, [])

    asyncio.run(scenario())


def test_a_pause_pressed_while_the_server_is_down_is_obeyed(tmp_path):
    async def scenario():
        link, _ = await laying_tiles(server)
        desk = await Page(server.url, page="desk", token=server.token).open()
        await desk.press("Invitation", "Close")
        desk.cut()
        desk.act(desk.button("Pause")["key"])
        await restart(server)
        await desk.open()
        await until(lambda: link.room.paused)

    with Server(tmp_path) as server:
        asyncio.run(scenario())


def test_200_reloads_keep_the_seat(server):
    async def scenario():
        desk, (page,) = await seated(server, names=["Ana"])
        for _ in range(200):
            page.send("gone")
            page = await Page(server.url, desk.room.key, secret=page.secret).open()
        assert "Ana" in page.text
        assert len(desk.room.members) == 1

    asyncio.run(scenario())


def test_a_pages_second_socket_replaces_its_first(server):
    async def scenario():
        desk, (first,) = await seated(server, names=["Ana"])
        second = Page(server.url, desk.room.key, secret=first.secret)
        second.id = first.id
        await second.open()
        assert "another tab" in (await until(lambda: first.goodbye))["text"]
        assert "Ana" in second.text

    asyncio.run(scenario())


def test_a_teachers_page_is_where_it_was_after_a_cut(server):
    async def scenario():
        menu = await Page(server.url, page="menu", token=server.token).open()
        await menu.press("Crossed Sums")
        menu.cut()
        menu.act(menu.button("Start")["key"])
        await menu.open()
        await menu.sees("Turn the tiles over")

    asyncio.run(scenario())
