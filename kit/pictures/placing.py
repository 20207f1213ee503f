"""Chooses where a word goes on a drawing: beside what it names, and clear of the rest."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from math import tau

from kit.coach.geometry.plane import as_complex, ends, from_segment, unit
from kit.pictures.scene import Part, Text
from kit.rules.drawing.clipping import runs_within
from kit.rules.drawing.elements import Bounds, Circle, Element, Line

# Diagonals come first, since axes of symmetry often lie along the other four.
COMPASS_POINTS = [rect(1, tau * i / 8) for i in (1, 3, 5, 7, 2, 6, 0, 4)]
_MOST_AVOIDED = 30  # Elements. Among more there is no clear place, and the search is slow.
_LETTER_WIDTH = 0.62  # In font sizes.


def places_beside(element: Element, gap: float, area: Bounds) -> Iterator[tuple[complex, complex]]:
    """Yield points of an element that are in view, each with a way that leads from it."""
    if isinstance(element, Line):
        for run in [ends(element)] if area.holds(element) else runs_within(element, area):
            a, b = map(as_complex, run)
            # The middle is late, as ticks and arrowheads go there.
            for share in (0.2, 0.8, 0.5, 0.35, 0.65):
                yield from ((a + (b - a) * share, unit(b - a) * side) for side in (-1j, 1j))
        return
    centre = as_complex(element.centre)
    rim = [centre + way * float(element.radius) for way in COMPASS_POINTS]
    if not area.holds(element):
        rim = [
            as_complex(run[len(run) * i // 4])
            for run in runs_within(element, area)
            for i in (2, 1, 3)
        ]
    for side in (1, -1) if element.radius > gap else (1,):
        yield from ((place, unit(place - centre) * side) for place in rim)


def text_place(
    text: str,
    size: float,
    starts: Iterable[tuple[complex, complex]],
    ink: Sequence[Element],
    texts: Sequence[complex],
    area: Bounds,
) -> complex | None:
    """Place the middle of a text, by one of some points and along its way. `texts` are taken."""
    half = size * _LETTER_WIDTH * max(len(text) - 1, 0) / 2
    places = [start + way * (size + half * abs(way.real)) for start, way in starts]
    return clearest(places, ink, texts, area, size * 0.9, half) if places else None


def clearest(
    places: Iterable[complex],
    ink: Sequence[Element],
    texts: Sequence[complex],
    area: Bounds,
    enough: float,
    half_width: float = 0,
) -> complex:
    """Choose the first place with enough room round it, or else the one with the most."""

    def room(z: complex) -> float:
        edges = z.real - area.left, area.right - z.real, z.imag - area.bottom, area.top - z.imag
        distances = [_distance(z, element) for element in ink[:_MOST_AVOIDED]]
        distances += (abs(z - text) * 0.6 for text in texts)
        return min(enough, *(2 * edge for edge in edges), *distances)

    rooms = {}
    for place in places:
        rooms[place] = min(map(room, {place - half_width, place, place + half_width}))
        if rooms[place] >= enough:
            break
    return max(rooms, key=rooms.__getitem__)


def text_places(parts: Iterable[Part]) -> list[complex]:
    return [complex(*part.spot) for part in parts if isinstance(part, Text)]


def _distance(place: complex, element: Element) -> float:
    if isinstance(element, Line):
        return from_segment(place, as_complex(element.start), as_complex(element.end))
    if isinstance(element, Circle):
        return abs(abs(place - as_complex(element.centre)) - element.radius)
    return min(abs(place - complex(*corner)) for corner in element.outline)
