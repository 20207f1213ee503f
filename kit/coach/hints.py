"""Finds a hint for a grid and rack. Each rung (level of detail) tells more about the same sum."""

from collections.abc import Collection
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kit.coach.hint import RUNGS, Hint
from kit.coach.solver.effort import Effort
from kit.coach.solver.hands import lay_out, read_position
from kit.coach.solver.lines import read_rules
from kit.coach.solver.steps import Position, Step
from kit.language import ArdoiseError, Message, message
from kit.rules.sums.board import Board, Tile
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import (
    DIGITS,
    FACES,
    SYMBOLS,
    extra_in,
    in_order,
    printed,
    read_tiles,
    without,
)

_EFFORT = 60_000  # Steps for each kind of move. With no clock, every rung finds the same sum.
_SHORT_LINE = 7
_LONG_LINE = 11

Kind = Literal["first", "finish", "mend", "add", "replace", "rebuild"]


class _Suggestion(NamedTuple):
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
    """Return the hint at one rung. With `called`, any sum that is not in it is progress too."""
    check_rung(rung)
    rules = read_rules(rules)
    if isinstance(board, Board) and extra_in(board.faces):
        return Hint(RUNGS, _without_solver(board, rules))
    whole_rack = read_tiles(rack, extra=rules.extra_tiles)
    rack, _ = read_position("".join(face for face in whole_rack if face in FACES), board, rules)
    known = None if called is None else frozenset(called)
    found = _suggest(board, in_order(rack), rules, seed, known)
    if isinstance(found, Message):
        # The solver has not tried the extra tiles, so it cannot say that there is no way.
        return Hint(RUNGS, found if rack == whole_rack else _without_solver(board, rules))
    if rung == 1:
        return Hint(1, message(f"hints.{found.kind}"))
    # A joker that stays where it is has not moved, whatever it is now named.
    kept = {(t.cell, t.face) for t in board.tiles} & {(t.cell, t.face) for t in found.board.tiles}
    lifted = [tile for tile in board.tiles if (tile.cell, tile.face) not in kept]
    new = [tile for tile in found.board.tiles if (tile.cell, tile.face) not in kept]
    return _hint_at_rung(rung, found, new, lifted, _renamed(board, found.board))


def check_rung(rung: int) -> None:
    if type(rung) is not int or not 1 <= rung <= RUNGS:
        raise ArdoiseError("hints.bad_rung", limit=RUNGS)


def _without_solver(board: Board, rules: SumRules) -> Message:
    """Point to what is wrong in a grid, or admit that the solver knows only the box's tiles."""
    verdict = check_board(board, rules)
    if verdict.code in ("wrong_line", "apart"):
        return verdict.reason
    no_hint = message("tiles.no_hint")
    return message("hints.then", finding=verdict.reason, advice=no_hint) if verdict else no_hint


def _renamed(before: Board, after: Board) -> list[Tile]:
    """List the jokers that stay in place, but must be given another value."""
    named = {(tile.cell, tile.face): tile.named for tile in before.tiles if tile.named}
    return [t for t in after.tiles if named.get((t.cell, t.face), t.named) != t.named]


def _hint_at_rung(
    rung: int, found: _Suggestion, new: list[Tile], lifted: list[Tile], renamed: list[Tile]
) -> Hint:
    """Build a hint: which tiles (rung 2), where the symbols go (3), or the whole move (4)."""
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
    words = message("hints.line", line=printed(found.line)) if found.line else message("hints.grid")
    return replace(hint, message=words, ghosts=(*new, *renamed))


def _which_tiles(needed: str, lifted: list[Tile]) -> Message:
    lift = message("hints.lift", n=len(lifted))
    if not needed:
        return lift if lifted else message("hints.rename")
    jokers = {"?": message("hints.white_joker"), "#": message("hints.blue_joker")}
    tiles = tuple(jokers.get(face) or printed(face) for face in needed)
    use = message("hints.tiles", n=len(tiles), tiles=tiles)
    return message("hints.then", finding=lift, advice=use) if lifted else use


@lru_cache(maxsize=32)  # All the rungs of one hint share one search.
def _suggest(
    board: Board, rack: str, rules: SumRules, seed: int, called: frozenset[str] | None
) -> _Suggestion | Message:
    """Find the easiest progress, trying first what moves fewest tiles, or say why there is none."""
    position = Position(board, rack, rules, Random(seed))
    if found := _one_line(position, called or ()):
        return found
    solution = lay_out(rack, board, rules, Random(seed), Effort(5 * _EFFORT))
    if len(solution.board) > len(position.valid):
        return _Suggestion("rebuild" if board else "first", solution.board)
    if called is not None and (
        step := position.replace(_LONG_LINE, Effort(_EFFORT), gain=0, avoid=called)
    ):
        return _from_step("replace", position, step)
    if position.valid and position.loose:
        return _Suggestion("mend", position.valid_board)
    if board and not rack and not position.loose:
        return message("hints.done")
    if not solution.optimal:
        return message("hints.not_found")
    return message("hints.largest" if position.valid else "hints.impossible")


def _one_line(position: Position, called: Collection[str]) -> _Suggestion | None:
    if step := position.finish(Effort(_EFFORT)):
        is_whole = len(step[1]) == len(position.own)
        return _from_step("finish" if is_whole else "mend", position, step)
    if step := (
        position.cross(_SHORT_LINE, Effort(_EFFORT), called)
        or position.extend(Effort(_EFFORT))
        or position.cross(_LONG_LINE, Effort(_EFFORT))
    ):
        return _from_step("add" if position.valid else "first", position, step)
    if step := position.replace(_LONG_LINE, Effort(_EFFORT)):
        return _from_step("replace", position, step)
    return None


def _from_step(kind: Kind, position: Position, step: Step) -> _Suggestion:
    return _Suggestion(kind, position.board_after(step), step[0].text)
