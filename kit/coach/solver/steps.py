"""Finds the next step from a player's grid: one easy line, moving as few tiles as possible."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from random import Random

from kit.coach.solver.arithmetic import has_symbols, shortest_line, take, value_of
from kit.coach.solver.effort import Effort, OutOfEffort
from kit.coach.solver.gaps import additions
from kit.coach.solver.grids import (
    ACROSS,
    Grid,
    Placement,
    Spot,
    cell_of,
    crossings_in,
    lines_in,
    places_for,
    read_board,
    spot_of,
    valid_part,
)
from kit.coach.solver.lines import lines_of
from kit.rules.sums.board import MAX_REACH, Board, Tile
from kit.rules.sums.grammar import tokens_of
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import JOKERS, count_jokers, in_order, joker_for

# A line to lay, and the tiles of the grid that stay where they are.
Step = tuple[Placement, Grid]

_MOST_TO_FINISH = 5
_MOST_TO_MEND = 2
_MOST_TO_EXTEND = 3
# A joker is worth keeping, but not at the price of a much harder sum.
_JOKER_COST = 2.5
# Looking on through lines a tile longer can find an easier one: 5+5=10 against 8÷4=2.
_EASY_ENOUGH = 11
_OPERATION_COSTS = {"+": 2.0, "-": 2.5, "×": 3.0, "÷": 4.0, "=": 3.0}


class Position:
    """A player's grid and rack. Each method returns the easiest step of its kind, or None."""

    def __init__(self, board: Board, rack: str, rules: SumRules, random: Random) -> None:
        self.rules, self.random = rules, random
        self.rack = in_order(rack)
        self.tiles = {spot_of(tile.cell): tile for tile in board.tiles}
        self.own = read_board(board, rules)
        self.valid = valid_part(self.own, rules)
        self.loose = [spot for spot in self.own if spot not in self.valid]

    @property
    def valid_board(self) -> Board:
        """The largest valid part of the player's grid."""
        return Board(tuple(self.tiles[spot] for spot in self.valid))

    def finish(self, effort: Effort) -> Step | None:
        """Complete a line that is begun, or correct one by changing a tile."""
        counts = range(1, _MOST_TO_FINISH + 1) if self.loose else ()
        return self._easiest(self._finishes(count, effort) for count in counts)

    def cross(self, longest: int, effort: Effort, avoid: Collection[str] = ()) -> Step | None:
        """Lay a first line, or one more across the valid part of the grid."""
        lengths = range(shortest_line(self.rules), longest + 1)
        return self._easiest(self._crosses(self.valid, n, effort, avoid) for n in lengths)

    def extend(self, effort: Effort) -> Step | None:
        """Add a few tiles, by making a line longer or closing a loop."""
        counts = range(1, _MOST_TO_EXTEND + 1)
        return self._easiest(self._additions(self.valid, count, effort) for count in counts)

    def replace(
        self, longest: int, effort: Effort, *, gain: int = 1, avoid: Collection[str] = ()
    ) -> Step | None:
        """Lift an outer line, and lay another that makes the grid so many tiles larger."""
        bases = list(self._without_an_outer_line())
        return self._easiest(
            (
                step
                for base in bases
                if len(base) + length - bool(base) >= len(self.valid) + gain
                for step in self._crosses(base, length, effort, avoid)
            )
            for length in range(shortest_line(self.rules), longest + 1)
        )

    def board_after(self, step: Step) -> Board:
        """Lay a step, with a named joker wherever the tile itself is missing."""
        line, base = step
        tiles, free = [self.tiles[spot] for spot in base], self._free(base)
        for spot, value in line.grid.items():
            if spot not in base:
                face = value if value in free else joker_for(value)
                free = free.replace(face, "", 1)
                tiles.append(Tile(cell_of(spot), face, value * (face in JOKERS)))
        return Board(tuple(tiles))

    def _easiest(self, batches: Iterable[Iterable[Step]]) -> Step | None:
        """Choose from the first batch that has a step, and from the next if that step is hard."""
        best, least = None, 0.0
        with suppress(OutOfEffort):
            for batch in batches:
                is_last = best is not None
                for step in filter(_is_in_reach, batch):
                    cost = self._cost(step)
                    if not best or cost < least:
                        best, least = step, cost
                if is_last or (best and least <= _EASY_ENOUGH):
                    break
        return best

    def _cost(self, step: Step) -> float:
        line, base = step
        free = self._free(base)
        new = "".join(value for spot, value in line.grid.items() if spot not in base)
        jokers = count_jokers(free) - count_jokers(take(free, new) or "")
        moved = sum(line.grid.get(spot) != self.own[spot] for spot in self.own if spot not in base)
        ease = _difficulty(line.text, self.rules) + self.random.random() / 2
        return ease + _JOKER_COST * jokers + moved

    def _free(self, base: Grid) -> str:
        """Return the rack, with every tile that is lifted to leave this much of the grid."""
        return self.rack + "".join(t.face for spot, t in self.tiles.items() if spot not in base)

    def _finishes(self, count: int, effort: Effort) -> Iterator[Step]:
        lifts: list[Spot | None] = [None, *(self.loose if count <= _MOST_TO_MEND else ())]
        for lifted in lifts:
            rest = {spot: face for spot, face in self.own.items() if spot != lifted}
            begun = {spot for spot in self.loose if spot != lifted}
            for line in additions(rest, self._free(rest), count, self.rules, effort, begun):
                effort.spend(5 * len(rest))
                grid = valid_part(rest | line.grid, self.rules)
                if len(grid) > len(self.valid) and line.grid.items() <= grid.items():
                    yield line, {spot: grid[spot] for spot in grid if spot in rest}

    def _additions(self, base: Grid, count: int, effort: Effort) -> Iterator[Step]:
        lines = additions(base, self._free(base), count, self.rules, effort)
        return ((line, base) for line in lines)

    def _crosses(
        self, base: Grid, length: int, effort: Effort, avoid: Collection[str]
    ) -> Iterator[Step]:
        free = self._free(base)
        if len(free) + bool(base) < length:
            return
        first = min(self.own, default=0)
        crossings = crossings_in(base) if base else {"": []}
        for face in sorted(crossings, key=lambda _: self.random.random()):
            if not has_symbols(free + face, self.rules):
                continue
            for text in lines_of(free + face, self.rules, length, effort):
                is_new = len(text) == length and text not in avoid and face in text
                if is_new and take(free, text.replace(face, "", 1)) is not None:
                    effort.spend(30)
                    lines = places_for(text, face, base, crossings[face])
                    if line := next(lines, None) if base else Placement(text, first, ACROSS):
                        yield line, base

    def _without_an_outer_line(self) -> Iterator[Grid]:
        lines = list(lines_in(self.valid))
        for line in lines:
            others = {spot for other in lines if other != line for spot in other.spots}
            if len(others.intersection(line.spots)) <= 1:
                yield {spot: face for spot, face in self.valid.items() if spot in others}


def _difficulty(line: str, rules: SumRules) -> float:
    """Score how hard a line is. Short sums of small whole numbers, answer last, are easiest."""
    sides = line.split("=")
    above, below = value_of(sides[0], rules) or (0, 1)
    numbers = [token for token in tokens_of(line) if token.isdigit()]
    return (
        sum(_OPERATION_COSTS.get(face, 1) for face in line)
        + sum(int(number[0]) for number in numbers) / 20
        + sum(len(number) > 2 for number in numbers)
        + 1.0 * (not sides[-1].isdigit())
        + 6.0 * (above < 0 or below > 1)
    )


def _is_in_reach(step: Step) -> bool:
    spots = step[0].spots
    return max(map(abs, cell_of(spots[0]) + cell_of(spots[-1]))) <= MAX_REACH
