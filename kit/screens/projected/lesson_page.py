"""Shows a page of a lesson, or the outcome of its prediction, as large as its place allows."""

from kit.course.figures import Figure
from kit.course.lesson import Exercise, Round, Text
from kit.language import Translator
from kit.screens.exercise.prose import prose
from kit.screens.projected.question import big_question, big_slate
from kit.ui.nodes import Node, box


def big_page(step: Text | Round | Exercise, say: Translator) -> Node:
    if isinstance(step, Exercise):
        return big_question(step, say)
    return big_text(step.text, step.picture if isinstance(step, Text) else None, say)


def big_text(text: str, picture: Figure | None, say: Translator) -> Node:
    return big_slate(box("wording", prose(text)), [picture] if picture else [], say)
