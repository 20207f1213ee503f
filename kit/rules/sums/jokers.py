"""Searches for joker values that make lines true. The referee confirms each one found (S8)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import inf
from typing import TYPE_CHECKING

from kit.rules.sums.equations import judge
from kit.rules.sums.grammar import operations_in, shape_fault
from kit.rules.sums.lines import Cell, Run
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import BLUE_JOKER, DIGITS, JOKERS, WHITE_JOKER, count_jokers

if TYPE_CHECKING:
    from kit.rules.sums.sieve import Sieve

Naming = dict[Cell, str]

ALWAYS_EXACT = 5  # The jokers of the bag.
# The rules use no clock, so effort is counted: one unit is about a microsecond on a slow laptop.
_EFFORT = 900_000
_SIEVED_AT_ONCE = 5
_SHORT_LINE = 40  # Up to here, ten verdicts cost less than a sieve.
_BLANKED = str.maketrans(DIGITS, WHITE_JOKER * len(DIGITS))


class TooManyJokers(Exception):
    """The error of a search that ran out of effort: the player must name a joker."""


class JokerSearch:
    """The search for one board's joker values. It caches the lines tried, and counts effort."""

    def __init__(self, rules: SumRules, jokers: int) -> None:
        self.rules = rules
        self._effort = inf if jokers <= ALWAYS_EXACT else _EFFORT
        self._dead_ends: set[object] = set()
        self._is_possible: dict[str, bool] = {}
        self._is_true: dict[str, bool] = {}
        self._sieves: dict[str, Sieve] = {}

    def name(self, lines: Sequence[Run], naming: Naming | None = None) -> Naming | None:
        """Find one value for each joker that makes all these lines true."""
        naming = naming or {}
        if not lines:
            return naming
        self._spend(10 + sum(map(len, lines)))
        patterns = [read(line, naming) for line in lines]
        # Jokers that cross no waiting line lead here again and again, whatever their values.
        position = (*(line[:2] for line in lines), *patterns)
        if position in self._dead_ends:
            return None
        # The line with the fewest unknowns goes first: it prunes the most.
        first = patterns.index(min(patterns, key=count_jokers))
        others = [*lines[:first], *lines[first + 1 :]]
        simple = [o for o in others if count_jokers(read(o, naming)) == 1]
        if all(self._is_compatible(line, lines, naming) for line in simple):
            for named in self._namings(lines[first], naming):
                if (found := self.name(others, named)) is not None:
                    return found
        self._dead_ends.add(position)
        return None

    def _namings(self, line: Run, naming: Naming) -> Iterator[Naming]:
        jokers = [(i, tile.cell) for i, tile in enumerate(line) if tile.reads in JOKERS]
        for reading in self.readings(read(line, naming)):
            yield naming | {cell: reading[i] for i, cell in jokers}

    def _is_compatible(self, line: Run, lines: Sequence[Run], naming: Naming) -> bool:
        """Tell whether some true reading of a line leaves a true reading to each other line."""
        for named in self._namings(line, naming):
            self._spend(10 + sum(map(len, lines)))
            if all(self._has_reading(read(other, named)) for other in lines):
                return True
        return False

    def readings(self, pattern: str) -> Iterator[str]:
        """Yield each true line that a line with jokers can stand for."""
        if self._is_possible.get(pattern, True):
            for shape in filter(self._could_be_valid, self.shapes(pattern)):
                for line in filter(self._confirm, self._candidates(shape)):
                    self._is_possible[pattern] = True
                    yield line
            self._is_possible.setdefault(pattern, False)

    def shapes(self, pattern: str) -> Iterator[str]:
        """Yield the line with each choice of symbols for its blue jokers that is well-formed."""
        sign = "-" if self.rules.leading_minus and "-" not in self.rules.operations else ""
        symbols = "=" + self.rules.operations + sign
        for chosen in product(symbols, repeat=pattern.count(BLUE_JOKER)):
            self._spend(30 + len(pattern))
            shape = _filled(pattern, BLUE_JOKER, chosen)
            if not shape_fault(shape.replace(WHITE_JOKER, "1"), self.rules):
                yield shape

    def _has_reading(self, pattern: str) -> bool:
        return self._is_possible.get(pattern) or any(self.readings(pattern))

    def _could_be_valid(self, shape: str) -> bool:
        """Tell whether a shape is free of the faults that no choice of digits could fix."""
        known = [side for side in shape.split("=") if WHITE_JOKER not in side]
        if self.rules.no_shortcuts and len(set(known)) < len(known):
            return False
        required = self.rules.required_operation
        return not required or required in operations_in(shape.replace(WHITE_JOKER, "1"))

    def _candidates(self, shape: str) -> Iterator[str]:
        whites = shape.count(WHITE_JOKER)
        if whites == 0 or (whites == 1 and len(shape) <= _SHORT_LINE):
            for digits in product(DIGITS, repeat=whites):
                yield _filled(shape, WHITE_JOKER, digits)
            return
        for digits in product(DIGITS[::-1], repeat=max(0, whites - _SIEVED_AT_ONCE)):
            rest = _filled(shape, WHITE_JOKER, digits)
            self._spend(50 + 3 * len(rest))
            for found in self._sieve_for(rest).survivors(rest):
                yield _filled(rest, WHITE_JOKER, found)

    def _sieve_for(self, shape: str) -> "Sieve":
        """Return a cached sieve that covers a line: crossing lines name its jokers in many ways."""
        from kit.rules.sums.sieve import Sieve  # It loads numpy.

        outline = shape.translate(_BLANKED)
        if not (sieve := self._sieves.get(outline)) or not sieve.covers(shape):
            sieve = Sieve(shape, self.rules, self._spend)
            self._sieves.setdefault(outline, sieve)
        return sieve

    def _confirm(self, line: str) -> bool:
        self._spend(5)
        if line not in self._is_true:
            self._spend(20 + 5 * len(line))
            self._is_true[line] = judge(line, self.rules) == "true"
        return self._is_true[line]

    def _spend(self, effort: int) -> None:
        self._effort -= effort
        if self._effort < 0:
            raise TooManyJokers


def read(line: Run, naming: Naming) -> str:
    return "".join([naming.get(tile.cell, tile.reads) for tile in line])


def _filled(pattern: str, joker: str, values: Iterable[str]) -> str:
    for value in values:
        pattern = pattern.replace(joker, value, 1)
    return pattern
