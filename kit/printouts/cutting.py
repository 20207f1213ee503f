"""Lays out pieces to cut out, edge to edge so that one straight cut frees a whole row."""

from collections.abc import Iterable, Iterator, Sequence

from kit.pictures.palette import PAPER
from kit.pictures.scene import Ink, Part, Path, Scene, Spot, moved
from kit.printouts.blocks import HEIGHT, WIDTH, Picture, Prose, Sheet, Wording, batches

_CUT = Ink(PAPER.faint, width=0.25, dashed=True)


def cut_out(
    title: Wording, note: Wording, pieces: Sequence[Iterable[Part]], size: Spot
) -> list[Sheet]:
    """Fill as many sheets as it takes with pieces of one size, each drawn from (0, 0)."""
    pages = batches(pieces, int(WIDTH // size[0]) * int(HEIGHT // size[1]))
    return [Sheet(title, (Picture(_page(page, size)), Prose(note, "note"))) for page in pages]


def _page(pieces: Sequence[Iterable[Part]], size: Spot) -> Scene:
    (width, height), rows = size, list(batches(pieces, int(WIDTH // size[0])))
    parts = [
        moved(part, x * width, y * height)
        for y, row in enumerate(rows)
        for x, piece in enumerate(row)
        for part in piece
    ]
    return Scene(WIDTH, len(rows) * height, (*parts, *_cuts([len(row) for row in rows], size)))


def _cuts(counts: list[int], size: Spot) -> Iterator[Path]:
    width, height = size
    for y, count in enumerate([counts[0], *counts]):
        yield Path(((0, y * height), (count * width, y * height)), _CUT)
    for x in range(counts[0] + 1):
        rows = sum(count >= x for count in counts)
        yield Path(((x * width, 0), (x * width, rows * height)), _CUT)
