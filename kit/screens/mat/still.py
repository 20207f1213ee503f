"""What a saved notebook shows of a mat: the grid, the rack, and the verdict on each line."""

from collections.abc import Iterator

from kit.language import Translator
from kit.pictures.tiles import board_scene
from kit.rules.sums.board import text_of
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.tiles import printed
from kit.ui.maths import sentence
from kit.ui.nodes import Node, box, node, picture, words

_SIGNS = {"true": "✓", "false": "✗", "unfinished": "…"}


def mat_still(view: LayoutView, say: Translator) -> Iterator[Node]:
    board = view.board
    if board or view.gaps:
        lines = ", ".join(printed(text_of(line)) for line in board.lines())
        label = lines or " ".join(printed(tile.face) for tile in board.tiles)
        yield picture(board_scene(board, view.marks, view.gaps), label or say("saved.empty_grid"))
    elif view.is_endless:
        yield words(say("saved.empty_grid"))
    if view.rack and not view.is_endless:
        yield words(say("mat.rack", rack=" ".join(map(printed, view.rack))))
    for mark in view.marks:
        line = node("b", "", printed(mark.line))
        yield box("", _SIGNS[mark.status], line, sentence(mark.reason, say))
