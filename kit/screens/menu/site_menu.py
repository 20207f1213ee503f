"""The site's menu. It opens the link in the address's fragment, and has no live class."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kit.files.browser_store import STORE
from kit.files.own_work import begun_copies, clean_copy, is_same_task
from kit.files.saved_games import SavedGame
from kit.files.site import live_class_addresses
from kit.files.unfinished_games import saved_at
from kit.games.description import describe
from kit.games.setup import PersonalSetup, Setup
from kit.language import Message
from kit.rules.record import Record
from kit.screens.menu.home import Menu
from kit.screens.teacher.links import link_out
from kit.screens.teacher_page import game_details
from kit.tables.new_records import new_record
from kit.tables.setup_links import setup_in
from kit.ui.nodes import Node, box, button, dialog, node, words


class _Link(NamedTuple):
    """An opened link. If it names one task, such as a lesson, `task` is a new record of it."""

    fragment: str
    setup: Setup
    task: Record | None


class SiteMenu(Menu):
    """The address keeps a link for as long as the link is on show, so a reload comes back to it."""

    _link: _Link | None = None
    _refused: tuple[str, Message] | None = None  # A bad link, and the notice that says why.
    _begun: Sequence[SavedGame] = ()  # The earlier work on the link's task, until one is chosen.
    _explains_live_class = False

    def render(self) -> Node:
        screen = super().render()
        listener = node("span", key="fragment", fragment=self._fragment(), hidden=True)
        listener.measure = self.follow
        screen.children += [listener, *([self._live_class()] if self._explains_live_class else [])]
        if self._begun and self._link:
            screen.children += [self._whose_work(self._link.setup)]
        return screen

    def go_home(self) -> None:
        super().go_home()
        self._link, self._begun, self._explains_live_class = None, (), False

    def open_record(self, record: Record, path: Path | None = None) -> None:
        super().open_record(record, path)
        self._begun = ()
        self._keep_if_on_show(self._link)

    def follow(self, fragment: object) -> None:
        """Show what the address now holds. The browser tells it on arrival, and at each change."""
        with self.acting():
            if fragment == (self._link.fragment if self._link else ""):
                return
            if fragment:
                read = partial(_read, str(fragment), self.say.language)
                self.work(read, self._open, refused=partial(self._refuse, str(fragment)))
            else:
                self.go_home()

    def _fragment(self) -> str:
        """Return the link on show. A bad one lasts as long as its notice, to be corrected."""
        if self._refused and self._refused[1] is self._notice:
            return self._refused[0]
        return self._link.fragment if self._link else ""

    def _refuse(self, fragment: str, reason: Message) -> None:
        self._refused = fragment, reason
        self.notify(reason)

    def _open(self, link: _Link) -> None:
        if not link.task:
            self.set_up(link.setup)
            self._link = link
        elif not self._keep_if_on_show(link):  # It is after a reload, which reopens its own copy.
            self.go_home()
            self._set_language(link.setup.language)
            self._link, self._begun = link, begun_copies(link.task.header)
            if not self._begun:
                self._start_afresh(link.setup)

    def _start_afresh(self, setup: Setup) -> None:
        self.open_record(*clean_copy(_new_task(setup)))

    def _whose_work(self, setup: Setup) -> Node:
        say, afresh = self.say, partial(self._start_afresh, setup)
        return dialog(
            say("homework.begun"),
            words(say("homework.whose")),
            box("pupils", map(self._begun_button, self._begun), scope="whose work"),
            box(
                "row",
                button(say("menu.home"), self.go_home, key="close", symbol="menu"),
                button(say("homework.afresh"), afresh, symbol="redo"),
            ),
        )

    def _begun_button(self, saved: SavedGame) -> Node:
        say, path = self.say, saved.paths[0]
        label = say("homework.finished" if saved.is_over else "homework.unfinished")
        content = box("", node("b", "", label), node("span", "", game_details(saved.header, say)))
        reopen = partial(self.work, partial(saved_at, path), partial(self.open_record, path=path))
        symbol = "tick" if saved.is_over else "play"
        chosen = button(
            label, reopen, "primary", key=saved.key, symbol=symbol, focus=True, content=content
        )
        return box("save", chosen)

    def _keep_if_on_show(self, link: _Link | None) -> bool:
        """Make this the address's link if its task is the game on show, or else have none."""
        game, self._link = self.local_game, None
        if link and link.task and game and is_same_task(link.task.header, game.table.header):
            game.restart = partial(self._start_afresh, link.setup)
            self._link = link
        return self._link is not None

    def _last_line(self) -> Node:
        """Say where work is kept. site.css shows the rest once the whole release has come."""
        where = self.say("store.menu_line" if STORE.trouble else "backup.menu_line")
        back_up = button(where, partial(self._open_teacher_tabs, "backup"), "quiet")
        return box("kept-here", back_up, node("span", "offline", self.say("visit.offline")))

    def _open_desk(self) -> None:
        self._explains_live_class = True

    def _live_class(self) -> Node:
        say, addresses = self.say, live_class_addresses()
        places = (link_out(say(f"links.live.{place}"), to) for place, to in addresses.items())
        close = partial(setattr, self, "_explains_live_class", False)
        return dialog(
            say("desk.live"),
            words(say("links.live.needs")),
            box("row", places) if addresses else words(say("links.live.how")),
            words(say("links.live.instead"), style="label"),
            button(say("panel.close"), close, key="close", focus=True),
            style="live-class",
        )


def _read(fragment: str, language: str) -> _Link:
    setup = setup_in(f"#{fragment}", language)
    is_task = describe(setup.game).use == "task" and not isinstance(setup, PersonalSetup)
    is_one_task = is_task and setup.same_for_all() == setup
    return _Link(fragment, setup, _new_task(setup) if is_one_task else None)


def _new_task(setup: Setup) -> Record:
    return new_record(setup, [()], one_screen=True)
