"""The mat of a lesson's exercise, where a typed sum may replace an earlier try."""

import re
from collections.abc import Iterator
from contextlib import suppress

from kit.course.tasks.task import MatForm
from kit.rules.game import Refusal
from kit.rules.sums.board import Board
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.lines import ACROSS, DOWN, runs
from kit.screens.mat.mat import Mat
from kit.screens.mat.typed_sums import boards_with
from kit.ui.nodes import Node
from kit.ui.speech import spoken


class ExerciseMat(Mat):
    """A mat that takes any one line's tiles for a typed sum: a true sum may be a wrong answer."""

    shows_how = True

    def choose_board(self, text: str, boards: Iterator[Board]) -> Board:
        try:
            return next(boards)
        except Refusal:
            for view in () if self.view.keeps_shape else _without_each_line(self.view):
                with suppress(Refusal):
                    return next(boards_with(text, view))
            raise


def say_the_sum(shown: Node, form: MatForm) -> None:
    """Have a mat read as the sum that it sets, if that is one line with gaps: "4+3=□"."""
    faces = {tile.cell: tile.reads for tile in form.board.tiles} | dict.fromkeys(form.gaps, "□")
    lines = [line for way in (ACROSS, DOWN) for line in runs(faces, way)]
    if form.gaps and form.board and len(lines) == 1:
        text = re.sub("[□?#]+", "□", "".join(faces[cell] for cell in lines[0]))
        spoken(next(each for each in shown.walk() if "surface" in each.attributes), text)


def _without_each_line(view: LayoutView) -> Iterator[LayoutView]:
    """Yield the view with each line in turn sent back, but for its pinned or shared tiles."""
    lines = view.board.lines()
    for line in lines:
        shared = {tile for other in lines if other != line for tile in other}
        lifted = [tile for tile in line if tile not in shared and tile.cell not in view.fixed]
        board = Board(tuple(tile for tile in view.board.tiles if tile not in lifted))
        yield LayoutView(board, view.rack + "".join(t.face for t in lifted), fixed=view.fixed)
