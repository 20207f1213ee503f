"""A pupil's first visit, in a Chromium with an empty cache, beside the released commit.

Every byte down a relay is counted. The time to the first screen is the median of five visits.
"""

import time
from contextlib import closing
from statistics import median

from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.servers import held_class, wait_for_rest
from tests.benchmarks.released import current, released
from tests.browser.lab import PATIENCE, chromium, open_page
from tests.server.relay import Relay

VISITS, MOST_KB = 5, 150

# A message posted in an animation frame comes once that frame is painted.
NOTE_FIRST_SCREEN = """requestAnimationFrame(function look() {
    if (!document.querySelector(".ardoise input")?.offsetWidth) return requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { window.firstScreen = Date.now() / 1000; };
    port2.postMessage(null);
})"""


def visit(browser, link):
    """Return the seconds from asking for an address to the painted box for a name."""
    page, _ = open_page(browser, viewport=(1024, 690), touch=True)
    with closing(page.context):
        page.add_init_script(NOTE_FIRST_SCREEN)
        start = time.time()
        page.goto(link, wait_until="commit")
        shown = page.wait_for_function("window.firstScreen", polling=100, timeout=PATIENCE * 1000)
        return shown.json_value() - start


def kilobytes(browser, held):
    with Relay(held.url) as wifi:
        visit(browser, wifi.address_of(held.invitation))
        return wifi.carried["down"] / 1000


def rested_visit(browser, held, both):
    for each in both:
        wait_for_rest(each.pid)
    return visit(browser, held.invitation)


def run():
    with held_class(current()) as new, held_class(released()) as old, chromium() as browser:
        both = new, old
        size, old_size = (kilobytes(browser, held) for held in both)
        rounds = [[rested_visit(browser, held, both) for held in both] for _ in range(VISITS)]
    seconds, old_seconds = map(median, zip(*rounds, strict=True))
    yield Figure(
        "A pupil's first load, compressed",
        f"{size:.0f} kB",
        f"released: {old_size:,.0f} kB",
        f"{MOST_KB} kB",
        size <= MOST_KB,
    )
    yield Figure(
        "Scan to first screen",
        f"{seconds:.2f} s ({seconds / old_seconds:.2f}×)",
        f"released: {old_seconds:.2f} s",
        "0.25× at most",
        seconds <= old_seconds / 4,
    )
