"""Shows a lesson's figures as nodes, and describes them for a screen reader."""

from collections.abc import Iterator
from string import ascii_uppercase

from kit.coach.mistakes import Array, Columns, NumberLine
from kit.course.figures import Balance, Chalk, Counters, Figure, Grid, Groups
from kit.language import Message, Translator, message
from kit.pictures.figures import figure_scene
from kit.pictures.tiles import localised
from kit.rules.sums.board import text_of
from kit.rules.sums.tiles import printed
from kit.screens.slate.handles import describe_element, describe_point
from kit.ui.nodes import Node, picture

SLATE_PIXELS = 280


def figure_node(figure: Figure | None, say: Translator) -> Node | None:
    """Show a figure. Its width is in em, so that it scales with the font around it."""
    if figure is None:
        return None
    scene, is_slate = localised(figure_scene(figure), say.language), isinstance(figure, Chalk)
    made = picture(scene, described(figure, say), "figure chalk" if is_slate else "figure")
    width, ratio = SLATE_PIXELS if is_slate else scene.width, scene.width / scene.height
    made.attributes["style"] = f"--width: {width / 16:.1f}em; aspect-ratio: {ratio:.3f}"
    return made


def described(figure: Figure, say: Translator) -> str:
    match figure:
        case Counters(groups):
            return say("exercises.picture.counters", groups=_counts(groups))
        case Balance(left, right):
            return say("exercises.picture.balance", left=_counts(left), right=_counts(right))
        case Array(rows, columns):
            return say("exercises.picture.array", rows=rows, columns=columns)
        case NumberLine(start, hops):
            return say("exercises.picture.number_line", start=start, end=start + hops)
        case Columns(top, operation, bottom, result):
            line = printed(f"{top}{operation}{bottom}={result}")
            return say("exercises.picture.columns", line=line)
        case Grid(board) if board.lines():
            return ", ".join(printed(text_of(line), say.language) for line in board.lines())
        case Chalk() if things := tuple(_descriptions(figure)):
            return say("exercises.picture.slate", things=things)
    return say("exercises.picture.other")


def _counts(groups: Groups) -> tuple[str, ...]:
    return tuple("?" if group is None else str(group) for group in groups)


def _descriptions(chalk: Chalk) -> Iterator[Message]:
    for letter, point in zip(ascii_uppercase, chalk.points, strict=False):
        yield message("exercises.picture.point", letter=letter, where=describe_point(point))
    yield from map(describe_element, (*chalk.given, *chalk.drawing))
    for each in chalk.dashed:
        yield message("exercises.picture.dashed", what=describe_element(each))
