"""How pupils' pages and playback show Slates up. The desk has its own pages for it."""

from kit.games.setup import Setup
from kit.games.slates.views import SlatesView
from kit.screens.description import Screens
from kit.screens.slates.screen import SlatesScreen


class GameScreens(Screens[Setup, SlatesView]):
    """The screen of one pupil's slate."""

    screen = SlatesScreen
