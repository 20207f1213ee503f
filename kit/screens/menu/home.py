"""The menu."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kit.files.binder import on_binder
from kit.files.records import UNSOUND, DamagedRecord
from kit.files.unfinished import OFFERED, UnfinishedGame, stop_offering, to_resume, unfinished_games
from kit.games.description import describe, language_of
from kit.games.setup import Setup, make_setup
from kit.language import LANGUAGES, ArdoiseError, Message, Translator
from kit.rules.record import Record
from kit.screens.menu.local_game import LocalGame
from kit.screens.menu.players import Players
from kit.screens.menu.setup_page import SetupPage
from kit.screens.registry import BAR, POSTER, SCREENS, games_at, menu_games, screens_of
from kit.screens.setup_form import SetupForm
from kit.screens.teacher.links import arrival
from kit.screens.teacher.page import game_details, game_title
from kit.tables.new_records import new_record, rematch
from kit.ui.nodes import Node, box, button, heading, node, picture, words
from kit.ui.panel import Panel
from kit.ui.screen import full_screen_button

if TYPE_CHECKING:
    from kit.rooms.network import Network
    from kit.screens.desk.desk import Desk
    from kit.screens.teacher.tabs import TeacherTabs


class Menu(Panel):
    """It shows the choice of games, the set-up of one, or the game itself."""

    def __init__(
        self, game: str | None = None, language: str | None = None, network: "Network | None" = None
    ) -> None:
        if game is not None and game not in menu_games():
            raise ArdoiseError("menu.unknown_game", games=menu_games())
        super().__init__(language)
        self._network = network
        self.form, self.players = SetupForm(make_setup()), Players()
        self.setup_page: SetupPage | None = None
        self.stage: LocalGame | None = None
        self.desk: Desk | None = None
        self.corner: TeacherTabs | None = None
        self._awaits_link = True
        self._saves: list[UnfinishedGame] = []
        self._troubles: list[Message] = []
        self._list_saves()
        # A game to resume, or news of a damaged one, comes before a new game.
        is_due = self._troubles or any(save.record.header.game == game for save in self._saves)
        if game and not is_due:
            self.choose(game)

    def choose(self, game: str) -> None:
        self.form.turn_to(game)
        self.setup_page = SetupPage(self, self.form, self.players)

    def open_setup(self, setup: Setup) -> None:
        self.form = SetupForm(setup)
        self.choose(setup.game)

    def set_up(self, setup: Setup) -> None:
        """Open on a set-up that came in a link, or from a lesson."""
        self.go_home()
        self._speak(setup.language)
        self.open_setup(setup)

    def resume(self, record: Record, path: Path | None) -> None:
        """Go on with a saved game, which may come from a class with a screen for each pupil."""
        self.work(partial(to_resume, record, path), lambda found: self._resume(*found))

    def _resume(self, record: Record, path: Path | None) -> None:
        header = record.header
        people = sum(not sitting.computer for sitting in header.seats)
        description = describe(header.game)
        setup = description.setup_of(header, self.say.language)
        if description.use == "tables" and setup and people > max(setup.player_counts):
            raise ArdoiseError("teacher.at_the_desk")
        if header.game not in SCREENS:
            raise ArdoiseError("teacher.not_at_one_screen")
        self._speak(language_of(header) or self.say.language)
        try:
            self.sit_down(record, path)
            self.render()
        except UNSOUND as error:
            self.go_home()
            if isinstance(error, ArdoiseError):
                raise
            raise DamagedRecord(game_title(header, self.say)) from error

    def start(self) -> None:
        setup = self.form.in_language(self.say)
        sitters = self.players.sitters(setup)
        self.work(partial(new_record, setup, sitters, one_screen=True), self.sit_down)

    def sit_down(self, record: Record, path: Path | None = None) -> None:
        def again() -> None:
            self.work(partial(rematch, record), self.sit_down)

        stage = LocalGame(self, record, path, again, self.go_home, self.resume)
        stage.screen.open_game = lambda game: self.set_up(replace(game, language=self.say.language))
        self._leave()
        self.stage, self._awaits_link = stage, False

    def go_home(self) -> None:
        self._leave()
        self.setup_page = None
        self._list_saves()

    def on_attach(self) -> None:
        if self.stage:
            self.stage.screen.cover()
        if self.desk:
            self.desk.cover()

    def on_detach(self) -> None:
        if self.stage:
            self.stage.pause()
        if self.desk:
            self.desk.close()

    def close(self) -> None:
        self._leave()

    def render(self) -> Node:
        screen = self._screen()
        screen.children += [arrival(self._arrive)] if self._awaits_link else []
        return screen

    def _screen(self) -> Node:
        if self.stage:
            return self.stage.render()
        if self.desk:
            return self.desk.render()
        if self.corner:
            return self.corner.render(self.go_home)
        if self.setup_page:
            return self.setup_page.render(self.start, self.go_home)
        return self._home()

    def _home(self) -> Node:
        languages = (
            button(name, partial(self._speak, code), pressed=code == self.say.language)
            for code, name in LANGUAGES.items()
        )
        top = box(
            "bar",
            heading("Ardoise", style="status brand"),
            (
                button(self.say(f"menu.game.{game}"), partial(self.choose, game), symbol="book")
                for game in games_at(BAR)
            ),
            button(self.say("desk.live"), self._open_desk, symbol="people"),
            button(self.say("teacher.title"), self._open_corner, symbol="teacher"),
            box("choice", languages, role="group", aria_label=self.say("menu.language")),
            full_screen_button(self),
        )
        older = self._saves[OFFERED:] and button(self.say("saves.more"), self._open_saved_games)
        saves = self._saves and box("saves", map(self._resume_button, self._saves[:OFFERED]), older)
        binder = on_binder() and words(self.say("teacher.binder_home"), style="label")
        posters = box("posters", map(self._family, games_at(POSTER)))
        return box("screen", top, box("home", binder, self._news(), saves, posters), scope="home")

    def _news(self) -> list[Node]:
        return [words(self.say(trouble), style="trouble") for trouble in self._troubles[:3]]

    def _family(self, game: str) -> Node:
        label = self.say("menu.other_ways", game=self.say(f"menu.game.{game}"))
        ways = box("ways", map(self._way, games_at(game)), role="group", aria_label=label)
        return box("family", self._poster(game), ways)

    def _way(self, game: str) -> Node:
        name = self.say(f"menu.game.{game}")
        content = node("span", "", name), node("small", "", self.say(f"menu.pitch.{game}"))
        return button(name, partial(self.choose, game), content=content)

    def _poster(self, game: str) -> Node:
        name = self.say(f"menu.game.{game}")
        text = box("", node("b", "", name), node("span", "", self.say(f"menu.pitch.{game}")))
        content = picture(screens_of(game).poster()), text
        return button(name, partial(self.choose, game), "poster", content=content, focus=True)

    def _resume_button(self, save: UnfinishedGame) -> Node:
        header, say = save.record.header, self.say
        label = say("menu.resume", game=game_title(header, say))
        details = game_details(header, say)
        content = box("", node("b", "", label), node("span", "", details))
        key, forget = save.path.stem, say("menu.forget")
        resume = partial(self._resume_offered, save)
        ask = partial(self.confirm, forget, say("saves.forget_means"), forget)
        return box(
            "save",
            button(label, resume, "primary", key=f"resume {key}", symbol="play", content=content),
            button(
                forget,
                partial(ask, partial(self._forget, save)),
                "tool",
                key=f"forget {key}",
                symbol="close",
            ),
        )

    def _list_saves(self) -> None:
        self.work(partial(unfinished_games, OFFERED + 1), self._show_saves)

    def _show_saves(self, found: tuple[list[UnfinishedGame], list[Message]]) -> None:
        self._saves, self._troubles = found

    def _resume_offered(self, save: UnfinishedGame) -> None:
        self._list_saves()  # If it has gone since it was listed, so does its button.
        self.resume(*save)

    def _forget(self, save: UnfinishedGame) -> None:
        stop_offering(save)
        self.go_home()

    def _open_corner(self) -> None:
        from kit.screens.teacher.tabs import TeacherTabs  # A game needs no lists or reports.

        self.corner, self._awaits_link = TeacherTabs(self, self.set_up, self.resume), False

    def _open_saved_games(self) -> None:
        self._open_corner()
        assert self.corner
        self.corner.turn_to("games")

    def _open_desk(self) -> None:
        from kit.screens.desk.desk import Desk  # A game at one screen needs no network code.

        back = button(self.say("menu.home"), self.go_home, "tool", symbol="back")
        self.desk, self._awaits_link = Desk(self, self._network, back), False

    def _arrive(self, setup: Setup, again: bool) -> None:
        self._awaits_link = False
        self.set_up(setup)
        if again:  # Play was pressed again, most likely to resume.
            self.work(partial(unfinished_games, OFFERED + 1), self._offer_saves)

    def _offer_saves(self, found: tuple[list[UnfinishedGame], list[Message]]) -> None:
        self._show_saves(found)
        self.setup_page = None if self._saves else self.setup_page

    def _speak(self, language: str) -> None:
        self.say = Translator(language)

    def _leave(self) -> None:
        if self.stage:
            self.stage.close()
        if self.corner:
            self.corner.close()
        if self.desk:
            self.desk.close()
        self.stage = self.corner = self.desk = None


class RoundMenu(Menu):
    """The menu that a pupil's lesson opens: one game, and no way to the teacher's pages."""

    def __init__(self, setup: Setup, language: str) -> None:
        self._game = setup.game
        super().__init__(language=language)
        self._awaits_link = False
        self.open_setup(setup)

    def _list_saves(self) -> None:
        self.work(partial(unfinished_games, game=self._game), self._show_saves)

    def _home(self) -> Node:
        top = box("bar", heading("Ardoise", style="status brand"), full_screen_button(self))
        saves = self._saves and box("saves", map(self._resume_button, self._saves))
        posters = box("posters", box("family", self._poster(self._game)))
        return box("screen", top, box("home", self._news(), saves, posters), scope="home")
