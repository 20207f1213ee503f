"""Plays a seat of Crossed Sums by asking a pupil's function, and turning its answers into moves."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from inspect import signature
from itertools import islice
from random import Random
from typing import Any, NoReturn, cast

from kit.coach.solver.hands import Solution
from kit.course.limited_calls import call_limited
from kit.games.computer_levels import Level
from kit.games.crossed_sums.moves import Call, Claim, Exchange, Stuck
from kit.games.crossed_sums.overview import SumsSeatView
from kit.games.crossed_sums.own_seat import colour_to_take, could_call, own_position
from kit.games.crossed_sums.state import SumsOptions
from kit.games.crossed_sums.views import Standing, SumsView
from kit.games.given_moves import read_move
from kit.language import ArdoiseError, Translator
from kit.rules.codec import decode, encode
from kit.rules.game import Move, require
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.board import ACROSS, DOWN, Board, Tile, step
from kit.rules.sums.layout import Arrange, Lay, Layout, TypeLine, arrange
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.referee import check_board, check_equation
from kit.rules.sums.rules import DEFAULT_RULES
from kit.rules.sums.tiles import MAX_LINE, joker_for, printed, read_tiles

# The game that functions play: any true sum counts, as it does for `true_lines`.
OPTIONS = SumsOptions(rules=DEFAULT_RULES, bag=fill_bag("11+", 2))
MOST_MOVES = 100  # In one turn.
MOST_IDLE_TURNS = 8

_MOST_TILES = 9  # A function is given no more at once.
_CROSSINGS = 4  # The tiles of the grid that are offered, in turn, to be crossed.
_OWN_MOVES = Arrange | Call | Claim | Take | Stuck | Exchange

Function = Callable[..., object]


class _Tiles(str):
    """The tiles as text, with the view's attributes too, so no function need say which it wants."""

    def __new__(cls, tiles: str, view: Callable[[], SumsSeatView] | None = None) -> "_Tiles":
        made = super().__new__(cls, tiles)
        vars(made)["_view"] = view
        return made

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(SumsSeatView, name):
            raise AttributeError(Translator()("code_games.no_attribute", name=name[:40]))
        return getattr(self._view(), name)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise ArdoiseError("code_games.tampered")


class FunctionPlayer:
    """One game's strategy for a function. It raises an `ArdoiseError` if the function is at fault.

    If it `is_strict`, so is a function whose sum is false, or needs a tile that it lacks.
    """

    def __init__(
        self, function: Function, call: Callable[..., Any] = call_limited, is_strict: bool = False
    ) -> None:
        self._function, self._call, self._is_strict = _of_one_argument(function), call, is_strict
        self._furthest, self._idle_turns = (0, 0), 0

    def __call__(self, view: SumsView, level: Level, seed: int) -> list[Move]:
        if not (place := own_position(view)):
            return []
        layout, standing = place
        self._check_progress(standing)
        for tile, tiles in _offers(layout, Random(seed)):
            answer = self._ask(tiles, view)
            if isinstance(answer, list):
                return answer
            if isinstance(answer, Board):
                return _moves_for(answer, view, layout, standing)
            if answer and self._is_strict:
                _check_sum(answer, layout)
            for grid in _grids(answer, tile, layout):
                if check_board(grid):
                    return _moves_for(grid, view, layout, standing)
        return _moves_for(layout.board, view, layout, standing)

    def _check_progress(self, standing: Standing) -> None:
        """Refuse turn after turn with no larger hand or grid, and no word of being stuck."""
        now = standing.in_rack + standing.on_grid, max(standing.on_grid, self._furthest[1])
        self._idle_turns = self._idle_turns + (not standing.stuck) if now == self._furthest else 0
        self._furthest = now
        require(self._idle_turns < MOST_IDLE_TURNS, "code_games.idle", n=MOST_IDLE_TURNS)

    def _ask(self, tiles: str, view: SumsView) -> str | Board | list[Move]:
        # It gets a copy, since the view shares its parts with the game.
        copy = cache(lambda: decode(encode(view), SumsSeatView))
        answer = self._call(_answer_of, self._function, _Tiles(tiles, copy))
        if copy.cache_info().currsize:
            require(copy() == copy.__wrapped__(), "code_games.tampered")
        if isinstance(answer, str):
            return read_tiles(answer, MAX_LINE)
        if isinstance(answer, Board):
            return cast(Lay, read_move(Lay(answer), Lay)).board
        is_moves = isinstance(answer, list) and isinstance(answer[0], Move | type)
        require(is_moves, "exercises.python.not_text")
        require(len(answer) <= MOST_MOVES, "code_games.many_moves", limit=MOST_MOVES)
        return [read_move(move, _OWN_MOVES) for move in answer]


def _of_one_argument(function: Function) -> Function:
    """Let `f(tiles, view)` and `f(*, view)` play too: the tiles do for each parameter."""
    try:
        parameters = signature(function).parameters.values()
    except (TypeError, ValueError):  # Some built-in functions have no signature.
        return function
    needed = [each for each in parameters if each.default is each.empty]
    placed = sum(each.kind <= each.POSITIONAL_OR_KEYWORD for each in needed)
    named = [each.name for each in needed if each.kind is each.KEYWORD_ONLY]
    if (placed, len(named)) not in ((2, 0), (1, 1), (0, 1), (0, 2)):
        return function
    return lambda tiles: function(*[tiles] * placed, **dict.fromkeys(named, tiles))


def _answer_of(function: Function, tiles: _Tiles) -> object:
    """Call a function, and draw out any moves that it yields, while its time is being counted."""
    answer = function(tiles)
    if isinstance(answer, str | Board):
        return answer
    if isinstance(answer, Solution):
        return answer.board
    if isinstance(answer, Move | type):
        return [answer]
    return (list(islice(answer, MOST_MOVES + 1)) if isinstance(answer, Iterable) else answer) or ""


def _offers(layout: LayoutView, random: Random) -> Iterator[tuple[Tile | None, str]]:
    """Yield a tile to cross, if there is a grid, and some of the rack with that tile."""
    board, rack = layout.board, layout.rack
    crossed = random.sample(board.tiles, min(_CROSSINGS, len(board)))
    for tile in crossed if board else (None,):
        shared = tile.reads if tile else ""
        seen = random.sample(rack, min(_MOST_TILES - len(shared), len(rack)))
        yield tile, "".join(seen) + shared


def _check_sum(line: str, layout: LayoutView) -> None:
    hand = Counter(layout.rack + "".join(tile.reads for tile in layout.board.tiles))
    jokers = Counter(map(joker_for, (Counter(line) - hand).elements()))
    require(jokers <= hand, "code_games.not_held", line=printed(line[:40]))
    if not (verdict := check_equation(line)):
        raise ArdoiseError("code_games.false", line=printed(line[:40]), why=verdict.reason)


def _grids(line: str, tile: Tile | None, layout: LayoutView) -> Iterator[Board]:
    """Yield each larger grid that a line makes by crossing a tile."""
    if not line:
        return
    board, rack = layout.board, layout.rack
    start = Layout(rack).after(arrange(Layout(rack + board.faces), 0, Lay(board)))
    moves = [
        TypeLine(line, step(tile.cell, way, -at), way == DOWN)
        for way in (ACROSS, DOWN)
        for at, face in enumerate(line)
        if tile and face == tile.reads
    ]
    for move in moves if tile else [TypeLine(line)]:
        try:
            grid = start.after(arrange(start, 0, move)).board
        except ArdoiseError:
            continue  # It needs a tile that the rack lacks.
        if len(grid) > len(board):
            yield grid


def _moves_for(board: Board, view: SumsView, layout: LayoutView, standing: Standing) -> list[Move]:
    """Take the tiles owed, lay a grid, then call, claim or give up."""
    hand = layout.rack + layout.board.faces
    moves: list[Move] = [Take(colour_to_take(view, hand))] * standing.owed
    if board != layout.board:
        moves += [Stuck(False)] * standing.stuck + [Lay(board)]
    if could_call(view, board):
        return [*moves, Call()]
    if not view.is_drawing and len(board) == len(hand):
        return [*moves, Claim()]
    return moves or [Stuck()] * (not standing.stuck)
