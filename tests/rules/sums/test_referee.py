import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.language import LANGUAGES, Translator
from kit.rules import ArdoiseError, Board, SumRules, check_board, check_equation
from kit.rules.sums.board import Tile
from kit.rules.sums.jokers import JokerSearch
from kit.rules.sums.referee import tiles_used
from kit.rules.sums.sieve import Sieve
from tests.benchmarks.random_grids import Style, random_grid
from tests.rules.sums.plain_referee import has_valid_lines, is_valid, namings

SWITCHES = {
    "needs_operation": [False],
    "left_to_right": [True],
    "whole_numbers": [True],
    "never_negative": [True],
    "leading_minus": [True],
    "brackets": [True],
    "operations": ["+-", "+×", "+×÷"],
    "largest": [9, 20, 1000, 2**62],
    "unmixed": [True],
    "no_shortcuts": [True],
    "required_operation": ["+"],
}


def random_rules(random):
    chosen = {name: random.choice(values) for name, values in SWITCHES.items()}
    return SumRules(**{name: value for name, value in chosen.items() if random.random() < 0.25})


def random_side(random, rules, depth=0):
    def operand():
        if rules.brackets and depth < 2 and random.random() < 0.2:
            return f"({random_side(random, rules, depth + 1)})"
        return random.choice([*"001122346", "12"])

    sign = "-" if rules.leading_minus and random.random() < 0.3 else ""
    rest = (random.choice("+-×÷") + operand() for _ in range(random.choice((0, 1, 1, 2))))
    return sign + operand() + "".join(rest)


def random_line(random, rules):
    line = "=".join(random_side(random, rules) for _ in range(random.choice((2, 2, 2, 3))))
    slip = random.randrange(len(line) * 5)
    return line[:slip] + random.choice("0-+=()") + line[slip:] if slip <= len(line) else line


def with_jokers(text, count, random):
    places = [i for i, face in enumerate(text) if face in "0123456789+-×÷="]
    hidden = random.sample(places, min(count, len(places)))
    return "".join("#?"[face.isdigit()] if i in hidden else face for i, face in enumerate(text))


def test_the_referee_agrees_with_plain_fractions():
    random, codes = Random(1), Counter()
    for _ in range(7000):
        line = random_line(random, rules := random_rules(random))
        verdict = check_equation(line, rules)
        assert verdict.ok == is_valid(line, rules), (line, rules)
        assert verdict.message
        codes[verdict.code] += 1
    assert codes["true"] > 100
    assert len(codes) >= 18


def test_S8_jokers_read_in_exactly_the_ways_that_brute_force_finds():
    random, solved = Random(2), 0
    for _ in range(220):
        rules = random_rules(random)
        line = with_jokers(random_line(random, rules), random.choice((1, 2, 2, 2, 3)), random)
        expected = {named for named in namings(line) if is_valid(named, rules)}
        assert set(JokerSearch(rules, 3).readings(line)) == expected, (line, rules)
        verdict = check_equation(line, rules)
        assert verdict.line in expected if expected else not verdict
        solved += bool(expected)
    assert 40 < solved < 180


@pytest.mark.parametrize(
    "line",
    [
        "?×4294967296×4294967296=?×18446744073709551616",
        "99999999999999999999÷?=?×11111111111111111111",
        "?÷99999999999999999999=?÷33333333333333333333",
        "1844674407370955161?-?=18446744073709551612",
        "?" + "×8" * 30 + "=0×?",
    ],
)
@pytest.mark.parametrize(
    "rules", [SumRules(), SumRules(whole_numbers=True, never_negative=True), SumRules(largest=9)]
)
def test_the_sieve_is_exact_past_64_bits(line, rules):
    found = Sieve(line, rules, lambda effort: None).survivors(line)
    lines = {line.replace("?", "{}").format(*digits) for digits in found}
    assert lines == {named for named in namings(line) if is_valid(named, rules)}


def test_S8_boards_with_jokers_agree_with_brute_force():
    random, style, codes = Random(3), Style(digits=(1,), operations=(1,)), Counter()
    for _ in range(150):
        board = random_grid(9, random, style)
        crossing = Counter(tile.cell for line in board.lines() for tile in line).most_common(1)
        faces = {tile.cell: tile.face for tile in board.tiles}
        faces |= {cell: with_jokers(faces[cell], 1, random) for cell, _ in crossing}
        grid = with_jokers(Board.from_cells(faces).to_text(), 1, random)
        grid = grid.replace(random.choice("123456"), random.choice("123456"), 1)
        verdict = check_board(Board.from_text(grid))
        assert verdict.ok == has_valid_lines(grid, SumRules()), grid
        codes.update(line.code for line in verdict.equations)
    assert codes.keys() >= {"true", "no_joker_value", "joker_clash"}


@pytest.mark.parametrize(
    ("line", "rules", "ok"),
    [
        ("???×??=98901", SumRules(), True),
        ("???×??=98902", SumRules(), False),
        ("(???+1)×??=99000", SumRules(brackets=True), True),
        ("?????×0=0", SumRules(no_shortcuts=True), False),
        ("?????×0=0", SumRules(required_operation="+"), False),
        ("9#8#7#6#5#4", SumRules(), True),
    ],
)
def test_five_jokers_always_get_an_exact_verdict(line, rules, ok):
    assert check_equation(line, rules).code == ("true" if ok else "no_joker_value")


def test_with_more_jokers_the_referee_may_ask_for_one_to_be_named():
    assert check_equation("???-???=??")
    verdict = check_equation("??????×??????=7")
    assert (verdict.code, verdict.status) == ("name_a_joker", "unfinished")


def test_one_sieve_serves_a_line_however_its_jokers_come_to_be_named():
    sieve = Sieve("?+?+1=?", SumRules(), lambda effort: None)
    assert list(sieve.survivors("6+?+1=?")) == ["29", "18", "07"]
    assert [sieve.covers(line) for line in ("6+?+1=?", "?+?+2=?", "?+?+?=9")] == [
        True,
        False,
        False,
    ]


def test_a_clash_is_found_without_trying_every_value_of_the_other_jokers():
    comb = "?×0+?×0+?×0+?×0+?×0+?=1\n" + "\n".join(
        "...".join(c * 5 + d) for c, d in zip("×0=0", "+1=3", strict=True)
    )
    assert [line.code for line in check_board(Board.from_text(comb)).equations if not line] == [
        "joker_clash"
    ]


def test_S12_of_two_lines_that_clash_over_a_joker_the_better_is_used():
    board = Board.from_text("?+10=11\n+\n2\n=\n4")
    assert {row for _, row in tiles_used(board, SumRules())} == {0}


def test_S12_twelve_clashes_are_scored_without_trying_every_set_of_lines():
    board = Board.from_text("\n\n".join(["?+1=2\n+\n2\n=\n4"] * 12))
    assert len(tiles_used(board, SumRules())) == 5


@settings(max_examples=400)
@given(
    st.text() | st.text("0123456789+-×÷=?#() x*/:−", max_size=9) | st.text("01+-×÷=()"),
    st.integers(0, 999),
)
def test_any_text_gets_a_verdict_that_reads_in_both_languages(text, seed):
    verdict = check_equation(text, random_rules(Random(seed)))
    assert len({Translator(language)(verdict.reason).encode() for language in LANGUAGES}) == 2
    assert all(" = " in step for step in verdict.steps)


@pytest.mark.parametrize("text", ["2**3=8", "__import__('os')", "²+1=3", "1.5+1.5=3"])
def test_text_is_never_run_or_read_as_python(text):
    assert check_equation(text).code in ("two_symbols", "unknown_symbol")


def test_typed_text_may_use_keyboard_symbols_and_spaces():
    assert check_equation(" 2 x 3 * 2 X 1 : 2 / 3 − 1 = 1 ").line == "2×3×2×1÷2÷3-1=1"


def test_a_verdict_says_why_with_the_steps():
    verdict = check_equation("2+3×4=20")
    assert (verdict.ok, bool(verdict), verdict.code) == (False, False, "false")
    assert verdict.message == "3 × 4 comes first, so the left side makes 14, not 20."
    assert verdict.steps == ("3 × 4 = 12", "2 + 12 = 14")


def test_a_board_has_a_verdict_for_each_line_and_names_the_wrong_one():
    board = Board.from_text(text := "1+2=3\n+\n4\n=\n5")
    assert board.to_text() == text
    assert [verdict.line for verdict in check_board(board).equations] == ["1+2=3", "1+4=5"]
    assert check_board(board).ok
    wrong = check_board(Board.from_text("1+2=3\n+\n4\n=\n6"))
    assert wrong.message == "Look at 1 + 4 = 6. 1 + 4 makes 5, not 6."


def test_a_line_has_at_most_200_characters_and_12_jokers():
    assert check_equation("1+" * 98 + "1=99")
    assert check_equation("1+" * 98 + "2=100").code == "too_long"
    assert check_board(Board.from_text("1+" * 98 + "2=100")).equations[0].code == "too_long"
    assert check_equation("?" * 13).code == "too_many_jokers"


def test_the_deepest_brackets_are_read():
    assert check_equation("(" * 97 + "1+1" + ")" * 97 + "=2", SumRules(brackets=True))


def test_a_board_has_at_most_500_tiles_and_12_jokers():
    assert len(Board.from_text("1" * 488 + "?" * 12)) == 500
    with pytest.raises(ArdoiseError, match="limit is 500"):
        Board.from_text("1" * 501)
    with pytest.raises(ArdoiseError, match="limit is 12"):
        Board.from_text("?" * 13)


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (lambda: check_equation(12), "not_text"),
        (lambda: check_equation("1+1=2", "6-7"), "not_rules"),
        (lambda: check_board("1+1=2"), "not_a_board"),
        (lambda: check_board(Board(), {}), "not_rules"),
        (lambda: Board("1+1=2"), "not_a_board"),
        (lambda: Board.from_text("1+a"), "unknown"),
        (lambda: Board.from_cells({(0.5, 0): "1"}), "not_a_cell"),
        (lambda: Board.from_cells({3: "1"}), "not_a_cell"),
        (lambda: Board.from_cells({(1001, 0): "1"}), "too_far"),
        (lambda: Board((Tile((0, 0), "1"), Tile((0, 0), "2"))), "same_cell"),
        (lambda: Tile((0, 0), "?", "+"), "bad_joker"),
        (lambda: SumRules(operations=""), "bad_operations"),
        (lambda: SumRules(operations="+", required_operation="×"), "bad_required"),
        (lambda: SumRules(largest=0), "bad_largest"),
        (lambda: SumRules.for_age("six"), "bad_age"),
    ],
)
def test_bad_input_raises_a_value_error_that_names_the_cause(bad, code):
    with pytest.raises(ArdoiseError) as caught:
        bad()
    assert isinstance(caught.value, ValueError)
    assert caught.value.reason.code == f"tiles.{code}"


def test_sympy_loads_only_once_a_sum_is_judged():
    script = """
import sys
import kit.rules
assert not {"sympy", "numpy", "ipywidgets"} & set(sys.modules)
from tests.games.lines_and_circles.playing import Table
table = Table(3)
table.win_round()
assert table.view(0).scores != (0, 0, 0) and "sympy" not in sys.modules
assert kit.rules.check_equation("1+1=2") and "sympy" in sys.modules
"""
    root = Path(__file__).parents[3]
    assert subprocess.run([sys.executable, "-c", script], cwd=root).returncode == 0
