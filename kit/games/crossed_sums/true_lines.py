"""`true_lines`, as pupils' functions call it: quick, and the same in every run."""

from collections.abc import Iterator
from functools import lru_cache

from kit.coach import solver
from kit.course.limited_calls import untraced
from kit.rules.arguments import checked
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MAX_HAND, in_order, read_tiles


class _Lines(set[str]):
    """A set that is gone through in order. A plain one's order differs in each run of Python."""

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(super().__iter__()))

    def __repr__(self) -> str:
        return f"{{{repr(list(self))[1:-1]}}}" if self else "set()"


@untraced()
@checked
def true_lines(
    tiles: str, rules: SumRules | None = None, *, longest: int | None = None
) -> set[str]:
    """Return the set of every valid sum that these `tiles` can make, with jokers read as values.

    `rules` says what a valid sum is, and `longest` how many tiles it may have.
    """
    return _Lines(_true_lines(in_order(read_tiles(tiles, MAX_HAND)), rules, longest=longest))


_true_lines = lru_cache(maxsize=256, typed=True)(solver.true_lines)  # A stuck player asks again.
