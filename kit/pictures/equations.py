"""Writes a drawing's equations under its picture, for where the slate's own list cannot show."""

from msgspec.structs import replace

from kit.pictures.labels import name_of
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Ink, Part, Scene, Text
from kit.pictures.slate import LABEL_SIZE, MARGIN, colour_of
from kit.rules.drawing.elements import Drawing, Shape
from kit.rules.drawing.equation_text import equation_text

_MOST_ROWS = 20
_ROW = LABEL_SIZE * 1.7
_LETTER_WIDTH = 0.65  # In font sizes.


def with_equations(scene: Scene, drawing: Drawing, language: str) -> Scene:
    listed = [(i, each) for i, each in enumerate(drawing) if not isinstance(each, Shape)]
    rows = [
        (f"{name_of(each, i)} : {equation_text(each, language).shown}", colour_of(each))
        for i, each in listed[:_MOST_ROWS]
    ]
    if not rows:
        return scene
    rows += [("…", SCREEN.chalk)] * (len(listed) > _MOST_ROWS)
    top, height = scene.height + 1, len(rows) * _ROW + MARGIN
    parts: list[Part] = [Box((0, top), scene.width, height, Ink(fill=SCREEN.slate), 3)]
    for row, (text, colour) in enumerate(rows):
        size = min(LABEL_SIZE, (scene.width - 2 * MARGIN) / len(text) / _LETTER_WIDTH)
        spot = MARGIN, top + MARGIN / 2 + (row + 0.5) * _ROW
        parts.append(Text(spot, text, size, colour, "start"))
    return replace(scene, height=top + height, parts=(*scene.parts, *parts))
