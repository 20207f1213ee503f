"""Finds the character that some elements are most like, by matching them with templates.

The ink is centred and scaled. Its histogram says how much of it runs in each direction in each cell
of a small grid, which hardly depends on how a curve was cut into lines or on stroke order. The
forms with the nearest histograms are then laid over the ink, to see what is left uncovered.
Products use `einsum`, because `@` would bring the linear algebra library into a pupil's memory.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kit.rules.drawing.elements import Circle, Element, Line
from kit.rules.drawing.writing.ink import Array, Path, Points, paths_of
from kit.rules.drawing.writing.letter_forms import CHARACTERS, FIGURES, PLAIN

_CELLS = np.linspace(-1.6, 1.6, 6)  # In standard deviations of the ink.
_BLUR = 0.42
_DIRECTIONS = np.exp(2j * np.pi * np.arange(4) / 4)  # Doubled angles: a line has no way round.
_SHARES = (np.arange(40) + 0.5) / 40  # Where the samples fall, along the whole length of the ink.
_NARROWEST = 0.3  # Narrower ink is not stretched to a square, or a stick's wobble would fill it.
_COARSENESS = (0, 0.7, 1.3, 2)  # How far, on the forms' grid, a line may stray from its curve.
_SHORTLIST = 10
_TOO_FAR = 0.15  # No form with a histogram further off is worth laying over the ink.
# Each form is known in these poses: a slant, a turn in radians, and what the pose adds to a misfit.
_POSES = (
    (0, 0, 0),
    (-0.17, 0, 0.01),
    (0.17, 0, 0),
    (0.34, 0, 0.02),
    (0, -0.2, 0.02),
    (0.05, 0.2, 0.02),
    (0, -0.4, 0.07),
    (0.05, 0.4, 0.07),
)
# Every pupil's kernel holds the letter templates, so their floats are scaled to bytes by these.
_BIN_STEPS, _SAMPLE_STEPS, _HEADING_STEPS = 640, 31, 127


class _Features(NamedTuple):
    """The features by which ink is compared with a form, with one row for each pose."""

    histograms: Array
    samples: Points
    headings: Points  # Of the pen at each sample, as doubled angles.
    widths: Array  # The logarithm of width over height.


class _KnownForms:
    """The features of every letter template, at each level of detail, slant and rotation."""

    def __init__(self) -> None:
        slants, turns, penalties = np.array(_POSES).T
        axes = np.array([np.ones(len(_POSES)), slants + 1j]) * np.exp(1j * turns)
        self.names = [name for name, _ in _built_forms() for _ in _POSES]
        rows = len(self.names)
        self.penalties, self.widths = np.resize(penalties, rows), np.empty(rows)
        self._histograms = np.empty((len(_DIRECTIONS) * len(_CELLS) ** 2, rows), np.uint8)
        self.samples, self.headings = np.empty((2, rows, 2 * len(_SHARES)), np.int8)
        for index, (_, elements) in enumerate(_built_forms()):
            features = _features(np.einsum("esc,cp->pes", paths_of(elements), axes))
            poses = slice(index * len(_POSES), (index + 1) * len(_POSES))
            self._histograms[:, poses] = np.rint(features.histograms.T * _BIN_STEPS).clip(0, 255)
            self.samples[poses] = _packed(features.samples, _SAMPLE_STEPS)
            self.headings[poses] = _packed(features.headings, _HEADING_STEPS)
            self.widths[poses] = features.widths

    def distances(self, histogram: Array) -> Array:
        """Return how far each form's histogram is from this one, from 0 to 1."""
        weights = (histogram / _BIN_STEPS).astype(np.float32)
        return np.asarray(1 - np.einsum("lf,l->f", self._histograms, weights))


_known_forms = cache(_KnownForms)


@lru_cache(maxsize=4096)  # From one gesture to the next, most of a drawing stays the same.
def best_match(elements: tuple[Element, ...]) -> tuple[str, float]:
    """Return the character or figure that elements are most like, and a misfit (0 is best)."""
    known = _known_forms()
    ink = _features(paths_of(elements).view(np.complex128)[None, ..., 0])
    distances = known.distances(ink.histograms[0])
    near = np.argpartition(distances, _SHORTLIST)[:_SHORTLIST]
    if distances[near].min() > _TOO_FAR:
        return "", inf
    apart = _squared_distances(_unpacked(known.samples[near], _SAMPLE_STEPS), ink.samples[0])
    headings = _unpacked(known.headings[near], _HEADING_STEPS)
    askew = _squared_distances(headings, ink.headings[0]) / 2
    misfits = (
        distances[near]
        + known.penalties[near]
        + 0.9 * np.sqrt(apart.min(axis=1).mean(axis=1))  # Strokes that are off the form.
        + 0.3 * np.sqrt(apart.min(axis=2).mean(axis=1))  # Form that has no ink.
        + 0.15 * np.sqrt((apart + askew).min(axis=1).max(axis=1))  # The worst stray stroke.
        + 0.2 * abs(known.widths[near] - ink.widths[0])
    )
    return known.names[near[misfits.argmin()]], float(misfits.min())


def _squared_distances(forms: NDArray[np.complex64], ink: Points) -> NDArray[np.floating]:
    x, y = ink.real.astype(np.float32), ink.imag.astype(np.float32)
    return (forms.real[..., None] - x) ** 2 + (forms.imag[..., None] - y) ** 2


def _features(inks: Points) -> _Features:
    """Compute the features of several poses of the same paths at once."""
    steps = np.diff(inks).reshape(len(inks), -1)
    places = inks[..., :-1].reshape(len(inks), -1) + steps / 2
    lengths = abs(steps[0]) + 1e-300
    shares = lengths / lengths.sum()
    places = places - (places * shares).sum(axis=1, keepdims=True)
    spread = np.sqrt((np.array([places.real**2, places.imag**2]) * shares).sum(axis=2))
    wide, tall = np.maximum(spread, _NARROWEST * spread.max(axis=0) + 1e-12)[..., None]
    places = places.real / wide + 1j * places.imag / tall
    headings = np.exp(2j * np.arctan2(steps.imag / np.sqrt(tall), steps.real / np.sqrt(wide)))
    samples = np.searchsorted(shares.cumsum(), _SHARES)
    histograms = _histograms(places, headings, shares)
    widths = np.log(wide / tall)[:, 0]
    return _Features(histograms, places[:, samples], headings[:, samples], widths)


def _histograms(places: Points, headings: Points, shares: Array) -> Array:
    columns, rows = np.exp(
        -((np.array([places.real, places.imag])[..., None] - _CELLS) ** 2) / (2 * _BLUR**2)
    )
    along = (headings[..., None] * _DIRECTIONS.conj()).real.clip(0) * shares[:, None]
    strips = (along[..., None] * columns[:, :, None]).reshape(*places.shape, -1)
    amounts = np.einsum("psa,psb->pba", strips, rows).reshape(len(places), -1)
    return np.asarray(np.sqrt(amounts / amounts.sum(axis=1, keepdims=True)))


def _packed(points: Points, steps: int) -> Array:
    return np.rint(np.ascontiguousarray(points).view(np.float64) * steps).clip(-127, 127)


def _unpacked(pairs: NDArray[np.int8], steps: int) -> NDArray[np.complex64]:
    return (pairs / np.float32(steps)).view(np.complex64)


def _built_forms() -> Iterator[tuple[str, tuple[Element, ...]]]:
    for name, forms in (PLAIN | CHARACTERS | FIGURES).items():
        for form in forms.split("|"):
            for elements in dict.fromkeys(tuple(build_form(form, stray)) for stray in _COARSENESS):
                yield name, elements


def build_form(form: str, stray: float) -> Iterator[Element]:
    """Turn a letter template into lines and circles, which stay within `stray` of its curves."""
    for stroke in map(str.strip, form.split("+")):
        if stroke.startswith("o"):
            x, y, radius = map(int, stroke[1:])
            yield Circle((x, y), radius)
            continue
        points: Path = [(int(pair[0]), int(pair[1])) for pair in stroke.lstrip("~").split()]
        if stroke.startswith("~"):
            points = simplify(points, stray)
        yield from (Line(start, end) for start, end in pairwise(points) if start != end)


def simplify(points: Path, stray: float) -> Path:
    """Keep only the corners that a path needs to stay within `stray` (Douglas-Peucker)."""
    (x, y), (u, v) = points[0], points[-1]
    chord = dist((x, y), (u, v))
    offsets = [
        abs((u - x) * (b - y) - (v - y) * (a - x)) / chord if chord else dist((a, b), (x, y))
        for a, b in points
    ]
    if max(offsets) <= stray:
        return [points[0], points[-1]]
    corner = offsets.index(max(offsets))
    return [*simplify(points[: corner + 1], stray)[:-1], *simplify(points[corner:], stray)]
