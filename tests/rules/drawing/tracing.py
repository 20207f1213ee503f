"""Model-made tracings of the ten shapes, by a child's hand."""

from cmath import rect
from math import sin, tau

from kit.rules.drawing.shapes import SHAPES
from tests.rules.drawing.hands import by_hand, lap, polygon, rounded


def traced(name, rng, wobble=0.05):
    """Trace a shape a little squashed, from anywhere, with blunt corners and ends that miss."""
    turn, squash = rect(1, rng.uniform(0, tau)), rng.uniform(0.88, 1.12)
    path = [turn * spot for spot in polygon(*(complex(*point) for point in SHAPES[name]))]
    path = [complex(spot.real * squash, spot.imag) for spot in path]
    path = rounded(lap(path, rng.random(), rng.uniform(0.95, 1.1)), rng.randint(0, 4))
    waves = [(rect(wobble / n, rng.uniform(0, tau)), rng.uniform(0, tau), n) for n in (2, 3, 5, 8)]
    sways = (
        sum(way * sin(n * tau * i / len(path) + lag) for way, lag, n in waves)
        for i in range(len(path))
    )
    return by_hand([spot + sway for spot, sway in zip(path, sways, strict=True)], rng)
