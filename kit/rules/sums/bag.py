"""Fills the bag of tiles for an age preset and a number of players (S1)."""

from random import Random

from kit.rules.game import Move
from kit.rules.sums.rules import PRESETS, SumRules
from kit.rules.sums.tiles import DIGITS, OPERATIONS, SYMBOLS, Colour, colour_of, in_order

MAX_PLAYERS = 6
TILES_A_PLAYER = 21
FULL_BAG = 126
_JOKERS = "???##"

# The share of each face in a preset's bag, out of 100. docs/benchmarks.md gives the method.
# fmt: off
_PERCENTAGES = {
    #        0   1   2  3  4  5  6  7  8  9   +   -  ×  ÷   =
    "6-7":  (4, 14,  9, 7, 6, 5, 4, 4, 4, 3, 13, 11, 0, 0, 16),
    "8-10": (4, 10,  9, 7, 7, 6, 6, 4, 5, 4,  8,  7, 5, 3, 15),
    "11+":  (3, 10, 10, 8, 8, 6, 6, 5, 6, 4,  8,  6, 5, 2, 13),
}
# fmt: on
SHARES = {
    preset: {face: share for face, share in zip(DIGITS + SYMBOLS, shares, strict=True) if share}
    for preset, shares in _PERCENTAGES.items()
}


def fill_bag(
    preset: str, players: int, *, full: bool = False, rules: SumRules | None = None
) -> str:
    """Return a preset's tiles: the short bag grows with the table, and the full bag is fixed."""
    size = FULL_BAG if full else TILES_A_PLAYER * players
    shares = _for_operations(SHARES[preset], (rules or PRESETS[preset]).operations)
    counts = dict.fromkeys(shares, 0)
    for _ in range(size - len(_JOKERS)):
        # Sainte-Laguë: the next tile goes to the face that is furthest behind its share.
        counts[max(shares, key=lambda face: shares[face] / (2 * counts[face] + 1))] += 1
    return in_order("".join(face * count for face, count in counts.items()) + _JOKERS)


def _for_operations(shares: dict[str, int], allowed: str) -> dict[str, float]:
    """Share the operations' part of the bag among those that the teacher allows."""
    part = sum(shares.get(operation, 0) for operation in OPERATIONS)
    weights = {operation: shares.get(operation, part / 4) for operation in allowed}
    scale = part / sum(weights.values())
    others = {face: float(share) for face, share in shares.items() if face not in OPERATIONS}
    return others | {operation: weight * scale for operation, weight in weights.items()}


class Take(Move, frozen=True):
    """Take a tile that you owe, of the `colour` "white" (a digit) or "blue" (a symbol)."""

    colour: Colour


def draw(pool: str, colour: Colour | None, random: Random) -> str:
    """Draw a tile at random. If its colour has run out, the other is given (S6)."""
    return random.choice([face for face in pool if colour_of(face) == colour] or pool)
