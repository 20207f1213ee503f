import pickle
from collections import Counter
from random import Random

import pytest

from kit.coach.hint import RUNGS
from kit.coach.hints import hint_on
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.hints import hint_for
from kit.language import ArdoiseError, Translator
from kit.rules import Board, SumRules, check_board
from kit.rules.game import PROJECTOR
from kit.rules.sums.board import MAX_REACH, Tile
from kit.rules.sums.tiles import without
from tests.coach.positions import position, view_at
from tests.coach.solver.switches import SWITCHES, draw_hand

say = Translator("en")


def ladder(grid, rack, rules=None):
    return [hint_on(Board.from_text(grid), rack, rules, rung) for rung in range(1, RUNGS + 1)]


def followed(board, hint):
    kept = {cell: tile for cell, tile in board.cells.items() if cell not in hint.lifts}
    return Board(tuple((kept | {tile.cell: tile for tile in hint.ghosts}).values()))


def test_each_rung_says_more_of_the_same_sum():
    possible, tiles, shape, move = ladder("", "2579+÷=")
    assert (possible.faces, possible.ghosts, possible.gaps) == ("", (), ())
    assert say(tiles.message) == "Try these tiles: 2, 5, 7, + and =."
    assert (tiles.faces, tiles.ghosts) == ("257+=", ())
    assert shape.ghosts == (Tile((1, 0), "+"), Tile((3, 0), "="))
    assert shape.gaps == ((0, 0), (2, 0), (4, 0))
    assert Board(move.ghosts).to_text() in ("2+5=7", "5+2=7")
    assert not move.gaps


@pytest.mark.parametrize(
    ("grid", "rack", "kind", "faces", "lifts"),
    [
        ("3+4", "179=×", "finish", "7=", ()),
        ("3+4=8", "179×", "mend", "7", ((4, 0),)),
        ("3+4=7", "25+=", "add", "25+=", ()),
        ("3+4=7", "0+", "add", "0+", ()),
        ("3+4=7\n\n9", "", "mend", "", ((0, 2),)),
        ("3+", "25#", "finish", "25#", ()),
    ],
)
def test_a_hint_builds_on_what_is_laid(grid, rack, kind, faces, lifts):
    first, *_, move = ladder(grid, rack)
    assert first.message.code == f"hints.{kind}"
    assert (move.faces, move.lifts) == (faces, lifts)
    assert check_board(followed(Board.from_text(grid), move))


def test_a_sum_is_taken_apart_only_when_nothing_can_be_added():
    first, *_, move = ladder("3+4=7", "1", None)
    assert first.message.code == "hints.largest"
    first, *_, move = ladder("3+4=7", "12-")
    assert first.message.code == "hints.replace"
    assert len(followed(Board.from_text("3+4=7"), move)) > 5


def test_a_stray_tile_is_only_pointed_out():
    hint = ladder("3+4=7\n\n9", "")[1]
    assert (say(hint.message), hint.rung) == ("Take back the marked tile.", RUNGS)


def test_the_easiest_sum_is_chosen_and_jokers_are_spared():
    assert ladder("", "23568÷×+=?#")[-1].faces == "235+="
    assert ladder("", "23568÷×+=?#", SumRules(required_operation="×"))[-1].faces == "236×="


@pytest.mark.parametrize("switch", SWITCHES)
def test_following_the_hints_grows_a_valid_grid(switch):
    rules, hand = SWITCHES[switch], draw_hand(Random(switch), 8, 5, "×-?")
    board = Board()
    while (hint := hint_on(board, without(hand, board.faces), rules, RUNGS)).ghosts:
        assert Counter(hint.faces) <= Counter(without(hand, board.faces))
        assert all(Translator(language)(hint.message) for language in ("en", "fr"))
        before, board = board, followed(board, hint)
        assert Counter(board.faces) <= Counter(hand)
        assert check_board(board, rules)
        assert len(board) > len(before)
    assert board


def test_impossible_is_said_only_when_it_is_proved():
    assert ladder("", "999+=")[0].message.code == "hints.impossible"
    assert ladder("1+1=2", "=" * 30)[0].message.code == "hints.not_found"


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (view_at("12345+-×÷"), "Say that you are stuck, then take a blue tile."),
        (view_at("999+=-"), "Say that you are stuck, then take a white tile."),
        (view_at("12345+-×÷", owed=1), "No sum can be made with these tiles. Take a blue tile."),
        (view_at("12345+-×÷", pool="1234"), "take a white tile."),
        (view_at("12345+-×÷", pool=""), "If you have finished, say that you are stuck."),
        (view_at("9", "1+2=3"), "Call “Sum!”"),
        (view_at("9", "1+2=3", options={"contest": True}), "Call “Sum!”"),
        (view_at("", "1+2=3", pool=""), "You can claim the game!"),
        (CrossedSums().view(position("1"), PROJECTOR), "Hints are for players, during the game."),
    ],
)
def test_with_no_sum_to_point_to_it_says_what_to_do(view, words):
    hint = hint_for(view, 1)
    assert say(hint.message).endswith(words)
    assert hint.rung == RUNGS


def test_S5_a_called_sum_can_be_changed_into_a_new_one_but_only_once():
    called = {"called": frozenset({"1+2=3"}), "largest": 5}
    hint = hint_for(view_at("", "1+2=3", **called), RUNGS)
    assert followed(Board.from_text("1+2=3"), hint).to_text() == "2+1=3"
    assert not hint_for(view_at("", "1+2=3", called_small=True, **called), RUNGS).ghosts


def test_sorting_the_rack_does_not_change_the_sum_and_hints_can_cross_processes():
    hint = pickle.loads(pickle.dumps(hint_for))(view_at("123456+-="), RUNGS)
    assert pickle.loads(pickle.dumps(hint)) == hint_for(view_at("=-+654321"), RUNGS)


def test_a_hint_stays_on_the_table():
    board = Board(tuple(Tile((MAX_REACH - 2 + i, 0), face) for i, face in enumerate("3+4")))
    assert check_board(followed(board, hint_on(board, "=7", rung=RUNGS)))


@pytest.mark.parametrize("rung", [0, RUNGS + 1, "1"])
def test_a_rung_that_is_not_on_the_ladder_is_refused(rung):
    with pytest.raises(ArdoiseError, match="rungs 1 to 4"):
        hint_for(view_at("1+2=3"), rung)
