"""The referee's checks in plain integers, without sympy, fast enough for a search."""

from functools import lru_cache
from math import gcd

from kit.rules.sums.grammar import shape_fault, tokens_of
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import BLUE_JOKER, DIGITS, WHITE_JOKER, joker_for

# A numerator and a positive denominator.
Ratio = tuple[int, int]

_BLUE = str.maketrans("", "", DIGITS + WHITE_JOKER)
_WHITE = str.maketrans("", "", "+-×÷=" + BLUE_JOKER)


def whites(tiles: str) -> str:
    return tiles.translate(_WHITE)


def blues(tiles: str) -> str:
    return tiles.translate(_BLUE)


def take(tiles: str, faces: str) -> str | None:
    """Return the tiles left once these faces are laid, with jokers for those that are missing."""
    for face in faces:
        if face not in tiles and (face := joker_for(face)) not in tiles:
            return None
        tiles = tiles.replace(face, "", 1)
    return tiles


def has_symbols(hand: str, rules: SumRules) -> bool:
    """Tell whether a hand holds an `=`, and the operation that the rules ask of a line."""
    left = take(blues(hand), "=" + (rules.required_operation or ""))
    if left is None or rules.required_operation or not rules.needs_operation:
        return left is not None
    return any(face in left for face in rules.operations + BLUE_JOKER)


def shortest_line(rules: SumRules) -> int:
    return 5 if rules.needs_operation or rules.required_operation else 3


@lru_cache(maxsize=4096)
def is_true(line: str, rules: SumRules) -> bool:
    """Tell whether the referee would accept a line with no joker."""
    if shape_fault(line, rules):
        return False
    sides = line.split("=")
    value = value_of(sides[0], rules)
    if value is None or any(value_of(side, rules) != value for side in sides[1:]):
        return False
    if rules.no_shortcuts and len(set(sides)) < len(sides):
        return False
    required = rules.required_operation
    return not required or any(required in side[1:] for side in sides)


@lru_cache(maxsize=16384)
def value_of(side: str, rules: SumRules) -> Ratio | None:
    """Work out one side in lowest terms, or return None if a step breaks the rules."""
    tokens = tokens_of(side.removeprefix("-"))
    values = [(int(token), 1) for token in tokens[::2]]
    operations = tokens[1::2]
    if side[0] == "-":
        values[0] = -values[0][0], 1
    if not all(_is_in_range(value, rules) for value in values):
        return None
    for turn in ("+-×÷",) if rules.left_to_right else ("×÷", "+-"):
        i = 0
        while i < len(operations):
            if operations[i] not in turn:
                i += 1
            elif made := _operate(values[i], operations.pop(i), values.pop(i + 1), rules):
                values[i] = made
            else:
                return None
    return values[0]


def _operate(left: Ratio, operation: str, right: Ratio, rules: SumRules) -> Ratio | None:
    (a, b), (c, d) = left, right
    if operation == "×":
        if rules.no_shortcuts and (a in (0, b) or c in (0, d)):
            return None
        above, below = a * c, b * d
    elif operation == "÷":
        if c == 0 or (rules.no_shortcuts and (a == 0 or c == d)):
            return None
        above, below = a * d, b * c
    else:
        above, below = a * d + (b * c if operation == "+" else -b * c), b * d
    common = gcd(above, below)
    made = above // common, below // common
    return made if _is_in_range(made, rules) else None


def _is_in_range(value: Ratio, rules: SumRules) -> bool:
    above, below = value
    return not (
        (rules.never_negative and above < 0)
        or (rules.whole_numbers and below != 1)
        or (rules.largest and abs(above) > rules.largest * below)
    )
