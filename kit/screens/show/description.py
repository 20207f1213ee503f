"""How the menu and the desk show Mystery drawing."""

from collections.abc import Sequence

from kit.games.show.description import ShowSetup
from kit.games.show.game import ShowView
from kit.pictures.emblems import BIKE, SUN, chalked
from kit.pictures.scene import Scene
from kit.screens.description import Screens
from kit.screens.fields import Fields
from kit.screens.show.screen import ShowScreen
from kit.ui.nodes import Child


class GameScreens(Screens[ShowSetup, ShowView]):
    """The screen and the form of Mystery drawing."""

    screen = ShowScreen

    def illustrations(self, setup: ShowSetup) -> tuple[str, Sequence[Scene]]:
        return setup.game, (chalked(BIKE[:2]), chalked(BIKE), chalked(text="+3"), chalked(SUN))

    def main_options(self, form: Fields[ShowSetup]) -> Child:
        return form.number("drawings", (3, 6, 10, 20))

    def more_options(self, form: Fields[ShowSetup]) -> Child:
        return form.time_limit()
