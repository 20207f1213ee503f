"""The robot as a table's guesser, on a screen."""

from kit.games.lines_and_circles.views import SlateView
from kit.language import Translator
from kit.rules.animals import ROBOT
from kit.ui.faces import faces
from kit.ui.nodes import Child, heading


def robot_face(say: Translator) -> Child:
    return faces([ROBOT], say)


def robot_guessing(slate: SlateView, say: Translator) -> Child:
    """Show the robot looking at a drawing, and then saying what it sees."""
    if slate.guess is None:
        return heading(robot_face(say), say("robot_table.looking"))
    code = "robot_table.says" if slate.guess else "robot_table.passes"
    return heading(robot_face(say), say(code, word=slate.guess))
