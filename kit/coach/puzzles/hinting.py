"""Hints for a puzzle, at four rungs: where to look, which tiles, a start, and the move."""

from collections import Counter

from kit.coach.hint import RUNGS, Hint
from kit.coach.puzzles.checking import referee
from kit.coach.puzzles.puzzle import Puzzle
from kit.coach.puzzles.solutions import Faces, LineCells, faces_of, fillings, lines_of, read
from kit.language import Message, message
from kit.rules.sums.board import Board, Tile, step
from kit.rules.sums.tiles import SYMBOLS, in_order, printed, without

_MOST_TRIED = 4  # Empty gaps. With more, the search for the pupil's own way takes too long.


def hint_on_puzzle(puzzle: Puzzle, board: Board, rung: int) -> Hint:
    """Return the hint at one rung, towards the answer that is nearest to the current grid."""
    if puzzle.kind == "swap":
        return _on_a_swap(puzzle, board, rung)
    answer, laid = _nearest_answer(puzzle, board), faces_of(board)
    if wrong := tuple(cell for cell in laid if answer.get(cell) != laid[cell]):
        return Hint(RUNGS, message("hints.lift", n=len(wrong)), lifts=wrong)
    lines = [line for line in lines_of(Board.from_cells(answer)) if set(line) - set(laid)]
    if not lines:
        return Hint(RUNGS, message("hints.done"))
    line = min(lines, key=lambda line: (laid.keys().isdisjoint(line), len(set(line) - set(laid))))
    return _on_a_line(puzzle, line, answer, laid, rung)


def _on_a_line(puzzle: Puzzle, line: LineCells, answer: Faces, laid: Faces, rung: int) -> Hint:
    new = tuple(Tile(cell, answer[cell]) for cell in line if cell not in laid)
    faces = in_order("".join(tile.face for tile in new))
    if rung == 1:
        return Hint(1, _where_to_start(puzzle, line, laid, faces))
    if rung == 2:
        tiles = tuple(map(printed, faces))
        return Hint(2, message("hints.tiles", n=len(tiles), tiles=tiles), faces)
    start = tuple(tile for tile in new if tile.face in SYMBOLS) or new[:1]
    if rung == 3 and (gaps := tuple(tile.cell for tile in new if tile not in start)):
        return Hint(3, message("hints.shape", n=len(gaps)), faces, start, gaps)
    return Hint(RUNGS, message("hints.line", line=_without_breaks(read(line, answer))), faces, new)


def _where_to_start(puzzle: Puzzle, line: LineCells, laid: Faces, missing: str) -> Message:
    signs = tuple(printed(face) for face in dict.fromkeys(missing) if face in SYMBOLS)
    if puzzle.kind == "target" and signs:  # It has one line: there is no "where".
        return message("puzzle_hints.signs", signs=signs)
    if len(missing) == len(line):
        return message("puzzle_hints.start_with_length", n=len(line))
    shape = _without_breaks("".join(laid.get(cell, "□") for cell in line))
    return message("puzzle_hints.start_with", line=shape)


def _on_a_swap(puzzle: Puzzle, board: Board, rung: int) -> Hint:
    if board != puzzle.board:
        return Hint(RUNGS, message("puzzle_hints.undo"))
    laid, is_true = faces_of(board), referee(puzzle.rules)
    pair = tuple(tile for tile in puzzle.answer.tiles if laid[tile.cell] != tile.face)
    cells = tuple(tile.cell for tile in pair)
    false = next((line for line in lines_of(board) if not is_true(read(line, laid))), ())
    if rung == 1:
        return Hint(1, message("puzzle_hints.false", line=_without_breaks(read(false, laid))))
    if rung == 2:
        return Hint(2, message("puzzle_hints.one_is", face=printed(laid[cells[0]])))
    if rung == 3:
        return Hint(3, message("puzzle_hints.marked"), lifts=cells[:1])
    return Hint(RUNGS, message("puzzle_hints.swap"), lifts=cells)


def _without_breaks(line: str) -> str:
    return printed(line).replace(" ", "\u00a0")


def _nearest_answer(puzzle: Puzzle, board: Board) -> Faces:
    """Return an answer that keeps the pupil's tiles if one does, or else the model answer."""
    if puzzle.kind == "hand":
        return _aligned_answer(puzzle.answer, board)
    model, laid = faces_of(puzzle.answer), faces_of(board)
    if len(model) - len(laid) > _MOST_TRIED:
        return model
    rack = without(puzzle.tiles, board.faces)
    return next(fillings(lines_of(puzzle.answer), laid, rack, referee(puzzle.rules)), model)


def _aligned_answer(answer: Board, board: Board) -> Faces:
    """Slide or turn a whole-hand answer to where most of the pupil's tiles agree with it."""
    upright = faces_of(answer)
    ways = upright, {(y, x): face for (x, y), face in upright.items()}
    votes = Counter(
        (index, step(tile.cell, cell, -1))
        for index, way in enumerate(ways)
        for cell, face in way.items()
        for tile in board.tiles
        if tile.face == face
    )
    index, by = max(votes, key=votes.__getitem__, default=(0, (0, 0)))
    return {step(cell, by): face for cell, face in ways[index].items()}
