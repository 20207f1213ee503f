"""What the desk's page is sent while it shows a class's work, beside the released commit."""

import time
from contextlib import closing

from playwright.sync_api import expect

from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.classes import GAMES
from tests.benchmarks.pages.servers import held_class
from tests.benchmarks.released import current, released
from tests.browser.lab import PATIENCE, chromium, open_page
from tests.server.relay import Relay

CLASS, MOST_KB = 40, 60
FILLING_SECONDS, SECONDS = 15, 10


def kilobytes_a_second(browser, checkout, game):
    page, _ = open_page(browser)
    page.set_default_timeout(PATIENCE * 1000)
    with held_class(checkout, game, CLASS) as held, Relay(held.url) as wifi, closing(page.context):
        filled = time.monotonic() + FILLING_SECONDS
        page.goto(wifi.address_of(held.desk))
        page.get_by_role("button", name="Show work").click()
        expect(page.locator(".uncovered .pupil")).to_have_count(CLASS, timeout=PATIENCE * 1000)
        page.wait_for_timeout(1000 * max(1, filled - time.monotonic()))
        before, start = wifi.carried["down"], time.monotonic()
        page.wait_for_timeout(1000 * SECONDS)
        rate = (wifi.carried["down"] - before) / (time.monotonic() - start)
        expect(page.locator(".uncovered .work").first).to_be_visible()
    return rate / 1000


def run():
    with chromium() as browser:
        for name, choices in GAMES.items():
            new, old = (
                kilobytes_a_second(browser, c, choices.game) for c in (current(), released())
            )
            yield Figure(
                f"The desk with {CLASS} pupils' work on show, {name}",
                f"{new:.0f} kB a second",
                f"released: {old:.0f} kB",
                f"{MOST_KB} kB",
                new <= MOST_KB,
            )
