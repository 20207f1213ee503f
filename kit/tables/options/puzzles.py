"""The options of a puzzle: the puzzle itself."""

import secrets

from msgspec.structs import replace

from kit.coach.puzzles import make_puzzle, puzzle_from_code
from kit.coach.puzzles.codes import SEEDS, recipe_of
from kit.games.puzzle.game import PuzzleOptions
from kit.tables.new_records import Choices


def puzzle_options(choices: Choices, players: int, one_screen: bool) -> PuzzleOptions:
    if choices.code.strip():
        puzzle = puzzle_from_code(choices.code)
    else:
        seed = secrets.randbelow(SEEDS)
        puzzle = make_puzzle(choices.puzzle, choices.preset, choices.grade, seed, choices.topic)
    return PuzzleOptions(puzzle, choices.contest, choices.minutes)


def next_puzzle(options: PuzzleOptions) -> PuzzleOptions:
    """Take the next seed that looks different, so that a class that began together stays so."""
    old = options.puzzle
    if not old.code:
        return options
    kind, preset, grade, topic, seed = recipe_of(old.code)
    made = (make_puzzle(kind, preset, grade, seed + n, topic) for n in range(1, 20))
    new = next((each for each in made if (each.board, each.rack) != (old.board, old.rack)), old)
    return replace(options, puzzle=new)
