"""Two teachers and their pupils at once on a real JupyterHub, with a server each or a tablet."""

import os
import re
from contextlib import ExitStack, closing
from functools import partial

import pytest
from playwright.sync_api import expect

from kit.server import APP_ROUTE, DESK_PAGE
from tests.browser.hub import Hub, invitation, join, shown, start_crossed_sums, why_no_hub
from tests.browser.lab import PATIENCE, open_page, wait_for
from tests.browser.playing import press

CLASSES = {"durand": ("Anaïs", "Basile"), "okafor": ("Chidi",)}
LOGINS = {"Anaïs": "pupil0", "Chidi": "pupil1"}  # Basile has a tablet, and no account.
SLOWLY = {"timeout": PATIENCE * 1000}


@pytest.fixture
def hub(tmp_path):
    if reason := why_no_hub():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with Hub(tmp_path) as made:
        made.start()
        yield made


def scan(browser, link, name):
    page, _ = open_page(browser, viewport=(1024, 690), touch=True)
    page.set_default_timeout(2 * PATIENCE * 1000)
    page.goto(link, wait_until="commit")
    shown(page).get_by_role("textbox", name="First name").fill(name)
    page.keyboard.press("Enter")
    expect(shown(page)).to_contain_text("You are in!")
    return page


def rack(pupil):
    shown(pupil).get_by_role("button", name="stuck").wait_for()  # Until then, it is the puzzle.
    label = pupil.locator(".ardoise .surface").get_attribute("aria-label")
    return re.search(r"Rack: (.*?)\. ", label)[1]


def play_a_tile(pupil):
    before = rack(pupil)
    shown(pupil).get_by_role("textbox").fill(re.search(r"\d", before)[0])
    pupil.keyboard.press("Enter")
    wait_for(lambda: rack(pupil) != before, "the tile to leave the rack")


def take_it_back(pupil):
    """Clear the board: a typed digit that is already there would be crossed, and not laid."""
    before = rack(pupil)
    press(pupil, "Undo")
    wait_for(lambda: len(rack(pupil)) > len(before), "the tile to come back")


def test_two_classes_stay_apart_and_lose_nothing_when_the_hub_restarts(browser, hub):
    with ExitStack() as stack:

        def sign_in(name, place):
            page = hub.sign_in(browser, name, place)
            stack.enter_context(closing(page.context))
            return page

        teachers = {name: sign_in(name, DESK_PAGE) for name in CLASSES}
        pupils = {name: sign_in(login, f"{APP_ROUTE}join") for name, login in LOGINS.items()}
        links = {name: invitation(page) for name, page in teachers.items()}
        for teacher, names in CLASSES.items():
            assert links[teacher].startswith(f"{hub.url}user/{teacher}/ardoise/")
            for name in names:
                if name in LOGINS:
                    join(pupils[name], links[teacher], name)
                else:
                    pupils[name] = scan(browser, links[teacher], name)
                    stack.enter_context(closing(pupils[name].context))
            start_crossed_sums(teachers[teacher], pupils[names[0]])
        for pupil in pupils.values():
            play_a_tile(pupil)

        # Neither an invitation nor a login opens another person's server.
        visit = pupils["Chidi"].request.get
        assert visit(links["okafor"].replace("okafor", "durand")).status == 404
        assert visit(f"{hub.url}user/okafor/ardoise/app/desk").status in (403, 404)
        visit = partial(pupils["Basile"].request.get, ignore_https_errors=True)
        assert visit(f"{hub.url}user/durand/api/contents").status == 403

        racks = {name: rack(page) for name, page in pupils.items()}
        pages = [*teachers.values(), *pupils.values()]
        hub.stop()
        for page in pages:
            expect(page.locator("#link")).not_to_be_empty()
        hub.start()
        # One pupil reloads. The others' pages find their way back unaided.
        pupils["Anaïs"].reload()
        for page in pages:
            expect(page.locator("#link")).to_be_empty(**SLOWLY)
        assert {name: rack(page) for name, page in pupils.items()} == racks
        for pupil in pupils.values():
            expect(shown(pupil)).not_to_contain_text("connection is lost", **SLOWLY)
            take_it_back(pupil)
            play_a_tile(pupil)

        for teacher, page in teachers.items():
            press(page, "Show work")
            expect(shown(page).locator(".work svg")).to_have_count(len(CLASSES[teacher]))
            text = shown(page).inner_text()
            assert {name for name in pupils if name in text} == set(CLASSES[teacher])
