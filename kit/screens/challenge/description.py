"""How the menu and the desk show construction challenges."""

from collections.abc import Sequence
from functools import partial

from kit.coach.geometry.challenges import CHALLENGES
from kit.games.challenge.description import ChallengeSetup
from kit.games.challenge.game import ChallengeView
from kit.pictures.emblems import chalked
from kit.pictures.scene import Scene
from kit.rules.drawing.elements import Circle, Drawing, Line
from kit.screens.challenge.screen import ChallengeScreen
from kit.screens.description import Screens, Work
from kit.screens.fields import Fields
from kit.ui.nodes import Child, button, choice, group

_TRIANGLE = (Line((15, 20), (85, 20)), Line((85, 20), (50, 80)), Line((50, 80), (15, 20)))
_COMPASSES = (Circle((36, 50), 28), Circle((64, 50), 28), Line((50, 10), (50, 90)))


class GameScreens(Screens[ChallengeSetup, ChallengeView]):
    """The screen and the form of a challenge, and what the desk shows of it."""

    screen = ChallengeScreen
    again = "menu.next.challenge"

    def illustrations(self, setup: ChallengeSetup) -> tuple[str, Sequence[Scene]]:
        signs = chalked(text="✓"), chalked(text="?")
        return setup.game, (chalked(_TRIANGLE), chalked(_COMPASSES), *signs)

    def main_options(self, form: Fields[ChallengeSetup]) -> Child:
        """List the challenges of one grade. Picking a grade selects its first challenge."""
        say, chosen = form.say, CHALLENGES[form.setup.challenge]
        pick = partial(form.set, "challenge")
        firsts = {each.grade: name for name, each in reversed(list(CHALLENGES.items()))}
        ages = {firsts[grade]: say(f"options.ages.{grade}") for grade in sorted(firsts)}
        listed = (
            button(say(each.title), partial(pick, name), pressed=each is chosen)
            for name, each in CHALLENGES.items()
            if each.grade == chosen.grade
        )
        return (
            choice(say("options.preset"), ages, firsts[chosen.grade], pick),
            group("challenge-list", say("options.challenge"), listed),
        )

    def work(self, view: ChallengeView, seat: int) -> Work:
        return Drawing((*view.given, *view.sketch.drawing))
