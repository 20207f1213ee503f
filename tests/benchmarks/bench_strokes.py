"""How well `fit_stroke` reads real people's strokes, beside a plain line and ellipse fit.

ARDOISE_STROKES names a `strokes.jsonl`, or its folder. Each line of it holds a `label` (a key of
KINDS), a `source` (the gesture set), a `writer`, and `points`.

Our figures use strokes by 54 people from the $1, MMG, LowVision and SIGN gesture sets, by their
authors, as gathered in nmagrofuoco/Gester. They are not in the repository. The thresholds were
tuned on them, so none is held out.
"""

import json
import os
from cmath import rect
from functools import partial
from math import tau
from pathlib import Path

import numpy as np

from kit.rules import fit_stroke
from tests.benchmarks.figures import Figure, percentile, seconds
from tests.rules.drawing.hands import CIRCLE, outcome, pairs, resampled

# For each label: its row, the outcome that is right, and the share that must get it.
KINDS = {
    "line": ("Lines give one line", 1, 0.99),
    "circle": ("Circles give one circle", CIRCLE, 0.98),
    "two_lines": ("Vs give 2 lines", 2, 0.9),
    "triangle": ("Triangles give 3 lines", 3, 0.9),
    "four_sides": ("Four sides give 4 lines", 4, 0.9),
    "curve": ("Curves give nothing", 0, 0.9),
}
CHANGES = {
    "grown, turned and moved": lambda points: pairs(
        complex(*point) * rect(37, 1.1) - 900 for point in points
    ),
    "drawn backwards": lambda points: points[::-1],
    "sampled a third as often": partial(resampled, rate=1 / 3),
    "sampled 4 times as often": partial(resampled, rate=4),
}
FRAME = 0.016


def ours(points):
    return outcome(fit_stroke(points))


def plain(points):
    """Take a thin stroke for a line, and one that keeps close to a plump ellipse for a circle."""
    centred = np.array(points) - np.mean(points, axis=0)
    along, across = np.linalg.svd(centred, compute_uv=False)
    if across < 0.15 * along:
        return 1
    x, y = centred.T
    terms = np.column_stack([x * x, x * y, y * y, x, y])
    conic = np.linalg.lstsq(terms, np.ones(len(x)))[0]
    small, large = np.linalg.eigvalsh([[conic[0], conic[1] / 2], [conic[1] / 2, conic[2]]])
    return CIRCLE if small > 0.4**2 * large and np.std(terms @ conic) < 0.18 else 0


def read_strokes(setting):
    path = Path(setting)
    path = path / "strokes.jsonl" if path.is_dir() else path
    return list(map(json.loads, path.read_text("utf-8").splitlines())) if path.is_file() else []


def every_third_writer(strokes):
    writers = {}
    for stroke in strokes:
        writers.setdefault(stroke["source"], set()).add(stroke["writer"])
    chosen = {source: sorted(names)[2::3] for source, names in writers.items()}
    return [stroke for stroke in strokes if stroke["writer"] in chosen[stroke["source"]]]


def share(hits):
    return f"{np.mean(hits):.1%} ({sum(hits)}/{len(hits)})"


def rates(strokes, who):
    for label, (what, meant, target) in KINDS.items():
        if some := [stroke for stroke in strokes if stroke["label"] == label]:
            hits, base = ([stroke[fit] == meant for stroke in some] for fit in (ours, plain))
            met = np.mean(hits) >= target
            yield Figure(f"{what}, {who}", share(hits), share(base), f"{target:.0%}", met)
    if others := [stroke for stroke in strokes if stroke["label"] not in ("line", "circle")]:
        hits, base = ([stroke[fit] in (1, CIRCLE) for stroke in others] for fit in (ours, plain))
        what = f"Anything else gives one line or one circle, {who}"
        yield Figure(what, share(hits), share(base), "1% at most", np.mean(hits) <= 0.01)


def steadiness(strokes):
    for how, change in CHANGES.items():
        changed = [(stroke, change(stroke["points"])) for stroke in strokes]
        same = ([fit(points) == stroke[fit] for stroke, points in changed] for fit in (ours, plain))
        yield Figure(f"Same outcome when {how}", *map(share, same))


def speed(strokes):
    mine, base = (
        [seconds(partial(fit, stroke["points"]), repeat=2) for stroke in strokes]
        for fit in (ours, plain)
    )
    for what, rank in (("median", 0.5), ("slowest", 1)):
        times = [percentile(each, rank) for each in (mine, base)]
        yield Figure(f"One stroke, {what}", *map(in_ms, times), in_ms(FRAME), times[0] < FRAME)


def in_ms(time):
    return f"{time * 1000:.1f} ms"


def run():
    huge = pairs(rect(20, tau * i / 100_000) for i in range(100_000))
    times = (seconds(partial(fit, huge), repeat=3) for fit in (ours, plain))
    yield Figure("A stroke of 100,000 points", *map(in_ms, times))
    if not (strokes := read_strokes(os.environ.get("ARDOISE_STROKES", ""))):
        yield Figure("Real strokes", "not measured: set ARDOISE_STROKES to a strokes.jsonl")
        return
    for stroke in strokes:
        stroke |= {fit: fit(stroke["points"]) for fit in (ours, plain)}
    yield from rates(strokes, "all writers")
    yield from rates(every_third_writer(strokes), "every third writer")
    yield from steadiness(strokes)
    yield from speed(strokes)
