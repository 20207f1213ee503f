"""Loads what a game needs while it is set up, so that no move waits. Nothing else takes memory."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import import_module

from kit.language.catalogue import load_catalogue
from kit.screens.menu.home import Menu
from kit.screens.registry import screens_of
from kit.tables import faults

_PAUSE_SECONDS = 0.05  # Before each step, for a screen to go out and a press to come in.


class WarmUp:
    """The loading of one menu. `fetch` downloads a pack, and tells whether it has come."""

    def __init__(self, menu: Menu, fetch: Callable[[str], Awaitable[bool]]) -> None:
        self._menu, self._fetch = menu, fetch
        self._tasks: dict[str, asyncio.Task[None]] = {}  # By game.

    def before_showing(self) -> None:
        """Start on the game that is being set up, or finish what a mat or a slate still needs."""
        menu = self._menu
        if (game := menu.game_to_load) and game not in self._tasks:
            self._tasks[game] = asyncio.create_task(self._load(screens_of(game).libraries))
        for load in (node.prepare for node in menu.tree.walk() if node.prepare):
            load_catalogue(menu.say.language)
            faults.reporting(load)()

    async def _load(self, libraries: tuple[str, ...]) -> None:
        for name in libraries:
            if not await self._fetch(name):
                return  # Whatever needs it will say so.
            await asyncio.sleep(_PAUSE_SECONDS)
            import_module(name)
