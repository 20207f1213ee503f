"""Model-made pictures and arrows, which hold no writing."""

import tomllib
from cmath import rect
from itertools import pairwise
from math import tau
from pathlib import Path

from kit.coach.model_drawings import read_strokes
from kit.rules.drawing.elements import Line

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
TRICKY, ORDINARY = (
    {name: read_strokes(strokes) for name, strokes in _TABLES[kind].items()}
    for kind in ("tricky", "ordinary")
)

# Each points from 0 to 1.
_ARROWS = (
    [[0, 1], [0.75 + 0.2j, 1, 0.75 - 0.2j]],
    [[0, 1], [0.6 + 0.35j, 1, 0.6 - 0.35j]],
    [[0, 1], [0.85 + 0.08j, 1, 0.85 - 0.08j]],
    [[0, 1], [0.75 + 0.2j, 1, 0.75 - 0.2j], [0.25 + 0.2j, 0, 0.25 - 0.2j]],
    [[0, 1], [0.7 + 0.2j, 1, 0.7 - 0.2j, 0.7 + 0.2j]],
    [[0, 0.7], [0.7 + 0.2j, 1, 0.7 - 0.2j, 0.7 + 0.2j]],
    [[0.1j, 0.6 + 0.1j, 0.6 + 0.3j, 1, 0.6 - 0.3j, 0.6 - 0.1j, -0.1j, 0.1j]],
)


def some_arrows(random):
    """Draw one to three arrows of one kind in a row, pointing any way."""
    strokes, elements = random.choice(_ARROWS), []
    for place in range(random.randint(1, 3)):
        turn = random.choice([random.uniform(0, tau), random.randrange(8) * tau / 8])
        along, middle = rect(random.uniform(20, 28), turn), complex(18 + 32 * place, 50)
        for stroke in strokes:
            points = [middle + (z - 0.5) * along for z in stroke]
            elements += [Line((a.real, a.imag), (b.real, b.imag)) for a, b in pairwise(points)]
    return elements
