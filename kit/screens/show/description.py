"""How the menu and the desk show Mystery drawing."""

from functools import partial

from kit.games.show.description import ShowSetup
from kit.games.show.game import ShowView
from kit.screens.album_titles import album_titles
from kit.screens.description import Screens
from kit.screens.fields import Fields
from kit.screens.practice.guessing import GuessingPractice
from kit.screens.show.screen import ShowScreen
from kit.ui.nodes import Child, button, words


class GameScreens(Screens[ShowSetup, ShowView]):
    """The screen and the form of Mystery drawing."""

    screen = ShowScreen
    practice = GuessingPractice

    def main_options(self, form: Fields[ShowSetup]) -> Child:
        say, picked = form.say, form.setup.album
        albums = {key: say("album.title", title=title) for key, title in album_titles(say).items()}
        if picked and picked not in albums:  # A link has named a class that is not kept here.
            form.set("album", picked := "")
        look = form.open_tab and button(say("album.look"), partial(form.open_tab, "album"))
        return (
            form.number("drawings", (3, 6, 10, 20)),
            form.drop_down("album", {"": say("album.models")} | albums),
            picked and (words(say("album.seen_only"), style="note"), look),
        )

    def more_options(self, form: Fields[ShowSetup]) -> Child:
        return form.time_limit()
