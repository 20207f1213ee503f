"""Chooses where to lay a typed sum in a puzzle, preferring a place that leads to a solution."""

from collections.abc import Iterator

from kit.coach.puzzles.checking import referee
from kit.coach.puzzles.solutions import Faces, faces_of, fillings, lines_of
from kit.games.puzzle.game import PuzzleView
from kit.rules.sums.board import ACROSS, Board, text_of
from kit.rules.sums.tiles import without
from kit.screens.mat.typed_sums import crossing_lines, line_from

_MOST_RECROSSED = 4  # Sums. Every order of them is tried.


def best_board(view: PuzzleView, text: str, boards: Iterator[Board]) -> Board:
    """Choose among the grids that have the typed sum laid."""
    if view.kind == "hand":
        return _crossed(view, text, boards)
    first, *others = boards
    if not others:
        return first
    return next((board for board in (first, *others) if _can_be_finished(view, board)), first)


def _can_be_finished(view: PuzzleView, board: Board) -> bool:
    layout = view.layout
    if view.kind == "swap" and len(set(board.tiles) - set(layout.board.tiles)) > 2:
        return False
    lines = lines_of(Board.from_cells(dict.fromkeys(layout.gaps, "0") | faces_of(layout.board)))
    rack = without(layout.rack + layout.board.faces, board.faces)
    return any(fillings(lines, faces_of(board), rack, referee(view.rules)))


def _crossed(view: PuzzleView, text: str, boards: Iterator[Board]) -> Board:
    """Cross the earlier sums at other tiles, if that is the only way to join this one to them."""
    layout = view.layout
    hand, earlier = layout.rack + layout.board.faces, list(map(text_of, layout.board.lines()))
    sums = [*earlier, text]
    if len(sums) <= _MOST_RECROSSED and not _cross(faces_of(layout.board), [text], hand):
        first = dict(zip(line_from((0, 0), ACROSS, len(sums[0])), sums[0], strict=True))
        if faces := _cross(first, sums[1:], hand):
            return Board.from_cells(faces)
    return next(boards)


def _cross(faces: Faces, sums: list[str], hand: str) -> Faces | None:
    """Add all these sums to a grid, each across another, with no more tiles than the hand has."""
    if without("".join(faces.values()), hand):
        return None
    for index, text in enumerate(sums):
        for line in crossing_lines(text, faces):
            grown = faces | dict(zip(line, text, strict=True))
            rest = sums[:index] + sums[index + 1 :]
            if grown != faces and (found := _cross(grown, rest, hand)):
                return found
    return None if sums else faces
