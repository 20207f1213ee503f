"""Finds lines through tiles already laid: a crossing, a longer line, or a loop that closes."""

from collections.abc import Iterator, Set

from kit.coach.solver.arithmetic import is_true, shortest_line, take, value_of
from kit.coach.solver.effort import Effort
from kit.coach.solver.grids import STEPS, Grid, Placement, Spot, sideways
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import BLUE_JOKER, DIGITS, SYMBOLS, WHITE_JOKER, values_of

GAP = "."


def additions(
    grid: Grid,
    rack: str,
    count: int,
    rules: SumRules,
    effort: Effort,
    among: Set[Spot] | None = None,
) -> Iterator[Placement]:
    """Yield each true line of `count` new tiles that uses laid ones, including one of `among`."""
    filled: dict[str, list[str]] = {}
    for pattern in _patterns(grid, count, effort):
        is_wanted = among is None or not among.isdisjoint(pattern.spots)
        if is_wanted and len(pattern.text) >= shortest_line(rules):
            if pattern.text not in filled:
                filled[pattern.text] = list(fillings(pattern.text, rack, rules, effort))
            for text in filled[pattern.text]:
                yield pattern._replace(text=text)


def _patterns(grid: Grid, count: int, effort: Effort) -> Iterator[Placement]:
    """Yield each stretch of a row or column with so many gaps, none beside another tile."""
    for step in STEPS:
        for first in grid:
            if first - step in grid:
                continue
            effort.spend(5 * count)
            before = list(_possible_ends(grid, first - step, -step, count))
            for after, gaps in _possible_ends(grid, first, step, count):
                lead = count - gaps
                # Each stretch is found from its first tile, so only gaps come before that.
                if (GAP * lead, lead) in before:
                    yield Placement(GAP * lead + after, first - lead * step, step)


def _possible_ends(grid: Grid, spot: Spot, step: int, most: int) -> Iterator[tuple[str, int]]:
    """Walk from a spot, and yield the pattern and its gaps wherever a line could end."""
    side = sideways(abs(step))
    text, gaps = "", 0
    while True:
        if spot not in grid:
            yield text, gaps
            gaps += 1
            if gaps > most or spot + side in grid or spot - side in grid:
                return
        text, spot = text + grid.get(spot, GAP), spot + step


def fillings(pattern: str, rack: str, rules: SumRules, effort: Effort) -> Iterator[str]:
    """Yield each true line that fills a pattern's gaps from a rack, with its jokers named."""
    allowed = dict.fromkeys(DIGITS + rules.operations + "=" + "-" * rules.leading_minus)
    faces = [face for face in allowed if take(rack, face) is not None]
    # The last cell that could hold an `=`: a line that has none by then is given up.
    holders = "=" + BLUE_JOKER + GAP * ("=" in faces)
    last_chance = max(pattern.rfind(face, 0, -1) for face in holders)
    stack = [("", rack)]
    while stack:
        text, left = stack.pop()
        effort.spend(3)
        if len(text) > last_chance and "=" not in text:
            continue
        if len(text) == len(pattern):
            if text[-1] in DIGITS and _is_balanced_so_far(text, rules) and is_true(text, rules):
                yield text
            continue
        wanted = pattern[len(text)]
        if wanted == GAP:
            options = [(face, take(left, face)) for face in faces if _follows(text, face, rules)]
        else:
            values = values_of(wanted) if wanted in (WHITE_JOKER, BLUE_JOKER) else wanted
            options = [(face, left) for face in values if _follows(text, face, rules)]
        stack += [(text + face, rest) for face, rest in options if rest is not None]


def _follows(text: str, face: str, rules: SumRules) -> bool:
    """Tell whether a line could start with this text and then this face."""
    last = text[-1:] or "="
    if face in DIGITS:
        return last != "0" or (text[-2:-1] or "=") not in SYMBOLS
    if last in SYMBOLS:
        return rules.leading_minus and face == "-" and last == "="
    return face != "=" or _is_balanced_so_far(text, rules)


def _is_balanced_so_far(text: str, rules: SumRules) -> bool:
    """Tell whether the last side so far is allowed, and equal to the first."""
    value = value_of(text.rpartition("=")[2], rules)
    return value is not None and value == value_of(text.partition("=")[0], rules)
