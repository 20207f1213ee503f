"""Finds the drawings that won a tie on count by being finished first (D10, D18)."""

from collections.abc import Iterator
from itertools import groupby

from kit.games.lines_and_circles.state import DrawingOptions
from kit.games.lines_and_circles.views import RoundView, SlateView


def tie_winners(round: RoundView, options: DrawingOptions) -> list[SlateView]:
    """Return the drawings that won a tie: any at the counts, and at the result one that scored."""
    announced = [slate for slate in round.slates if slate.count is not None and not slate.struck]
    if round.phase == "counts":
        return list(_firsts_of_equals(announced))
    found = [slate for slate in announced if slate.found]
    if round.phase != "result" or not found:
        return []
    rivals = found if options.mode == "teams" else announced[announced.index(found[0]) :]
    return [slate for slate in _firsts_of_equals(rivals) if slate is found[0]]


def _firsts_of_equals(in_order: list[SlateView]) -> Iterator[SlateView]:
    for _, (first, *equals) in groupby(in_order, key=lambda slate: slate.count):
        if equals:
            yield first
