"""From `ardoise class` to a pupil's finger, with no notebook."""

import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from kit.launch.app import DESK_PAGE
from kit.rooms.pages.memory import CAP_VARIABLE
from tests.browser.accessibility import expect_accessible
from tests.browser.lab import PATIENCE, PROJECT, open_page, own_home
from tests.browser.playing import Surface, press
from tests.browser.whole_page import expect_whole_page_accessible, reads
from tests.launch.running import started
from tests.rooms.pages.devices import kill_kernels

# The real command, except that "the network" is this computer's own address.
ARDOISE = """
import sys
from kit.launch import command, server
server.EVERYWHERE = server.LOOPBACK
sys.exit(command.main())
"""


@pytest.fixture(scope="module")
def teacher(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    command = [sys.executable, "-c", ARDOISE, "class", "--no-browser", "--port=0"]
    env = own_home(home) | {"PYTHONPATH": str(PROJECT), CAP_VARIABLE: "2"}
    page, _ = open_page(browser)
    with started([*command, f"--folder={home / 'root'}"], env) as server, closing(page.context):
        assert f"/{DESK_PAGE}?token=" in server.link
        assert "network" in server.said
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(server.link)
        link = page.get_by_role("textbox", name="Invitation").input_value()
        yield SimpleNamespace(page=page, link=link, process=server.process)


def scan(browser, link, **screen):
    page, errors = open_page(browser, viewport=(1024, 690), touch=True, **screen)
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(link, wait_until="commit")
    return page, errors


def fills_the_window(page):
    page.wait_for_function(
        """() => {
            const screen = document.querySelector(".screen");
            const { x, y, width, height } = screen.getBoundingClientRect();
            const { scrollWidth, scrollHeight } = document.documentElement;
            const whole = String([0, 0, innerWidth, innerHeight, innerWidth, innerHeight]);
            return String([x, y, width, height, scrollWidth, scrollHeight]) === whole;
        }"""
    )


def expect_the_line(page):
    expect(page.locator("#curtain")).to_be_hidden(timeout=PATIENCE * 1000)
    expect(page.get_by_role("button", name="Léa")).to_be_visible()
    Surface(page).expect_colour((53, 53), "#f7f5ec")


def lose_the_seat_and_the_class(desk, first, second):
    """Léa moves to a second tablet, is paused and removed, and the class ends."""
    second.locator(".ardoise input").fill("Léa")
    press(second, "On joue", touch=True)
    reads(second, "Il y a déjà Léa")
    press(second, "autre appareil", touch=True)
    reads(second, "Lève la main")
    reads(desk, "Léa veut continuer")
    press(desk, "Autoriser")
    reads(first, "Tu n’as plus de place")
    press(desk, "Lancer", "Pause")
    reads(second, "Écoute ton professeur")
    press(desk, "Table 1")
    desk.get_by_role("dialog").get_by_role("button", name="Léa").click()
    press(desk, "Retirer Léa")
    reads(desk, "Léa quitte la partie pour de bon")
    press(desk, "Retirer Léa")
    reads(second, "Tu n’as plus de place")
    press(desk, "Temps", "Verrouiller")
    reads(second, "La classe est verrouillée")
    press(desk, "Terminer la séance")
    reads(desk, "Les élèves sortent")
    press(desk, "Terminer la séance")
    reads(second, "Cette séance est terminée")
    reads(desk, "Mes classes")


def test_a_tablet_scans_plays_turns_reloads_and_sleeps_in_the_same_seat(browser, teacher):
    page, errors = scan(browser, teacher.link)
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.removeprefix("blob:").split("/")[2]))
    page.get_by_role("textbox", name="First name").fill("Léa")
    fills_the_window(page)
    expect_accessible(page)
    press(page, "Let’s play", touch=True)
    expect(teacher.page.locator(".ardoise")).to_contain_text("Léa")
    # The challenge is drawn by lot. A line or a circle, this drag inks the spot where it ends.
    Surface(page).drag((53, 33), (53, 43), (53, 53), touch=True)
    expect_the_line(page)

    page.set_viewport_size({"width": 768, "height": 950})
    fills_the_window(page)
    expect_the_line(page)
    page.reload()
    expect_the_line(page)
    assert hosts == {teacher.link.split("/")[2]}
    assert not errors

    # A long sleep: no network, and meanwhile no kernel.
    page.context.set_offline(True)
    kill_kernels(teacher)
    expect(page.get_by_text("The connection is lost").first).to_be_visible()
    expect_whole_page_accessible(page)
    page.context.set_offline(False)
    expect_the_line(page)

    press(teacher.page, "Français")
    other, _ = scan(browser, teacher.link, dark=True)
    other.locator(".ardoise input").wait_for()
    expect(other.locator(".ardoise")).to_contain_text("prénom")
    expect(other.locator(".ardoise")).to_have_css("background-color", "rgb(17, 27, 31)")
    third, _ = scan(browser, teacher.link)
    third.get_by_text("n’a plus de place").wait_for()
    other.close(run_before_unload=True)
    third.locator(".ardoise input").wait_for()
    lose_the_seat_and_the_class(teacher.page, page, third)
    for each in (page, other, third):
        each.context.close()
