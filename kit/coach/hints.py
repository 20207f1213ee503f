"""Hints for Crossed Sums: a ladder, on which each rung says a little more about the same sum."""

from collections.abc import Collection
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kit.coach.hint import RUNGS, Hint
from kit.coach.solver.effort import Effort
from kit.coach.solver.hands import lay_out, read_position
from kit.coach.solver.steps import Position, Step
from kit.language import ArdoiseError, Message, message
from kit.rules.sums.board import Board, Tile
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import DIGITS, SYMBOLS, in_order, printed, without

_EFFORT = 60_000  # Steps for each kind of move. With no clock, every rung finds the same sum.
_SHORT_LINE = 7
_LONG_LINE = 11

Kind = Literal["first", "finish", "mend", "add", "replace", "rebuild"]


class _Idea(NamedTuple):
    """The grid that a hint leads to, and its new line if there is only one."""

    kind: Kind
    board: Board
    line: str = ""


def hint_on(
    board: Board,
    rack: str,
    rules: SumRules | None = None,
    rung: int = 1,
    seed: int = 0,
    *,
    called: Collection[str] | None = None,
) -> Hint:
    """Give one rung for any grid and rack. With `called`, any other sum is progress too."""
    check_rung(rung)
    rack, rules = read_position(rack, board, rules)
    known = None if called is None else frozenset(called)
    idea = _think(board, in_order(rack), rules, seed, known)
    if isinstance(idea, Message):
        return Hint(RUNGS, idea)
    if rung == 1:
        return Hint(1, message(f"hints.{idea.kind}"))
    # A joker that stays where it is has not moved, whatever it is now named.
    kept = {(t.cell, t.face) for t in board.tiles} & {(t.cell, t.face) for t in idea.board.tiles}
    lifted = [tile for tile in board.tiles if (tile.cell, tile.face) not in kept]
    new = [tile for tile in idea.board.tiles if (tile.cell, tile.face) not in kept]
    return _climb(rung, idea, new, lifted, _renamed(board, idea.board))


def check_rung(rung: int) -> None:
    if type(rung) is not int or not 1 <= rung <= RUNGS:
        raise ArdoiseError("hints.bad_rung", limit=RUNGS)


def _renamed(before: Board, after: Board) -> list[Tile]:
    """List the jokers that stay in place, but that their player has named otherwise."""
    named = {(tile.cell, tile.face): tile.named for tile in before.tiles if tile.named}
    return [t for t in after.tiles if named.get((t.cell, t.face), t.named) != t.named]


def _climb(
    rung: int, idea: _Idea, new: list[Tile], lifted: list[Tile], renamed: list[Tile]
) -> Hint:
    """Say which tiles, then where the symbols go, then where everything goes."""
    needed = in_order("".join(tile.face for tile in new))
    faces = without(needed, "".join(tile.face for tile in lifted))
    lifts, reused = tuple(tile.cell for tile in lifted), without(needed, faces)
    hint = Hint(rung, _which_tiles(needed, lifted), faces, lifts=lifts, reused=reused)
    if not new:
        return replace(hint, rung=RUNGS, ghosts=tuple(renamed))
    if rung == 2:
        return hint
    if rung == 3:
        symbols = tuple(tile for tile in new if tile.reads in SYMBOLS)
        gaps = tuple(tile.cell for tile in new if tile.reads in DIGITS)
        words = message("hints.shape", n=len(gaps)) if gaps else message("hints.symbols")
        return replace(hint, message=words, ghosts=symbols, gaps=gaps)
    words = message("hints.line", line=printed(idea.line)) if idea.line else message("hints.grid")
    return replace(hint, message=words, ghosts=(*new, *renamed))


def _which_tiles(needed: str, lifted: list[Tile]) -> Message:
    lift = message("hints.lift", n=len(lifted))
    if not needed:
        return lift if lifted else message("hints.rename")
    jokers = {"?": message("hints.white_joker"), "#": message("hints.blue_joker")}
    tiles = tuple(jokers.get(face) or printed(face) for face in needed)
    use = message("hints.tiles", n=len(tiles), tiles=tiles)
    return message("hints.then", finding=lift, advice=use) if lifted else use


@lru_cache(maxsize=32)  # The rungs of one ladder share one search.
def _think(
    board: Board, rack: str, rules: SumRules, seed: int, called: frozenset[str] | None
) -> _Idea | Message:
    """Find the easiest way on, trying first what moves the fewest tiles; or say why not."""
    position = Position(board, rack, rules, Random(seed))
    if idea := _one_line(position, called or ()):
        return idea
    solution = lay_out(rack, board, rules, Random(seed), Effort(5 * _EFFORT))
    if len(solution.board) > len(position.sound):
        return _Idea("rebuild" if board else "first", solution.board)
    if called is not None and (
        step := position.replace(_LONG_LINE, Effort(_EFFORT), gain=0, avoid=called)
    ):
        return _idea("replace", position, step)
    if position.sound and position.loose:
        return _Idea("mend", position.sound_board)
    if board and not rack and not position.loose:
        return message("hints.done")
    if not solution.optimal:
        return message("hints.not_found")
    return message("hints.largest" if position.sound else "hints.impossible")


def _one_line(position: Position, called: Collection[str]) -> _Idea | None:
    if step := position.finish(Effort(_EFFORT)):
        is_whole = len(step[1]) == len(position.own)
        return _idea("finish" if is_whole else "mend", position, step)
    if step := (
        position.cross(_SHORT_LINE, Effort(_EFFORT), called)
        or position.extend(Effort(_EFFORT))
        or position.cross(_LONG_LINE, Effort(_EFFORT))
    ):
        return _idea("add" if position.sound else "first", position, step)
    if step := position.replace(_LONG_LINE, Effort(_EFFORT)):
        return _idea("replace", position, step)
    return None


def _idea(kind: Kind, position: Position, step: Step) -> _Idea:
    return _Idea(kind, position.board_after(step), step[0].text)
