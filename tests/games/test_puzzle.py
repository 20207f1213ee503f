from random import Random

import pytest
from msgspec.structs import replace

from kit.coach.puzzles import KINDS, make_puzzle, puzzle_from_grid
from kit.coach.puzzles.solutions import faces_of
from kit.games.puzzle.game import PuzzleGame, PuzzleOptions
from kit.rules import Board
from kit.rules.game import CLOCK, PROJECTOR, TEACHER, Context, Leave, Refusal, Tick, TimeLimit
from kit.rules.history import Redo, Undo
from kit.rules.sums.layout import Lay, Place, SendBack, Shift, SortRack, TypeLine
from tests.games.random_play import Trial, play_at_random

GAME = PuzzleGame()
TARGET = replace(puzzle_from_grid("12+5=17", "target"), rack="1235+")


def play(puzzle, *moves, **options):
    state = GAME.start(PuzzleOptions(puzzle, **options), 1)
    for move in moves:
        state, _ = GAME.play(state, 0, move, Context(Random(0), 30))
    return state


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_ends_when_it_is_solved(kind):
    puzzle = make_puzzle(kind, "8-10", 2)
    state = play(puzzle, Lay(puzzle.answer))
    assert (state.outcome.winners, state.outcome.how, state.ended.at) == ((0,), "solved", 30)


def test_a_swap_is_one_tile_dragged_onto_another():
    puzzle = make_puzzle("swap")
    (a, b), (c, d) = (tile.cell for tile in puzzle.board.tiles if tile not in puzzle.answer.tiles)
    assert not GAME.view(play(puzzle), 0).layout.marks
    assert play(puzzle, Shift(((a, b),), (c - a, d - b))).ended
    with pytest.raises(Refusal, match="change places"):
        play(puzzle, SendBack(((a, b),)))


@pytest.mark.parametrize(
    "move",
    [Place("2", (5, 0)), Place("1", (0, 1)), SendBack(((4, 0),)), Lay(Board()), Undo()],
)
def test_the_puzzles_own_tiles_stay_and_others_go_in_the_gaps(move):
    with pytest.raises(Refusal):
        play(TARGET, move)


def test_clearing_the_grid_and_undoing_return_to_the_puzzle_as_set():
    everything = SendBack(tuple(TARGET.answer.cells))
    assert play(TARGET, TypeLine("13+5"), everything).layout.board == TARGET.board
    assert play(TARGET, TypeLine("13+5"), Undo()).layout.board == TARGET.board
    assert play(TARGET, TypeLine("13+5"), Undo(), Redo()).layout.rack == "2"


def test_only_whole_lines_are_marked_and_none_in_a_contest():
    part = GAME.view(play(TARGET, TypeLine("2+5", (1, 0))), 0)
    assert (part.layout.marks, part.is_attempt) == ((), False)
    assert part.advice.code == "puzzles.gaps_left"
    whole = GAME.view(play(TARGET, TypeLine("13+5")), 0)
    assert ([mark.status for mark in whole.layout.marks], whole.is_attempt) == (["false"], True)
    contest = GAME.view(play(TARGET, TypeLine("13+5"), contest=True), 0)
    assert (contest.layout.marks, contest.advice) == ((), None)


def test_the_projector_does_not_show_the_pupils_work():
    assert GAME.view(play(TARGET, TypeLine("12+")), PROJECTOR).layout.board == TARGET.board


def test_C1_a_puzzle_can_be_given_minutes():
    state = play(TARGET, minutes=2)
    state, _ = GAME.play(state, CLOCK, Tick(), Context(Random(0), GAME.deadline(state)))
    assert (state.ended.at, state.outcome.how, state.outcome.winners) == (
        120,
        "time",
        (),
    )


def test_a_puzzle_seats_one():
    with pytest.raises(Refusal):
        GAME.start(PuzzleOptions(TARGET), 2)


def propose(state, random):
    puzzle = state.options.puzzle
    (x, y), (u, v) = (random.choice(list(puzzle.answer.cells)) for _ in range(2))
    usual = [
        Place(random.choice(puzzle.tiles), (x, y)),
        Place(faces_of(puzzle.answer)[x, y], (x, y)),
        Shift(((x, y),), (u - x, v - y)),
        SendBack(((x, y), (u, v))),
        TypeLine(puzzle.tiles[:2], (x, y)),
        *(Undo(), Redo(), SortRack(), TimeLimit(random.choice([None, 0, 3])), Leave(1)),
    ]
    move = Lay(puzzle.answer) if random.random() < 0.01 else random.choice(usual)
    return random.choice([0, 0, 0, 0, TEACHER]), move


def with_another_answer(state, viewer, random):
    puzzle = state.options.puzzle
    other = Board.from_cells({cell: random.choice("0123456789") for cell in puzzle.answer.cells})
    return replace(state, options=replace(state.options, puzzle=replace(puzzle, answer=other)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_random_play(kind, seed):
    options = PuzzleOptions(make_puzzle(kind, "8-10", 2, seed), contest=seed == 2)
    trial = Trial(GAME, options, 1, propose, with_another_answer, lambda s: sorted(s.layout.hand))
    play_at_random(trial, seed)
