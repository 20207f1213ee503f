"""The practice round of Draw for the robot: draw a balloon, which it then knows."""

from collections.abc import Callable, Sequence

from kit.games.word_pictures import picture_of
from kit.rules.drawing.elements import Circle, Line
from kit.screens.practice.drawing import DrawingPractice
from kit.screens.practice.round import Step
from kit.screens.slate.robot_speech import robot_saying
from kit.ui.nodes import Node

_BALLOON, _STRING = Circle((50, 67), 23), Line((50, 44), (58, 8))


class RobotPractice(DrawingPractice):
    """The robot's answers are written here, so the round loads no network."""

    def steps(self) -> Sequence[Callable[[], Step]]:
        waiting = robot_saying("waiting", self.say("robot.waits"))
        puzzled = robot_saying("puzzled", self.say("robot.no_idea"), look=1)
        return (
            lambda: self.trace("balloon", _BALLOON, waiting),
            lambda: self.trace("string", _STRING, puzzled),
            self._be_guessed,
        )

    def result(self) -> Node:
        return self.surface()

    def _be_guessed(self) -> Step:
        said = self.say("robot.knows", word=self.say("practice.word.balloon"))
        glad = robot_saying("glad", said, picture_of("balloon", "en"), look=2)
        return Step("robot_knows", self.surface(), [self.button("practice.next", "next")], glad)
