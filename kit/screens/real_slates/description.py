"""How the menu shows Slates up with real slates."""

from functools import partial

from kit.games.real_slates.description import RealSlatesSetup
from kit.games.real_slates.game import RealSlatesView
from kit.screens.description import Screens
from kit.screens.fields import Fields, with_chosen
from kit.screens.projected.topic_picker import topic_picker
from kit.screens.real_slates.screen import RealSlatesScreen
from kit.ui.nodes import Child, box

_QUESTIONS = (5, 10, 15, 20)
_SECONDS = (10, 15, 20, 30, 45, 60, 120)


class GameScreens(Screens[RealSlatesSetup, RealSlatesView]):
    """The screen and the form of Slates up with real slates."""

    screen = RealSlatesScreen
    libraries = ("mpmath", "sympy")
    again = "real_slates.again"

    def main_options(self, form: Fields[RealSlatesSetup]) -> Child:
        say, setup = form.say, form.setup
        seconds = {n: say("real_slates.seconds", n=n) for n in with_chosen(_SECONDS, setup.seconds)}
        timer = form.drop_down("seconds", {None: say("options.none")} | seconds)
        picker = topic_picker(setup.topic, say, partial(form.set, "topic"))
        return picker, box("options topic timing", timer, form.number("questions", _QUESTIONS))
