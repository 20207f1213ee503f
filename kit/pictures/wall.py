"""Draws many drawings as one picture, each with a caption."""

from collections.abc import Sequence
from math import ceil, sqrt

from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Ink, Part, Scene, Text, moved
from kit.pictures.slate import Frame, slate_scene
from kit.rules.drawing.elements import Drawing

_GAP = 6
_CAPTION = 12


def wall_scene(drawings: Sequence[tuple[Drawing, str]]) -> Scene:
    side, columns = Frame().size[0], max(1, ceil(sqrt(len(drawings))))
    across, down = side + _GAP, side + _CAPTION + _GAP
    width, height = columns * across + _GAP, ceil(len(drawings) / columns) * down + _GAP
    parts: list[Part] = [Box((0, 0), width, height, Ink(fill=SCREEN.tray))]
    for index, (drawing, caption) in enumerate(drawings):
        x, y = _GAP + index % columns * across, _GAP + index // columns * down
        parts += [moved(part, x, y) for part in slate_scene(drawing).parts]
        size = min(6, side * 1.6 / max(len(caption), 1))
        parts.append(Text((x + side / 2, y + side + _CAPTION / 2), caption, size, SCREEN.chalk))
    return Scene(width, height, tuple(parts))
