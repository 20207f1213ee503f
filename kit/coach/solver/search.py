"""Searches for the largest grid by simulated annealing: build, lift outer lines, build again."""

from collections import Counter
from contextlib import suppress
from itertools import chain
from math import exp, inf
from random import Random

from kit.coach.solver.arithmetic import has_symbols, take, whites
from kit.coach.solver.building import Builder
from kit.coach.solver.effort import Effort, OutOfEffort
from kit.coach.solver.exhaustive import every_grid
from kit.coach.solver.gaps import additions
from kit.coach.solver.grids import (
    Grid,
    assign_tiles,
    cell_of,
    faces_of,
    lines_in,
    read_board,
    spot_of,
    valid_part,
)
from kit.rules.sums.board import Board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import OPERATIONS

_SMALL_HAND = 9
_PROVABLE_HAND = 14
_FEW_TILES = 4
_ROUND = 60_000  # Steps, before the search starts afresh.
_TEMPERATURE = 1.5  # In tiles: how much worse a grid the search will readily move on to.


class Search:
    """The search for one hand. `best` is the largest grid so far that moves fewest laid tiles."""

    def __init__(self, rack: str, board: Board, rules: SumRules, random: Random) -> None:
        self.rules, self.random = rules, random
        self.builder = Builder(rules, random)
        barred = set(OPERATIONS) - set(rules.operations) - set("-" * rules.leading_minus)
        self.hand = "".join(sorted(face for face in rack + board.faces if face not in barred))
        self.laid = {spot_of(tile.cell): tile.face for tile in board.tiles}
        self.own = read_board(board, rules)
        self.start = valid_part(self.own, rules)
        self.best: Grid = {}
        self.kept = 0
        could_make_a_line = has_symbols(self.hand, rules) and len(whites(self.hand)) > 1
        self.most = len(self.hand) if could_make_a_line else 0
        self._keep_if_best(self.start)

    @property
    def is_largest(self) -> bool:
        """Tell whether it is proved that no grid holds more tiles than the best."""
        return len(self.best) >= self.most

    def run(self, effort: Effort) -> None:
        """Search until the best grid is proved largest, or the effort is spent."""
        with suppress(OutOfEffort):
            if self.own:
                self._add_without_moving(effort)
            if len(self.hand) <= _SMALL_HAND:
                self._anneal({}, effort.part(_ROUND // 10))
                self._search_exhaustively(effort.part(5 * _ROUND))
            rounds = 0
            while not self.is_largest:
                rounds += 1
                start = self.best if rounds % 2 == 0 else self.start if rounds % 4 == 1 else {}
                self._anneal(start, effort.part(_ROUND + 1000 * len(self.hand)))
                # A proof is tried after 2, 4, 8… rounds, with twice the effort each time.
                if rounds > 1 and rounds.bit_count() == 1 and len(self.hand) <= _PROVABLE_HAND:
                    self._search_exhaustively(effort.part(5 * rounds * _ROUND))
                effort.spend(1)
            if self.own:
                self._move_fewer_tiles(effort.part(2 * _ROUND))

    def _add_without_moving(self, effort: Effort) -> None:
        """Try what moves no tile: finishing the player's lines, or adding to them."""
        with suppress(OutOfEffort):
            part = effort.part(min(_ROUND // 2, effort.steps / 4))
            rack = take(self.hand, faces_of(self.own)) or ""
            for count in range(1, len(rack) + 1):
                for line in additions(self.own, rack, count, self.rules, part):
                    part.spend(5 * len(self.own))
                    grid = valid_part(self.own | line.grid, self.rules)
                    if self._keep_if_best(grid) and self.is_largest:
                        return

    def _move_fewer_tiles(self, effort: Effort) -> None:
        """Look for another grid as large as the best, with more of the player's tiles in place."""
        lifts = 0.0
        with suppress(OutOfEffort):
            while self.best and self.kept < min(len(self.laid), len(self.best)):
                self._build(self._lift(self.start, int(lifts) % 3, effort), effort)
                lifts += 0.25

    def _search_exhaustively(self, effort: Effort) -> None:
        with suppress(OutOfEffort):
            for grid in () if self.is_largest else every_grid(self.hand, self.rules, effort):
                if self._keep_if_best(grid) and self.is_largest:
                    return
            self.most = len(self.best)

    def _anneal(self, grid: Grid, effort: Effort) -> None:
        """Rebuild the edge of a grid again and again, now and then accepting a smaller one."""
        with suppress(OutOfEffort):
            lifts, size = 0, -inf
            while not self.is_largest:
                rebuilt = self._build(self._lift(grid, lifts, effort), effort)
                if self.random.random() < exp(min(0, len(rebuilt) - size) / _TEMPERATURE):
                    grid, size = rebuilt, len(rebuilt)
                lifts = self.random.choice((1, 1, 2, 2, 3))

    def _lift(self, grid: Grid, count: int, effort: Effort) -> Grid:
        """Take off so many lines, choosing those that the fewest others cross."""
        for _ in range(count if grid else 0):
            effort.spend(5 * len(grid))
            lines = list(lines_in(grid))
            if len(lines) < 2:
                return {}
            uses = Counter(spot for line in lines for spot in line.spots)
            line = min(
                lines, key=lambda line: sum(uses[s] - 1 for s in line.spots) + self.random.random()
            )
            crossed = [spot for spot in line.spots if uses[spot] > 1]
            grid = {s: face for s, face in grid.items() if s not in line.spots or s in crossed}
            if len(crossed) > 1:
                grid = valid_part(grid, self.rules)
        return grid

    def _build(self, grid: Grid, effort: Effort) -> Grid:
        """Add lines for as long as any is found, then fit in the last few tiles."""
        effort.spend(10)
        try:
            while rack := take(self.hand, faces_of(grid)):
                line = self.builder.next_line(grid, rack, effort)
                if not line and len(rack) <= _FEW_TILES and len(grid) + 2 >= len(self.best):
                    counts = range(len(rack), 0, -1)
                    ways = (additions(grid, rack, n, self.rules, effort) for n in counts)
                    line = next(chain.from_iterable(ways), None)
                if not line:
                    break
                grid = grid | line.grid
        finally:
            self._keep_if_best(grid)
        return grid

    def _keep_if_best(self, grid: Grid) -> bool:
        """Keep a valid grid if it is the best so far."""
        if len(grid) < len(self.best):
            return False
        kept = self._count_kept(grid)
        if self.laid and kept <= len(self.start) / 2:
            grid = max(grid, self._slide(grid), self._slide(_flipped(grid)), key=self._count_kept)
            kept = self._count_kept(grid)
        if (len(grid), kept) <= (len(self.best), self.kept):
            return False
        self.best, self.kept = grid, kept
        return True

    def _count_kept(self, grid: Grid) -> int:
        if not self.laid:
            return 0
        faces = assign_tiles(grid, self.hand, self.laid)
        return sum(faces.get(spot) == face for spot, face in self.laid.items())

    def _slide(self, grid: Grid) -> Grid:
        """Move a whole grid to where most of the player's tiles already match it."""
        shifts = Counter(
            old - new for old, face in self.own.items() for new in grid if grid[new] == face
        )
        shift = max(shifts, key=shifts.__getitem__, default=min(self.own) - min(grid, default=0))
        return {spot + shift: face for spot, face in grid.items()}


def _flipped(grid: Grid) -> Grid:
    """Transpose a grid. Every line still reads the same."""
    return {spot_of(cell_of(spot)[::-1]): face for spot, face in grid.items()}
