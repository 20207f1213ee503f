import pytest

import kit
from kit.coach import solve_hand
from kit.rules import ArdoiseError, Board, SumRules
from tests.ui.pressing import buttons, press

WITH_X = SumRules(unknown=True)


def traits_of(board):
    return {name: getattr(board, name) for name in ("value", "rack", "tiles", "rules", "coach")}


def statuses(board):
    return [mark.status for mark in board._seat.snapshot.view.layout.marks]


def test_a_spaced_sum_is_laid_as_one_line():
    board = kit.SumsBoard("12345+=", value="2 + 3 = 5")
    assert (board.value, board.rack) == (Board.from_text("2+3=5"), "14")
    board.value = "1 + 2 = 3"
    assert (board.value.to_text(), board.verdict.ok) == ("1+2=3", True)


def test_new_tiles_keep_the_grid_and_tell_the_rack():
    board, racks = kit.SumsBoard("1234+="), []
    board.observe(lambda change: racks.append(change.new), "rack")
    board.value = "1+2=3"
    board.tiles = "1 2 9 * ="
    board.tiles = None
    assert racks == ["4", "9×", "0123456789+-×÷=?#"]
    assert board.value.to_text() == "1+2=3"


def test_the_starting_grid_is_not_a_step_to_undo():
    board = kit.SumsBoard("1234+=", value="1+2=3")
    board.value = "1+3=4"
    press(board, "Undo")
    assert (board.value.to_text(), board.rack) == ("1+2=3", "4")
    assert not board._seat.snapshot.view.layout.can_undo


def test_an_endless_rack_can_be_passed_on_without_the_rules():
    board = kit.SumsBoard(rules=SumRules(brackets=True))
    assert board.rack == kit.SumsBoard(board.rack).rack == "0123456789+-×÷=?#"
    assert solve_hand(board.rack, seconds=0.1).board


def test_new_rules_mark_the_grid_again_and_keep_the_rack_and_undo():
    board, seen = kit.SumsBoard("9"), []
    board.value = "2+3×4=20"
    board.observe(lambda change: seen.append((change.name, board.verdict.ok)), ["rules", "verdict"])
    board.rules = SumRules(left_to_right=True)
    assert (seen, statuses(board)) == ([("rules", True), ("verdict", True)], ["true"])
    assert board.rack == "9"
    press(board, "Undo")
    assert not board.value


def test_the_coach_and_its_hints_come_and_go():
    board = kit.SumsBoard(value="1+2=4")
    board.hints = False
    assert ("Hint" in buttons(board), statuses(board)) == (False, ["false"])
    board.hints, board.coach = True, False
    assert ("Hint" in buttons(board), statuses(board)) == (False, [])
    board.coach = True
    assert ("Hint" in buttons(board), statuses(board)) == (True, ["false"])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("tiles", 12),
        ("tiles", "12a"),
        ("tiles", "1()"),
        ("rules", "11+"),
        ("rules", None),  # The grid has an x.
        ("value", Board.from_text("1.5", SumRules(decimals=True))),
    ],
)
def test_a_bad_option_changes_nothing(name, value):
    board = kit.SumsBoard("12x", WITH_X, value="2x=6")
    before = traits_of(board)
    with pytest.raises(ArdoiseError):
        setattr(board, name, value)
    assert traits_of(board) == before


def test_an_x_in_the_rack_never_turns_into_a_times_sign():
    board = kit.SumsBoard("2x=6", WITH_X)
    with pytest.raises(ArdoiseError, match="unknown=True"):
        board.rules = SumRules()
    board.tiles = "2*3=6"
    board.rules = SumRules()
    assert board.rack == "2×3=6"


def test_x_can_be_observed():
    board, seen = kit.SumsBoard(rules=WITH_X), []
    board.observe(lambda change: seen.append(change.new), "x")
    for value in ("2x + 1 = 7", "x+x=6", "x×x=4", "x×x=4\n+\n1\n=\n3"):
        board.value = value
    assert seen == [3, None, 2]
