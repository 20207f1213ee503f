"""Labels on a drawing: letters for a challenge's points, and numbers for its elements."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from math import tau
from string import ascii_uppercase

from kit.coach.geometry.plane import as_complex, as_point, from_segment, mean, unit
from kit.pictures.palette import SCREEN, Palette
from kit.pictures.scene import Disc, Ink, Part, Text
from kit.pictures.slate import CHALK, Frame, part_of
from kit.rules.drawing.elements import SLATE, Bounds, Circle, Drawing, Element, Line, Point

MAX_NUMBERS = 30
LETTER_SIZE = 5
NUMBER_SIZE = 3.8
# Diagonals come first, since axes of symmetry often lie along the other four.
COMPASS_POINTS = [rect(1, tau * i / 8) for i in (1, 3, 5, 7, 2, 6, 0, 4)]
_OUTWARDS_FIRST = (0, 1, -1, 2, -2, 3, -3)  # In eighths of a turn.


def given_parts(given: Drawing, points: Sequence[Point], palette: Palette = SCREEN) -> list[Part]:
    """Draw what a challenge gives, with its points lettered, to go `under` a `slate_scene`."""
    parts = [part_of(element, Ink(palette.sky, width=CHALK * 0.7)) for element in given]
    for letter, point in zip(ascii_uppercase, map(as_complex, points), strict=False):
        # Pupils draw between the points, so a letter is safest on the outside.
        outwards = unit(point - as_complex(mean(points)))
        beside = (point + outwards * rect(LETTER_SIZE, tau * i / 8) for i in _OUTWARDS_FIRST)
        place = _clearest(beside, given, [], SLATE, 0.7 * LETTER_SIZE)
        parts.append(Disc(as_point(point), 1.3, Ink(fill=palette.sky)))
        parts.append(Text(as_point(place), letter, LETTER_SIZE, palette.sky, bold=True))
    return parts


def number_parts(drawing: Drawing, area: Bounds = SLATE) -> list[Part]:
    """Write each element's number beside it, unless there are too many to read."""
    if drawing.count > MAX_NUMBERS:
        return []
    gap = NUMBER_SIZE / Frame(area).scale
    places: list[complex] = []
    for element in drawing:
        others = [other for other in drawing if other is not element]
        places.append(_clearest(_beside(element, gap), others, places, area, 2 * gap))
    return [Text(as_point(z), str(n), NUMBER_SIZE, SCREEN.faint) for n, z in enumerate(places, 1)]


def _beside(element: Element, gap: float) -> Iterator[complex]:
    if isinstance(element, Line):
        a, b = as_complex(element.start), as_complex(element.end)
        for share in (0.2, 0.8, 0.5):  # The middle is last, as ticks and arrowheads go there.
            yield from (a + (b - a) * share + unit(b - a) * gap * side for side in (-1j, 1j))
    else:
        for reach in (float(element.radius) + gap, float(element.radius) - gap):
            yield from (as_complex(element.centre) + way * reach for way in COMPASS_POINTS)


def _clearest(
    places: Iterable[complex],
    ink: Iterable[Element],
    labels: list[complex],
    area: Bounds,
    enough: float,
) -> complex:
    """Choose the first place with enough room round it, or else the one with the most."""

    def room(z: complex) -> float:
        edges = z.real - area.left, area.right - z.real, z.imag - area.bottom, area.top - z.imag
        distances = *(_distance(z, e) for e in ink), *(abs(z - label) / 2 for label in labels)
        return min(enough, *(2 * edge for edge in edges), *distances)

    return max(places, key=room)


def _distance(place: complex, element: Element) -> float:
    if isinstance(element, Line):
        return from_segment(place, as_complex(element.start), as_complex(element.end))
    if isinstance(element, Circle):
        return abs(abs(place - as_complex(element.centre)) - element.radius)
    return min(abs(place - complex(*corner)) for corner in element.outline)
