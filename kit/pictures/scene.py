"""Scenes: pictures made of plain shapes and text, y downwards, for a canvas, SVG or PDF."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Spot = tuple[float, float]  # A point of a scene.

FONT = "Verdana, 'DejaVu Sans', sans-serif"  # Wide digits, in which 1 and 7 differ clearly.
BASELINE = 0.36  # From the middle of a digit down to its baseline, in font sizes.
DASH = (2, 3)  # In widths of the line.


class Ink(Struct, frozen=True, cache_hash=True):
    """How a shape is outlined and filled. A colour is "#rrggbb", or "" for none."""

    stroke: str = ""
    fill: str = ""
    width: float = 1
    dashed: bool = False
    opacity: float = 1


class Path(Struct, frozen=True):
    """A polyline with round ends, or a polygon if it is closed."""

    spots: tuple[Spot, ...]
    ink: Ink
    closed: bool = False


class Disc(Struct, frozen=True):
    """A circle."""

    centre: Spot
    radius: float
    ink: Ink


class Box(Struct, frozen=True):
    """An upright rectangle from its top left corner, with corners rounded by `corner`."""

    spot: Spot
    width: float
    height: float
    ink: Ink
    corner: float = 0


class Text(Struct, frozen=True):
    """One line of text. Its spot is at half the height of a digit."""

    spot: Spot
    text: str
    size: float
    colour: str
    align: Literal["start", "middle", "end"] = "middle"
    bold: bool = False


Part = Path | Disc | Box | Text


class Scene(Struct, frozen=True):
    """A picture: its size, and its parts in the order in which they are painted."""

    width: float
    height: float
    parts: tuple[Part, ...] = ()


def extent(part: Part) -> tuple[float, float, float, float]:
    """Return a part's bounding box: left, top, right and bottom."""
    match part:
        case Path(spots):
            xs, ys = zip(*spots, strict=True)
            left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        case Disc((x, y), radius):
            left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
        case Box((left, top), width, height):
            right, bottom = left + width, top + height
        case Text((x, y), text, size):
            reach = size * len(text) * (0.55 if part.align == "middle" else 1.1)
            return x - reach, y - size * 0.7, x + reach, y + size * 0.7
    edge = part.ink.width / 2
    return left - edge, top - edge, right + edge, bottom + edge


def moved(part: Part, dx: float, dy: float) -> Part:
    if isinstance(part, Path):
        return replace(part, spots=tuple((x + dx, y + dy) for x, y in part.spots))
    if isinstance(part, Disc):
        return replace(part, centre=(part.centre[0] + dx, part.centre[1] + dy))
    return replace(part, spot=(part.spot[0] + dx, part.spot[1] + dy))
