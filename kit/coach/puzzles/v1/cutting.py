"""Turns a valid grid into a puzzle of each kind, by removing or swapping tiles."""

import re
from itertools import islice, zip_longest

from kit.coach.puzzles.puzzle import Kind, Puzzle
from kit.coach.puzzles.solutions import (
    Faces,
    IsTrue,
    LineCells,
    faces_of,
    fillings,
    lines_of,
    read,
    solving_swaps,
    swapped,
)
from kit.coach.puzzles.v1.arithmetic import is_spelt_well
from kit.coach.puzzles.v1.dice import Dice
from kit.coach.puzzles.v1.levels import SIZES
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import in_order

_SWAPS_TRIED = 300
_MOST_TARGET_GAPS = 11


def cut(
    answer: Board, kind: Kind, grade: int, rules: SumRules, is_true: IsTrue, dice: Dice
) -> Puzzle | None:
    """Return a puzzle that this grid answers, or None if it makes none of that kind."""
    faces, lines = faces_of(answer), lines_of(answer)
    if kind == "hand":
        return Puzzle(kind=kind, rules=rules, rack=in_order(answer.faces), answer=answer)
    if kind == "swap":
        jumbled = _swap_two(faces, lines, grade, is_true, dice)
        if jumbled is None:
            return None
        return Puzzle(kind=kind, rules=rules, board=Board.from_cells(jumbled), answer=answer)
    if kind == "gaps":
        gaps, spares = _choose_gaps(faces, lines, grade, is_true, dice), ""
    else:
        gaps, spares = _left_side(faces, lines), _spares(grade, rules, dice)
    if not gaps:
        return None
    board, rack = Board.from_cells(_without(faces, gaps)), in_order(read(gaps, faces) + spares)
    return Puzzle(kind=kind, rules=rules, board=board, rack=rack, gaps=gaps, answer=answer)


def _without(faces: Faces, gaps: LineCells) -> Faces:
    return {cell: face for cell, face in faces.items() if cell not in gaps}


def _choose_gaps(
    faces: Faces, lines: list[LineCells], grade: int, is_true: IsTrue, dice: Dice
) -> LineCells:
    """Lift tiles from each line in turn, while there is still only one way to put them back."""
    size, gaps = SIZES[grade], tuple[Cell, ...]()
    turns = zip_longest(*(dice.shuffled(line) for line in dice.shuffled(lines)))
    for cell in dict.fromkeys(cell for turn in turns for cell in turn if cell):
        more = (*gaps, cell)
        if not _is_in_play(faces[cell], grade):
            continue
        if any(len(set(more).intersection(line)) > size.gaps_a_line for line in lines):
            continue
        found = fillings(lines, _without(faces, more), read(more, faces), is_true)
        if len(list(islice(found, 2))) == 1:
            gaps = more
        if len(gaps) == size.gaps:
            break
    return tuple(cell for cell in faces if cell in gaps)


def _is_in_play(face: str, grade: int) -> bool:
    """Tell whether a tile may be removed or swapped: never an =, and at grade 1 no symbol."""
    return face.isdigit() or (grade > 1 and face != "=")


def _swap_two(
    faces: Faces, lines: list[LineCells], grade: int, is_true: IsTrue, dice: Dice
) -> Faces | None:
    """Swap two tiles so that each line still looks like a sum, and only one swap solves it."""
    cells = [cell for cell, face in faces.items() if _is_in_play(face, grade)]
    for _ in range(_SWAPS_TRIED):
        jumbled = swapped(faces, dice.pick(cells), dice.pick(cells))
        texts = [read(line, jumbled) for line in lines]
        if (
            all(map(is_spelt_well, texts))
            and not all(map(is_true, texts))
            and len(list(islice(solving_swaps(lines, jumbled, is_true), 2))) == 1
        ):
            return jumbled
    return None


def _left_side(faces: Faces, lines: list[LineCells]) -> LineCells:
    """Return the cells before the = of a lone line that ends on a number."""
    match = re.fullmatch(r"([^=]+)=[0-9]+", read(lines[0], faces))
    is_fit = match and len(lines) == 1 and len(match[1]) <= _MOST_TARGET_GAPS
    return lines[0][: len(match[1])] if match and is_fit else ()


def _spares(grade: int, rules: SumRules, dice: Dice) -> str:
    spares = str(dice.between(1, 9)) + dice.pick(rules.operations)
    return spares[: SIZES[grade].spares]
