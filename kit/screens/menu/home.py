"""The menu: the home page, from which games, the desk and the teacher's tabs are opened."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kit.files.binder import on_binder
from kit.files.records import BAD_DATA_ERRORS, DamagedRecord
from kit.files.site import require_server
from kit.files.unfinished_games import (
    OFFERED,
    UnfinishedGame,
    stop_offering,
    to_resume,
    unfinished_games,
)
from kit.games.description import describe, language_of
from kit.games.seat_animals import with_animals
from kit.games.setup import PersonalSetup, Setup, make_setup
from kit.language import ArdoiseError, Message, Translator
from kit.rules.record import Record
from kit.screens.menu.local_game import LocalGame
from kit.screens.menu.players import PlayersForm
from kit.screens.menu.posters import daily_games, game_family, poster
from kit.screens.menu.setup_page import SetupPage
from kit.screens.page_links import link_to_desk, link_to_join
from kit.screens.registry import COURSE, POSTER, SCREENS, games_at, menu_games, poster_of
from kit.screens.setup_form import SetupForm, first_setup
from kit.screens.teacher.links import link_listener
from kit.screens.teacher_page import game_details, game_title
from kit.tables.new_records import new_record, rematch
from kit.ui.nodes import Node, box, button, node, picture, words
from kit.ui.panel import Panel
from kit.ui.screen import language_buttons, title_bar

if TYPE_CHECKING:
    from kit.rooms.network import Network
    from kit.screens.desk.desk import Desk
    from kit.screens.menu.class_page import ClassPage
    from kit.screens.teacher.tabs import TeacherTabs


class Menu(Panel):
    """The main panel. It shows the home page, a set-up, a game, the desk or the teacher's tabs."""

    def __init__(
        self, game: str | None = None, language: str | None = None, network: "Network | None" = None
    ) -> None:
        if game is not None and game not in menu_games():
            raise ArdoiseError("menu.unknown_game", games=menu_games())
        super().__init__(language)
        self._network = network
        self.form, self.players = SetupForm(first_setup()), PlayersForm()
        self.form.open_tab = self._open_teacher_tabs
        self.setup_page: SetupPage | None = None
        self.class_page: ClassPage | None = None
        self.local_game: LocalGame | None = None
        self.desk: Desk | None = None
        self.teacher_tabs: TeacherTabs | None = None
        self._awaits_link = True
        self._saves: list[UnfinishedGame] = []
        self._troubles: list[Message] = []
        if game:
            self.choose(game)
        self._list_saves()
        # A game to resume, or a warning of a damaged one, comes before a new game.
        if self._troubles or any(save.record.header.game == game for save in self._saves):
            self.setup_page = None
            self.refresh()

    @property
    def game_to_load(self) -> str:
        """The game that is being set up, whose libraries will soon be needed."""
        page = self.class_page or self.setup_page
        return page.form.setup.game if page else ""

    def choose(self, game: str) -> None:
        if isinstance(setup := make_setup(game), PersonalSetup):
            self._open_class_page(setup, spares_only_child=True)
        else:
            self.form.turn_to(game)
            self.setup_page = SetupPage(self, self.form, self.players)

    def open_setup(self, setup: Setup) -> None:
        if isinstance(setup, PersonalSetup):
            self._open_class_page(setup)
        else:
            self.form.open(setup)
            self.choose(setup.game)

    def _open_class_page(self, setup: PersonalSetup, spares_only_child: bool = False) -> None:
        from kit.screens.menu.class_page import ClassPage  # Other games need no class.

        self._leave()
        page = self.class_page = ClassPage(self, setup, self.open_record)
        page.read(page.begin_if_alone if spares_only_child else None)

    def set_up(self, setup: Setup) -> None:
        """Show a set-up that came from a link or a lesson, in its own language."""
        self.go_home()
        self._set_language(setup.language)
        self.open_setup(setup)

    def resume(self, record: Record, path: Path | None) -> None:
        """Resume a saved game, which may have been played in a live class."""
        self.work(partial(to_resume, record, path), lambda found: self._resume(*found))

    def _resume(self, record: Record, path: Path | None) -> None:
        header = record.header
        people = sum(not holder.computer for holder in header.seats)
        description = describe(header.game)
        setup = description.setup_of(header, self.say.language)
        if description.use == "tables" and setup and people > max(setup.player_counts):
            raise ArdoiseError("teacher.at_the_desk")
        if header.game not in SCREENS or description.use == "led":
            raise ArdoiseError("teacher.not_at_one_screen")
        self._set_language(language_of(header) or self.say.language)
        try:
            self.open_record(record, path)
            self.render()
        except BAD_DATA_ERRORS as error:
            self.go_home()
            if isinstance(error, ArdoiseError):
                raise
            raise DamagedRecord(game_title(header, self.say)) from error

    def start(self) -> None:
        setup = self.form.in_language(self.say)
        sitters = self.players.sitters(setup)
        make = partial(new_record, setup, sitters, one_screen=True)
        animals = self.players.animals(setup)
        self.work(make, lambda record: self.open_record(with_animals(record, animals)))

    def open_record(self, record: Record, path: Path | None = None) -> None:
        """Start or resume the game of a record at this screen."""
        kind, leave = LocalGame, partial(self.go_home)
        setup = describe(record.header.game).setup_of(record.header, self.say.language)
        if isinstance(setup, PersonalSetup):
            from kit.screens.menu.personal_game import PersonalGame

            kind, leave = PersonalGame, partial(self._open_class_page, setup)
        local_game = kind(self, record, path, self._again, leave, self.resume)
        local_game.table.shows_ranking = self.players.shows_ranking
        local_game.screen.open_game = self._open_round
        self._leave()
        self.local_game, self._awaits_link = local_game, False

    def _again(self, played: Record) -> None:
        self.work(partial(rematch, played), self.open_record)

    def _open_round(self, setup: Setup) -> None:
        self.set_up(replace(setup, language=self.say.language))

    def go_home(self) -> None:
        self._leave()
        self.setup_page = self.class_page = None
        self._list_saves()

    def on_attach(self) -> None:
        if self.local_game:
            self.local_game.screen.cover()
        if self.desk:
            self.desk.cover()

    def on_detach(self) -> None:
        if self.local_game:
            self.local_game.pause()
        if self.desk:
            self.desk.close()

    def close(self) -> None:
        self._leave()

    def render(self) -> Node:
        screen = self._screen()
        screen.children += [link_listener(self._open_link)] if self._awaits_link else []
        return screen

    def _screen(self) -> Node:
        if shown := self.local_game or self.desk:
            return shown.render()
        if self.teacher_tabs:
            return self.teacher_tabs.render(self.go_home)
        if self.class_page:
            return self.class_page.render(self.go_home)
        if self.setup_page:
            return self.setup_page.render(self.start, self.go_home)
        return self._home()

    def _home(self) -> Node:
        say = self.say
        top = title_bar(self, language_buttons(self, self._set_language))
        show_older = partial(self._open_teacher_tabs, "games")
        older = self._saves[OFFERED:] and button(say("saves.more"), show_older)
        saves = self._saves and box("saves", map(self._resume_button, self._saves[:OFFERED]), older)
        binder = on_binder() and words(say("teacher.binder_home"), style="label")
        games = *games_at(POSTER), *games_at(COURSE)
        posters = box("posters", (game_family(game, say, self.choose) for game in games))
        doors = box(
            "doors",
            link_to_desk(self) or button(say("desk.live"), self._open_desk, symbol="people"),
            link_to_join(self),
            button(say("teacher.title"), self._open_teacher_tabs, symbol="teacher"),
            self._last_line(),
        )
        daily = daily_games(say, self.choose)
        home = box("home", binder, self._trouble_lines(), daily, saves, posters, doors)
        return box("screen", top, home, scope="home")

    def _last_line(self) -> Node | None:
        return None

    def _trouble_lines(self) -> list[Node]:
        return [words(self.say(trouble), style="trouble") for trouble in self._troubles[:3]]

    def _resume_button(self, save: UnfinishedGame) -> Node:
        header, say = save.record.header, self.say
        label = say("menu.resume", game=game_title(header, say))
        text = box("", node("b", "", label), node("span", "", game_details(header, say)))
        content = header.game in SCREENS and picture(poster_of(header.game)), text
        key, forget = save.path.stem, say("menu.forget")
        resume = partial(self._resume_offered, save)
        drop = partial(self._forget, save)
        ask = partial(self.confirm, forget, say("saves.forget_means"), forget, drop)
        return box(
            "save",
            button(label, resume, "primary", key=f"resume {key}", symbol="play", content=content),
            button(forget, ask, "tool", key=f"forget {key}", symbol="close"),
        )

    def _list_saves(self) -> None:
        self.work(_saves_to_offer, self._show_saves)

    def _show_saves(self, found: tuple[list[UnfinishedGame], list[Message]]) -> None:
        self._saves, self._troubles = found

    def _resume_offered(self, save: UnfinishedGame) -> None:
        self._list_saves()  # If it has gone since it was listed, so does its button.
        self.resume(*save)

    def _forget(self, save: UnfinishedGame) -> None:
        stop_offering(save)
        self.go_home()

    def _open_teacher_tabs(self, tab: str = "words") -> None:
        from kit.screens.teacher.tabs import TeacherTabs  # A game needs no lists or reports.

        self.teacher_tabs = TeacherTabs(
            self, self.set_up, self.resume, tab=tab, network=self._network
        )
        self._awaits_link = False

    def _open_desk(self) -> None:
        require_server()
        from kit.screens.desk.desk import Desk  # A game at one screen needs no network code.

        back = button(self.say("menu.home"), self.go_home, "tool", symbol="back")
        self.desk, self._awaits_link = Desk(self, self._network, back), False

    def _open_link(self, setup: Setup, again: bool) -> None:
        self._awaits_link = False
        self.set_up(setup)
        if again:  # Play was pressed again, most likely to resume.
            self.work(_saves_to_offer, self._offer_saves)

    def _offer_saves(self, found: tuple[list[UnfinishedGame], list[Message]]) -> None:
        self._show_saves(found)
        self.setup_page = None if self._saves else self.setup_page

    def _set_language(self, language: str) -> None:
        self.say = Translator(language)

    def _leave(self) -> None:
        for shown in (self.local_game, self.teacher_tabs, self.desk):
            if shown:
                shown.close()
        self.local_game = self.teacher_tabs = self.desk = None


def _saves_to_offer() -> tuple[list[UnfinishedGame], list[Message]]:
    but = [game for game, listing in SCREENS.items() if not listing.has_resume_button]
    return unfinished_games(OFFERED + 1, but=but)


class RoundMenu(Menu):
    """The menu that a pupil's lesson opens: one game, and no way to the teacher's pages."""

    def __init__(self, setup: Setup, language: str) -> None:
        self._game = setup.game
        super().__init__(language=language)
        self._awaits_link, self.form.open_tab = False, None
        self.open_setup(setup)

    def _list_saves(self) -> None:
        self.work(partial(unfinished_games, game=self._game), self._show_saves)

    def _home(self) -> Node:
        saves = self._saves and box("saves", map(self._resume_button, self._saves))
        posters = box("posters", box("family", poster(self._game, self.say, self.choose)))
        home = box("home", self._trouble_lines(), saves, posters)
        return box("screen", title_bar(self), home, scope="home")
