"""Real pages among the simulated ones. They have a process of their own, so as to slow no client.

Given an invitation and a number, it seats so many pupils, and they play whatever starts. For each
line that it reads, it prints the milliseconds from pointer up to painted of each move made since.
"""

import asyncio
import json
import sys
import time
from contextlib import asynccontextmanager, suppress
from queue import SimpleQueue
from random import Random
from subprocess import PIPE
from threading import Thread

import msgspec
from playwright.sync_api import TimeoutError as NotThereError

from kit.screens.mat.positions import MatPositions
from tests.benchmarks.pages.pupils import CELLS, MOST_STROKES, middle_of
from tests.browser.lab import PATIENCE, PROJECT, chromium, open_page

# A drag is filed under its gesture's id at pointer up. It is dropped in the animation frame that
# shows the server's picture, and a message posted there comes once that frame is painted.
LOOK = """() => {
    const surface = document.querySelector(".surface")?.surface;
    if (!surface?.canvas || document.querySelector(".shield")) return null;
    if (!surface.isTimed) {
        surface.isTimed = true;
        const { drags } = surface, lifted = new Map();
        drags.set = (id, drag) => {
            if (typeof id === "string") lifted.set(id, event.timeStamp);
            return Map.prototype.set.call(drags, id, drag);
        };
        drags.delete = (id) => {
            if (lifted.has(id) && drags.has(id)) {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => waits.push(performance.now() - lifted.get(id));
                port2.postMessage(null);
            }
            return Map.prototype.delete.call(drags, id);
        };
    }
    return { ...surface.placing(), frame: surface.data.frame, grips: surface.data.grips };
}"""


@asynccontextmanager
async def real_pages(link, count):
    """Give a function that returns the waits of their moves since it was last called."""
    command = [sys.executable, "-m", __name__, link, str(count)]
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, cwd=PROJECT)

    async def waits():
        process.stdin.write(b"\n")
        return json.loads(await process.stdout.readline())

    try:
        await waits()
        yield waits
    finally:
        process.stdin.close()
        await process.wait()


class Player:
    def __init__(self, browser, link, name):
        self.page, self.errors = open_page(browser, viewport=(1024, 690))
        self._random, self._strokes = Random(name), 0
        self.page.add_init_script("window.waits = []")
        self.page.goto(link)
        self.page.get_by_role("textbox").fill(name, timeout=PATIENCE * 1000)
        self.page.keyboard.press("Enter")
        self.page.get_by_role("button", name=name).wait_for(timeout=PATIENCE * 1000)

    def move(self):
        random = self._random
        if not (seen := self.page.evaluate(LOOK)):
            self._press("button:has-text('Roll'), button:has-text('I’m ready')")
        elif seen["frame"]:
            plan = msgspec.convert(seen["frame"], MatPositions)
            grips = (grip for grip in seen["grips"] if grip["follow"] == "carry")
            tile = random.choice([grip["box"] for grip in grips if "carried" not in grip])
            cell = plan.box_of(random.choice([each for each in CELLS if plan.shows(each)]))
            self._drag(seen, map(middle_of, (tile, cell)))
        else:
            if self._strokes >= MOST_STROKES:
                self.page.keyboard.press("Control+z")
            self._strokes += 1
            self._drag(
                seen, [(x, random.uniform(10, 96)) for x in random.sample(range(10, 96, 9), 2)]
            )

    def _press(self, selector):
        if (button := self.page.locator(selector)).count():
            with suppress(NotThereError):  # The game has gone on meanwhile.
                button.first.click(timeout=2000)

    def _drag(self, seen, spots):
        left, top, mouse = seen["left"] + seen["x"], seen["top"] + seen["y"], self.page.mouse
        start, end = ((left + x * seen["scale"], top + y * seen["scale"]) for x, y in spots)
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()


def main(link, count):
    lines = SimpleQueue()
    Thread(target=lambda: [*map(lines.put, sys.stdin), lines.put("")], daemon=True).start()
    with chromium() as browser:
        players = [Player(browser, link, f"Browser {n}") for n in range(count)]
        while True:
            for player in players:
                next_turn = time.monotonic() + 1 / count
                player.move()
                assert not player.errors, player.errors
                time.sleep(max(0, next_turn - time.monotonic()))
            if not lines.empty():
                if not lines.get():
                    return
                waits = (player.page.evaluate("waits.splice(0)") for player in players)
                print(json.dumps([wait for each in waits for wait in each]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
