"""The teacher's Reports tab: what to reteach, over the grid of a class's pupils by skills."""

from collections.abc import Callable
from functools import partial

from kit.files.kept_lists import ClassList
from kit.files.practice_settings import remember_class
from kit.screens.teacher.chosen_games import chosen_games
from kit.screens.teacher.library import Library, LibraryPage
from kit.screens.teacher.progress.ages import class_age_button
from kit.screens.teacher.progress.classes import LoadedClass, is_listed, load_class
from kit.screens.teacher.progress.details import Details
from kit.screens.teacher.progress.downloads import Downloads
from kit.screens.teacher.progress.marks import legend
from kit.screens.teacher.progress.pins import pins_button
from kit.screens.teacher.progress.practice import LiveClass, Practice
from kit.screens.teacher.progress.reteach import reteach_cards
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher.progress.table import grid_table
from kit.screens.teacher.report_files import ReportButtons
from kit.screens.teacher_page import good_news
from kit.tables.first_reading import read_new_saves
from kit.tables.job_queue import start
from kit.ui.nodes import Child, Node, box, button, drop_down, heading, node, words


class Reports(LibraryPage):
    """Opens on the class last used, or on that of the pupils who are in the `live` class."""

    def __init__(
        self,
        library: Library,
        add_class: Callable[[], object],
        live: LiveClass | None = None,
    ) -> None:
        super().__init__(library)
        self._add_class, self._live = add_class, live
        self._state = state = ProgressState(self.panel)
        self._buttons = ReportButtons(self.say)
        self._practice = Practice(state, live)
        self._details = Details(state, self._practice)
        self._downloads = Downloads(state, library, self._buttons)
        self._picked: ClassList | None = None
        self._asked = 0  # Counts the readings, so that a late one is dropped.
        self._unread = 0  # Games, while there are so many that the teacher has to wait.
        self._is_loaded = self._shows_games = False

    @property
    def has_focus(self) -> bool:
        return self._shows_games or bool(self._state.focus)

    def open(self) -> None:
        self.library.on_import = self._after_import
        self._show_grid()

    def close(self) -> None:
        super().close()
        self.library.on_import = None
        self._is_loaded, self._asked = False, self._asked + 1

    def dialog(self) -> Child:
        return self._state.top_dialog()

    def render(self) -> Node:
        say, state = self.say, self._state
        if self._shows_games:
            return chosen_games(self.library, self._buttons, self._show_grid)
        if not self._is_loaded:
            left = self._unread > 0 and words(say("progress.games_left", n=self._unread))
            return box("page middle", node("p", "", say("progress.loading"), role="status"), left)
        above = (
            self._tools(),
            state.grid.names and self._downloads.reminder(),
            self.library.news(*state.troubles),
            not state.grid.skills and self._how_to_begin(),
        )
        table = state.grid.names and grid_table(state, self._details)
        style, below = "grid-page", (self._unlisted(), table)
        if state.grid.skills:
            advice = reteach_cards(state, self._practice), legend(say)
            rows = box("pupil-rows", table, self._unlisted())
            style, below = "grid-page with-skills", (box("beside-grid column advice", advice), rows)
        scrolled = node("section", style, box("beside-grid column", above), below)
        news = not state.has_dialog and good_news(state.news, say)
        return box("page column progress", scrolled, news)

    def _tools(self) -> Node:
        say, state = self.say, self._state
        titles = {kept: kept.title for kept in state.classes}
        if len(titles) > 1:
            which = box("among", drop_down(say("lists.class"), titles, state.kept, self._pick))
        else:
            which = box("among", state.grid.names and heading(state.kept.title))
        of_class = state.grid.names and (
            class_age_button(state),
            pins_button(state),
            self._practice.print_today_button(),
        )
        return box(
            "heading-row",
            which,
            of_class,
            self.library.upload.render(say("progress.files.add"), several=True),
            button(say("progress.files.chosen"), self._show_games),
            state.grid.names and self._downloads.button(),
        )

    def _how_to_begin(self) -> Child:
        say, state = self.say, self._state
        add = button(say("progress.add_class"), self._add_class, "primary", symbol="people")
        told = words(say("progress.empty_class" if state.grid.names else "progress.empty_no_class"))
        first = not state.grid.names and box("row", add, self._downloads.bring_button("empty"))
        return box("middle", heading(say("progress.empty")), told, first)

    def _unlisted(self) -> Child:
        """Point to the pupils on no list, among whom a misspelt name would go unnoticed."""
        others = self._state.classes[-1]
        label = self.say("progress.see_unlisted", n=len(others.pupils))
        see = button(label, partial(self._pick, others), "quiet", symbol="people")
        return is_listed(self._state.kept) and not is_listed(others) and box("beside-grid row", see)

    def _pick(self, kept: ClassList) -> None:
        self._picked = kept
        self._load()
        if is_listed(kept):
            remember_class(kept)

    def _show_games(self) -> None:
        self._shows_games = True
        self.library.reload()

    def _show_grid(self) -> None:
        self._shows_games = False
        self._load()

    def _after_import(self, brought: ClassList | None) -> None:
        self._picked = brought or self._picked
        if not self._shows_games:
            self._load()

    def _load(self) -> None:
        def show(loaded: LoadedClass) -> None:
            if asked == self._asked:
                self._state.update(loaded)
                self._is_loaded = True

        def count_down(unread: int) -> None:
            if asked == self._asked:
                self._unread, self._is_loaded = unread, False
                self.panel.refresh()

        async def read() -> None:
            await read_new_saves(count_down)
            if asked == self._asked:
                self._unread = 0
                self.panel.work(partial(load_class, self.say, self._picked, playing), show)

        self._asked = asked = self._asked + 1
        self._state.close_dialogs()
        playing = {pupil.id for pupil in self._live.present()} if self._live else ()
        start(read())
