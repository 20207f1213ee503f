"""Draws tiles, the marks that say whether a line is true, and whole boards."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import cos, radians, sin

from msgspec.structs import replace

from kit.pictures.palette import SCREEN, Palette
from kit.pictures.scene import Box, Disc, Ink, Part, Path, Scene, Spot, Text
from kit.rules.sums.board import Board, Cell, step
from kit.rules.sums.layout_view import Mark
from kit.rules.sums.tiles import JOKERS, MARK, UNKNOWN, colour_of, with_mark_of
from kit.rules.sums.verdicts import Status

CELL = 44
_CAPTION = 22  # The size of its letters.

# A tick, a cross and three dots, in a unit cell: marks never differ by colour alone.
_GLYPHS: dict[Status, tuple[tuple[Spot, ...], ...]] = {
    "true": (((0.35, 0.51), (0.46, 0.62), (0.66, 0.39)),),
    "false": (((0.38, 0.38), (0.62, 0.62)), ((0.62, 0.38), (0.38, 0.62))),
    "unfinished": tuple(((x, 0.5), (x + 0.005, 0.5)) for x in (0.36, 0.5, 0.64)),
}
_HAS_A_MARK = re.compile(r"\.|−?\d+\.\d+|x [=≈] .*\..*")


@lru_cache(maxsize=2048)  # A move leaves most tiles where they were.
def tile_parts(
    spot: Spot, size: float, face: str, named: str = "", palette: Palette = SCREEN
) -> tuple[Part, ...]:
    """Draw a tile in the cell at a spot. A joker has a star, beside its value if it has one."""
    (x, y), is_white = spot, colour_of(face) == "white"
    fill = palette.white_tile if is_white else palette.blue_tile
    figure = palette.white_figure if is_white else palette.blue_figure
    tile = outline(spot, size, Ink(palette.tile_edge, fill, size / 40))
    if face == UNKNOWN:
        return tile, *_handwritten_x(spot, size, figure)
    if face == MARK:  # Larger than a digit's, on the same baseline.
        return tile, Text((x + size / 2, y + size * 0.38), MARK, size * 0.9, figure, bold=True)
    text = (named or ("★" if face in JOKERS else face)).replace("-", "−")
    parts = tile, Text((x + size / 2, y + size / 2), text, size * 0.6, figure, bold=True)
    star = Text((x + size * 0.2, y + size * 0.21), "★", size * 0.22, figure)
    return (*parts, star) if named else parts


def _handwritten_x(spot: Spot, size: float, colour: str) -> Iterator[Path]:
    """Draw x as two curves, back to back: a font's x is too like ×."""
    angles = [radians(degrees) for degrees in range(-130, 131, 20)]
    for side in (-1, 1):
        curve = ((0.5 + side * 0.14 * (1 - cos(a)), 0.52 + 0.19 * sin(a)) for a in angles)
        spots = tuple((spot[0] + u * size, spot[1] + v * size) for u, v in curve)
        yield Path(spots, Ink(colour, width=size * 0.075))


def x_caption(marks: Iterable[Mark], spot: Spot, palette: Palette = SCREEN) -> list[Text]:
    """Write the value that the lines give x, if there is one, from a spot."""
    texts = {mark.x for mark in marks if mark.x}
    return [Text(spot, text, _CAPTION, palette.chalk, "start", bold=True) for text in texts]


def localised(scene: Scene, language: str) -> Scene:
    """Write the decimal marks of a scene's tiles, axes and value of x, as a language does."""
    parts = (
        replace(part, text=with_mark_of(language, part.text))
        if isinstance(part, Text) and _HAS_A_MARK.fullmatch(part.text)
        else part
        for part in scene.parts
    )
    return replace(scene, parts=tuple(parts))


def outline(spot: Spot, size: float, ink: Ink) -> Box:
    """Return the rounded square that a tile fills, in the cell at a spot."""
    gap = size * 0.04
    return Box((spot[0] + gap, spot[1] + gap), size - 2 * gap, size - 2 * gap, ink, size * 0.14)


def gap_part(spot: Spot, size: float, palette: Palette = SCREEN) -> Box:
    return outline(spot, size, Ink(palette.faint, width=size / 24, dashed=True))


def mark_cells(marks: Iterable[Mark]) -> dict[Cell, Mark]:
    """Put each mark in the cell after its line; or before it, if another line's is there."""
    placed: dict[Cell, Mark] = {}
    for mark in marks:
        (x, y), (next_x, next_y) = mark.cells[:2]
        direction = next_x - x, next_y - y
        after = step(mark.cells[-1], direction)
        placed[step(mark.cells[0], direction, -1) if after in placed else after] = mark
    return placed


@lru_cache(maxsize=256)
def mark_parts(
    spot: Spot, size: float, status: Status, palette: Palette = SCREEN
) -> tuple[Part, ...]:
    x, y = spot
    colour = {"true": palette.true, "false": palette.false, "unfinished": palette.faint}[status]
    ink = Ink(palette.slate, width=size * 0.08)
    strokes = (tuple((x + u * size, y + v * size) for u, v in spots) for spots in _GLYPHS[status])
    disc = Disc((x + size / 2, y + size / 2), size * 0.3, Ink(fill=colour))
    return disc, *(Path(spots, ink) for spots in strokes)


def board_scene(
    board: Board, marks: Iterable[Mark] = (), gaps: Iterable[Cell] = (), palette: Palette = SCREEN
) -> Scene:
    """Draw a board as small as it can be, with its marks, and the gaps of a puzzle."""
    marks, gaps = tuple(marks), tuple(gaps)
    marked = mark_cells(marks)
    columns, rows = zip(*([*board.cells, *marked, *gaps] or [(0, 0)]), strict=True)
    left, top, margin = min(columns), min(rows), CELL / 4
    width = (max(columns) - left + 1) * CELL + 2 * margin
    height = (max(rows) - top + 1) * CELL + 2 * margin
    captions = x_caption(marks, (margin * 1.5, height + _CAPTION / 4), palette)
    for caption in captions:
        width = max(width, 3 * margin + len(caption.text) * _CAPTION * 0.7)
        height += _CAPTION * 1.25

    def spot(cell: Cell) -> Spot:
        return margin + (cell[0] - left) * CELL, margin + (cell[1] - top) * CELL

    parts: list[Part] = [Box((0, 0), width, height, Ink(fill=palette.slate), margin)]
    parts += (gap_part(spot(cell), CELL, palette) for cell in gaps)
    for cell, mark in marked.items():
        parts += mark_parts(spot(cell), CELL, mark.status, palette)
    for tile in board.tiles:
        parts += tile_parts(spot(tile.cell), CELL, tile.face, tile.named, palette)
    return Scene(width, height, (*parts, *captions))
