"""Prints the tiles of Crossed Sums, with their backs (S1)."""

from collections.abc import Iterator
from math import ceil

from kit.language import message
from kit.pictures.palette import PAPER
from kit.pictures.scene import Box, Ink, Part, Path, Scene, moved
from kit.pictures.tiles import tile_parts
from kit.printouts.blocks import WIDTH, Picture, Sheet
from kit.printouts.cutting import cut_out
from kit.printouts.printing import A4, Paper, Printout, print_sheets
from kit.rules.sums.bag import fill_bag
from kit.rules.sums.tiles import colour_of

SIDE = 20
_BLEED = 3  # A printer puts the back of a page a little out of line.
_STRIPE = 4


def tile_sheets(preset: str = "8-10", players: int = 6, *, paper: Paper = A4) -> Printout:
    """Print a table's bag on two sheets, both sides: white tiles, then blue with striped backs."""
    bag, ages = fill_bag(preset, players), message(f"paper.ages.{preset}")
    sheets = []
    for colour in ("white", "blue"):
        tiles = [_tile(face) for face in bag if colour_of(face) == colour]
        title = message(f"paper.tiles.{colour}", n=len(tiles), ages=ages)
        sheets += cut_out(title, message("paper.tiles.how"), tiles, (SIDE, SIDE))
        back = Picture(_stripes(ceil(len(tiles) * SIDE / WIDTH) * SIDE + _BLEED))
        blocks = (back,) if colour == "blue" else ()
        sheets.append(Sheet(message(f"paper.tiles.{colour}_backs"), blocks))
    return print_sheets(sheets, paper)


def _tile(face: str) -> list[Part]:
    parts = [moved(part, 0.5, 0.5) for part in tile_parts((0, 0), SIDE - 1, face, palette=PAPER)]
    # A loose 6 is a 9 upside down.
    bar = Path(
        ((SIDE * 0.35, SIDE * 0.81), (SIDE * 0.65, SIDE * 0.81)), Ink(PAPER.chalk, width=0.7)
    )
    return [*parts, bar] if face in "69" else parts


def _stripes(height: float) -> Scene:
    """Draw one striped pattern over the backs of all the blue tiles, so that they look alike."""

    def parts() -> Iterator[Part]:
        yield Box((0, 0), WIDTH, height, Ink(fill=PAPER.blue_tile))
        for reach in range(_STRIPE, int(WIDTH + height), _STRIPE):
            x, y = min(reach, WIDTH), min(reach, height)
            yield Path(((x, reach - x), (reach - y, y)), Ink(PAPER.faint, width=0.35))

    return Scene(WIDTH, height, tuple(parts()))
