from collections import Counter
from random import Random

import pytest

from kit.coach.solver import solve_hand
from kit.coach.solver.effort import Effort
from kit.coach.solver.hands import lay_out
from kit.language import ArdoiseError
from kit.rules import Board, SumRules, check_board
from kit.rules.sums.board import MAX_REACH, Tile
from tests.benchmarks.brute_force import most_tiles
from tests.benchmarks.random_grids import STYLES, random_hand
from tests.coach.solver.switches import SWITCHES, draw_hand

AMPLE = 60  # Seconds: these searches end by themselves, however busy the machine.


def assert_sound(solution, hand, rules=None):
    assert Counter(solution.board.faces + solution.left) == Counter(hand)
    assert not solution.board or check_board(solution.board, rules)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [20, 40, 60])
def test_the_tiles_of_a_valid_grid_are_wholly_placed(size, style):
    hand = random_hand(size, Random(style), STYLES[style])
    solution = solve_hand(hand, seconds=AMPLE)
    assert_sound(solution, hand)
    assert (solution.left, solution.optimal) == ("", True)


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_is_followed_with_jokers_too(switch):
    hand, rules = draw_hand(Random(switch), 14, 8, "×-?#"), SWITCHES[switch]
    solution = lay_out(hand, Board(), rules, Random(0), Effort(60_000))
    assert_sound(solution, hand, rules)
    assert len(solution.board) >= 9


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_small_hand_gets_the_optimum_of_exhaustive_search(switch):
    random, rules = Random(switch), SWITCHES[switch]
    for hand in (draw_hand(random, 4, 3), draw_hand(random, 5, 2), draw_hand(random, 3, 2, "#")):
        solution = solve_hand(hand, rules, seconds=AMPLE)
        assert (len(solution.board), solution.optimal) == (most_tiles(hand, rules), True), hand


def test_two_lines_may_share_their_equals_sign_or_an_operation():
    for hand in ("113457++=", "123479+=="):
        assert solve_hand(hand, seconds=AMPLE).left == ""


def test_a_hand_with_no_sum_is_proved_so():
    for hand in ("", "12345+-×÷", "999+="):
        solution = solve_hand(hand, seconds=AMPLE)
        assert (len(solution.board), len(solution.left), solution.optimal) == (0, len(hand), True)


def test_a_search_that_is_cut_short_claims_no_proof():
    solution = solve_hand("112233445566778899+++--××====", seconds=0)
    assert solution.left
    assert not solution.optimal


def test_the_same_seed_gives_the_same_grid_in_any_order_of_tiles():
    hand = random_hand(40, Random(1))
    first = solve_hand(hand, seconds=AMPLE, seed=3)
    assert solve_hand(hand[::-1], seconds=AMPLE, seed=3) == first
    assert solve_hand(hand, seconds=AMPLE, seed=4) != first


def test_the_largest_hand_is_laid_out():
    hand = "1234567890" * 10 + "+-×÷=" * 10
    assert solve_hand(hand, seconds=AMPLE).left == ""


@pytest.mark.parametrize(("laid", "rack"), [("3+4=7", "25+="), ("3+4", "7="), ("3+?=7", "0+")])
def test_a_grid_is_extended_without_moving_a_tile(laid, rack):
    board = Board.from_text(laid)
    solution = solve_hand(rack, board=board, seconds=AMPLE)
    assert solution.left == ""
    assert all(solution.board.cells[tile.cell].face == tile.face for tile in board.tiles)


def test_a_false_grid_is_mended_by_moving_little():
    board = Board.from_text("3+4=9\n+\n6\n=\n7")
    solution = solve_hand("", board=board, seconds=AMPLE, rules=SumRules.for_age(6))
    assert solution.board.to_text() == "3+4=7\n+\n6\n=\n9"


def test_a_grid_at_the_edge_of_the_table_is_still_extended():
    tiles = (Tile((MAX_REACH - 2 + i, MAX_REACH), face) for i, face in enumerate("3+4"))
    assert solve_hand("=7", board=Board(tuple(tiles)), seconds=AMPLE).left == ""


@pytest.mark.parametrize(
    ("tiles", "options", "code"),
    [
        ("1" * 151, {}, "tiles.too_many"),
        ("1" * 148, {"board": Board.from_text("1+2")}, "tiles.too_many"),
        (None, {}, "tiles.not_text"),
        ("1+1=2", {"board": "1+1"}, "tiles.not_a_board"),
        ("1+1=2", {"rules": 7}, "solver.bad_rules"),
        ("1+1=2", {"seconds": float("nan")}, "solver.bad_seconds"),
        ("1+1=2", {"seconds": -1}, "solver.bad_seconds"),
        ("1+1=2", {"seed": "a"}, "solver.bad_seed"),
    ],
)
def test_bad_input_is_refused(tiles, options, code):
    with pytest.raises(ArdoiseError) as refused:
        solve_hand(tiles, **options)
    assert refused.value.reason.code == code


def test_brackets_that_the_rules_allow_are_left_on_the_rack():
    found = solve_hand("(1+2)=3", SumRules(brackets=True))
    assert (sorted(found.board.faces), found.left, found.optimal) == (sorted("1+2=3"), "()", False)
