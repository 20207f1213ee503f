"""Crossed Sums from Python: deal hands, and play a function against a computer player."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from kit.coach import solver
from kit.exercises.running import call_limited, untraced
from kit.games.computer_levels import Level, level_of
from kit.games.crossed_sums.moves import Call, Claim, Stuck
from kit.games.crossed_sums.own_seat import colour_to_take, could_call, own_position
from kit.games.crossed_sums.simulation import Entrant, play_game
from kit.games.crossed_sums.state import SumsOptions
from kit.games.crossed_sums.views import SumsView
from kit.language import ArdoiseError
from kit.rules.game import Move, require
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.board import ACROSS, DOWN, Board, step
from kit.rules.sums.layout import Lay, Layout, TypeLine, arrange
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import DEFAULT_RULES
from kit.rules.sums.tiles import MAX_LINE, colour_of, read_tiles

_MOST_TILES = 9  # A pupil's function is given no more at once.
MOST_GAMES = 50
_HAND = {"white": 5, "blue": 4}
_CROSSINGS = 4  # The tiles of the grid that are offered, in turn, to be crossed.

Player = Callable[[str], object]


def deal(*, seed: int | None = None) -> str:
    """Draw a first hand from the full bag for ages 11 and up. One `seed` always gives one hand."""
    bag, random, hand = fill_bag("11+", 2, full=True), Random(seed), ""
    for colour, count in _HAND.items():
        hand += "".join(random.sample([face for face in bag if colour_of(face) == colour], count))
    return hand


true_lines = untraced()(solver.true_lines)


class Match(NamedTuple):
    """The result of `play_against`: games won, drawn and lost, or why it was `stopped`."""

    won: int
    drawn: int
    lost: int
    stopped: str = ""

    def __repr__(self) -> str:
        return self.stopped or f"Match(won={self.won}, drawn={self.drawn}, lost={self.lost})"


def play_against(player: Player, level: str = "easy", games: int = 5, seed: int = 0) -> Match:
    """Play a function, which is given tiles and returns a sum or None, against the computer.

    The kit crosses its sums with the grid, takes its tiles, and calls for it.
    """
    rival = level_of(level)
    is_valid = type(games) is int and 1 <= games <= MOST_GAMES
    require(is_valid, "exercises.python.games", limit=MOST_GAMES)
    options = SumsOptions(rules=DEFAULT_RULES, bag=fill_bag("11+", 2))
    entrants = Entrant(rival, partial(_turn, player)), Entrant(rival)
    winners, stopped = [], ""
    try:
        for game in range(games):
            winners.append(play_game(options, entrants, seed + game).outcome.winners)
    except ArdoiseError as error:
        stopped = str(error)
    won, lost = winners.count((0,)), winners.count((1,))
    return Match(won, len(winners) - won - lost, lost, stopped)


def _turn(player: Player, view: SumsView, level: Level, seed: int) -> list[Move]:
    if not (place := own_position(view)):
        return []
    layout, standing = place
    hand = layout.rack + layout.board.faces
    moves: list[Move] = [Take(colour_to_take(view, hand))] * standing.owed
    grids = (grid for grid in _grids(player, layout, Random(seed)) if check_board(grid))
    if (board := next(grids, layout.board)) != layout.board:
        moves += [Stuck(False)] * standing.stuck + [Lay(board)]
    if could_call(view, board):
        return [*moves, Call()]
    if not view.is_drawing and len(board) == len(hand):
        return [*moves, Claim()]
    return moves or [Stuck()] * (not standing.stuck)


def _grids(player: Player, layout: LayoutView, random: Random) -> Iterator[Board]:
    """Ask the function for sums, and yield each larger grid that one of them makes."""
    board, rack = layout.board, layout.rack
    start = Layout(rack).after(arrange(Layout(rack + board.faces), 0, Lay(board)))
    crossed = random.sample(board.tiles, min(_CROSSINGS, len(board)))
    for tile in crossed if board else (None,):
        shared = tile.reads if tile else ""
        seen = random.sample(rack, min(_MOST_TILES - len(shared), len(rack)))
        line = call_limited(player, "".join(seen) + shared) or ""
        if not isinstance(line, str):
            raise ArdoiseError("exercises.python.not_text")
        line = read_tiles(line, MAX_LINE)
        moves = [
            TypeLine(line, step(tile.cell, way, -at), way == DOWN)
            for way in (ACROSS, DOWN)
            for at, face in enumerate(line)
            if tile and face == shared
        ]
        for move in moves if tile else [TypeLine(line)]:
            try:
                grid = start.after(arrange(start, 0, move)).board
            except ArdoiseError:
                continue  # It needs a tile that the rack lacks.
            if len(grid) > len(board):
                yield grid
