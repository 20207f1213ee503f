"""What a saved notebook shows of a mat: the grid, the rack, and the verdict on each line."""

from collections.abc import Iterator
from functools import partial

from kit.language import Translator
from kit.pictures.tiles import board_scene, localised
from kit.rules.sums.board import text_of
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.tiles import printed
from kit.ui.maths import sentence
from kit.ui.nodes import Node, box, node, picture, words

_SIGNS = {"true": "✓", "false": "✗", "unfinished": "…"}


def mat_still(view: LayoutView, say: Translator) -> Iterator[Node]:
    board, written = view.board, partial(printed, language=say.language)
    if board or view.gaps:
        lines = "; ".join(written(text_of(line)) for line in board.lines())
        label = lines or " ".join(written(tile.face) for tile in board.tiles)
        scene = localised(board_scene(board, view.marks, view.gaps), say.language)
        yield picture(scene, label or say("saved.empty_grid"))
    elif view.is_endless:
        yield words(say("saved.empty_grid"))
    if view.rack and not view.is_endless:
        yield words(say("mat.rack", rack=" ".join(map(written, view.rack))))
    for mark in view.marks:
        line = node("b", "", written(mark.line))
        yield box("", _SIGNS[mark.status], line, sentence(mark.reason, say))
    if view.about_x:
        yield words(sentence(view.about_x, say))
