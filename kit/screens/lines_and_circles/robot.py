"""The robot as a table's guesser, on a screen."""

from kit.games.lines_and_circles.views import SlateView
from kit.games.word_pictures import picture_of
from kit.language import Translator
from kit.rules.animals import ROBOT
from kit.screens.slate.robot_speech import robot_saying
from kit.ui.faces import faces
from kit.ui.nodes import Child, Node


def robot_face(say: Translator) -> Child:
    return faces([ROBOT], say)


def robot_guessing(slate: SlateView, language: str, say: Translator) -> Node:
    """Show the robot looking at a drawing, and then saying what it sees."""
    if slate.guess is None:
        return robot_saying("waiting", say("robot_table.looking"))
    if not slate.guess:
        return robot_saying("puzzled", say("robot_table.passes"), look=1)
    said = say("robot.guesses", word=slate.guess)
    return robot_saying("guessing", said, picture_of(slate.guess, language), look=1)
