"""How well `guess_drawing` names drawings that it never saw, beside the nearest average ink map.

ARDOISE_QUICKDRAW names what the guesser was trained on: one of Google's simplified `.ndjson` files,
or a folder. Our figures use 180 drawings of each word, by the players of Quick, Draw! (CC BY 4.0),
which are not in the repository. Only the test part is measured, which neither the training nor the
tuning reads. It is reduced by other code than the training's: the slate's own `fit_stroke`, and
Visvalingam's simplification for a curve. Having no idea counts as wrong.

In a game the robot speaks after each element and never repeats itself, so chance has many tries:
the last random figures are of drawings that grow to 20 elements.
"""

import os
from collections import Counter
from functools import partial
from itertools import pairwise
from math import dist, tau
from pathlib import Path
from random import Random

import numpy as np

from kit.coach import guess_drawing
from kit.coach.guesser.guessing import SURE_ENOUGH, robot_guess
from kit.coach.guesser.ink import Ink, ink_map
from kit.coach.guesser.network import WEIGHTS
from kit.coach.guesser.words import known_words
from kit.coach.model_drawings import load_gallery
from kit.rules import Circle, Drawing, Line, fit_stroke, guess_matches
from tests.benchmarks.figures import Figure, percentile, seconds
from tests.coach.guesser.drawings import random_drawing
from tools.guesser.quickdraw import read_doodles

WORDS = known_words("en")
SMALLEST_CORNER = 150  # The area, on 255 by 255, of a corner that a curve keeps.


def reduced(strokes):
    elements = []
    for stroke in strokes:
        points = [(point.real, point.imag) for point in stroke.tolist()]
        corners = () if (fitted := fit_stroke(points)) else simplified(points)
        elements += fitted or [Line(a, b) for a, b in pairwise(corners) if a != b]
    return Drawing(elements[:500])


def simplified(points):
    def area(place):
        (ax, ay), (bx, by), (cx, cy) = points[place - 1 : place + 2]
        return abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay)) / 2

    points = list(points)
    while len(points) > 2:
        if area(least := min(range(1, len(points) - 1), key=area)) >= SMALLEST_CORNER:
            break
        del points[least]
    return points


def longest(drawing, count):
    def length(element):
        is_round = isinstance(element, Circle)
        return tau * element.radius if is_round else dist(element.start, element.end)

    return Drawing(sorted(drawing, key=length, reverse=True)[:count])


def ours(drawing):
    return [word for word, _ in guess_drawing(drawing, "en")]


def nearest_average(doodles, each=20):
    """Return a guesser that compares an ink map with each word's average."""
    averages, counts = np.zeros((len(WORDS), flat(Drawing([Circle((0, 0), 1)])).size)), Counter()
    for answer, strokes in doodles:
        if answer < len(WORDS) and counts[answer] < each and (drawing := reduced(strokes)):
            counts[answer] += 1
            averages[answer] += flat(drawing)
    averages /= np.maximum(np.linalg.norm(averages, axis=1, keepdims=True), 1e-9)
    return lambda drawing: [WORDS[i] for i in np.argsort(-averages @ flat(drawing))[:5]]


def flat(drawing):
    return ink_map(Ink.from_drawing(drawing)).ravel()


def shares(guesser, cases):
    """Return the shares that are right at the first guess, and within five."""
    found = [(word, guesser(drawing) if drawing else []) for word, drawing in cases]
    return [np.mean([word in guesses[:top] for word, guesses in found]) for top in (1, 5)]


def accuracy(what, cases, plain, targets=(None, None)):
    rows = zip(
        ("first guess", "within five"),
        shares(ours, cases),
        shares(plain, cases),
        targets,
        strict=True,
    )
    for rank, share, base, target in rows:
        aim = (f"{target:.0%}", share >= target) if target else ()
        yield Figure(f"{what}: {rank}", f"{share:.1%} of {len(cases)}", f"{base:.1%}", *aim)


def said_while_drawn(drawing):
    said = []
    for count in range(1, len(drawing) + 1):
        if word := robot_guess(Drawing(drawing.elements[:count]), "en", said):
            said.append(word.text)
    return said


def real_drawings(path):
    plain = nearest_average(read_doodles(path, "training"))
    tests = read_doodles(path, "test")
    cases = [(WORDS[answer], reduced(strokes)) for answer, strokes in tests if answer < len(WORDS)]
    yield Figure("Elements in a drawing, median", str(percentile([len(d) for _, d in cases], 0.5)))
    yield from accuracy("Whole drawings", cases, plain, (0.7, 0.9))
    few = [(word, longest(drawing, 8)) for word, drawing in cases]
    yield from accuracy("The 8 longest elements", few, plain, (0.5, None))
    gallery = [
        (word, exhibit.drawing)
        for exhibit in load_gallery("en")
        for word in WORDS
        if guess_matches(exhibit.word.text, word, "en")
    ]
    yield from accuracy("The gallery's drawings of its words", gallery, plain)

    firsts = [(word, guess_drawing(drawing, "en", 1)) for word, drawing in cases]
    silent = np.mean([not guesses for _, guesses in firsts])
    yield Figure("Whole drawings of which it has no idea", f"{silent:.1%}")
    for low, high in pairwise((0, SURE_ENOUGH, 0.5, 0.8, 1)):
        hits = [word == each for word, first in firsts for each, p in first if low < p <= high]
        what = f"A first guess given {low:.0%} to {high:.0%} is right"
        yield Figure(what, f"{np.mean(hits):.0%} of {len(hits)}")


def chance():
    random, by_lot = Random(1), f"{1 / len(WORDS):.2%}"
    drawings = [random_drawing(random, random.randint(1, 20)) for _ in range(2000)]
    once = [[word.text for word in ours(drawing)[:1]] for drawing in drawings]
    growing = [said_while_drawn(random_drawing(random, 20)) for _ in range(500)]
    yield Figure("Random drawings of which it has no idea", f"{once.count([]) / len(once):.0%}")
    for what, tries in (("A random drawing", once), ("One that grows, in a game,", growing)):
        counts = Counter(word for said in tries for word in said)
        share = counts.total() / len(tries) / len(WORDS)
        figure = f"{share:.2%}", by_lot, "1% at most", share <= 0.01
        yield Figure(f"{what} is taken for the word asked", *figure)
        for word, count in counts.most_common(1):
            yield Figure(f"The same, for the likeliest word ({word})", f"{count / len(tries):.1%}")


def cost():
    size = WEIGHTS.stat().st_size / 1e6
    yield Figure("Weights", f"{size:.2f} MB", "", "2 MB", size <= 2)
    for count in (12, 500):
        drawings = [random_drawing(Random(seed), count) for seed in range(100)]
        mine, base = (
            percentile([seconds(partial(guesser, each)) for each in drawings], 0.5) * 1000
            for guesser in (ours, flat)
        )
        what = f"A guess at {count} elements, median"
        yield Figure(what, f"{mine:.1f} ms", f"{base:.1f} ms for one map", "10 ms", mine <= 10)


def run():
    yield from cost()
    yield from chance()
    setting = os.environ.get("ARDOISE_QUICKDRAW")
    if setting and Path(setting).exists():
        yield from real_drawings(Path(setting))
    else:
        yield Figure("Real drawings", "not measured: set ARDOISE_QUICKDRAW to an .ndjson file")
