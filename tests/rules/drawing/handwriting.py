"""Words in lines and circles, as an unsteady hand would write them.

A font maps each character to its strokes: lists of complex points, y upwards, with the baseline at
0 and capitals 1 high.
"""

import json
import os
import string
from cmath import exp
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from kit.games.decks import load_deck
from kit.rules.drawing.elements import Circle, Line

SETTING = "ARDOISE_LETTERS"
ABSENT = f"set {SETTING} to futural_alnum.json (the Hershey Simplex font), or to its folder"

# Capitals and digits in as few straight lines as possible, on a grid 4 wide and 6 high.
_STICKS = {
    "A": "00 26 40|12 32", "B": "00 06 35 13 41 00", "C": "45 16 03 10 41", "D": "00 06 44 42 00",
    "E": "46 06 00 40|03 33", "F": "46 06 00|03 33", "G": "46 05 01 40 43 23",
    "H": "00 06|40 46|03 43", "I": "20 26", "J": "36 31 10 02", "K": "00 06|46 03 40",
    "L": "06 00 40", "M": "00 06 23 46 40", "N": "00 06 40 46", "O": "16 04 02 10 30 42 44 36 16",
    "P": "00 06 45 03", "Q": "26 03 20 43 26|22 40", "R": "00 06 45 03 40", "S": "46 04 42 00",
    "T": "06 46|26 20", "U": "06 01 20 41 46", "V": "06 20 46", "W": "06 10 24 30 46",
    "X": "00 46|06 40", "Y": "06 23 46|23 20", "Z": "06 46 00 40", "0": "00 06 36 30 00",
    "1": "14 26 20", "2": "05 26 45 00 40", "3": "06 46 23 42 00", "4": "30 36 02 42",
    "5": "46 06 03 42 30 00", "6": "36 02 20 42 03", "7": "06 46 10", "8": "06 46 00 40 06",
    "9": "44 04 26 44 20",
}  # fmt: skip
STICKS = {
    name: [[complex(int(x), int(y)) / 6 for x, y in part.split()] for part in form.split("|")]
    for name, form in _STICKS.items()
}


def hershey():
    """Read the outside font, or return None when the setting does not lead to it."""
    path = Path(os.environ.get(SETTING, ""))
    if path.is_dir():
        path /= "futural_alnum.json"
    if not path.is_file():
        return None
    return {
        name: [[complex(x, 9 - y) / 21 for x, y in stroke] for stroke in form["strokes"]]
        for name, form in json.loads(path.read_text(encoding="utf-8")).items()
    }


@dataclass(frozen=True)
class Hand:
    """A way of writing. Lengths are shares of a capital's height, and angles are in radians."""

    stray: float = 0.08  # How far a line may be from the curve that it stands for.
    circles: bool = True  # Whether loops and bowls become whole circles.
    wobble: float = 0.03  # The standard deviation of each end of each line.
    tilt: float = 0.1  # The steepest baseline.
    gaps: tuple = (0.12, 0.45)  # The least and the most room between characters.

    def write(self, text, font, random):
        """Write a text somewhere on the slate, at some size."""
        strokes, x, lean = [], 0, random.uniform(-0.1, 0.2)
        gap = random.uniform(*self.gaps)
        for character in text:
            turn = random.uniform(0.88, 1.12) * exp(1j * random.gauss(0, 0.06))
            form = [[(z + lean * z.imag) * turn for z in stroke] for stroke in font[character]]
            across = [z.real - lean * z.imag for stroke in form for z in stroke]
            shift = complex(x - min(across), random.gauss(0, 0.05))
            strokes += [[z + shift for z in stroke] for stroke in form]
            x += max(across) - min(across) + gap * random.uniform(0.7, 1.3)
        turn = exp(1j * random.uniform(-self.tilt, self.tilt))
        elements = [e for s in strokes for e in self._trace([z * turn for z in s], random)]
        return placed(elements, *_some_square(random))

    def _trace(self, stroke, random):
        def shaken(z):
            return z.real + random.gauss(0, self.wobble), z.imag + random.gauss(0, self.wobble)

        centre = sum(stroke) / len(stroke)
        radii = [abs(z - centre) for z in stroke]
        radius = sum(radii) / len(radii)
        if self.circles and _is_loop(stroke, radii):
            return [Circle(shaken(centre), radius * random.uniform(0.85, 1.05))]
        corners = _corners(stroke, self.stray)
        return [Line(shaken(start), shaken(end)) for start, end in pairwise(corners)]


def _is_loop(stroke, radii):
    closed = abs(stroke[0] - stroke[-1]) < 1.3 * max(radii)
    return len(stroke) > 8 and closed and max(radii) < 2 * min(radii)


def _corners(stroke, stray):
    """Drop the point that matters least, again and again, while it matters less than `stray`."""

    def offset(before, z, after):
        chord = after - before
        return abs(((z - before) / chord).imag * abs(chord)) if chord else abs(z - before)

    kept = list(range(len(stroke)))
    while len(kept) > 2:
        cost, place = min(
            (max(offset(stroke[a], z, stroke[b]) for z in stroke[a + 1 : b]), place)
            for place, (a, b) in enumerate(zip(kept, kept[2:], strict=False), 1)
        )
        if cost > stray:
            break
        del kept[place]
    return [stroke[index] for index in kept]


def _some_square(random):
    side = random.uniform(25, 95)
    return random.uniform(0, 100 - side), random.uniform(0, 100 - side), side


def placed(elements, left, bottom, side):
    """Scale and move elements into the lower left of a square."""
    boxes = [element.bounds for element in elements]
    x, y = min(box.left for box in boxes), min(box.bottom for box in boxes)
    scale = side / max(max(box.right - x, box.top - y) for box in boxes)

    def at(point):
        return left + (point[0] - x) * scale, bottom + (point[1] - y) * scale

    return [
        Line(at(e.start), at(e.end))
        if isinstance(e, Line)
        else Circle(at(e.centre), e.radius * scale)
        for e in elements
    ]


def shaken(elements, random, wobble=1.0):
    """Copy a drawing with an unsteady hand."""

    def near(point):
        return tuple(value + random.gauss(0, wobble) for value in point)

    return [
        Line(near(e.start), near(e.end))
        if isinstance(e, Line)
        else Circle(near(e.centre), e.radius)
        for e in elements
    ]


def beside(word, picture, random):
    """Put a word just above a picture, or just to its right."""
    picture = placed(picture, 0, 0, 55)
    top, right = max(e.bounds.top for e in picture), max(e.bounds.right for e in picture)
    gap, along, side = random.uniform(2, 10), random.uniform(0, 25), random.uniform(25, 35)
    corner = random.choice([(along, top + gap), (right + gap, along)])
    return placed(word, *corner, side), picture


def framed(word, random):
    """Put a word on a sign, in a bubble or over a line."""
    word = placed(word, 20, 20, 60)
    top, right = max(e.bounds.top for e in word), max(e.bounds.right for e in word)
    gap = random.uniform(3, 12)
    low, top, right = 20 - gap, top + gap, right + gap
    sign = [
        Line(*ends)
        for ends in pairwise([(low, low), (right, low), (right, top), (low, top), (low, low)])
    ]
    bubble = Circle(((low + right) / 2, (low + top) / 2), abs(complex(right - low, top - low)) / 2)
    return word, random.choice([sign, [bubble], sign[:1]])


def some_text(kind, random):
    """Pick a "number", "two capitals", or a short word in "capitals" or "lower case"."""
    if kind == "number":
        return str(random.randrange(10, 10 ** random.choice((2, 2, 3, 4))))
    if kind == "two capitals":
        return "".join(random.choices(string.ascii_uppercase, k=2))
    while True:
        text = random.choice(load_deck(random.choice(("en", "fr")))).text
        if 2 <= len(text) <= 6 and text.isascii() and text.isalpha():
            return text.upper() if kind == "capitals" else text.lower()
