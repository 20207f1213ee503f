"""Shows a lesson's figures as nodes, and describes them for a screen reader."""

from collections.abc import Iterator
from string import ascii_uppercase

from kit.course.figures import Chalk, Figure, Grid
from kit.language import Message, Translator, message
from kit.pictures.figures import figure_scene
from kit.pictures.tiles import localised
from kit.rules.sums.board import text_of
from kit.rules.sums.tiles import printed
from kit.screens.coach.figures import NumberFigure, describe_numbers, movable_figure, sized
from kit.screens.slate.handles import describe_element, describe_point
from kit.ui.nodes import Node, picture
from kit.ui.panel import Panel

SLATE_PIXELS = 280


def figure_node(figure: Figure | None, say: Translator) -> Node | None:
    """Show a figure. Its width is in em, so that it scales with the font around it."""
    if figure is None:
        return None
    scene, is_slate = localised(figure_scene(figure), say.language), isinstance(figure, Chalk)
    made = picture(scene, described(figure, say), "figure chalk" if is_slate else "figure")
    return sized(made, scene, SLATE_PIXELS if is_slate else None)


def live_figure(figure: Figure | None, panel: Panel, name: str, caption: str = "") -> Node | None:
    """Show a figure whose counters or marker can be moved, if it has any."""
    if isinstance(figure, NumberFigure):
        return movable_figure(figure, panel, name, caption)
    return figure_node(figure, panel.say)


def described(figure: Figure, say: Translator) -> str:
    if isinstance(figure, NumberFigure):
        return describe_numbers(figure, say)
    match figure:
        case Grid(board) if board.lines():
            return ", ".join(printed(text_of(line), say.language) for line in board.lines())
        case Chalk() if things := tuple(_descriptions(figure)):
            return say("exercises.picture.slate", things=things)
    return say("exercises.picture.other")


def _descriptions(chalk: Chalk) -> Iterator[Message]:
    for letter, point in zip(ascii_uppercase, chalk.points, strict=False):
        yield message("exercises.picture.point", letter=letter, where=describe_point(point))
    yield from map(describe_element, (*chalk.given, *chalk.drawing))
    for each in chalk.dashed:
        yield message("exercises.picture.dashed", what=describe_element(each))
