"""The two descriptions of Race to ten. A real game has one in `games/` and one in `screens/`."""

from functools import partial

from kit.games.description import Description
from kit.games.setup import Setup
from kit.language import message
from kit.screens.description import Screens
from kit.ui.nodes import box, button, heading
from kit.ui.screen import Screen
from tests.tiny_game.game import Add, Added, Race, RaceOptions


class RaceSetup(Setup, frozen=True, tag="race"):
    goal: int = 10

    player_counts = (1,)  # At one screen.
    capacity = 4  # At a table of a class.

    def options(self, players, one_screen):
        return RaceOptions(self.goal)


class GameDescription(Description):
    game = Race()
    setup_type = RaceSetup
    use = "tables"

    def activity(self, record):
        """Each move is a true sum."""
        total = 0
        for event in (e for entry in record.entries for e in entry.events if isinstance(e, Added)):
            yield event.seat, f"{total}+{event.n}={total + event.n}"
            total += event.n


class RaceScreen(Screen):
    def render(self):
        if outcome := self.snapshot.outcome:
            return box("summary", self.podium(outcome), self.afterwards)
        adds = (button(f"+{n}", partial(self.play, Add(n))) for n in (1, 2))
        total = heading(self.say("screen.race_total", n=self.view.total))
        return box("middle", total, self.view.is_my_turn and box("row", adds))


class GameScreens(Screens):
    screen = RaceScreen

    def main_options(self, form):
        return form.number("goal", (5, 10, 20))

    def progress(self, view):
        return message("screen.race_total", n=view.total)
