"""Lists every valid grid of a small hand, to prove that a grid is the largest."""

from collections import defaultdict
from collections.abc import Iterator

from kit.coach.solver.arithmetic import is_true, take
from kit.coach.solver.effort import Effort
from kit.coach.solver.grids import ACROSS, STEPS, Grid, Placement, faces_of, lines_in, sideways
from kit.coach.solver.lines import lines_of
from kit.rules.sums.rules import SumRules


def every_grid(hand: str, rules: SumRules, effort: Effort) -> Iterator[Grid]:
    """Yield every valid grid, up to a shift or a flip about its diagonal.

    A grid is its lines, each crossing one laid before. Lines may lie side by side, so a grid that
    is not valid yet is still built on: later lines may finish the stubs between them.
    """
    lines = []
    for line in lines_of(hand, rules, len(hand), effort):
        lines.append(line)
        yield Placement(line, 0, ACROSS).grid
    lines.sort(key=len)
    holding = defaultdict(list)
    for line in lines:
        effort.spend(len(line))
        for place, face in enumerate(line):
            holding[face].append((line, place))
    seen = set()
    stack = [(Placement(line, 0, ACROSS).grid, len(line)) for line in lines]
    while stack:
        grid, longest = stack.pop()
        for larger in _crossed(grid, hand, holding, longest, effort):
            if (key := frozenset(larger.items())) not in seen:
                seen.add(key)
                stack.append((larger, longest))
                effort.spend(3 * len(larger))
                if all(is_true(line.text, rules) for line in lines_in(larger)):
                    yield larger


def _crossed(
    grid: Grid, hand: str, holding: dict[str, list[tuple[str, int]]], longest: int, effort: Effort
) -> Iterator[Grid]:
    """Add one line in every way. A grid starts from its longest line, so none is longer."""
    rack = take(hand, faces_of(grid)) or ""
    effort.spend(len(grid))
    for step in STEPS if rack else ():
        side = sideways(step)
        for spot, face in grid.items():
            if spot + side not in grid and spot - side not in grid:
                continue
            in_line = sum(spot + i * step in grid for i in range(-longest, longest))
            effort.spend(longest)
            for text, place in holding[face]:
                if len(text) > min(longest, len(rack) + in_line):
                    break
                effort.spend(4)
                line = Placement(text, spot - place * step, step)
                if line.start - step in grid or line.spots.stop in grid:
                    continue
                new = {at: value for at, value in line.grid.items() if grid.get(at) != value}
                if new and grid.keys().isdisjoint(new) and take(rack, faces_of(new)) is not None:
                    yield grid | new
