"""The geometry of a drawing on a screen: a textbook's marks, and the facts in words."""

from functools import lru_cache

from kit.coach.geometry import describe_drawing
from kit.language import Voice
from kit.pictures.labels import number_parts
from kit.pictures.marks import mark_parts
from kit.pictures.scene import Part
from kit.rules.drawing.elements import SLATE, Bounds, Drawing
from kit.ui.nodes import Node, node

_described = lru_cache(maxsize=4)(describe_drawing)


@lru_cache(maxsize=4)
def marks_over(drawing: Drawing, area: Bounds = SLATE) -> tuple[Part, ...]:
    """Mark a drawing, and number its elements as the facts do."""
    return *mark_parts(drawing, _described(drawing), area), *number_parts(drawing, area)


def facts_list(drawing: Drawing, say: Voice) -> Node:
    facts = (node("li", "", fact) for fact in _described(drawing).sentences(say.language))
    return node("ul", "facts", facts, tabindex=0, aria_label=say("challenge_screen.facts"))
