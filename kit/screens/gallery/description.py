"""How the menu and the desk show the gallery."""

from collections.abc import Sequence

from kit.games.gallery.description import GallerySetup
from kit.games.gallery.game import GalleryView
from kit.pictures.emblems import BIKE, SUN, chalked
from kit.pictures.scene import Scene
from kit.screens.description import Screens
from kit.screens.fields import Fields
from kit.screens.gallery.screen import GalleryScreen
from kit.ui.nodes import Child


class GameScreens(Screens[GallerySetup, GalleryView]):
    """The screen and the form of the gallery."""

    screen = GalleryScreen

    def illustrations(self, setup: GallerySetup) -> tuple[str, Sequence[Scene]]:
        return setup.game, (chalked(BIKE[:2]), chalked(BIKE), chalked(text="+3"), chalked(SUN))

    def main_options(self, form: Fields[GallerySetup]) -> Child:
        return form.choice("task", ("guess", "draw")), form.number("drawings", (3, 6, 10, 20))

    def more_options(self, form: Fields[GallerySetup]) -> Child:
        return form.time_limit()
