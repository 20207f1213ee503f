"""Two rivals at one phone, with the robot as their guesser."""

from contextlib import closing

from playwright.sync_api import expect

from kit.server import MENU_PAGE
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import SMALL_PHONE, expect_to_fit
from tests.browser.lab import open_page
from tests.browser.tour import PageTour


def test_the_robot_guesses_with_no_press_and_its_screens_fit(browser, server):
    page, errors = open_page(browser, viewport=SMALL_PHONE, touch=True)
    with closing(page.context):
        page.goto(f"{server.url}{MENU_PAGE}?token={server.token}")
        tour = PageTour(page, "fr", lambda name: expect_to_fit(page, name))
        tour.set_up(mode="robot", words="green")
        tour.press("menu.start")
        tour.everyone_draws("robot", 2)
        tour.reach("robot_table.first", then=".spotlight", name="the robot looks")
        expect_accessible(page)
        expect(page.locator(".strip .guess, .scores").first).to_be_visible(timeout=20_000)
        tour.look("the robot has guessed")
    assert not errors
