"""Draws a mat: the grid with its tiles and marks, a hint's pale tiles, and the rack."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from kit.coach.hint import Hint
from kit.pictures.palette import SCREEN
from kit.pictures.scene import Box, Disc, Ink, Part, Path, Scene, Spot, Text
from kit.pictures.tiles import (
    gap_part,
    localised,
    mark_cells,
    mark_parts,
    outline,
    tile_parts,
    x_caption,
)
from kit.rules.sums.tiles import printed
from kit.screens.mat.input import MatInput
from kit.screens.mat.positions import MatPositions

_LEAST_RULED = 12  # Pixels. Smaller cells would be all lines.


def mat_scene(mat: MatInput, hint: Hint | None) -> Scene:
    positions = mat.positions
    backdrop = _backdrop(positions.size, positions.edge, positions.cell, positions.origin)
    caption = x_caption(mat.view.marks, (12, 20))
    scene = Scene(*positions.size, (*backdrop, *caption, *_grid(mat, hint), *_rack(mat, hint)))
    return localised(scene, mat.say.language) if mat.extra else scene


@lru_cache(maxsize=128)  # One for each mat that a server shows.
def _backdrop(size: Spot, edge: float, cell: float, origin: Spot) -> tuple[Part, ...]:
    (width, height), ink = size, Ink(SCREEN.grid)
    across, down = (range(int(length // cell) + 1) for length in (width, edge))
    xs = [origin[0] % cell + n * cell for n in across] if cell >= _LEAST_RULED else []
    ys = [origin[1] % cell + n * cell for n in down] if cell >= _LEAST_RULED else []
    return (
        Box((0, 0), width, height, Ink(fill=SCREEN.slate)),
        *(Path(((x + 0.5, 0), (x + 0.5, edge)), ink) for x in xs),
        *(Path(((0, y + 0.5), (width, y + 0.5)), ink) for y in ys if y < edge),
        Box((0, edge), width, height - edge, Ink(fill=SCREEN.tray)),
    )


def _grid(mat: MatInput, hint: Hint | None) -> Iterator[Part]:
    view, positions, size = mat.view, mat.positions, mat.positions.cell
    for cell in (*view.gaps, *(hint.gaps if hint else ())):
        yield gap_part(positions.spot_of(cell), size)
    for cell, mark in mark_cells(view.marks).items():
        yield from mark_parts(positions.spot_of(cell), size, mark.status)
    for tile in view.board.tiles:
        yield from tile_parts(positions.spot_of(tile.cell), size, tile.face, tile.named)
    for x, y in map(positions.spot_of, view.fixed):  # A pin on each.
        yield Disc((x + size * 0.84, y + size * 0.16), size * 0.06, Ink(fill=SCREEN.slate))
    if hint:
        yield from _hinted_tiles(mat, hint)
    for cell in (*mat.selected, *mat.asked):
        yield _ring(positions.spot_of(cell), size, SCREEN.yellow)
    if mat.cursor:
        yield from _cursor(positions, positions.spot_of(mat.cursor), mat.down)


def _hinted_tiles(mat: MatInput, hint: Hint) -> Iterator[Part]:
    positions, size, tiles = mat.positions, mat.positions.cell, mat.view.board.cells
    for ghost in hint.ghosts:
        if ghost.cell not in tiles or tiles[ghost.cell].face != ghost.face:
            x, y = positions.spot_of(ghost.cell)
            yield outline((x, y), size, Ink(SCREEN.sky, SCREEN.slate, size / 24, True, 0.85))
            yield Text((x + size / 2, y + size / 2), printed(ghost.reads), size * 0.6, SCREEN.sky)
    dashed = Ink(SCREEN.false, width=size / 14, dashed=True)
    yield from (outline(positions.spot_of(c), size, dashed) for c in hint.lifts if c in tiles)


def _cursor(positions: MatPositions, spot: Spot, down: bool) -> Iterator[Part]:
    """Draw a frame, with a point on the side that typing goes to."""
    (x, y), size = spot, positions.cell
    point = ((0.96, 0.36), (1.12, 0.5), (0.96, 0.64))
    spots = ((x + size * (v if down else u), y + size * (u if down else v)) for u, v in point)
    yield outline(spot, size, Ink(SCREEN.yellow, width=2))
    yield Path(tuple(spots), Ink(fill=SCREEN.yellow), closed=True)


def _rack(mat: MatInput, hint: Hint | None) -> Iterator[Part]:
    positions, hinted = mat.positions, Counter(hint.faces if hint else "")
    for index, face in enumerate(positions.rack):
        spot = positions.slot_spot(index)
        yield from tile_parts(spot, positions.slot, face)
        if index == mat.slot or hinted[face] > 0:
            yield _ring(spot, positions.slot, SCREEN.yellow if index == mat.slot else SCREEN.true)
        hinted[face] -= 1


def _ring(spot: Spot, size: float, colour: str) -> Box:
    return Box(spot, size, size, Ink(colour, width=size / 10), size * 0.16)
