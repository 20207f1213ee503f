"""The teacher's pages under one row of tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from kit.files.saved_games import SavedGame
from kit.games.setup import Setup
from kit.screens.teacher.album import AlbumPage
from kit.screens.teacher.backup import Backup
from kit.screens.teacher.lessons import Lessons
from kit.screens.teacher.library import Library, Offer
from kit.screens.teacher.links import Links
from kit.screens.teacher.lists import ClassLists, WordLists
from kit.screens.teacher.printouts import Printouts
from kit.screens.teacher.progress.practice import LiveClass
from kit.screens.teacher.reports import Reports
from kit.screens.teacher.saved_games import Resume, SavedGames
from kit.screens.teacher_page import Page
from kit.ui.nodes import Node, box, button, group
from kit.ui.panel import Panel

if TYPE_CHECKING:
    from kit.rooms.link import Connector


class TeacherTabs:
    """The teacher's pages, in the menu or at the desk. `others` are games that are not files."""

    def __init__(
        self,
        panel: Panel,
        set_up: Callable[[Setup], object],
        resume: Resume | None = None,
        others: Sequence[SavedGame] = (),
        offer: Offer | None = None,
        tab: str = "words",
        network: "Connector | None" = None,
        live: LiveClass | None = None,
    ) -> None:
        self.panel = panel
        library = Library(panel, others, offer)
        self.pages: dict[str, Page] = {
            "lessons": Lessons(panel, set_up),
            "words": WordLists(panel),
            "classes": ClassLists(panel),
            "games": SavedGames(library, resume),
            "reports": Reports(library, partial(self.turn_to, "classes"), live),
            "album": AlbumPage(panel, set_up if resume else None),  # The desk cannot project it.
            "paper": Printouts(library),
            "links": Links(panel, set_up),
            "backup": Backup(panel, network),
        }
        self.tab = tab
        self.pages[tab].open()

    def turn_to(self, tab: str) -> None:
        self.close()
        self.tab = tab
        self.pages[tab].open()

    def close(self) -> None:
        self.pages[self.tab].close()

    def render(self, leave: Callable[[], object]) -> Node:
        """Return a whole screen."""
        say, page = self.panel.say, self.pages[self.tab]
        if cover := page.cover():
            return cover
        tabs = (
            button(
                say(f"teacher.tab.{tab}"),
                partial(self.turn_to, tab),
                key=f"tab {tab}",
                pressed=tab == self.tab,
                focus=tab == self.tab and not page.has_focus,
            )
            for tab in self.pages
        )
        back = button(say("teacher.back"), leave, "tool", symbol="back")
        top = box("bar", back, group("choice tabs", say("teacher.title"), tabs))
        return box("screen teacher", top, page.render(), page.dialog(), scope=f"teacher {self.tab}")
