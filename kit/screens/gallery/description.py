"""How the menu and the desk show the gallery."""

from kit.games.gallery.description import GallerySetup
from kit.games.gallery.game import GalleryView
from kit.screens.description import Screens
from kit.screens.fields import Fields
from kit.screens.gallery.screen import GalleryScreen
from kit.screens.practice.guessing import GuessingPractice
from kit.ui.nodes import Child


class GameScreens(Screens[GallerySetup, GalleryView]):
    """The screen and the form of the gallery."""

    screen = GalleryScreen
    practice = GuessingPractice

    def main_options(self, form: Fields[GallerySetup]) -> Child:
        # Only an old link asks for drawing in fewer, which the robot's game has replaced.
        task = form.setup.task == "draw" and form.choice("task", ("guess", "draw"))
        return task, form.number("drawings", (3, 6, 10, 20))

    def more_options(self, form: Fields[GallerySetup]) -> Child:
        return form.time_limit()
