"""The robot's face, beside what it says."""

from kit.pictures.robot import Mood, robot_scene
from kit.screens.slate.word import word_picture
from kit.ui.nodes import Node, box, picture, words
from kit.ui.speech import voiced


def robot_saying(mood: Mood, text: str, emoji: str = "", look: int = 0) -> Node:
    """Show and say the robot's words, with the picture of its guess. It nods at each new `look`."""
    face = picture(robot_scene(mood))
    face.attributes["key"] = f"robot {look}"
    said = box("speech", emoji and word_picture(emoji), words(text), role="status")
    return box(f"robot-says {mood}", face, voiced(said))
