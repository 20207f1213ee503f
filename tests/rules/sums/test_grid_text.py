from random import Random

import pytest

from kit.rules import ArdoiseError, Board, SumRules
from kit.rules.sums.board import read_grid, text_of

OLDER = SumRules(brackets=True, decimals=True, unknown=True)

pytestmark = pytest.mark.filterwarnings("error")


def lines_of(board):
    return [text_of(line) for line in board.lines()]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1.5+x=4\n....+\n....1", ["1.5+x=4", "x+1"]),
        ("1,5+x=4", ["1.5+x=4"]),
        ("1.5", ["1.5"]),
        ("1\n.\n5\n+\n1", ["1.5+1"]),
        ("1+2=3\n+...+\n4+1=5", ["1+2=3", "4+1=5", "1+4", "3+5"]),
        ("1+2\n+.+\n3.4", ["1+2", "1+3", "2+4"]),
    ],
)
def test_a_dot_is_a_decimal_mark_only_between_two_digits_of_a_sum(text, lines):
    assert lines_of(Board.from_text(text, OLDER)) == lines


def test_a_gap_counts_as_a_digit_beside_a_decimal_mark():
    board, gaps = read_grid("1._ + 2 = 3.5", OLDER, "_")
    assert (board.faces, gaps) == ("1.+2=3.5", ((2, 0),))


def test_a_grid_with_a_decimal_mark_reads_back_from_its_text():
    random = Random(0)
    for _ in range(200):
        faces = {(x, y): random.choice("112..+x(") for x in range(4) for y in range(4)}
        kept = {cell: face for cell, face in faces.items() if random.random() < 0.7}
        board = Board.from_cells(kept | {(0, 0): "1", (1, 0): "."})
        assert Board.from_text(board.to_text(), OLDER) == board


def test_a_board_names_the_rules_that_it_needs():
    assert repr(Board.from_text("2x=1.5", OLDER)) == (
        "Board.from_text('2x=1.5', SumRules(decimals=True, unknown=True))"
    )
    with pytest.raises(ArdoiseError, match=r"SumRules\(brackets=True\)"):
        Board.from_text("2×(3+4)=14")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 + 2 = 3", "1+2=3"),
        ("\n  12 x 3 =  36 \n", "12×3=36"),
        ("1+2\u00a0=\t3", "1+2=3"),
        ("1 2 + 3 = 1 5", "12+3=15"),
        ("? # 2 = 3", "?#2=3"),
        ("1 + 2 =", "1+2="),
    ],
)
def test_a_lone_spaced_sum_is_read_as_one_line(text, line):
    assert lines_of(read_grid(text)[0]) == [line]


@pytest.mark.parametrize(
    "text",
    ["1 2 3", "1 2 3 + =", "1+2=3 4+5=9", "1+2=3.4+5=9", "1+2=3\n+   +\n4   1\n=   =\n5   4"],
)
def test_spaces_that_part_tiles_on_purpose_stay_empty_cells(text):
    assert read_grid(text)[0].to_text() == text.replace(" ", ".")


@pytest.mark.parametrize(
    ("read", "text", "advice"),
    [
        (Board.from_text, "1 + 2 = 3", "without spaces"),
        (lambda text: read_grid(text)[0], "1 + 2 = 3\n+\n4\n=\n5", "without spaces"),
        (lambda text: read_grid(text)[0], "1.5+1=2.5", "decimals=True"),
    ],
)
def test_a_sum_that_empty_cells_break_up_keeps_its_meaning_with_a_warning(read, text, advice):
    with pytest.warns(UserWarning, match=advice):
        assert read(text).to_text() == text.replace(" ", ".")
