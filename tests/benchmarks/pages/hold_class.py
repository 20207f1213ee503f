"""A script for this commit and the released one alike: it holds a class in a real JupyterLab.

Given a game and a number of notebook pupils, who each make a move a second, it prints where the
class is. It ends when its input does.
"""

import asyncio
import json
import secrets
import sys
from tempfile import TemporaryDirectory

from kit.rooms.invitations import DESK_VARIABLE
from tests.browser.lab import Lab
from tests.rooms.serving import EXTENSION, open_room
from tests.rooms.simulated import new_class, set_playing

try:
    from kit.games.setup import make_setup
except ImportError:  # The released commit.
    from kit.tables.choices import Choices as make_setup  # noqa: N813


async def hold(lab, choices, size):
    if size:
        desk, pupils = await new_class(lab, size, choices)
    else:
        desk, pupils = await open_room(lab.url, lab.key, choices), []
    playing = set_playing(pupils, 1)
    place = {
        "url": lab.url,
        "invitation": f"{lab.url}ardoise/{desk.room.key}",
        "desk": f"{lab.url}ardoise/app/desk?token={lab.token}",
        "pid": lab.process.pid,
    }
    print(json.dumps(place), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    assert not any(task.done() for task in playing)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        lab = Lab(home, args=[EXTENSION])
        lab.key = lab.env[DESK_VARIABLE] = secrets.token_hex(20)
        with lab:
            asyncio.run(hold(lab, make_setup(game=sys.argv[1]), int(sys.argv[2])))
