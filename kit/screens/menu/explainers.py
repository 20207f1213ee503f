"""Each game's rules in a few illustrated lines."""

from kit.language import Translator
from kit.pictures.emblems import illustrations
from kit.tables.new_records import Choices
from kit.ui.nodes import Node, node, picture


def explainer(choices: Choices, say: Translator) -> Node:
    is_variant = choices.game == "lines_and_circles" and choices.mode != "ring"
    game = choices.mode if is_variant else choices.game
    lines = (
        node("li", "", picture(scene), node("span", "", say(f"menu.rules.{game}.{number}")))
        for number, scene in enumerate(illustrations(game), 1)
    )
    return node("ol", "explainer", lines, aria_label=say("menu.how"))
