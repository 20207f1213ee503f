"""How the menu and the desk show Draw for the robot."""

from kit.games.robot.description import RobotSetup
from kit.games.robot.state import RobotView, score_of
from kit.language import Message, message
from kit.screens.description import Screens, Work
from kit.screens.fields import Fields
from kit.screens.robot.practice import RobotPractice
from kit.screens.robot.screen import RobotScreen
from kit.tables.seats import Snapshot
from kit.ui.nodes import Child


class GameScreens(Screens[RobotSetup, RobotView]):
    """The screen and the form of Draw for the robot, and what the desk shows of it."""

    screen = RobotScreen
    practice = RobotPractice
    lists_progress = False
    libraries = ("numpy", "kit.coach.guesser.network")

    def main_options(self, form: Fields[RobotSetup]) -> Child:
        return form.choice("words", ("green", "rising", "red"))

    def more_options(self, form: Fields[RobotSetup]) -> Child:
        return form.time_limit()

    def work(self, view: RobotView, seat: int) -> Work:
        return view.round.drawing

    def turn(self, view: RobotView) -> tuple[int, str]:
        return len(view.rounds), ""

    def progress(self, view: RobotView) -> Message:
        return message("robot.number", n=len(view.rounds), of=view.words)

    def score(self, snapshot: Snapshot[RobotView], seat: int) -> Message:
        return message("desk.score.points", n=score_of(snapshot.view.rounds))
