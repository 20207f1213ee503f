"""Samples a drawing's elements into arrays of points, and clusters those that are close."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kit.rules.drawing.elements import Circle, Element, Line

Array = NDArray[np.float64]
Points = NDArray[np.complex128]
Path = Sequence[tuple[float, float]]

_SAMPLES = 12  # For each element.
_ALONG = np.linspace(0, 1, _SAMPLES + 1)
_AROUND = np.exp(2j * np.pi * _ALONG)


def paths_of(elements: Iterable[Element]) -> Array:
    """Return, for each element, the x and y of points at equal steps along it."""
    return np.array([_path(element) for element in elements])[..., None].view(np.float64)


@lru_cache(maxsize=128)
def _path(element: Element) -> Points:
    if isinstance(element, Line):
        start, end = complex(*element.start), complex(*element.end)
        return np.asarray(start + (end - start) * _ALONG, dtype=np.complex128)
    if isinstance(element, Circle):
        return np.asarray(complex(*element.centre) + float(element.radius) * _AROUND)
    outline = np.array([complex(*point) for point in (*element.outline, element.outline[0])])
    travelled = np.concatenate([[0], abs(np.diff(outline)).cumsum()])
    return np.asarray(np.interp(_ALONG * travelled[-1], travelled, outline), dtype=np.complex128)


class SampledInk:
    """The sampled paths of some elements, with their boxes, their sizes and the gaps between."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self.paths: Array = paths_of(elements)
        low, high = self.paths.min(axis=1), self.paths.max(axis=1)
        self.boxes: list[list[float]] = np.hstack([low, high]).tolist()
        self.sizes: Array = (high - low).max(axis=1)
        self.circles = {i for i, element in enumerate(elements) if isinstance(element, Circle)}
        self.gaps = _gaps(self.paths, elements)

    def clusters(self) -> Iterator[tuple[int, ...]]:
        """Yield each element, then each cluster as it forms when the closest are joined first."""
        count = len(self.paths)
        # Long elements join late, so that a word is whole before it meets its frame or underline.
        costs = self.gaps + 0.08 * np.maximum.outer(self.sizes, self.sizes)
        groups: dict[int, tuple[int, ...]] = {index: (index,) for index in range(count)}
        yield from groups.values()
        for _, first, second in sorted(_spanning_tree(costs)):
            joined = tuple(sorted(groups[first] + groups[second]))
            groups.update(dict.fromkeys(joined, joined))
            yield joined

    def gap(self, some: Iterable[int], others: Iterable[int]) -> float:
        """Return the shortest distance between two sets of elements."""
        return float(self.gaps[list(some)][:, list(others)].min(initial=np.inf))

    def elements_in(self, left: float, bottom: float, right: float, top: float) -> set[int]:
        """Return the elements that have ink in a box."""
        x, y = self.paths[..., 0], self.paths[..., 1]
        inside = (left < x) & (x < right) & (bottom < y) & (y < top)
        return set(np.flatnonzero(inside.any(axis=1)).tolist())


def _gaps(paths: Array, elements: Sequence[Element]) -> Array:
    """Return the matrix of distances from each element to the nearest sample of each other."""
    points = paths[..., 0] + 1j * paths[..., 1]
    gaps = np.empty((len(elements), len(elements)))
    for index, element in enumerate(elements):
        if isinstance(element, Line):
            start, along = points[index, 0], points[index, -1] - points[index, 0]
            offsets = (points - start) * np.exp(-1j * np.angle(along))
            distances = abs(offsets - offsets.real.clip(0, abs(along)))
        else:
            centre = complex(*map(float, element.centre))
            distances = abs(abs(points - centre) - float(element.radius))
        gaps[index] = distances.min(axis=1)
    return np.minimum(gaps, gaps.T)


def _spanning_tree(costs: Array) -> Iterator[tuple[float, int, int]]:
    """Yield the edges of a minimum spanning tree (Prim's algorithm)."""
    outside = np.arange(len(costs)) > 0
    cheapest, source = costs[0].copy(), np.zeros(len(costs), dtype=int)
    for _ in range(len(costs) - 1):
        new = int(np.where(outside, cheapest, np.inf).argmin())
        yield float(cheapest[new]), int(source[new]), new
        outside[new] = False
        source[costs[new] < cheapest] = new
        cheapest = np.minimum(cheapest, costs[new])
