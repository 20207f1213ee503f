"""`solve_hand`, which lays a hand out as one valid crossword."""

from collections.abc import Iterable
from itertools import islice
from numbers import Integral, Real
from random import Random
from time import perf_counter

from msgspec import Struct

from kit.coach.solver.effort import Effort
from kit.coach.solver.grids import as_board
from kit.coach.solver.lines import read_hand, read_rules
from kit.coach.solver.search import Search
from kit.language import ArdoiseError
from kit.rules.sums.board import Board
from kit.rules.sums.referee import check_board, check_equation
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MAX_TILES, TileError, extra_in, in_order, without

MAX_SECONDS = 3600
# Seconds kept back from the limit for the referee, and those that a search gets whatever happens.
_MARGIN = 0.025


class Solution(Struct, frozen=True):
    """A valid grid and the tiles `left`. It is `optimal` if it is proved that none leaves fewer."""

    board: Board
    left: str
    optimal: bool


def solve_hand(
    tiles: str | Iterable[str | int],
    rules: SumRules | None = None,
    *,
    seconds: float = 1.0,
    seed: int = 0,
    board: Board | None = None,
) -> Solution:
    """Lay out as many tiles as can be found room for in so many seconds, with jokers named.

    With a `board`, `tiles` are those still on the rack: the grid uses both, and of two equally
    large grids the one that moves fewer laid tiles wins. A search that ends before its time limit
    always gives the same answer for the same seed. Brackets that the rules allow are left on the
    rack. A laid one is refused, and so are the decimal mark and x.
    """
    started = perf_counter()
    board = Board() if board is None else board
    text, brackets = _as_text(tiles), ""
    if isinstance(text, str) and read_rules(rules).brackets:
        brackets = "".join(face for face in text if face in "()")
        text = text.replace("(", "").replace(")", "")
    rack, rules = read_position(text, board, rules)
    if not isinstance(seconds, Real) or not 0 <= float(seconds) <= MAX_SECONDS:
        raise ArdoiseError("solver.bad_seconds", limit=MAX_SECONDS)
    if not isinstance(seed, Integral):
        raise ArdoiseError("solver.bad_seed")
    seconds, seed = float(seconds), int(seed)  # They may be numpy's.
    # The referee's first verdict loads sympy, which is better done before the time is shared out.
    check_equation("1+1=2")
    margin = min(seconds / 2, _MARGIN)
    left = max(margin, seconds - (perf_counter() - started) - margin)
    found = lay_out(rack, board, rules, Random(seed), Effort(seconds=left))
    return Solution(found.board, in_order(found.left + brackets), False) if brackets else found


def _as_text(tiles: Iterable[str | int]) -> str:
    if isinstance(tiles, str) or not isinstance(tiles, Iterable) or isinstance(tiles, bytes):
        return tiles  # type: ignore[return-value]  # What is no text is refused when it is read.
    return "".join(map(str, islice(tiles, 10 * MAX_TILES)))


def read_position(tiles: str, board: Board, rules: SumRules | None) -> tuple[str, SumRules]:
    """Return the rack and the rules, or refuse what the solver cannot work on."""
    if not isinstance(board, Board):
        raise TileError("tiles.not_a_board")
    if extra_in(board.faces):
        raise ArdoiseError("tiles.not_for_the_solver")
    rack = read_hand(tiles, rules := read_rules(rules))
    read_hand(rack + board.faces, rules)
    return rack, rules


def lay_out(rack: str, board: Board, rules: SumRules, random: Random, effort: Effort) -> Solution:
    """Search for as long as the effort lasts, and have the referee confirm the grid."""
    search = Search(rack, board, rules, random)
    search.run(effort)
    found = as_board(search.best, search.hand, search.laid)
    if found and not check_board(found, rules):
        raise AssertionError(f"The referee refuses the solver's grid:\n{found}")
    return Solution(found, in_order(without(rack + board.faces, found.faces)), search.is_largest)
