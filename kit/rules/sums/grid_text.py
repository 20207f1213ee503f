"""Reads a grid from text, where a dot is an empty cell and may also be a decimal mark."""

import re
from collections.abc import Iterator
from itertools import islice

from kit.language import Message, message
from kit.rules.sums.equations import judge
from kit.rules.sums.grammar import is_well_formed
from kit.rules.sums.lines import ACROSS, DOWN, MAX_REACH, Cell, runs, step
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import (
    BLUE_JOKER,
    MARK,
    MAX_LINE,
    MAX_TILES,
    WHITE_JOKER,
    WHITES,
    TileError,
    as_faces,
    legible,
)

_MOST_CELLS = 4 * MAX_TILES  # Gaps count too.
_WITH_DECIMALS = SumRules(decimals=True)


def rows_in(text: str, extra: str) -> list[str]:
    """Split text into rows of faces, with its dots and commas as they are."""
    if not isinstance(text, str):
        raise TileError("tiles.not_text")
    if len(text) > MAX_REACH**2:
        raise TileError("tiles.too_many", limit=MAX_TILES)
    return as_faces(text, extra.replace(MARK, "")).splitlines()


def faces_in(rows: list[str], extra: str, gap: str = "") -> dict[Cell, str]:
    """Return what is written in each cell that is not empty."""
    written = (
        ((column, row), face)
        for row, line in enumerate(rows)
        for column, face in enumerate(line)
        if face not in ". "
    )
    faces = dict(islice(written, _MOST_CELLS + 1))
    if len(faces) > _MOST_CELLS:
        raise TileError("tiles.too_many", limit=MAX_TILES)
    if MARK not in extra:
        return faces
    commas = (cell for cell, face in faces.items() if face == ",")
    return faces | dict.fromkeys((*commas, *_decimal_points(rows, faces, WHITES + gap)), MARK)


def _decimal_points(rows: list[str], faces: dict[Cell, str], digits: str) -> Iterator[Cell]:
    """Yield the dots between two digits of a sum, but not those that only part two columns."""
    numerals = {cell for cell, face in faces.items() if face in digits}
    for way in (ACROSS, DOWN):
        between = (step(cell, way) for cell in numerals if step(cell, way, 2) in numerals)
        dots = {(x, y): MARK for x, y in between if rows[y][x : x + 1] == "."}
        for run in runs(faces | dots, way):
            if len(rows) == 1 or any(cell not in numerals and cell not in dots for cell in run):
                yield from (cell for cell in run if cell in dots)


def closed_up(rows: list[str], gap: str = "") -> list[str]:
    """Take the spaces out of a lone row that is plainly one sum, such as "1 + 2 = 3"."""
    written = [row for row in rows if row.strip()]
    if len(written) == 1 and _is_spaced_sum(written[0], gap):
        return [re.sub(r"(?<=\S) +", "", row) for row in rows]
    return rows


def doubts_about(rows: list[str], faces: dict[Cell, str], extra: str) -> Iterator[Message]:
    """Yield a warning for each row that looks like one sum, but that its empty cells break up."""
    spaced = [y for y, row in enumerate(rows) if "=" in row and _is_spaced_sum(row)]
    in_sums = {c for run in runs(faces, DOWN) if len(run) > 2 for c in run} if spaced else set()
    for y in spaced:
        if any(cell[1] == y and cell not in in_sums for cell in faces):
            yield message("tiles.spaced", row=legible(rows[y].strip()))
    row = rows[0].replace(" ", "") if len(rows) == 1 and len(rows[0]) <= MAX_LINE else ""
    if MARK in row and MARK not in extra and judge(row, _WITH_DECIMALS) == "true":
        yield message("tiles.dotted", row=legible(row))


def _is_spaced_sum(row: str, gap: str = "") -> bool:
    pieces = row.split()
    if len(pieces) < 2 or len(row) > 2 * MAX_LINE:
        return False
    line = "".join(pieces).replace(",", MARK)
    if re.search(r"[0-9?] +[0-9?]", row) and (max(map(len, pieces)) > 1 or "=" not in line):
        return False  # Two numbers, unless a whole sum is spelt out tile by tile.
    line = line.replace(BLUE_JOKER, "+").replace(WHITE_JOKER, "1").replace(gap or "?", "1")
    return is_well_formed(line) or is_well_formed(line + "1")
