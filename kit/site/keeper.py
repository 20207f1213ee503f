"""The host's part in keeping work: it hears from the browser's storage, and tells the user."""

import time
from pathlib import PurePosixPath

from msgspec import Struct

from kit.files.autosave import saves_folder
from kit.files.browser_store import STORE, Trouble
from kit.files.days_work import is_out_of_date
from kit.files.folders import data_folder
from kit.files.unfinished_games import saved_at
from kit.screens.menu.home import Menu
from kit.site.searches import Buffer


class State(Struct, frozen=True):
    """What keeping.js is told with each screen."""

    game: str  # The folder and name of the save on show, which a reload opens again.
    warning: str
    close: str
    unkept: bool  # Whether a reload would lose work.
    asks: bool  # Whether it is a good time to ask for lasting storage: Firefox asks the user.


class Keeper:
    """The listener of store.js and keeping.js."""

    def __init__(self, menu: Menu) -> None:
        self._menu = menu
        self._warning = ""

    def state(self) -> State:
        say, game = self._menu.say, self._menu.local_game
        path = game.save.path if game and game.is_worth_reopening else None
        return State(
            game=f"{path.parent.name}/{path.name}" if path else "",
            warning=self._warning and say(f"store.{self._warning}"),
            close=say("panel.close"),
            unkept=bool(STORE.trouble),
            asks=not game and any(data_folder().iterdir()),
        )

    def reopen(self, game: str) -> None:
        """Go back to the game on show before a reload, unless it is gone or out of date."""
        if (path := saves_folder().parent / game).is_file():
            with self._menu.acting():
                if not is_out_of_date((record := saved_at(path)).header):
                    self._menu.resume(record, path)

    def moved(self, game: str) -> None:
        """Follow the browser's Back or Forward, to a game or else to the menu."""
        with self._menu.acting():
            self._menu.go_home()
            self.reopen(game)

    def hidden(self) -> None:
        """Stop the clock and hide any secret: somebody else may pick the tablet up."""
        if (game := self._menu.local_game) and not game.is_homework:
            game.pause()
            self._menu.refresh()

    def troubled(self, trouble: Trouble | None) -> None:
        STORE.trouble = trouble
        if trouble or self._warning != "cleared":
            self._warning = trouble or ""
        self._menu.refresh()

    def cleared(self) -> None:
        STORE.is_lasting = False
        self._warn("cleared")

    def dismissed(self) -> None:
        self._warn("")

    def lasting(self) -> None:
        STORE.is_lasting = True
        self._menu.refresh()

    def returned(self) -> None:
        """List the games again, if the home page is on show: another tab may have changed them."""
        if self._menu.tree.attributes["scope"] == "home":
            self._menu.go_home()

    def displaced(self, path: str, data: Buffer) -> None:
        """Keep this tab's version of a file beside another tab's, as if from a backup."""
        from kit.files.backup import KeptFile  # It is seldom needed, and slow to load.
        from kit.files.restoring import restore

        restore([KeptFile(PurePosixPath(path), data.to_bytes(), time.time())])

    def _warn(self, warning: str) -> None:
        self._warning = warning
        self._menu.refresh()
