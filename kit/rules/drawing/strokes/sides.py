"""Cuts a stroke into straight sides, or finds that it is a curve.

A curve can be cut into short, straight pieces too. What tells sides apart is where the turning
happens: at a corner nearly all of it is close to the cut, while a curve spreads it evenly.
"""

from itertools import pairwise
from typing import NamedTuple

from kit.rules.drawing.strokes.trails import Trail, bow, chord, length, turn

_MAX_SIDES = 10
_PIECE_PRICE = 0.008  # The squared error that one more piece must save.
_SHORTEST = 0.08
_PLAIN_TURN = 70  # A gentler corner may be no more than a bend in one side...
_BEND = 0.15  # ...so it must stand out by this bow...
_STEP = 0.11  # ...where a plain one needs only this.
_BOW = 0.22  # For the worst side: the strokes of a quick tick bend this much.
_DETOUR = 1.17  # A side's length over its chord; with more, it wriggles.
_POINTED = 1.5  # A V bows this many times more than either of its arms.
_HAIRPIN = 150


class Strictness(NamedTuple):
    """How sharp a figure's corners must be, and how straight its sides."""

    sharpness: float  # 1 is a ruled corner; anywhere on a circle it is a quarter.
    total_bow: float  # Shared among the sides: the more there are, the straighter they must be.
    most_pieces: int  # More would not merge into such a figure, and trying takes a frame.


CRISP = Strictness(sharpness=0.6, total_bow=0.33, most_pieces=14)
BLUNT = Strictness(sharpness=0.45, total_bow=0.45, most_pieces=10)


def find_sides(trail: Trail, asked: Strictness) -> list[Trail]:
    """Cut a trail at its corners. Return nothing unless that leaves a few straight sides."""
    if len(pieces := _pieces(trail)) > asked.most_pieces:
        return []
    sides = _snapped_to_corners(pieces)
    while soft := [
        i for i, pair in enumerate(pairwise(sides)) if _sharpness(*pair) < asked.sharpness
    ]:
        i = min(soft, key=lambda i: bow(sides[i] + sides[i + 1]))
        sides = _snapped_to_corners([*sides[:i], sides[i] + sides[i + 1][1:], *sides[i + 2 :]])
    few = 1 < len(sides) <= _MAX_SIDES
    return sides if few and _are_straight(sides, asked) and not _is_scribble(sides) else []


def _pieces(trail: Trail) -> list[Trail]:
    """Cut a trail so as to minimise the error of straight fits, plus a price for each piece."""
    import numpy as np

    z = np.array(trail)
    powers = np.array([np.ones_like(z), z, z**2, abs(z) ** 2])
    running = powers.cumsum(axis=1)
    # At [i, j]: sums over the points from i to j, then their squared distances to their axis.
    count, total, squares, norms = running[:, None, :] - (running - powers)[:, :, None]
    count = np.maximum(count.real, 1)
    error = (norms.real - abs(total) ** 2 / count - abs(squares - total**2 / count)) / 2
    least, cuts = np.zeros(len(z)), [[0]]
    for end in range(1, len(z)):
        costs = least[:end] + error[:end, end] + _PIECE_PRICE
        start = int(costs.argmin())
        least[end] = costs[start]
        cuts.append([*cuts[start], end])
    return [trail[start : end + 1] for start, end in pairwise(cuts[-1])]


def _snapped_to_corners(pieces: list[Trail]) -> list[Trail]:
    """Move each cut to the tip of its corner."""
    settled = pieces[:1]
    for piece in pieces[1:]:
        both = settled.pop() + piece[1:]
        reaches = [abs(point - both[0]) + abs(point - both[-1]) for point in both[1:-1]]
        tip = 1 + reaches.index(max(reaches))
        settled += both[: tip + 1], both[tip:]
    return settled


def _sharpness(before: Trail, after: Trail) -> float:
    """Measure how much of the turn between two sides is made in their nearest quarters."""
    whole = abs(turn(chord(before), chord(after)))
    stands_out = bow(before + after) > (_STEP if whole > _PLAIN_TURN else _BEND)
    if not whole or not stands_out or min(abs(chord(before)), abs(chord(after))) < _SHORTEST:
        return 0
    arriving = chord(before[-max(3, 1 + len(before) // 4) :])
    leaving = chord(after[: max(3, 1 + len(after) // 4)])
    # A hairpin is allowed no more rounding than a right angle, or each loop would pass for one.
    return 1 - (whole - abs(turn(arriving, leaving))) / min(whole, 90)


def _are_straight(sides: list[Trail], asked: Strictness) -> bool:
    if any(bow(side) > _BOW or length(side) > _DETOUR * abs(chord(side)) for side in sides):
        return False
    if len(sides) == 2 and not _is_angle(*sides):
        return False
    # Past six sides, a hand's tremor alone would use up the share of each.
    return _bulge(sides) / sum(map(length, sides)) < asked.total_bow / min(len(sides), 6)


def _is_angle(first: Trail, second: Trail) -> bool:
    """Tell whether two sides make a V, and not a bird's two wings or a leaf."""
    stands_out = bow(first + second) >= _POINTED * max(bow(first), bow(second))
    return stands_out and abs(chord(first + second)) >= _bulge([first, second])


def _bulge(sides: list[Trail]) -> float:
    return sum(bow(side) * abs(chord(side)) for side in sides)


def _is_scribble(sides: list[Trail]) -> bool:
    """Tell whether the pen went back and forth to shade, which would cost many lines."""
    hairpins = sum(abs(turn(chord(a), chord(b))) > _HAIRPIN for a, b in pairwise(sides))
    return len(sides) > 5 and hairpins > 1
