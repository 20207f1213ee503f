"""The outlines of the shape cards' ten shapes, scaled to fit the unit circle (D16)."""

from math import cos, hypot, radians, sin

Outline = tuple[tuple[float, float], ...]


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[tuple[float, float]]:
    steps = abs(end - start) // 6  # Short enough to look round on a projector.
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _corners(count: int, first: int, radii: tuple[float, ...] = (1,)) -> list[tuple[float, float]]:
    polar = ((radians(first + 360 * i / count), radii[i % len(radii)]) for i in range(count))
    return [(radius * cos(angle), radius * sin(angle)) for angle, radius in polar]


def _fitted(points: list[tuple[float, float]]) -> Outline:
    reach = max(hypot(x, y) for x, y in points)
    return tuple((x / reach, y / reach) for x, y in points)


SHAPES: dict[str, Outline] = {
    "square": _fitted(_corners(4, 45)),
    "triangle": _fitted(_corners(3, 90)),
    "hexagon": _fitted(_corners(6, 0)),
    "star": _fitted(_corners(10, 90, (1, 0.42))),
    "oval": _fitted([(x, y * 0.55) for x, y in _corners(60, 0)]),
    "dome": _fitted(_arc(0, -0.4, 1, 0, 180)),
    "crescent": _fitted(_arc(0, 0, 1, 60, 300) + _arc(0.5, 0, 0.866, 270, 90)[1:-1]),
    "drop": _fitted([(0, 1), *_arc(0, -0.35, 0.6, 154, 386)]),
    "heart": _fitted(
        [(0, -0.95), *_arc(0.45, 0.35, 0.5, -42, 154)[:-1], *_arc(-0.45, 0.35, 0.5, 26, 222)]
    ),
    "cloud": _fitted(
        _arc(0.68, -0.2, 0.3, -90, 90)
        + _arc(0.24, 0.12, 0.44, 0, 150)
        + _arc(-0.36, 0.13, 0.3, 50, 180)
        + _arc(-0.68, -0.2, 0.3, 90, 270)
    ),
}

# The number of sides of each regular polygon, and the angle of its first corner.
REGULAR = {"square": (4, 45), "triangle": (3, 90), "hexagon": (6, 0)}

# How many turns of a shape look the same, where there is more than one.
SYMMETRY = {"square": 4, "triangle": 3, "hexagon": 6, "star": 5, "oval": 2}

# People also trace a star as five lines that cross, and a crescent as a thin new moon.
OTHER_OUTLINES: dict[str, tuple[Outline, ...]] = {
    "star": (tuple(_corners(5, 90)[2 * i % 5] for i in range(5)),),
    "crescent": (tuple(_arc(0.2, 0, 1, 84, 276) + _arc(1.1, 0, 1.27, 231, 129)[1:-1]),),
}
