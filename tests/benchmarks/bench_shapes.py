"""How often a stroke is taken for the round's shape, when it should be and when it should not.

ARDOISE_STROKES names real strokes, as for `strokes`. ARDOISE_QUICKDRAW names a gzipped file of
Quick, Draw! drawings in the simplified format, of which those made in one stroke are read.

Those were drawn by the game's players, and are made available by Google under CC BY 4.0. The
thresholds were tuned on half of them, so the figures are optimistic. A stretched square or triangle
is meant to stay as lines; many hexagons are open or have other numbers of sides, and some moons are
full. "With the button" adds the strokes for which the slate points to the shape's button.
"""

import gzip
import json
import os
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from kit.rules import Shape
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.strokes.shape_cards import read_stroke
from tests.benchmarks.bench_strokes import read_strokes, share
from tests.benchmarks.figures import Figure
from tests.rules.drawing.tracing import traced

WORDS = {"square": "square", "triangle": "triangle", "hexagon": "hexagon", "star": "star"}
WORDS |= {"cloud": "cloud", "moon": "crescent"}


def is_shape(reading):
    return any(isinstance(element, Shape) for element in reading.elements)


def found(what, strokes):
    readings = [read_stroke(points, [name]) for name, points in strokes]
    helped = share([is_shape(each) or bool(each.maybe_shape) for each in readings])
    return Figure(what, f"{share(list(map(is_shape, readings)))}; with the button, {helped}")


def quick_draw(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for drawing in map(json.loads, lines):
            if drawing["word"] in WORDS and len(drawing["drawing"]) == 1:
                xs, ys = drawing["drawing"][0]
                yield drawing["word"], [(x, -y) for x, y in zip(xs, ys, strict=True)]


def run():
    rng, names = Random(1), list(SHAPES)
    for wobble in (0.05, 0.12):
        strokes = [(name, traced(name, rng, wobble)) for name in names * 30]
        yield found(f"Model-made tracings of the ten shapes, wobble {wobble}", strokes)
    times = []
    for name, points in strokes[:50]:
        start = process_time()
        read_stroke(points, [name])
        times.append(process_time() - start)
    yield Figure("One closed stroke, median processor time", f"{median(times) * 1000:.0f} ms")
    if (path := Path(os.environ.get("ARDOISE_QUICKDRAW", ""))).is_file():
        drawings = list(quick_draw(path))
        for word, name in WORDS.items():
            strokes = [(name, points) for each, points in drawings if each == word]
            yield found(f"Quick, Draw! “{word}” gives the {name}", strokes)
    else:
        yield Figure("Real shapes", "not measured: set ARDOISE_QUICKDRAW")
    if not (real := read_strokes(os.environ.get("ARDOISE_STROKES", ""))):
        yield Figure("Real strokes", "not measured: set ARDOISE_STROKES to a strokes.jsonl")
        return
    others = [name for name in names if name != "oval"]
    for label, cards, which in (
        ("line", names, "each card in turn"),
        ("circle", others, "each card but the oval in turn"),
        ("circle", ["oval"], "the oval"),
        ("curve", names, "each card in turn"),
    ):
        strokes = [stroke["points"] for stroke in real if stroke["label"] == label]
        readings = (read_stroke(each, [cards[i % len(cards)]]) for i, each in enumerate(strokes))
        kept = [not is_shape(reading) for reading in readings]
        yield Figure(f"A real {label} is not taken for a shape, {which}", share(kept))
