import pytest

from kit.coach.hint import RUNGS
from kit.coach.puzzles import GRADES, check_puzzle, make_puzzle, puzzle_from_grid
from kit.coach.puzzles.hinting import hint_on_puzzle
from kit.coach.puzzles.puzzle import Puzzle
from kit.language import LANGUAGES, Translator
from kit.rules import Board, SumRules
from kit.rules.sums.board import Tile


def ladder(puzzle, board):
    hints = [hint_on_puzzle(puzzle, board, 1)]
    while hints[-1].rung < RUNGS:
        hints.append(hint_on_puzzle(puzzle, board, hints[-1].rung + 1))
    assert all(Translator(language)(hint.message) for hint in hints for language in LANGUAGES)
    return hints


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("kind", ["gaps", "hand", "target"])
def test_following_the_hints_solves_a_puzzle_even_after_a_false_start(kind, grade):
    for seed in range(3):
        puzzle = make_puzzle(kind, "8-10", grade, seed)
        start = Tile(puzzle.gaps[0] if puzzle.gaps else (7, 3), puzzle.rack[-1])
        board = Board((*puzzle.board.tiles, start))
        for _ in range(8):
            hint = ladder(puzzle, board)[-1]
            kept = (tile for tile in board.tiles if tile.cell not in hint.lifts)
            board = Board((*kept, *hint.ghosts))
        assert check_puzzle(puzzle, board)


def test_each_rung_shows_a_little_more():
    first, second, third, last = ladder(puzzle_from_grid("12+3=15", "hand"), Board())
    assert (first.faces, second.faces, second.ghosts) == ("", "11235+=", ())
    assert [len(hint.ghosts) for hint in (third, last)] == [2, 7]


@pytest.mark.parametrize("grade", GRADES)
def test_the_last_hint_on_a_swap_marks_the_two_tiles(grade):
    puzzle = make_puzzle("swap", "8-10", grade, 1)
    hints = ladder(puzzle, puzzle.board)
    assert [len(hint.lifts) for hint in hints] == [0, 0, 1, 2]
    assert set(hints[-1].lifts) == {t.cell for t in {*puzzle.board.tiles} - {*puzzle.answer.tiles}}


@pytest.mark.parametrize(
    ("kind", "said"),
    [("hand", "Start with a sum of 7 tiles."), ("target", "It can be done with +.")],
)
def test_the_first_hint_says_something_where_nothing_is_laid(kind, said):
    puzzle = make_puzzle(kind, "8-10", 2, seed=3)
    assert Translator("en")(ladder(puzzle, puzzle.board)[0].message) == said


def test_a_hint_follows_the_pupils_own_way_to_a_target():
    board, answer = Board.from_text("...=7"), Board.from_text("3+4=7")
    gaps = ((0, 0), (1, 0), (2, 0))
    puzzle = Puzzle(
        kind="target", rules=SumRules(), board=board, rack="2345+", gaps=gaps, answer=answer
    )
    hint = ladder(puzzle, Board.from_text("5..=7"))[-1]
    assert [tile.face for tile in hint.ghosts] == ["+", "2"]
