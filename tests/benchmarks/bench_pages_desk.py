"""What the desk's page is sent while it shows 40 boards, beside the released commit.

Bytes are counted as sent, compressed. Safari 15 gets them uncompressed.
"""

import time
from contextlib import closing

from playwright.sync_api import expect

from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.servers import held_class
from tests.benchmarks.released import current, released
from tests.browser.lab import PATIENCE, chromium, open_page
from tests.server.relay import Relay

CLASS, MOST_KB = 40, 60
FILLING_SECONDS, SECONDS = 20, 10

# So that a desk which has fallen behind, and is sent little, is seen for what it is.
COUNT_CHANGES = """() => {
    const boards = () => [...document.querySelectorAll(".uncovered .pupil")].map((each) =>
        each.querySelector(".work")?.innerHTML);
    let before = boards();
    window.changes = 0;
    setInterval(() => {
        const now = boards();
        window.changes += now.filter((board, index) => board !== before[index]).length;
        before = now;
    }, 250);
}"""


def watch(browser, checkout):
    """Return the kilobytes that come in a second, and the boards that change on the page."""
    page, _ = open_page(browser)
    page.set_default_timeout(PATIENCE * 1000)
    holding = held_class(checkout, "crossed_sums", CLASS)
    with holding as held, Relay(held.url) as wifi, closing(page.context):
        filled = time.monotonic() + FILLING_SECONDS
        page.goto(wifi.address_of(held.desk))
        page.get_by_role("button", name="Show work").click()
        expect(page.locator(".uncovered .work")).to_have_count(CLASS, timeout=PATIENCE * 1000)
        page.wait_for_timeout(1000 * max(1, filled - time.monotonic()))
        page.evaluate(COUNT_CHANGES)
        before, start = wifi.carried["down"], time.monotonic()
        page.wait_for_timeout(1000 * SECONDS)
        changes, seconds = page.evaluate("changes"), time.monotonic() - start
        return (wifi.carried["down"] - before) / 1000 / seconds, changes / seconds


def run():
    with chromium() as browser:
        (size, changes), old = (watch(browser, each) for each in (current(), released()))
    told = "{:.0f} kB and {:.0f} new pictures a second".format
    yield Figure(
        f"The desk with {CLASS} boards on show",
        told(size, changes),
        f"released: {told(*old)}",
        f"{MOST_KB} kB",
        size <= MOST_KB and changes >= CLASS / 2,
    )
