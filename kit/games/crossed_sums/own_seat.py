"""Answers questions about a player's own seat from its view, for hints and computer players."""

from kit.coach.solver.needs import colour_needed
from kit.games.crossed_sums.views import Standing, SumsView
from kit.rules.sums.board import Board
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.referee import check_board
from kit.rules.sums.tiles import Colour


def own_position(view: SumsView) -> tuple[LayoutView, Standing] | None:
    """Return the viewer's tiles and standing, if they are playing at this moment."""
    if view.seat is None or view.layout is None or view.started is None or view.outcome:
        return None
    standing = view.standings[view.seat]
    return None if standing.out else (view.layout, standing)


def could_call(view: SumsView, board: Board) -> bool:
    """Tell whether a call on this grid would succeed, once any tiles owed are taken (S5)."""
    if not view.is_drawing or len(board) <= view.must_exceed:
        return False
    verdict = check_board(board, view.rules)
    return verdict.ok and any(line.line not in view.called for line in verdict.equations)


def colour_to_take(view: SumsView, hand: str) -> Colour:
    """Choose the colour that a hand needs, among those left in the pool."""
    if view.whites and view.blues:
        return colour_needed(hand, view.rules)
    return "white" if view.whites else "blue"
