"""Recognises the shapes of the shape cards in a freehand stroke (D16)."""

from __future__ import annotations

from cmath import phase
from collections.abc import Iterable, Sequence
from functools import cache
from math import degrees
from typing import NamedTuple

from kit.rules.drawing.elements import Circle, Element, Point, Shape
from kit.rules.drawing.shapes import OTHER_OUTLINES, SHAPES, SYMMETRY
from kit.rules.drawing.strokes import outlines
from kit.rules.drawing.strokes.fitting import fit_stroke
from kit.rules.drawing.strokes.outlines import OutlineFit
from kit.rules.drawing.strokes.trails import resample, size

_MOST_ERROR = 0.2
# A shape's error over that of its best rival. No two people give a cloud the same bumps.
_CLEARLY_BEST, _BEST, _ALIKE, _FOR_A_CLOUD = 0.7, 0.9, 1.2, 1.6
_MOST_STRETCH = 2.2
# With more, a rectangle or a tall roof was meant, and a shape is never stretched.
_POLYGON_STRETCH = {"square": 1.35, "triangle": 1.5, "hexagon": 1.5}
_OVAL, _MAYBE_OVAL = 1.47, 1.3  # Length over width. Few hurried circles are as long as the first.
_UPRIGHT = 10  # Degrees. A shape that leans less was meant to stand straight.


class StrokeResult(NamedTuple):
    """The elements that a stroke becomes, and a shape that it may have meant instead."""

    elements: tuple[Element, ...]
    maybe_shape: str | None = None


def read_stroke(points: Sequence[Point], shapes: Sequence[str]) -> StrokeResult:
    """Turn a stroke into one of these shapes if it is like it, or else call `fit_stroke`."""
    plain, trail = fit_stroke(points), [complex(*point) for point in points]
    unsure = StrokeResult(plain, shapes[0] if shapes and not plain else None)
    if not shapes or not trail or not (scale := size(trail)):
        return unsure
    closed = outlines.closed_loops(resample([(spot - trail[0]) / scale for spot in trail]))
    if not closed:
        return unsure
    fits = {name: _best_fit(name, closed) for name in SHAPES}
    name = min(shapes, key=lambda name: fits[name].error)
    fit = fits.pop(name)
    ratio = fit.error / max(min(rival.error for rival in fits.values()), 1e-9)
    if fit.error > _MOST_ERROR:
        return unsure
    if _is_meant(name, fit, ratio, plain):
        return StrokeResult((_placed(name, fit, trail[0], scale),))
    is_round = bool(plain) and isinstance(plain[0], Circle)
    if name == "oval":
        is_alike = ratio < _ALIKE and fit.elongation > _MAYBE_OVAL
    elif name == "cloud" and is_round:  # Shallow bumps pass for a shaky hand.
        is_alike = ratio < 1 or fit.elongation > _MAYBE_OVAL
    else:
        is_alike = ratio < (1 if is_round else _ALIKE)
    return StrokeResult(plain, name if is_alike or not plain else None)


def _is_meant(name: str, fit: OutlineFit, ratio: float, plain: tuple[Element, ...]) -> bool:
    if fit.stretch > _POLYGON_STRETCH.get(name, _MOST_STRETCH):
        return False
    # Stretched, an oval fits a circle as well.
    if name == "oval" and fit.elongation <= _OVAL:
        return False
    if not plain:  # The stroke would be lost, so less is asked.
        return ratio < (_FOR_A_CLOUD if name == "cloud" else _BEST)
    if name == "oval" and isinstance(plain[0], Circle):
        return ratio < _ALIKE
    has_its_sides = len(plain) in map(len, _variants(name))
    return ratio < (_ALIKE if has_its_sides else _CLEARLY_BEST)


def _variants(name: str) -> Iterable[Sequence[tuple[float, float]]]:
    return SHAPES[name], *OTHER_OUTLINES.get(name, ())


@cache
def _outlines(name: str) -> list[outlines.Loop]:
    return [outlines.resample_loop([complex(*point) for point in way]) for way in _variants(name)]


def _best_fit(name: str, closed: list[outlines.Loop]) -> OutlineFit:
    fits = (outlines.fit_outline(outline, loop) for outline in _outlines(name) for loop in closed)
    return min(fits, key=lambda fit: fit.error)


def _placed(name: str, fit: OutlineFit, origin: complex, scale: float) -> Shape:
    """Make the shape at the stroke's place and size, as upright as its symmetry allows."""
    period = 360 // SYMMETRY.get(name, 1)
    angle = round((degrees(phase(fit.turn)) + period / 2) % period - period / 2)
    centre = origin + scale * fit.centre
    radius = scale * abs(fit.turn)
    return Shape(name, (centre.real, centre.imag), radius, angle if abs(angle) > _UPRIGHT else 0)
