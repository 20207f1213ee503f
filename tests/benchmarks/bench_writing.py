"""How often `find_writing` is right, beside a plain rule: two like-sized blots side by side.

ARDOISE_LETTERS names `futural_alnum.json` (the Hershey Simplex font), or its folder.

Words are generated, and the pictures are model-made. The weights were fitted on this generator and
on the gallery, so those figures are optimistic. A group made only of sticks, rings and crosses,
such as "OX", never warns.
"""

from functools import partial
from itertools import permutations
from random import Random

from kit.coach.model_drawings import load_gallery
from kit.rules.drawing.elements import Circle, Drawing, Line
from kit.rules.drawing.writing import find_writing
from kit.rules.drawing.writing.ink import SampledInk
from kit.rules.drawing.writing.letters import best_match
from tests.benchmarks.figures import Figure, percentile, seconds
from tests.rules.drawing.doodles import ORDINARY, TRICKY, some_arrows
from tests.rules.drawing.handwriting import (
    ABSENT,
    STICKS,
    Hand,
    beside,
    framed,
    hershey,
    shaken,
    some_text,
)

KINDS = ("capitals", "lower case", "number")
HANDS = {
    "a few lines, and circles": Hand(),
    "many lines": Hand(stray=0.02, circles=False, wobble=0.015),
    "very few lines": Hand(stray=0.17, circles=False),
    "very shaky": Hand(wobble=0.055),
    "baseline up to 26°": Hand(tilt=0.45),
    "cramped": Hand(gaps=(0.03, 0.15)),
}


def plain(elements):
    ink, blots = SampledInk(list(elements)), []
    for index in range(len(elements)):
        met = [blot for blot in blots if ink.gap([index], blot) < 1.5]
        blots = [*(blot for blot in blots if blot not in met), {index}.union(*met)]
    sides = [list(zip(*(ink.boxes[index] for index in blot), strict=True)) for blot in blots]
    boxes = [(min(left), min(low), max(right), max(top)) for left, low, right, top in sides]
    return any(
        0 < b[0] - a[2] < a[3] - a[1] and abs(a[1] - b[1]) + abs(a[3] - b[3]) < (a[3] - a[1]) / 2
        for a, b in permutations(boxes, 2)
    )


def found(what, cases):
    """A case is a word and the other elements; a warning counts only if it points at the word."""
    ours = sum(
        any(set(group) & set(word) for group in find_writing(Drawing(rest + word)))
        for word, rest in cases
    )
    theirs = sum(plain(rest + word) for word, rest in cases)
    shares = (f"{count / len(cases):.1%}" for count in (ours, theirs))
    return Figure(f"Found: {what} ({len(cases)})", *shares, "90%", ours >= 0.9 * len(cases))


def warned(what, drawings, most=None):
    ours, theirs = (sum(bool(rule(d)) for d in drawings) for rule in (find_writing, plain))
    target = () if most is None else (f"{most:.0%} at most", ours <= most * len(drawings))
    counts = (f"{count} of {len(drawings)}" for count in (ours, theirs))
    return Figure(f"False warnings: {what}", *counts, *target)


def words(hand, font, kinds, each, random):
    return [(hand.write(some_text(kind, random), font, random), []) for kind in kinds * each]


def rates(gallery, random):
    sticks = words(Hand(0, False, 0.04), STICKS, ("capitals", "number"), 50, random)
    yield found("capitals and numbers in sticks", sticks)
    if not (font := hershey()):
        yield Figure("Found: Hershey letters", f"not measured: {ABSENT}")
        return
    for name, hand in HANDS.items():
        yield found(f"Hershey, {name}", words(hand, font, KINDS, 30, random))
    yield found("Hershey, any two capitals", words(Hand(), font, ("two capitals",), 100, random))
    some = [word for word, _ in words(Hand(), font, KINDS, 30, random)]
    yield found("beside a picture", [beside(w, random.choice(gallery), random) for w in some])
    yield found("framed or underlined", [framed(word, random) for word in some])


def afresh(drawing):
    best_match.cache_clear()
    return seconds(partial(find_writing, drawing))


def after_a_gesture(drawing):
    afresh(drawing[:-1])
    return seconds(partial(find_writing, drawing))


def times(gallery, random):
    pairs = [
        beside(Hand(0, False).write("HOUSE", STICKS, random), picture, random)
        for picture in gallery
    ]
    drawings = [(picture + word)[:30] for word, picture in pairs if len(picture + word) >= 30][:40]
    theirs = [seconds(partial(plain, drawing)) for drawing in drawings]
    for what, timer in (("after a gesture", after_a_gesture), ("seen afresh", afresh)):
        ours = [timer(drawing) for drawing in drawings]
        yield Figure(
            f"30 elements {what}: median, 95th percentile",
            *(
                ", ".join(f"{percentile(t, s) * 1000:.0f} ms" for s in (0.5, 0.95))
                for t in (ours, theirs)
            ),
        )
    full = [
        [Line((random.random(), random.random()), (random.random(), 1)) for _ in range(500)],
        [Line((i % 50 * 2, i // 50 * 10), (i % 50 * 2, i // 50 * 10 + 8)) for i in range(500)],
        [Circle((i % 25 * 4, i // 25 * 5), 1.5) for i in range(500)],
    ]
    ours, theirs = max(map(afresh, full)), max(seconds(partial(plain, each)) for each in full)
    yield Figure("500 elements, worst of three slates", f"{ours:.2f} s", f"{theirs:.2f} s")


def run():
    random = Random(2026)
    gallery = [exhibit.drawing.elements for exhibit in load_gallery("en")]
    yield from rates(gallery, random)
    yield warned("the gallery", gallery, 0.02)
    yield warned("the gallery, shaky", [shaken(drawing, random) for drawing in gallery])
    yield warned("the gallery, half drawn", [each[: len(each) // 2] for each in gallery])
    yield warned("ordinary pictures, kept out of the fitting", ORDINARY.values())
    yield warned("pictures made to look like writing", TRICKY.values())
    yield warned("arrows", [shaken(some_arrows(random), random, 0.5) for _ in range(300)], 0)
    yield from times(gallery, random)
