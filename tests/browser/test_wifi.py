"""A pupil's page on a bad Wi-Fi: whatever befalls the link, each gesture counts once."""

from contextlib import ExitStack, closing
from functools import partial
from types import SimpleNamespace

import msgspec
import pytest
from playwright.sync_api import expect

from kit.games.setup import make_setup
from kit.pictures.palette import SCREEN
from kit.rooms import messages as m
from kit.screens.mat.positions import MatPositions
from tests.browser.lab import PATIENCE, open_page, wait_for
from tests.browser.playing import Surface, press, take_a_look
from tests.browser.teacher import Teacher
from tests.browser.whole_page import expect_whole_page_accessible
from tests.rooms.serving import SUMS, Server
from tests.server.relay import Relay
from tests.ui.pressing import on_slate

CUT = "No connection. Your moves are kept."
BAR_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
HAS_INK = """(element) => {
    const sheet = element.querySelector(".sheet");
    return sheet.getContext("2d").getImageData(0, 0, sheet.width, sheet.height).data.some(Boolean);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cuts"), base_url="/user/ada/") as running:
        yield running


@pytest.fixture
def start(browser, server):
    """`start(choices, *names)` starts a game. Each pupil's page comes through its own relay."""

    def join(teacher, name, script):
        wifi, (page, _) = stack.enter_context(Relay(server.url)), open_page(browser)
        stack.enter_context(closing(page.context))
        page.on("pageerror", lambda error: errors.append(error))
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(script)
        page.goto(wifi.address_of(teacher.invitation))
        page.get_by_role("textbox", name="First name").fill(name)
        press(page, "Let’s play")
        expect(page.get_by_text("You are in!")).to_be_visible()
        return SimpleNamespace(page=page, teacher=teacher, wifi=wifi, server=server)

    def start_game(choices, *names, script=""):
        teacher = Teacher(server, choices)
        pupils = [join(teacher, name, script) for name in names]
        teacher.order(m.Start())
        for pupil in pupils:
            expect(pupil.page.get_by_text("You are in!")).to_have_count(0)
        return pupils

    errors = []
    with ExitStack() as stack:
        yield start_game
    assert errors == []


def at_a_slate(start, script=""):
    pupils = start(make_setup(mode="together"), "Léa", "Zoé", script=script)
    drawer, guesser = sorted(pupils, key=lambda each: each.page.get_by_text("Roll the die").count())
    press(guesser.page, "Roll the die")
    press(drawer.page, "ready to draw")
    Surface(drawer.page)
    return drawer


def at_a_mat(start, *others):
    pupil, *_ = start(SUMS, "Léa", *others)
    press(pupil.page, "Turn the")
    expect(pupil.page.get_by_role("button", name="stuck")).to_be_visible()
    Surface(pupil.page).wait_for("Math.abs(surface.placing().scale - 1) < 0.01")
    return pupil


def notice(page):
    return page.locator("#link")


def drag(page, start, end, midway=lambda: None):
    """Drag, and do not wait for the server."""
    surface = Surface(page)
    (x, y), (to_x, to_y) = surface.on_page(start), surface.on_page(end)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move((x + to_x) / 2, (y + to_y) / 2, steps=3)
    midway()
    page.mouse.move(to_x, to_y, steps=3)
    page.mouse.up()


def stroke(page, height, midway=lambda: None):
    drag(page, on_slate(20, height), on_slate(80, height), midway)


def expect_all_stored(page):
    page.wait_for_function(
        """() => document.querySelector("#link:empty") && document.querySelector(".playing")
            && Object.values(sessionStorage).every((kept) => !JSON.parse(kept).waiting.length)"""
    )


def moves(teacher):
    (record,) = teacher.order()
    return len(record.entries)


def heights(teacher):
    (game,) = teacher.games()
    return [line.start[1] for line in game.round.slates[0].drawing]


def restart(server):
    server.kill()
    server.start()
    wait_for(server.is_up, "the server")


def mishaps(at):
    """Return, by name, a cut and what else happens before the link is mended."""
    wifi = at.wifi
    lose_gestures = partial(wifi.stall, down=False)
    lose_answers = partial(wifi.stall, up=False)  # The server stores what the page will send again.

    def kill():
        wifi.reset()
        restart(at.server)

    def reload():
        # The page goes first, or its new socket could empty the queue before the reload.
        address = at.page.url
        at.page.goto("about:blank")
        wifi.reset()
        wifi.mend()
        at.page.goto(address)

    return {
        "closed": (wifi.close, wifi.mend),
        "reset": (wifi.reset, wifi.mend),
        "stalled": (wifi.stall, wifi.mend),
        "not sent, on a socket that never ends": (lose_gestures, wifi.strand),
        "not sent, then reloaded": (lose_gestures, reload),
        "not sent, then killed": (lose_gestures, kill),
        "stored, then reset": (lose_answers, wifi.reset),
        "stored, then reloaded": (lose_answers, reload),
        "stored, then killed": (lose_answers, kill),
    }


def test_strokes_and_an_undo_count_once_through_every_kind_of_cut(start):
    at = at_a_slate(start)
    page, drawn = at.page, [5]
    stroke(page, 5)  # So that there is something to undo.
    Surface(page).expect_colour(on_slate(50, 5), SCREEN.chalk)
    place = Surface(page).element.bounding_box()
    for name, (cut, then) in mishaps(at).items():
        before = moves(at.teacher)
        drawn.append(drawn[-1] + 8)
        stroke(page, drawn[-1], midway=cut)
        stroke(page, 95)
        press(page, "Undo")
        expect(notice(page)).to_have_text(CUT)
        assert Surface(page).element.evaluate(HAS_INK), name
        assert Surface(page).element.bounding_box() == place, name
        then()
        at.wifi.mend()
        expect_all_stored(page)
        assert (heights(at.teacher), moves(at.teacher)) == (drawn, before + 3), name
        Surface(page).expect_colour(on_slate(50, drawn[-1]), SCREEN.chalk)
        Surface(page).expect_colour(on_slate(50, 95), SCREEN.slate)
        Surface(page).settle()


def test_a_stroke_that_spans_a_restart_is_drawn_with_the_tool_that_was_picked(start):
    at = at_a_slate(start)

    def restart_under_the_finger():
        at.wifi.reset()
        expect(notice(at.page)).to_have_text(CUT)
        restart(at.server)
        at.wifi.mend()
        expect(notice(at.page)).to_be_empty()

    before = moves(at.teacher)
    press(at.page, "Circle")
    expect(at.page.get_by_role("button", name="Circle", pressed=True)).to_be_visible()
    drag(at.page, on_slate(50, 50), on_slate(70, 50), midway=restart_under_the_finger)
    Surface(at.page).expect_colour(on_slate(50, 70), SCREEN.chalk)
    assert moves(at.teacher) == before + 1


@pytest.mark.parametrize("name", ["reset", "not sent, then reloaded", "stored, then killed"])
def test_strokes_made_in_a_cut_wait_until_the_teachers_task_is_over(start, name):
    at = at_a_slate(start)
    page, (cut, then) = at.page, mishaps(at)[name]
    press(page, "Circle")
    expect(page.get_by_role("button", name="Circle", pressed=True)).to_be_visible()
    drag(page, on_slate(30, 30), on_slate(40, 30), midway=cut)
    drag(page, on_slate(70, 70), on_slate(80, 70))
    expect(notice(page)).to_have_text(CUT)
    at.teacher.order(m.Send(make_setup(game="lesson", lesson=2)))
    then()
    at.wifi.mend()
    expect_all_stored(page)
    press(page, "Next")
    page.reload()
    expect(page.get_by_role("button", name="Next")).to_be_visible()
    at.teacher.order(m.Send(None))
    expect(page.get_by_text("2 elements").first).to_be_visible()
    expect_all_stored(page)
    (game,) = (each for each in at.teacher.games() if hasattr(each, "round"))
    assert [circle.centre for circle in game.round.slates[0].drawing] == [(30, 30), (70, 70)]


def lay(page, slot, cell, midway=lambda: None):
    """Drag a tile from the rack as it is shown, and return its face."""
    plan = msgspec.convert(
        Surface(page).element.evaluate("(e) => e.surface.data.frame"), MatPositions
    )
    (x, y), (left, top) = plan.slot_spot(slot), plan.spot_of(cell)
    middle = left + plan.cell / 2, top + plan.cell / 2
    drag(page, (x + plan.slot / 2, y + plan.slot / 2), middle, midway)
    return plan.rack[slot]


@pytest.mark.parametrize("name", ["stalled", "not sent, then reloaded", "stored, then killed"])
def test_tiles_dragged_during_a_cut_land_where_they_were_dropped(start, name):
    at = at_a_mat(start)
    before, (cut, then) = moves(at.teacher), mishaps(at)[name]
    laid = {(0, 0): lay(at.page, 0, (0, 0), midway=cut)}
    laid |= {(slot, 1): lay(at.page, slot, (slot, 1)) for slot in (1, 3)}
    expect(notice(at.page)).to_have_text(CUT)
    then()
    at.wifi.mend()
    expect_all_stored(at.page)
    (game,) = at.teacher.games()
    assert {cell: tile.face for cell, tile in game.players[0].layout.board.cells.items()} == laid
    assert moves(at.teacher) == before + 3


def test_a_page_with_no_storage_keeps_its_gestures_and_holds_back_past_a_hundred(start):
    at = at_a_slate(start, BAR_STORAGE)
    page = at.page
    stroke(page, 20, midway=at.wifi.reset)
    for _ in range(98):
        page.keyboard.press("Escape")
    expect(notice(page)).to_have_text(CUT)
    expect_whole_page_accessible(page)
    stroke(page, 40)
    expect(notice(page)).to_contain_text("Wait for the connection")
    stroke(page, 60)
    assert Surface(page).element.evaluate("(element) => element.surface.drags.size") == 2
    at.wifi.mend()
    Surface(page).settle()
    expect(notice(page)).to_be_empty()
    stroke(page, 80)
    Surface(page).settle()
    assert heights(at.teacher) == [20, 40, 80]


def test_a_move_that_is_pressed_again_because_nothing_happens_is_made_once(start):
    at = at_a_mat(start, "Zoé")
    before, stuck = moves(at.teacher), at.page.get_by_role("button", name="stuck")
    at.wifi.stall()
    for _ in range(2):
        take_a_look(at.page)
        stuck.click()
    at.wifi.mend()
    expect_all_stored(at.page)
    expect(stuck).to_have_attribute("aria-pressed", "true")
    assert moves(at.teacher) == before + 1


def test_a_pupils_own_language_outlasts_a_restart_and_is_that_of_the_notice(browser, server):
    teacher, (page, _) = Teacher(server, SUMS), open_page(browser)
    with Relay(server.url) as wifi, closing(page.context):
        page.goto(wifi.address_of(teacher.invitation))
        press(page, "Français")
        name = page.get_by_role("textbox", name="Prénom")
        name.wait_for()
        wifi.reset()
        name.fill("Léa")
        press(page, "On joue")
        expect(notice(page)).to_have_text("Pas de connexion. Tes coups sont gardés.")
        restart(server)
        wifi.mend()
        expect(page.get_by_text("Te voilà en classe")).to_be_visible()
