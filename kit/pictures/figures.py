"""Draws a lesson's figures: counters, balances, grids of tiles and drawings."""

from collections.abc import Iterator
from math import ceil
from string import ascii_uppercase

from msgspec.structs import replace

from kit.course.figures import Balance, Chalk, Counters, Figure, Grid, Groups
from kit.pictures.labels import GIVEN, backdrop_of, given_parts, point_parts
from kit.pictures.mistakes import method_scene, on_slate
from kit.pictures.palette import SCREEN, Palette
from kit.pictures.scene import Box, Disc, Ink, Part, Path, Scene, Text
from kit.pictures.slate import axes_parts, grid_parts, slate_scene
from kit.pictures.tiles import board_scene

PITCH = 17  # From one counter to the next.
BOX = 48  # The width of the box that stands for an unknown number.
APART = 20  # From one group to the next.
TILT = 14  # How far the heavier pan goes down.
_GRID_COLOUR = "#566d76"


def figure_scene(figure: Figure, palette: Palette = SCREEN) -> Scene:
    match figure:
        case Counters(groups):
            width, floor = _width(groups) + 2 * APART, _height(groups) + 12
            parts = _groups(groups, width / 2, floor, palette)
            return on_slate(width, floor + 12, parts, palette)
        case Balance():
            return _balance(figure, palette)
        case Grid(board, gaps):
            return board_scene(board, gaps=gaps, palette=palette)
        case Chalk():
            under = backdrop_parts(figure, palette)
            return slate_scene(figure.drawing, figure.area, under=under, palette=palette)
    return method_scene(figure, palette)


def backdrop_parts(chalk: Chalk, palette: Palette = SCREEN) -> list[Part]:
    """Draw what lies under a drawing, in the plane's coordinates."""
    dashes = Ink(palette.yellow, width=0.6, dashed=True)
    # Pupils count these squares, so they stand out more than those of a game.
    squares = replace(palette, grid=_GRID_COLOUR) if palette == SCREEN else palette
    parts = list(grid_parts(chalk.area, chalk.grid, squares) if chalk.grid else ())
    parts += axes_parts(chalk.area, palette) if chalk.axes else ()
    parts += backdrop_of(chalk.dashed.elements, dashes, chalk.area, palette)
    if not chalk.axes:
        return parts + given_parts(chalk.given, chalk.points, palette)
    parts += backdrop_of(chalk.given.elements, Ink(palette.sky, width=GIVEN), chalk.area, palette)
    points = tuple(zip(ascii_uppercase, chalk.points, strict=False))
    ink = (*chalk.drawing, *chalk.given, *chalk.dashed)
    return parts + point_parts(points, ink, chalk.area, parts, palette)


def _span(count: int | None) -> int:
    return BOX if count is None else min(max(count, 1), 5) * PITCH


def _width(groups: Groups) -> int:
    return sum(map(_span, groups)) + APART * (len(groups) - 1)


def _height(groups: Groups) -> int:
    return max(2 if count is None else ceil(max(count, 1) / 5) for count in groups) * PITCH


def _groups(groups: Groups, middle: float, floor: float, palette: Palette) -> Iterator[Part]:
    left = middle - _width(groups) / 2
    for place, count in enumerate(groups):
        x, left = left + _span(count) / 2, left + _span(count) + APART
        if count is None:
            outline = Ink(palette.chalk, width=2, dashed=True)
            yield Box((x - BOX / 2, floor - 34), BOX, 33, outline, 5)
            yield Text((x, floor - 17), "?", 22, palette.chalk, bold=True)
            continue
        ink, across = Ink(fill=(palette.yellow, palette.sky)[place % 2]), min(count, 5)
        for n in range(count):
            spot = x + (n % 5 - (across - 1) / 2) * PITCH, floor - (n // 5 + 0.5) * PITCH
            yield Disc(spot, PITCH * 0.42, ink)


def _balance(balance: Balance, palette: Palette) -> Scene:
    pans, ink = (balance.left, balance.right), Ink(palette.chalk, width=3)
    pan = max(map(_width, pans)) + APART
    left, right = (sum(group or 0 for group in groups) for groups in pans)
    tilt = 0 if None in pans[0] + pans[1] else TILT * ((left > right) - (left < right))
    width, beam = 2 * pan + 70, max(map(_height, pans)) + TILT + 34
    middle, foot = width / 2, beam + 32
    ends = (20 + pan / 2, beam + tilt), (width - 20 - pan / 2, beam - tilt)
    stand = (middle, beam), (middle + 20, foot), (middle - 20, foot)
    parts: list[Part] = [Path(stand, Ink(fill=palette.faint), closed=True), Path(ends, ink)]
    for groups, (x, y) in zip(pans, ends, strict=True):
        parts += Path(((x, y), (x, y - 18)), ink), *_groups(groups, x, y - 21, palette)
        parts.append(Path(((x - pan / 2, y - 18), (x + pan / 2, y - 18)), ink))
    return on_slate(width, foot + 10, parts, palette)
