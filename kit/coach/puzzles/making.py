"""Makes puzzles: from a seed, from a code, as a set for a class, or from a teacher's own grid."""

from collections.abc import Collection

from msgspec.structs import replace

from kit.coach.puzzles.checking import referee
from kit.coach.puzzles.codes import SEEDS, Recipe, code_of, recipe_of
from kit.coach.puzzles.puzzle import GRADES, KINDS, Kind, Puzzle, PuzzleError
from kit.coach.puzzles.v1.cutting import cut
from kit.coach.puzzles.v1.dice import Dice
from kit.coach.puzzles.v1.generator import generate
from kit.coach.puzzles.v1.levels import RULES, topics_for
from kit.rules.sums.board import Board, read_grid
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import extra_in, legible

MAX_OWN_TILES = 100
_TRIES_A_PUZZLE = 20


def make_puzzle(
    kind: Kind = "gaps", preset: str = "8-10", grade: int = 1, seed: int = 0, topic: str = "any"
) -> Puzzle:
    """Make a puzzle. The same arguments give the same one on any machine, and so does its code."""
    _check_choice(kind, KINDS)
    _check_choice(preset, RULES)
    _check_choice(grade, GRADES)
    _check_choice(topic, topics_for(preset))
    code = code_of(recipe := Recipe(kind, preset, grade, topic, seed % SEEDS))
    return replace(generate(*recipe), code=code)


def puzzle_from_code(code: str) -> Puzzle:
    """Return the puzzle that a code names."""
    kind, preset, grade, topic, seed = recipe_of(code)
    return make_puzzle(kind, preset, grade, seed, topic)


def class_set(
    kind: Kind = "gaps",
    preset: str = "8-10",
    grade: int = 1,
    seed: int = 0,
    topic: str = "any",
    *,
    count: int = 36,
) -> tuple[Puzzle, ...]:
    """Make a different puzzle for each pupil, all of one kind and grade, each with its own code."""
    dice = Dice(seed)
    different: dict[tuple[Board, str], Puzzle] = {}
    for _ in range(count * _TRIES_A_PUZZLE):
        puzzle = make_puzzle(kind, preset, grade, dice.below(SEEDS), topic)
        different.setdefault((puzzle.board, puzzle.rack), puzzle)
        if len(different) == count:
            return tuple(different.values())
    raise PuzzleError("puzzles.too_few", n=len(different))


def puzzle_from_grid(
    grid: Board | str,
    kind: Kind = "gaps",
    rules: SumRules | None = None,
    grade: int = 2,
    seed: int = 0,
) -> Puzzle:
    """Turn a teacher's valid grid into a puzzle, with that grid as its model answer."""
    rules = rules or DEFAULT_RULES
    board = grid if isinstance(grid, Board) else read_grid(grid, rules)[0]
    if extra_in(board.faces):
        raise PuzzleError("tiles.not_for_the_solver")
    if len(board) > MAX_OWN_TILES:
        raise PuzzleError("tiles.too_many", limit=MAX_OWN_TILES)
    if not (verdict := check_board(board, rules)):
        raise PuzzleError(verdict.reason)
    # Each joker becomes the tile that it stands for.
    faces = {c: f for v in verdict.equations for c, f in zip(v.cells, v.line, strict=True)}
    puzzle = cut(Board.from_cells(faces), kind, grade, rules, referee(rules), Dice(seed))
    if puzzle is None:
        raise PuzzleError("puzzles.no_target" if kind == "target" else "puzzles.no_swap")
    return puzzle


def _check_choice(value: object, choices: Collection[object]) -> None:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        listed = ", ".join(map(str, choices))
        raise PuzzleError("puzzles.no_such_choice", value=legible(str(value)), choices=listed)
