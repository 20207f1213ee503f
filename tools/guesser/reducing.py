"""Reduces a freehand drawing to lines and circles, differently each time, as players would."""

from cmath import rect
from itertools import pairwise
from math import inf, pi, tau
from random import Random
from typing import NamedTuple

import numpy as np

from kit.coach.guesser.ink import Ink

DOT = 10  # A stroke smaller than this, of 255, may be a dot.


class Stroke(NamedTuple):
    """A stroke, measured once so that each reduction is quick."""

    points: np.ndarray
    detours: np.ndarray  # For each point, the tolerance past which it is left out.
    size: float
    centre: complex
    radius: float
    wobble: float  # How far it strays from that circle, in radii.
    turns: float  # How many times it goes round it.


def measure(points: np.ndarray) -> Stroke:
    lengths = np.concatenate([[0], abs(np.diff(points)).cumsum()])
    even = np.interp(np.linspace(0, lengths[-1], 32), lengths, points)
    low = complex(points.real.min(), points.imag.min())
    span = complex(points.real.max(), points.imag.max()) - low
    rays = even - (low + span / 2)
    radius = max(abs(rays).mean(), 1)
    turns = abs(np.angle(rays[1:] * rays[:-1].conj()).sum()) / tau
    wobble = abs(rays).std() / radius
    return Stroke(points, _detours(points), abs(span), low + span / 2, radius, wobble, turns)


def _detours(points: np.ndarray) -> np.ndarray:
    """Run Douglas and Peucker's simplification to the end, noting when each point comes in."""
    path, detours = points.tolist(), [inf] * len(points)
    spans = [(0, len(path) - 1, inf)]
    while spans:
        first, last, most = spans.pop()
        if last - first > 1:
            gaps = ((_gap(path[i], path[first], path[last]), i) for i in range(first + 1, last))
            gap, corner = max(gaps)
            detours[corner] = most = min(gap, most)
            spans += [(first, corner, most), (corner, last, most)]
    return np.array(detours)


def _gap(point: complex, start: complex, end: complex) -> float:
    along = min(max(((point - start) / (end - start or 1)).real, 0), 1)
    return abs(point - start - along * (end - start))


def reduce(strokes: list[Stroke], random: Random) -> Ink:
    """Return a whole drawing, its beginning, its main strokes or its longest elements."""
    way = random.choices(["whole", "longest", "begun", "coarse"], [48, 34, 8, 10])[0]
    if way == "begun":
        strokes = strokes[: max(1, round(len(strokes) * random.uniform(0.4, 1)))]
    elif len(strokes) > 3 and random.random() < 0.3:
        strokes = random.sample(strokes, round(len(strokes) * random.uniform(0.7, 0.95)))
    tolerance = random.uniform(16, 36) if way == "coarse" else 3 * 6 ** random.random()
    ink = _straightened(strokes, tolerance, random)
    if way in ("longest", "coarse"):
        ink = longest(ink, round(random.triangular(4, 18, 7)), random.choice([tau, tau, 2]))
    return ink


def _straightened(strokes: list[Stroke], tolerance: float, random: Random) -> Ink:
    wobble, turns = random.uniform(0.06, 0.26), random.uniform(0.65, 0.95)
    has_dots, shortest = random.random() < 0.6, random.choice([0, 0, 4, tolerance])
    relative = random.choice([inf, inf, random.uniform(0.08, 0.25)])  # Small strokes keep a shape.
    paths, circles = [], []
    for stroke in strokes:
        # A part is never drawn twice at quite the same place and size.
        shift = complex(random.gauss(0, 2.5), random.gauss(0, 2.5))
        scale = rect(random.gauss(1, 0.05), random.gauss(0, 0.03))
        is_dot = has_dots and stroke.size < DOT
        if is_dot or (stroke.wobble < wobble and stroke.turns > turns):
            circles.append((stroke.centre + shift, stroke.radius * abs(scale)))
        else:
            least = min(tolerance * random.uniform(0.8, 1.25), relative * stroke.size)
            corners = stroke.points[stroke.detours > least]
            paths.append(((corners - stroke.centre) * scale + stroke.centre + shift).tolist())
    lines = [(a, b) for path in paths for a, b in pairwise(path) if abs(b - a) > shortest]
    return _ink(lines, circles) if lines or circles else scribble(random)


def _ink(lines: list[tuple[complex, complex]], circles: list[tuple[complex, float]]) -> Ink:
    centres, radii = np.array(circles, complex).reshape(-1, 2).T
    return Ink(np.array(lines, complex).reshape(-1, 2), centres, radii.real)


def longest(ink: Ink, count: int, circle_length: float = tau) -> Ink:
    """Keep the longest elements. A circle is `circle_length` radii long."""
    lengths = np.concatenate([abs(ink.lines[:, 0] - ink.lines[:, 1]), ink.radii * circle_length])
    kept = np.zeros(len(lengths), bool)
    kept[np.argsort(-lengths)[:count]] = True
    lines, circles = kept[: len(ink.lines)], kept[len(ink.lines) :]
    return Ink(ink.lines[lines], ink.centres[circles], ink.radii[circles])


def distort(ink: Ink, random: Random) -> Ink:
    """Turn, stretch and bend a drawing, or snap it to a grid, and perhaps mirror it."""
    grid = random.uniform(8, 22) if random.random() < 0.15 else 0
    turn = rect(1, random.gauss(0, 0.1))
    stretch = complex(random.gauss(0, 0.08), random.gauss(0, 0.04))
    waves = np.array([rect(random.uniform(1, 3) * pi / 255, random.uniform(0, tau)) for _ in "xyz"])
    phases = np.array([random.uniform(0, tau) for _ in waves])
    swings = np.array([complex(random.gauss(0, 4), random.gauss(0, 4)) for _ in waves])

    def moved(points: np.ndarray) -> np.ndarray:
        if grid:
            return np.round(points / grid) * grid
        bends = np.sin((points[..., None] * waves).real + phases) * swings
        return (points + bends.sum(axis=-1) + stretch * points.conj()) * turn

    lines, centres = moved(ink.lines), moved(ink.centres)
    if random.random() < 0.5:
        lines, centres = -lines.conj(), -centres.conj()
    return Ink(lines, centres, ink.radii)


def scribble(random: Random) -> Ink:
    """Return lines and circles that were thrown down at random, some of them end to end."""
    lines, circles = [], []
    round_share, joined_share = random.uniform(0, 0.6), random.choice([0, 0, random.random()])
    reach = random.choice([0.4, 1, 1])
    pen = 0j
    for _ in range(round(40 ** random.random())):
        here, there = (complex(random.uniform(0, 255), random.uniform(0, 255)) for _ in "ab")
        if random.random() < round_share:
            circles.append((here, random.uniform(5, 90 * reach)))
        else:
            start = pen if lines and random.random() < joined_share else here
            pen = start + (there - start) * reach
            lines.append((start, pen))
    return _ink(lines, circles)
