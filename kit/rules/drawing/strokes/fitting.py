"""Fits a line, a circle or a few joined lines to a freehand stroke."""

from collections.abc import Iterable
from itertools import islice, pairwise

from kit.rules.drawing.elements import (
    MAX_COORDINATE,
    Circle,
    DrawingError,
    Element,
    Line,
    Number,
    Point,
    point,
)
from kit.rules.drawing.strokes.circles import Oval, find_oval
from kit.rules.drawing.strokes.corners import find_corners
from kit.rules.drawing.strokes.sides import BLUNT, CRISP, find_sides
from kit.rules.drawing.strokes.trails import (
    Trail,
    axis,
    bow,
    chord,
    length,
    resample,
    runs_inwards,
    size,
    without_hooks,
)

_MAX_POINTS = 1_000_000
_TAP = 1e-7  # Coordinates are not precise enough to give a smaller stroke a shape.
_THIN = 0.035  # Of its size: a stroke that keeps this close to its axis has no shape but a line.
_LINE_BOW = 0.145  # An arm swings about its elbow: this is the bow of a 65° arc.
_LINE_DETOUR = 1.1  # A line's length over its chord; with more, it is a wave.
_TRUE_OVAL = 0.04  # An oval that strays less than this hides no corners.
_ROUND = 0.025  # Rounder than any figure of few sides: a hexagon strays 0.04.
_CIRCLE_SIDES = 6  # More sides than this, going round, are a circle that was sampled slowly.


def fit_stroke(points: Iterable[Iterable[Number]]) -> tuple[Element, ...]:
    """Straighten a stroke: one line, one circle, a few joined lines, or nothing for a curve.

    Only the shape counts: not its size, place or direction, nor how often it was sampled.
    """
    trail = _read(points)
    if not trail or (scale := size(trail)) < _TAP:
        return ()

    # A stroke and its reverse are read from the same end, so that they cannot disagree.
    way = -1 if runs_inwards(trail) else 1
    origin = trail[0]

    def placed(spot: complex) -> Point:
        spot = origin + scale * spot
        return spot.real, spot.imag

    scaled = [(spot - origin) / scale for spot in trail[::way]]
    figure = _best_figure(without_hooks(resample(scaled)))
    if isinstance(figure, Oval):
        return (Circle(placed(figure.centre), scale * figure.radius),)
    return tuple(Line(start, end) for start, end in pairwise(map(placed, figure[::way])))


def _read(points: Iterable[Iterable[Number]]) -> Trail:
    try:
        pairs = list(islice(points, _MAX_POINTS + 1))
    except TypeError:
        raise DrawingError("strokes.not_a_stroke") from None
    if len(pairs) > _MAX_POINTS:
        raise DrawingError("strokes.too_long", limit=_MAX_POINTS)
    return [_as_complex(pair) for pair in pairs]


def _as_complex(pair: object) -> complex:
    match pair:
        # A pointer's floats are let through at once: `point` takes several times as long.
        case (float(x), float(y)) if abs(x) + abs(y) <= MAX_COORDINATE:
            return complex(x, y)
    return complex(*point(pair))


def _best_figure(trail: Trail) -> Oval | list[complex]:
    """Return a circle, or the ends of the lines in order. The surest fits are tried first."""
    if ends := _thin_line(trail):
        return ends
    if (circle := find_oval(trail)) and circle.stray < _ROUND:
        return circle  # The search for corners is the slow part.
    if sides := find_sides(trail, CRISP):
        corners = find_corners(sides)
        return circle if circle and len(corners) - 1 > _CIRCLE_SIDES else corners
    if _is_bowed_line(trail):
        return [trail[0], trail[-1]]
    if circle and circle.stray < _TRUE_OVAL:
        return circle
    return _blunt_polygon(trail) or circle or []


def _thin_line(trail: Trail) -> list[complex]:
    """Return the ends of a stroke that stays on one line, even if it goes back and forth."""
    middle, step = axis(trail)
    if any(abs(((spot - middle) / step).imag) > _THIN for spot in trail):
        return []
    along = sorted(trail, key=lambda spot: (spot / step).real)
    return [along[0], along[-1]]


def _is_bowed_line(trail: Trail) -> bool:
    # Every fourth point is enough to follow a wave, and too few to follow a tremor.
    travelled = length(trail[::4] + trail[-1:])
    return bow(trail) < _LINE_BOW and travelled < _LINE_DETOUR * abs(chord(trail))


def _blunt_polygon(trail: Trail) -> list[complex]:
    """Return the corners of a closed triangle or quadrilateral that has rounded corners."""
    sides = find_sides(trail, BLUNT)
    corners = find_corners(sides) if sides else []
    return corners if len(corners) - 1 in (3, 4) and corners[0] == corners[-1] else []
