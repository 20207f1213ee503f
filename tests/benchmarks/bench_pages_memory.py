"""The memory of JupyterLab and all that it starts, with a class of pages, beside the release.

Memory is PSS. The cost of one more page comes from the difference between 36 and 12.
"""

import asyncio
import json
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.games.setup import make_setup
from kit.rooms.invitations import DESK_VARIABLE
from tests.benchmarks.figures import Figure
from tests.benchmarks.pages.classes import GAMES, Class, pinging, play
from tests.benchmarks.pages.servers import over_family, wait_for_rest
from tests.benchmarks.released import current, released
from tests.browser.lab import Lab
from tests.rooms.serving import EXTENSION, PAGES, until

CLASS, GROUP = 36, 12
MOST_MIB, MOST_FOR_A_PAGE = 350, 2
MOVES = 12  # By each page, in each game.
ACTIVITIES = ("Lines and Circles", "then Crossed Sums", "then a lesson")


async def hold_class(lab, size):
    """Do as the released commit's benchmark does, and return the MiB after each activity."""

    def weigh():
        return over_family(lab.process.pid, lambda each: each.memory_full_info().pss) / 2**20

    def workers():
        return over_family(lab.process.pid, lambda each: "LokyProcess" in str(each.cmdline()))

    group, weights = await Class(lab).open(), []
    await group.admit(size)
    async with pinging([group]):
        for choices in GAMES.values():
            await group.start(choices)
            await play(lab, group.movers, 2 * len(group.movers), MOVES / 2)
            weights.append(weigh())
        await group.send(make_setup(game="lesson", lesson=2))
        await asyncio.gather(*(pupil.press(*["Next"] * 8) for pupil in group.pupils))
        await until(lambda: workers() == 2)  # A timer starts the one that judges answers.
        await asyncio.to_thread(wait_for_rest, lab.process.pid)
        return [*weights, weigh()]


def weigh_current(size):
    current()
    with TemporaryDirectory() as home:
        lab = Lab(home, args=[EXTENSION, PAGES])
        lab.key = lab.env[DESK_VARIABLE] = secrets.token_hex(20)
        with lab:
            return asyncio.run(hold_class(lab, size))


def weigh_released(size):
    with released().start(Path(__file__).parent / "pages" / "weigh_released.py", size) as process:
        return json.loads(process.stdout.read())


def one_more(whole, part):
    """Give the cost of a page in the activity where it is highest."""
    return max(a - b for a, b in zip(whole, part, strict=True)) / (CLASS - GROUP)


def run():
    new, old = ([weigh(n) for n in (CLASS, GROUP)] for weigh in (weigh_current, weigh_released))
    yield Figure(
        "Memory for one more page",
        f"{one_more(*new):.2f} MiB",
        f"released: {one_more(*old):.1f} MiB",
        f"{MOST_FOR_A_PAGE} MiB",
        one_more(*new) <= MOST_FOR_A_PAGE,
    )
    for activity, total, old_total in zip(ACTIVITIES, new[0], old[0], strict=True):
        yield Figure(
            f"JupyterLab, the desk and {CLASS} pages: {activity}",
            f"{total:.0f} MiB",
            f"released: {old_total:,.0f} MiB",
            f"{MOST_MIB} MiB",
            total <= MOST_MIB,
        )
