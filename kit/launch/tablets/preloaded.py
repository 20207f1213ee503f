"""What the kernels' parent loads, so that all of them share one copy of it."""

import gc
from importlib import import_module
from pkgutil import resolve_name

from kit.coach.games import GAMES
from kit.launch.tablets.kernel import KERNEL_MODULES, forgo_debugger
from kit.rules import Circle, Drawing, find_writing
from kit.screens.by_game import FOR_A_SEAT

forgo_debugger()
for module in (*KERNEL_MODULES, "kit.screens.rooms.tablet"):
    import_module(module)
for game, screen in FOR_A_SEAT.items():
    GAMES[game], resolve_name(screen)
find_writing(Drawing((Circle((30, 50), 10), Circle((55, 50), 10))))  # It builds its letters.

# The collector writes to each object that it visits, which would copy its page into every kernel.
gc.freeze()
