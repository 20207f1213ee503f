from itertools import combinations, permutations

import pytest
from msgspec.structs import replace

from kit.coach.puzzles import Puzzle, check_puzzle, count_solutions, make_puzzle
from kit.coach.puzzles.solutions import faces_of, swapped
from kit.rules import Board, SumRules

grid = Board.from_text
GAPS = Puzzle(
    kind="gaps",
    rules=SumRules(),
    board=grid(".+.=7"),
    rack="34",
    gaps=((0, 0), (2, 0)),
    answer=grid("3+4=7"),
)
HAND = Puzzle(kind="hand", rules=SumRules(), rack="347+=", answer=grid("3+4=7"))
SWAP = Puzzle(kind="swap", rules=SumRules(), board=grid("3-7=4"), answer=grid("7-3=4"))
TARGET = Puzzle(
    kind="target",
    rules=SumRules(),
    board=grid("...=12"),
    rack="2346×",
    gaps=((0, 0), (1, 0), (2, 0)),
    answer=grid("3×4=12"),
)


@pytest.mark.parametrize(
    ("puzzle", "text", "why"),
    [
        (GAPS, "4+3=7", "puzzles.solved"),
        (GAPS, "4+.=7", "puzzles.gaps_left"),
        (GAPS, "7=3+4", "puzzles.fixed"),
        (GAPS, "2+5=7", "sums.not_in_rack"),
        (GAPS, "4+.=73", "puzzles.only_gaps"),
        (HAND, "..7\n..=\n..4\n..+\n..3", "puzzles.solved"),
        (HAND, "3+4=", "sums.tiles_in_rack"),
        (HAND, "3+7=4", "verdict.board.wrong_line"),
        (SWAP, "7-3=4", "puzzles.solved"),
        (SWAP, "3=7-4", "puzzles.solved"),
        (SWAP, "3-7=4", "puzzles.no_swap_yet"),
        (SWAP, "7-4=3", "puzzles.too_many_swaps"),
        (SWAP, ".7-3=4", "puzzles.only_swaps"),
        (TARGET, "6×2=12", "puzzles.solved"),
        (TARGET, "6×3=12", "verdict.board.wrong_line"),
    ],
)
def test_every_right_answer_is_accepted_and_a_wrong_one_has_a_reason(puzzle, text, why):
    verdict = check_puzzle(puzzle, grid(text))
    assert (verdict.ok, verdict.reason.code) == (why == "puzzles.solved", why)


def test_solutions_are_counted():
    assert [count_solutions(puzzle) for puzzle in (GAPS, SWAP, TARGET)] == [2, 2, 4]
    assert count_solutions(TARGET, limit=3) == 3
    assert count_solutions(replace(GAPS, rack="35")) == 0


@pytest.mark.parametrize("preset", ["6-7", "8-10", "11+"])
def test_trying_every_move_finds_only_the_model_answer(preset):
    for seed in range(3):
        gaps, swap = (make_puzzle(kind, preset, 2, seed) for kind in ("gaps", "swap"))
        laid, jumbled = faces_of(gaps.board), faces_of(swap.board)
        filled = [laid | dict(zip(gaps.gaps, p, strict=True)) for p in permutations(gaps.rack)]
        swaps = [swapped(jumbled, *pair) for pair in combinations(jumbled, 2)]
        for puzzle, tries in ((gaps, filled), (swap, swaps)):
            boards = set(map(Board.from_cells, tries))
            assert [board for board in boards if check_puzzle(puzzle, board)] == [puzzle.answer]
