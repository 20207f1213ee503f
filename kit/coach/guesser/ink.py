"""What the robot sees of a drawing: a small map of its ink, by direction.

The map is fitted to the drawing, and ink only adds up. So place and size do not matter, nor do
the order of the elements and the end at which a line was begun.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kit.rules.drawing.elements import Circle, Drawing, Line

SIDE = 32  # In cells.
DIRECTIONS = 4
LAYERS = DIRECTIONS + 1  # The last holds circles, whose ink is in the directions' layers too.

_MARGIN = 1.5
# Cells between drops of ink. With a round number, rounding would decide how many a line gets.
_STEP = 0.693
_SMALLEST_RADIUS = 0.3  # So that a dot, such as an eye, still shows.
_RING = np.exp(2j * np.pi * np.arange(25) / 24)


class Ink(NamedTuple):
    """Lines and circles as arrays. A point is a complex number."""

    lines: NDArray[np.complex128]  # A row for each: its two ends.
    centres: NDArray[np.complex128]
    radii: NDArray[np.float64]

    @classmethod
    def from_drawing(cls, drawing: Drawing) -> "Ink":
        lines, centres, radii = [], [], []
        for element in drawing:
            if isinstance(element, Circle):
                centres.append(element.centre)
                radii.append(element.radius)
            elif isinstance(element, Line):
                lines.append((element.start, element.end))
            else:
                corners = element.outline
                lines += pairwise([*corners, corners[0]])
        return cls(
            np.array(lines, float).reshape(-1, 4).view(complex),
            np.array(centres, float).reshape(-1).view(complex),
            np.array(radii, float),
        )


def ink_map(ink: Ink) -> NDArray[np.float32]:
    """Return SIDE × SIDE × LAYERS amounts, from 0 to 1. There must be at least one element."""
    lines, centres, radii = _fitted(ink)
    rings = centres[:, None] + np.maximum(radii, _SMALLEST_RADIUS)[:, None] * _RING
    starts = np.concatenate([lines[:, 0], rings[:, :-1].ravel()])
    spans = np.concatenate([lines[:, 1], rings[:, 1:].ravel()]) - starts

    # Each straight piece shares its ink between the two nearest directions.
    turns = np.angle(spans)[:, None] / np.pi * DIRECTIONS - np.arange(DIRECTIONS)
    apart = abs((turns + DIRECTIONS / 2) % DIRECTIONS - DIRECTIONS / 2)
    shares = np.column_stack([np.maximum(1 - apart, 0), np.arange(len(spans)) >= len(lines)])

    counts = (abs(spans) / _STEP).astype(int) + 1
    piece = np.repeat(np.arange(len(spans)), counts)
    along = (np.arange(len(piece)) - (counts.cumsum() - counts)[piece] + 0.5) / counts[piece]
    amounts = (shares * (abs(spans) / counts)[:, None])[piece]
    cells = _spread(starts[piece] + along * spans[piece], amounts)
    return np.tanh(cells.astype(np.float32))  # Going over a line again adds little.


def mirrored(ink_map: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the map of a drawing's mirror image, in which the two slants change places."""
    return ink_map[:, ::-1, [0, 3, 2, 1, 4]]


def _fitted(ink: Ink) -> Ink:
    """Centre a drawing on the map, as large as it can be without being stretched."""
    corners = ink.radii * (1 + 1j)
    points = np.concatenate([ink.lines.ravel(), ink.centres - corners, ink.centres + corners])
    low = complex(points.real.min(), points.imag.min())
    size = complex(points.real.max(), points.imag.max()) - low
    scale = (SIDE - 1 - 2 * _MARGIN) / max(size.real, size.imag, 1e-12)
    middle, centre = low + size / 2, (SIDE - 1) / 2 * (1 + 1j)
    lines, centres = ((each - middle) * scale + centre for each in (ink.lines, ink.centres))
    return Ink(lines, centres, ink.radii * scale)


def _spread(drops: NDArray[np.complex128], amounts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Share each drop's ink among the four cells around it."""
    (right, column), (up, row) = np.modf(drops.real), np.modf(drops.imag)
    cells = ((row * SIDE + column).astype(int) + np.array([[0], [1], [SIDE], [SIDE + 1]])).ravel()
    parts = np.stack([(1 - right) * (1 - up), right * (1 - up), (1 - right) * up, right * up])
    layers = [np.bincount(cells, (parts * layer).ravel(), SIDE * SIDE) for layer in amounts.T]
    return np.stack(layers, axis=-1, dtype=float).reshape(SIDE, SIDE, LAYERS)
