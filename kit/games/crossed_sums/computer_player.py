"""Computer players for Crossed Sums. They see one seat's view, and keep nothing between turns."""

from random import Random

from kit.coach.solver.effort import Effort
from kit.coach.solver.hands import lay_out
from kit.coach.solver.needs import spare_tile
from kit.coach.solver.steps import Position
from kit.games.computer_levels import Level
from kit.games.crossed_sums.moves import Call, Claim, Exchange, Stuck
from kit.games.crossed_sums.own_seat import colour_to_take, could_call, own_position
from kit.games.crossed_sums.views import SumsView
from kit.rules.game import Move
from kit.rules.sums.bag import Take
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Lay
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.referee import check_board

_EFFORT = 12_000  # Steps for each kind of move.
_PATIENCE = 4  # Turns, on average.


def next_moves(view: SumsView, level: Level, seed: int) -> tuple[Move, ...]:
    """Return a computer player's moves for one turn, in order. Give each turn its own seed."""
    if not (place := own_position(view)):
        return ()
    (layout, standing), random = place, Random(seed)
    hand = layout.rack + layout.board.faces
    # The tiles that it takes are unseen until its next turn, so it lays from those that it has.
    moves: list[Move] = [Take(colour_to_take(view, hand))] * standing.owed
    board = _best_board(view, layout, level, random)
    if board != layout.board:
        moves += [Stuck(False)] * standing.stuck + [Lay(board)]
    if could_call(view, board):
        return (*moves, Call(), *[Take(colour_to_take(view, hand))] * _draws_after_call(view))
    if not view.is_drawing and len(board) == len(hand) and check_board(board, view.rules):
        return (*moves, Claim())
    if moves:
        return tuple(moves)
    says_stuck = not standing.stuck and _gives_up(view, random)
    return (*_exchanges(view, layout), *[Stuck()] * says_stuck)


def _best_board(view: SumsView, layout: LayoutView, level: Level, random: Random) -> Board:
    """Return a grid that is larger if it can be, or else one that gives a new sum to call."""
    tiles_seen = level.tiles_seen - bool(layout.board)
    seen = "".join(random.sample(layout.rack, min(tiles_seen, len(layout.rack))))
    position = Position(layout.board, seen, view.rules, random)
    board = position.valid_board
    step = position.cross(level.longest, Effort(_EFFORT), view.called)
    if level.replaces and not step:
        step = position.extend(Effort(_EFFORT)) or position.replace(level.longest, Effort(_EFFORT))
    if step:
        board = position.board_after(step)
    if level.rebuilds and not (step and view.is_drawing):
        found = lay_out(layout.rack, layout.board, view.rules, random, Effort(level.rebuilds))
        board = max(board, found.board, key=len)
    may_call_small = level.replaces and view.is_drawing and not view.must_exceed
    if may_call_small and board == layout.board and not could_call(view, board):
        step = position.replace(level.longest, Effort(_EFFORT), gain=0, avoid=view.called)
        return position.board_after(step) if step else board
    return board


def _draws_after_call(view: SumsView) -> bool:
    """Tell whether drawing would go on after a call; if not, its tiles are dealt at once (S7)."""
    players = sum(not standing.out for standing in view.standings)
    owed = sum(standing.owed for standing in view.standings) + (1 if view.gentle else players)
    return view.whites + view.blues - owed >= players


def _gives_up(view: SumsView, random: Random) -> bool:
    """Tell whether to say "stuck". It waits, as at a table of two that starts the end (S12)."""
    is_proposed = any(standing.stuck for standing in view.standings)
    return view.is_drawing or is_proposed or random.random() < 1 / _PATIENCE


def _exchanges(view: SumsView, layout: LayoutView) -> list[Move]:
    """In a gentle game, swap the tile that is of least use (C5)."""
    hand = layout.rack + layout.board.faces
    spare = spare_tile(layout.rack, hand, view.rules)
    if not (view.gentle and spare and view.whites + view.blues):
        return []
    return [Exchange(spare, colour_to_take(view, hand.replace(spare, "", 1)))]
