"""Checks answers to puzzles. Any grid that meets the task is right, not only the model answer."""

from collections import Counter
from functools import cache
from itertools import islice

from msgspec import Struct

from kit.coach.puzzles.puzzle import Puzzle
from kit.coach.puzzles.solutions import IsTrue, faces_of, fillings, lines_of, solving_swaps
from kit.language import Message, message
from kit.rules.sums.board import Board
from kit.rules.sums.equations import judge
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import printed, without


class PuzzleVerdict(Struct, frozen=True):
    """The result of checking a grid against a puzzle, with the reason."""

    ok: bool
    reason: Message

    def __bool__(self) -> bool:
        return self.ok


def check_puzzle(puzzle: Puzzle, board: Board) -> PuzzleVerdict:
    """Judge a whole grid, the puzzle's own tiles included."""
    if fault := illegal_placement(puzzle, board) or work_left(puzzle, board):
        return PuzzleVerdict(False, fault)
    if not (verdict := check_board(board, puzzle.rules)):
        return PuzzleVerdict(False, verdict.reason)
    return PuzzleVerdict(True, message("puzzles.solved"))


def illegal_placement(puzzle: Puzzle, board: Board) -> Message | None:
    """Return why the tiles may not lie like this even for a moment, or None."""
    for face in Counter(board.faces) - Counter(puzzle.tiles):
        return message("sums.not_in_rack", face=printed(face))
    if not set(puzzle.fixed) <= set(board.tiles):
        return message("puzzles.fixed")
    if puzzle.kind == "swap" and board.cells.keys() != puzzle.board.cells.keys():
        return message("puzzles.only_swaps")
    if puzzle.gaps and not board.cells.keys() <= {*puzzle.board.cells, *puzzle.gaps}:
        return message("puzzles.only_gaps")
    return None


def work_left(puzzle: Puzzle, board: Board) -> Message | None:
    """Return what remains to be done before the sums are worth checking, or None."""
    if empty := set(puzzle.gaps).difference(board.cells):
        return message("puzzles.gaps_left", n=len(empty))
    if puzzle.kind == "hand" and (left := without(puzzle.rack, board.faces)):
        return message("sums.tiles_in_rack", n=len(left))
    if puzzle.kind == "swap" and (moved := len(set(board.tiles) - set(puzzle.board.tiles))) != 2:
        return message("puzzles.too_many_swaps" if moved else "puzzles.no_swap_yet")
    return None


def count_solutions(puzzle: Puzzle, limit: int | None = None) -> int:
    """Count the grids that solve a swap or a puzzle with a few gaps, by trying them all."""
    lines, faces, is_true = lines_of(puzzle.answer), faces_of(puzzle.board), referee(puzzle.rules)
    if puzzle.kind == "swap":
        found = solving_swaps(lines, faces, is_true)
    else:
        found = fillings(lines, faces, puzzle.rack, is_true)
    return sum(1 for _ in islice(found, limit))


def referee(rules: SumRules) -> IsTrue:
    """Return a cached function that tells whether a line is true under these rules."""
    return cache(lambda line: judge(line, rules) == "true")
