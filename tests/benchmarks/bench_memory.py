"""A real kernel in the middle of a game, beside one that has only imported the same libraries.

Memory is PSS, without the worker that finds hints. The kernel renders, paints and saves each move.
The baseline has sympy for Crossed Sums only. Lines and Circles draws straight lines: a freehand
circle loads more of numpy. Moves sent at once queue up, and the kernel keeps the memory that the
queue took.
"""

import compileall
import os
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import psutil
from jupyter_client.manager import start_new_kernel

from tests.benchmarks.figures import Figure

WIDGETS = "import anywidget, ipycanvas, ipywidgets, msgspec"
BURSTS = 50, 1000  # Moves in one cell. Their messages queue up in the kernel until they are read.

# The menu is used as a page would use it, so that every move is rendered, painted and saved.
START = """
import random, kit
from tests.ui.pressing import gesture, press, surface
menu, lot = kit.play({game!r}), random.Random(1)
menu._handle_custom_msg({{"kind": "hello"}}, [])
press(menu, *{presses!r})
size = {{"width": 900, "height": 400, "ratio": 1}}
menu._handle_custom_msg({{"kind": "measure", "key": surface(menu).key, "value": size}}, [])
def play(moves):
    for _ in range(moves):
        {move}
play(50)
"""
GAMES = {
    "Crossed Sums": (
        f"{WIDGETS}, sympy",
        START.format(
            game="crossed_sums",
            presses=("Start", "Turn the tiles"),
            move="""mat = menu.panel.local_game.screen.halves[0].mat
        plan, tiles = mat.positions, mat.view.board.tiles
        kit.rules.check_equation("1+2=3")  # Tiles laid by lot seldom need sympy's verdict.
        x, y = plan.slot_spot(0) if mat.view.rack else plan.spot_of(lot.choice(tiles).cell)
        to_x, to_y = plan.spot_of((lot.randrange(6), lot.randrange(2)))
        gesture(menu, (x + 5, y + 5), (to_x + 5, to_y + 5))""",
        ),
    ),
    "Lines and Circles": (
        WIDGETS,
        START.format(
            game="lines_and_circles",
            presses=("Start", "Roll", "I am", "I’m ready"),
            move="""view = menu.panel.local_game.screen.view
        if view.sketch.drawing.count >= 12: press(menu, "Undo")
        else: gesture(menu, *[(lot.uniform(3, 103), lot.uniform(3, 103)) for _ in "ab"])""",
        ),
    ),
}


@contextmanager
def kernel():
    """Give a function that runs code, and returns the kernel's memory (PSS) in MiB."""
    with TemporaryDirectory() as data:
        env = os.environ | {"ARDOISE_DATA": data, "ARDOISE_LANG": "en"}
        manager, client = start_new_kernel(env=env, cwd=Path(__file__).parents[2], stderr=DEVNULL)

        def run(code):
            reply = client.execute_interactive(code, output_hook=lambda message: None)
            assert reply["content"]["status"] == "ok", reply["content"]
            return psutil.Process(manager.provisioner.pid).memory_full_info().pss / 2**20

        try:
            yield run
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def weigh(libraries, start, burst):
    """Return the baseline, then the memory in mid-game and after each 1,000 more moves."""
    with kernel() as bare, kernel() as playing:
        bare(libraries), playing(start)
        weights = [bare("pass"), playing("pass")]
        for _ in range(2):
            weights.append([playing(f"play({burst})") for _ in range(1000 // burst)][-1])
    return weights


def run():
    compileall.compile_dir(Path(__file__).parents[2] / "kit", quiet=1)  # As an install does.
    for name, game in GAMES.items():
        runs = {burst: weigh(*game, burst) for burst in BURSTS}
        baseline, middle, *_ = runs[BURSTS[0]]
        yield Figure(
            f"{name}: a kernel in mid-game",
            f"{middle:.1f} MiB ({middle / baseline:.2f}×)",
            f"{baseline:.1f} MiB",
            "1.15× at most",
            middle <= 1.15 * baseline,
        )
        for burst, (_, middle, later, last) in runs.items():
            yield Figure(
                f"{name}: after 1,000 and 2,000 more moves, {burst:,} at once",
                f"{later:.1f} and {last:.1f} MiB",
                f"{middle:.1f} MiB",
                "flat (within 5%)",
                last <= middle * 1.05,
            )
