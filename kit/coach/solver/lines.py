"""Lists every true line of a hand, by a meet-in-the-middle search.

A line has at most one side longer than half of it. The short sides are listed once, by value; a
long side is only written out when the digits that it leaves can make a short side of its value.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import cache

from kit.coach.solver.arithmetic import blues, is_true, take, whites
from kit.coach.solver.effort import Effort, OutOfEffort
from kit.language import ArdoiseError
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import DIGITS, MAX_HAND, MAX_LINE, extra_in, read_tiles

_MAX_STEPS = 5_000_000
_Number = tuple[int, str, str]  # Its value, its text, and the digits that it leaves.


def true_lines(
    tiles: str, rules: SumRules | None = None, *, longest: int | None = None
) -> set[str]:
    """Return every valid sum of at most `longest` of these tiles, with jokers read as values."""
    hand = read_hand(tiles, read_rules(rules))
    if longest is not None and (type(longest) is not int or longest < 0):
        raise ArdoiseError("solver.bad_longest")
    try:
        limit = MAX_LINE if longest is None else longest
        return set(lines_of(hand, read_rules(rules), limit, Effort(_MAX_STEPS)))
    except OutOfEffort:
        raise ArdoiseError("solver.too_many_lines") from None


def read_hand(tiles: str, rules: SumRules) -> str:
    """Read tiles to search with, which must all be the box's."""
    hand = read_tiles(tiles, MAX_HAND, rules.extra_tiles)
    if extra_in(hand):
        raise ArdoiseError("tiles.not_for_the_solver")
    return hand


def read_rules(rules: SumRules | None) -> SumRules:
    if rules is not None and not isinstance(rules, SumRules):
        raise ArdoiseError("solver.bad_rules")
    return rules or DEFAULT_RULES


def lines_of(hand: str, rules: SumRules, longest: int, effort: Effort) -> Iterator[str]:
    """Yield each true line of a hand once, in an order that never varies."""
    symbols = take(blues(hand), "=")
    if symbols is not None:
        digits = "".join(sorted(whites(hand)))
        yield from _Enumeration(digits, symbols, rules, min(longest, len(hand)), effort).lines()


class _Enumeration:
    """Lists the sides that one hand can make, and joins those of equal value into lines."""

    def __init__(
        self, digits: str, symbols: str, rules: SumRules, longest: int, effort: Effort
    ) -> None:
        self.digits, self.symbols, self.rules = digits, symbols, rules
        self.longest, self.half, self.effort = longest, (longest - 1) // 2, effort
        self.numbers = cache(self._numbers)
        self.operations = cache(self._operations)
        # Equal fractions divide to the same float, and `is_true` weeds out those that are near.
        self.short: dict[float, list[str]] = defaultdict(list)

    def lines(self) -> Iterator[str]:
        for side, value in self._sides(self.digits, self.half, None):
            self.short[value].append(side)
        hand = self.digits + self.symbols + "="
        for sides in self.short.values():
            for side in sides:
                yield from self._chains(side, take(hand, side) or "", sides, [])
        for side, value in self._sides(self.digits, self.longest - 2, cache(self._short_values)):
            if len(side) > self.half:
                yield from self._chains(side, take(hand, side) or "", self.short[value], [side])

    def _chains(self, line: str, left: str, sides: list[str], long: list[str]) -> Iterator[str]:
        """Add short sides to a line: after it, and also before it if it has a long side."""
        rest = take(left, "=")
        if rest is None:
            return
        self.effort.spend(len(sides))
        for side in sides:
            if len(line) + len(side) < self.longest and (after := take(rest, side)) is not None:
                # Sides go in front first, so that no chain is reached twice.
                longer = [(f"{line}={side}", []), *([(f"{side}={line}", long)] if long else [])]
                for chain, still_open in longer:
                    self.effort.spend(8)
                    if is_true(chain, self.rules):
                        yield chain
                    yield from self._chains(chain, after, sides, still_open)

    def _short_values(self, digits: str, room: int) -> set[float]:
        return {value for _, value in self._sides(digits, min(room, self.half), None)}

    def _sides(
        self, digits: str, room: int, wanted: Callable[[str, int], Container[float]] | None
    ) -> Iterator[tuple[str, float]]:
        """Yield the sides that fit in so many cells, or those whose value the rest could match."""
        # A side so far is worth (total + term) / below, and × and ÷ still act on its last term.
        stack = [("", "+", 0, 0, 1, digits, self.symbols)]
        if self.rules.leading_minus and (signed := take(self.symbols, "-")) is not None:
            stack.append(("-", "-", 0, 0, 1, digits, signed))
        spare = 1 if wanted else 0
        while stack:
            start, operation, total, term, below, digits, symbols = stack.pop()
            if operation in "+-":
                total, term = total + term, below if operation == "+" else -below
            elif self.rules.left_to_right:
                total, term = 0, total + term
            free, operations = room - len(start), self.operations(symbols)
            numbers = self.numbers(digits, min(free, len(digits) - spare))
            self.effort.spend(2 + len(numbers))
            for number, text, left in numbers:
                if operation != "÷":
                    a, b, c = total, term * number, below
                elif number:
                    a, b, c = total * number, term, below * number
                else:
                    continue
                after = free - len(text)
                if not wanted or (a + b) / c in wanted(left, after + 1):
                    yield start + text, (a + b) / c
                if after > 1 and len(left) > spare:
                    for following, rest in operations:
                        stack.append((start + text + following, following, a, b, c, left, rest))

    def _operations(self, symbols: str) -> list[tuple[str, str]]:
        taken = ((operation, take(symbols, operation)) for operation in self.rules.operations)
        return [(operation, left) for operation, left in taken if left is not None]

    def _numbers(self, digits: str, length: int) -> list[_Number]:
        """List the numbers of up to `length` of these digits."""
        if length <= 0:
            return []
        numbers = list(self.numbers(digits, length - 1))
        stems = [(n, text, left) for n, text, left in numbers if len(text) == length - 1 and n]
        for value, text, left in stems if length > 1 else [(0, "", digits)]:
            self.effort.spend(10)
            for digit in DIGITS if "?" in left else dict.fromkeys(left):
                longer = value * 10 + int(digit)
                if not self.rules.largest or longer <= self.rules.largest:
                    numbers.append((longer, text + digit, take(left, digit) or ""))
        return numbers
