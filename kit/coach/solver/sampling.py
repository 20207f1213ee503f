"""Samples true lines: picks numbers at random, and solves for one number of each later side."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from kit.coach.solver.arithmetic import Ratio, is_true, take
from kit.coach.solver.effort import Effort
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import DIGITS, WHITE_JOKER

_LONGEST_NUMBER = 40
_DRAWS_A_SHAPE = 12
_STEPS_A_DRAW = 12


class _SideShape(NamedTuple):
    """The shape of a side: its sign, its operations, and how many digits each number has."""

    sign: str
    operations: str
    lengths: list[int]


class Sampler:
    """Samples true lines that have given symbols and about a given number of digits."""

    def __init__(self, rules: SumRules, random: Random) -> None:
        self.rules, self.random = rules, random
        self.largest = rules.largest or 10**_LONGEST_NUMBER
        # Under a limit of 1000, four digits are not worth planning for.
        self.longest = len(str(max(1, self.largest - 1)))

    def lines(
        self, digits: str, symbols: str, count: int, draws: int, effort: Effort
    ) -> Iterator[str]:
        """Yield true lines made of all these symbols and about `count` of these digits."""
        while draws > 0:
            shape = self._shape(symbols, count)
            draws, patience = draws - 1, 2
            effort.spend(_STEPS_A_DRAW + 2 * len(symbols))
            for _ in range(_DRAWS_A_SHAPE if shape else 0):
                effort.spend(_STEPS_A_DRAW + len(symbols))
                line, fits = self._draw(shape, digits)
                if fits and is_true(line, self.rules):
                    yield line
                # A shape is kept for as long as it gives whole numbers of the right length.
                draws -= 1
                patience += 1 if len(line) == len(symbols) + count else -1
                if not patience:
                    break

    def _shape(self, symbols: str, count: int) -> list[_SideShape]:
        """Put the symbols in an order and share out the digits; the first side sets the value."""
        chance = self.random.random
        sides = []
        for operations in sorted(self._shuffled(symbols).split("="), key=self._draw_order):
            signed = self.rules.leading_minus and operations[:1] == "-" and chance() < 0.5
            sign, operations = operations[:signed], operations[signed:]
            if self.rules.unmixed and operations.strip("+-") and operations.strip("×÷"):
                return []
            sides.append(_SideShape(sign, operations, [1] * (len(operations) + 1)))
        numbers = [(side.lengths, i) for side in sides for i in range(len(side.lengths))]
        spare = count - len(numbers)
        # The number that is worked out is most often the longest.
        numbers += [(side.lengths, 0) for side in sides[1:]]
        for _ in range(3 * spare):
            lengths, i = numbers[int(chance() * len(numbers))]
            if spare and lengths[i] < self.longest:
                lengths[i] += 1
                spare -= 1
        return sides

    def _draw_order(self, operations: str) -> float:
        """Rank a side: products and sums are easy to draw, quotients are better worked out."""
        count = operations.count
        return 2 * (count("÷") - count("×")) + count("-") - count("+") + 2 * self.random.random()

    def _shuffled(self, tiles: str) -> str:
        chance = self.random.random
        return "".join(sorted(tiles, key=lambda _: chance()))

    def _draw(self, shape: list[_SideShape], digits: str) -> tuple[str, bool]:
        """Return a balanced line of this shape, if any, and whether the digits can make it."""
        deck = self._shuffled(digits)
        drawn: list[list[int]] = []
        for side in shape:
            numbers = []
            for length in side.lengths[bool(drawn) :]:
                number, deck = self._number(deck, length)
                if number < 0:
                    return "", False
                numbers.append(number)
            drawn.append(numbers)
        first, *others = drawn[0]
        value = self._work(-first if shape[0].sign else first, shape[0].operations, others)
        solved = ""
        for side, numbers in zip(shape[1:], drawn[1:], strict=True):
            number = self._solve(side, numbers, value, deck)
            if not 0 <= number <= self.largest:
                return "", False
            numbers.insert(0, number)
            solved += str(number)
        return "=".join(map(_written, shape, drawn)), take(deck, solved) is not None

    def _number(self, deck: str, length: int) -> tuple[int, str]:
        """Draw a number from the top of a deck, or return -1."""
        text = deck[:length]
        if WHITE_JOKER in text:
            text = text.replace(WHITE_JOKER, DIGITS[int(self.random.random() * 10)])
        if text and (text[0] != "0" or length == 1) and (number := int(text)) <= self.largest:
            return number, deck[length:]
        least = 10 ** (length - 1)
        span = min(10 * least, self.largest + 1) - least
        for _ in range(4):
            number = least + int(self.random.random() * span)
            if (left := take(deck, str(number))) is not None:
                return number, left
        return -1, deck

    def _solve(self, side: _SideShape, numbers: list[int], value: Ratio, deck: str) -> int:
        """Find the first number that gives a side its value, or return -1."""
        base, below = self._work(0, side.operations, numbers)
        slope = self._work(-1 if side.sign else 1, side.operations, numbers)[0] - base
        gap = value[0] * below - base * value[1]
        if not below or not value[1]:
            return -1
        if not slope:
            return -1 if gap else self._number(deck, side.lengths[0])[0]
        number, remainder = divmod(gap, slope * value[1])
        return -1 if remainder else number

    def _work(self, term: int, operations: str, numbers: list[int]) -> Ratio:
        """Evaluate a side, ignoring the rules' limits. Dividing by 0 gives a denominator of 0."""
        total, below = 0, 1
        for operation, number in zip(operations, numbers, strict=True):
            if self.rules.left_to_right:
                total, term = 0, total + term
            if operation == "×":
                term *= number
            elif operation == "÷":
                total, below = total * number, below * number
            else:
                total, term = total + term, below * (number if operation == "+" else -number)
        return total + term, below


def _written(side: _SideShape, numbers: list[int]) -> str:
    text = side.sign + str(numbers[0])
    for i, operation in enumerate(side.operations, 1):
        text += operation + str(numbers[i])
    return text
