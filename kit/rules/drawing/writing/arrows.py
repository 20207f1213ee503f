"""Removes arrows from a drawing before it is searched for writing, as they are allowed (D7)."""

from collections.abc import Sequence
from math import radians

import numpy as np

from kit.rules.drawing.elements import Element, Line
from kit.rules.drawing.writing.ink import Points

_SHARPEST, _BLUNTEST = radians(10), radians(62)  # Between a barb and its shaft.


def without_arrows(elements: Sequence[Element]) -> list[Element]:
    """Leave out each shaft that ends in two barbs, and its barbs."""
    lines = [element for element in elements if isinstance(element, Line)]
    starts = np.array([complex(*line.start) for line in lines])
    ends = np.array([complex(*line.end) for line in lines])
    tips, tails = np.concatenate([starts, ends]), np.concatenate([ends, starts])
    arrows = set()
    for shaft, (tip, tail) in enumerate(zip(tips, tails, strict=True)):
        if barbs := _barbs((tips - tip) / (tail - tip), (tails - tip) / (tail - tip)):
            arrows |= {lines[index % len(lines)] for index in (shaft, *barbs)}
    return [element for element in elements if element not in arrows]


def _barbs(tips: Points, tails: Points) -> tuple[int, ...]:
    """Find the two lines of an arrowhead, one on each side of a shaft that runs from 0 to 1."""
    lengths, angles = abs(tails - tips), np.angle(tails - tips)
    fits = (abs(tips) < 0.5 * lengths) & (lengths < 0.75)
    fits &= (abs(angles) > _SHARPEST) & (abs(angles) < _BLUNTEST)
    sides = [
        np.flatnonzero(fits & (side * angles > 0) & (side * tails.imag > 0)) for side in (1, -1)
    ]
    if not all(map(len, sides)):
        return ()
    left, right = (int(side[abs(tips[side]).argmin()]) for side in sides)
    short, long = sorted(lengths[[left, right]])
    return (left, right) if long < 2 * short and abs(tips[left] - tips[right]) < 0.5 * short else ()
