"""Finds every solution of a puzzle, given a function that tells whether a line is true."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations

from kit.rules.sums.board import Board, Cell

IsTrue = Callable[[str], bool]
Faces = dict[Cell, str]
LineCells = tuple[Cell, ...]


def faces_of(board: Board) -> Faces:
    return {tile.cell: tile.face for tile in board.tiles}


def lines_of(board: Board) -> list[LineCells]:
    return [tuple(tile.cell for tile in line) for line in board.lines()]


def read(line: LineCells, faces: Mapping[Cell, str]) -> str:
    return "".join([faces[cell] for cell in line])


def swapped(faces: Faces, first: Cell, second: Cell) -> Faces:
    return faces | {first: faces[second], second: faces[first]}


def fillings(
    lines: Sequence[LineCells], faces: Faces, rack: str, is_true: IsTrue
) -> Iterator[Faces]:
    """Yield each way to fill the lines' empty cells from the rack, the fullest line first."""
    if not lines:
        yield faces
        return
    line = min(lines, key=lambda line: sum(cell not in faces for cell in line))
    others = [other for other in lines if other is not line]
    empty = [cell for cell in line if cell not in faces]
    pattern = "".join([faces.get(cell, "%s") for cell in line])
    for chosen, left in _draws(rack, len(empty)):
        if is_true(pattern % chosen):
            filled = faces | dict(zip(empty, chosen, strict=True))
            yield from fillings(others, filled, left, is_true)


def _draws(rack: str, count: int) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield each different sequence of so many tiles, with the tiles that it leaves."""
    if not count:
        yield (), rack
        return
    for chosen, left in _draws(rack, count - 1):
        for face in dict.fromkeys(left):
            yield (*chosen, face), left.replace(face, "", 1)


def solving_swaps(lines: Sequence[LineCells], faces: Faces, is_true: IsTrue) -> Iterator[Faces]:
    """Yield each grid of true lines that one swap of two different tiles can make."""
    wrong = [set(line) for line in lines if not is_true(read(line, faces))]
    for first, second in combinations(faces, 2):
        if faces[first] != faces[second] and all(first in w or second in w for w in wrong):
            changed = swapped(faces, first, second)
            touched = (line for line in lines if first in line or second in line)
            if all(is_true(read(line, changed)) for line in touched):
                yield changed
