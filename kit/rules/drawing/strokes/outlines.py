"""Fits a known outline to a closed stroke, and measures the error."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from kit.rules.drawing.strokes.trails import Trail, axis, chord

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Loop = NDArray[np.complex128]

_POINTS = 60
_FINER = 4  # An outline has this many times more points, so that a stroke's can slide along it.
_SLIDE = 0.07  # Of the way round: a hand makes some parts longer than others.
_ROUNDS = 4
_GAP = 0.35  # Of the stroke's size. With more between its ends, it is open.
_STRAY = 0.2


class OutlineFit(NamedTuple):
    """The position, rotation and stretch with which an outline best fits a stroke.

    `turn` also scales it, `error` is a share of its radius, and `elongation` is the stroke's
    length over its width.
    """

    error: float
    stretch: float
    elongation: float
    centre: complex
    turn: complex


def resample_loop(corners: Sequence[complex], count: int = _POINTS * _FINER) -> Loop:
    """Return points at equal steps round a closed path."""
    import numpy as np

    path = np.array([*corners, corners[0]], dtype=complex)
    along = np.concatenate([[0], abs(np.diff(path)).cumsum()])
    return np.asarray(np.interp(np.arange(count) * along[-1] / count, along, path), dtype=complex)


def closed_loops(trail: Trail) -> list[Loop]:
    """Return the ways to close a trail: whole, or without the ends that overlap."""
    count, paths = len(trail), [trail]
    # The first loop ends in the last third, unless the hand went round twice.
    for tail in (range(count * 2 // 3, count), range(count * 2 // 5, count * 2 // 3)):
        first, last = min(product(range(count // 8), tail), key=lambda cut: _cost(trail, *cut))
        loop, spare = trail[first : last + 1], trail[:first] + trail[last + 1 :]
        # A tail that leaves the loop, like that of a 6, is part of the figure.
        if spare and all(min(abs(z - w) for w in loop) < _STRAY for z in spare):
            paths.append(loop)
    return [resample_loop(path, _POINTS) for path in paths if abs(chord(path)) < _GAP]


def _cost(trail: Trail, first: int, last: int) -> float:
    return abs(trail[first] - trail[last]) + 0.3 * (first - last) / len(trail)


def fit_outline(outline: Loop, loop: Loop) -> OutlineFit:
    """Move, turn, scale and stretch an outline onto a loop, from any start, either way round."""
    import numpy as np

    count, reach = len(outline), int(_SLIDE * len(outline))
    steps = np.arange(_POINTS) * _FINER
    starts = (np.arange(count)[:, None] + steps) % count
    ways = np.array([loop, loop[::-1]])
    agreement = abs((outline - outline.mean()).conj()[starts] @ (ways - loop.mean()).T)
    start, way = np.unravel_index(agreement.argmax(), agreement.shape)
    stroke, pairs = ways[way], starts[start]
    near = (pairs[:, None] + np.arange(-reach, reach + 1)) % count
    terms = np.column_stack([np.ones(count), outline, outline.conj()])
    for _ in range(_ROUNDS):
        weights = np.linalg.lstsq(terms[pairs], stroke)[0]
        laid = terms @ weights
        pairs = near[np.arange(_POINTS), abs(laid[near] - stroke[:, None]).argmin(axis=1)]
    # Each must be close to the other, or a stroke could leave out a part of the outline.
    missed = abs(laid[::_FINER, None] - resample_loop(list(stroke))).min(axis=1)
    apart = np.concatenate([abs(laid[pairs] - stroke), missed])
    error = float(np.sqrt(np.mean(apart**2)) / stroke.std())
    long, short = abs(weights[1]) + abs(weights[2]), abs(weights[1]) - abs(weights[2])
    centre, turn = np.linalg.lstsq(terms[pairs, :2], stroke)[0].tolist()
    stretch = float(long / short) if short > 0 else inf
    return OutlineFit(error, stretch, _elongation(stroke), centre, turn)


def _elongation(loop: Loop) -> float:
    """Return a closed path's length along its main axis, divided by its width."""
    along = loop / axis(list(loop))[1]
    width = along.imag.max() - along.imag.min()
    return float((along.real.max() - along.real.min()) / width) if width else inf
