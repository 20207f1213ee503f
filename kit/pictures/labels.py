"""Labels on a drawing: the names of its points, and numbers for its elements."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import tau
from string import ascii_uppercase

from msgspec.structs import replace

from kit.coach.geometry.plane import as_complex, as_point, mean, unit
from kit.pictures.palette import SCREEN, Palette
from kit.pictures.placing import COMPASS_POINTS, clearest, places_beside, text_place, text_places
from kit.pictures.scene import Disc, Ink, Part, Text
from kit.pictures.slate import CHALK, LABEL_SIZE, Frame, colour_of, label_parts, parts_within
from kit.rules.drawing.elements import SLATE, Bounds, Drawing, Element, Point
from kit.rules.drawing.points import NamedPoints

MAX_NUMBERS = 30
GIVEN = CHALK * 0.7  # The width of a line that is not the pupil's.
LETTER_SIZE = 5
NUMBER_SIZE = 3.8
_OUTWARDS_FIRST = (0, 1, -1, 2, -2, 3, -3)  # In eighths of a turn.


def given_parts(given: Drawing, points: Sequence[Point], palette: Palette = SCREEN) -> list[Part]:
    """Draw what a challenge gives, with its points lettered, to go `under` a `slate_scene`."""
    parts = backdrop_of(given.elements, Ink(palette.sky, width=GIVEN), SLATE, palette)
    for letter, point in zip(ascii_uppercase, map(as_complex, points), strict=False):
        # Pupils draw between the points, so a letter is safest on the outside.
        outwards = unit(point - as_complex(mean(points)))
        beside = (point + outwards * rect(LETTER_SIZE, tau * i / 8) for i in _OUTWARDS_FIRST)
        place = clearest(beside, given.elements, [], SLATE, 0.7 * LETTER_SIZE)
        parts.append(Disc(as_point(point), 1.3, Ink(fill=palette.sky)))
        parts.append(Text(as_point(place), letter, LETTER_SIZE, palette.sky, bold=True))
    return parts


def backdrop_of(
    elements: Sequence[Element], ink: Ink, area: Bounds, palette: Palette = SCREEN
) -> list[Part]:
    """Draw elements that are not the pupil's. Their own colour comes before that of the ink."""
    plain = replace(palette, chalk=ink.stroke)
    inks = {each: replace(ink, stroke=colour_of(each, plain)) for each in elements}
    parts = [part for each in elements for part in parts_within(each, inks[each], area)]
    return [*parts, *label_parts(elements, area, (), plain)]


def name_of(element: Element, index: int) -> str:
    """Return an element's label, or else its number, in brackets unlike those of the axes."""
    return element.label or f"({index + 1})"


def number_parts(drawing: Drawing, area: Bounds = SLATE) -> list[Part]:
    """Write each element's number beside it, unless there are too many to read."""
    if drawing.count > MAX_NUMBERS:
        return []
    gap = NUMBER_SIZE / Frame(area).scale
    parts: list[Part] = []
    for number, element in enumerate(drawing, 1):
        others = [other for other in drawing if other is not element]
        if beside := [start + way * gap for start, way in places_beside(element, gap, area)]:
            place = clearest(beside, others, text_places(parts), area, 2 * gap)
            parts.append(Text(as_point(place), str(number), NUMBER_SIZE, SCREEN.faint))
    return parts


def point_parts(
    points: NamedPoints,
    drawing: Sequence[Element],
    area: Bounds,
    others: Iterable[Part] = (),
    palette: Palette = SCREEN,
) -> list[Part]:
    """Draw the named points that are in view, with their names clear of the `others`' texts."""
    scale, dot = Frame(area).scale, Ink(palette.slate, palette.sky, 0.4)
    parts: list[Part] = []
    taken = text_places(others)
    for name, point in points:
        at = as_complex(point)
        starts = [(at, way) for way in COMPASS_POINTS if area.contains(point)]
        if (
            place := text_place(name, LABEL_SIZE / scale, starts, drawing, taken, area)
        ) is not None:
            taken.append(place)
            parts.append(Disc(as_point(at), 1.5 / scale, dot))
            parts.append(Text(as_point(place), name, LABEL_SIZE, palette.sky, bold=True))
    return parts
