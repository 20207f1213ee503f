"""Brackets, the decimal mark and the unknown x, as the referee judges them."""

from itertools import product
from random import Random

import pytest
import sympy
from sympy import EmptySet, FiniteSet, Rational, Reals, sqrt

import kit
from kit.coach import name_mistake, solve_hand
from kit.rules import ArdoiseError, Board, SumRules, check_board, check_equation

OLDER = SumRules(brackets=True, decimals=True, unknown=True, leading_minus=True)


def judged(*lines, rules=OLDER):
    return check_board(Board.from_text("\n\n".join(lines), rules), rules)


@pytest.mark.parametrize(
    ("line", "solutions", "said"),
    [
        ("2x=6", {3}, "x = 3"),
        ("x=3", {3}, "x = 3"),
        ("2 ( X + 1 ) = 7", {Rational(5, 2)}, "x = 2.5"),
        ("3x=1", {Rational(1, 3)}, "x = 1/3"),
        ("-x=0.5x+3", {-2}, "x = −2"),
        ("6÷x=2", {3}, "x = 3"),
        ("x×x=4", {-2, 2}, "x = −2 or x = 2"),
        ("x*x=2", {-sqrt(2), sqrt(2)}, "x = −√2 or x = √2"),
        ("x×x×x=2", {sympy.root(2, 3)}, "x ≈ 1.260"),
        ("x×x×x=2000000000000", {10000 * sympy.root(2, 3)}, "x ≈ 12600"),
        ("(x-1)(x-1)=0", {1}, "x = 1"),
        ("x×x=4=x+2", {2}, "x = 2"),
        ("x×x÷x=x×x", {1}, "x = 1"),
        ("x+1=1+x", Reals, "x is any number"),
        ("x÷x=1", Reals - FiniteSet(0), "x is any number but 0"),
    ],
)
def test_sympy_finds_x(line, solutions, said):
    verdict = check_equation(line, OLDER)
    assert (verdict.ok, verdict.solutions) == (True, solutions)
    assert verdict.message == f"True when {said}."
    is_single = isinstance(solutions, set) and len(solutions) == 1
    assert verdict.x == (min(solutions) if is_single else None)


@pytest.mark.parametrize(
    ("line", "code", "status"),
    [
        ("x+1=x", "no_solution", "false"),
        ("x×x=-1", "no_solution", "false"),
        ("6÷x=0", "no_solution", "false"),
        ("x×x÷x=0", "x_divides_by_zero", "false"),
        ("1÷(x-x)=1", "division_by_zero", "false"),
        ("x=x", "no_operation", "unfinished"),
        ("2x", "no_equals", "unfinished"),
        ("x2=4", "number_after_x", "false"),
        ("6÷2x=1", "unclear_division", "false"),
        ("6÷(1+(2))(x)=1", "unclear_division", "false"),
        ("?x=6", "joker_beside_x", "unfinished"),
        ("x×x×x×x×x×x×x=1", "too_hard", "false"),
        ("x×x=" + "7" * 21, "too_hard", "false"),
        ("00.5+1=1.5", "leading_zero", "false"),
    ],
)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_line_that_gives_no_x_says_why(line, code, status, language):
    kit.set_language(language)
    verdict = check_equation(line, OLDER)
    assert (verdict.code, verdict.status, verdict.x) == (code, status, None)
    assert verdict.solutions == EmptySet
    assert verdict.message


@pytest.mark.parametrize(
    ("switches", "line", "code", "x"),
    [
        ({"never_negative": True}, "x×x=4", "true", 2),
        ({"never_negative": True}, "x-5+6=3", "x_out_of_range", None),
        ({"whole_numbers": True}, "2x=3", "x_out_of_range", None),
        ({"whole_numbers": True}, "x×x=2", "x_out_of_range", None),
        ({"largest": 20}, "x+30=30+x", "number_not_allowed", None),
        ({"operations": "+-"}, "2x=6", "operation_not_allowed", None),
        ({"required_operation": "×"}, "2x=6", "true", 3),
        ({"no_shortcuts": True}, "1x=6", "x_shortcut", None),
        ({"no_shortcuts": True}, "5x=5", "true", 1),
        ({"left_to_right": True}, "1+2x×2=14", "true", 3),
        ({"needs_operation": False}, "x=x", "true", None),
    ],
)
def test_the_other_rules_hold_for_x(switches, line, code, x):
    verdict = check_equation(line, SumRules(unknown=True, **switches))
    assert (verdict.code, verdict.x) == (code, x)
    assert verdict.message


def test_x_has_one_value_over_the_whole_grid():
    verdict = check_board(Board.from_text("x×x=4\n+\n1\n=\n3", OLDER), OLDER)
    assert (verdict.ok, verdict.x, verdict.solutions) == (True, 2, {2})
    assert verdict.message == "The 2 lines make one grid, and are all true when x = 2."
    square = verdict.equations[0]
    assert square.message == "True when x = −2 or x = 2. With the other lines, x = 2."
    assert (square.values, square.steps) == ((4, 4), ("x = 2", "2 × 2 = 4"))
    assert judged("x×x=2", "2÷x=x", "x×x×x=2x").solutions == {-sqrt(2), sqrt(2)}
    assert judged("2x=6", "x+", "1+1=3").x == 3


def test_lines_that_disagree_are_all_marked_and_name_each_other():
    verdict = judged("2x=6", "x+x=2x", "x+1=5")
    assert [line.code for line in verdict.equations] == ["x_clash", "true", "x_clash"]
    assert (verdict.ok, verdict.x, verdict.solutions) == (False, None, EmptySet)
    assert "true when x = 3, but x + 1 = 5 is true when x = 4." in verdict.message
    assert "any number but 0, but x + 1 = 1 is true" in judged("x÷x=1", "x+1=1").message


def test_three_lines_may_disagree_though_no_two_do():
    verdict = judged("(x-1)(x-2)=0", "(x-2)(x-3)=0", "(x-1)(x-3)=0")
    assert [line.code for line in verdict.equations] == ["x_clash"] * 3
    assert "(x − 2)(x − 3) = 0" in verdict.message
    assert "(x − 1)(x − 3) = 0" in verdict.message


def test_the_solutions_are_the_numbers_that_make_a_random_line_true():
    random, plain, solved = Random(0), SumRules(brackets=True, leading_minus=True), 0
    for _ in range(150):
        a, b, c, d = (random.choice("xx123") for _ in range(4))
        first, second = random.choices("+-×÷", k=2)
        line = f"({a}{first}{b}){second}x={c}{random.choice('+-×÷')}{d}"
        solutions = check_equation(line, OLDER).solutions
        for value in range(-3, 4):
            is_true = check_equation(line.replace("x", f"({value})"), plain).ok
            assert (value in solutions) == is_true, (line, value)
            solved += is_true
    assert solved > 50


def test_decimals_are_exact_and_shown_as_the_language_writes_them():
    rules = SumRules(decimals=True)
    assert check_equation("0.1+0.2=0.30", rules)
    assert check_equation("1,000+0,5=1000.5", rules, "en")
    verdict = check_equation("1.5×3+0.05=4.5", rules)
    assert verdict.message == "1.5 × 3 + 0.05 makes 4.55, not 4.5."
    kit.set_language("fr")
    assert verdict.message == "1,5 × 3 + 0,05, ça fait 4,55, pas 4,5."
    assert verdict.steps == ("1,5 × 3 = 4,5", "4,5 + 0,05 = 4,55")
    assert judged("1.5+1=2").message.startswith("Regarde 1,5 + 1 = 2. 1,5 + 1, ça fait 2,5")


@pytest.mark.parametrize("pattern", ["?.?+?.5=1", "0.??×4=?", "?.?×?=7.7", "1.?÷?=3.5"])
def test_jokers_are_found_among_decimals(pattern):
    rules, form = SumRules(decimals=True), pattern.replace("?", "{}")
    lines = (form.format(*digits) for digits in product(range(10), repeat=pattern.count("?")))
    true = {line for line in lines if check_equation(line, rules)}
    verdict = check_board(Board.from_text(pattern, rules), rules).equations[0]
    assert verdict.line in true if true else verdict.code == "no_joker_value"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("2×(", "unfinished"),
        ("2×(3+4", "unfinished"),
        ("1+2,", "unfinished"),
        ("2×(3=6", "false"),
        ("2×3)", "false"),
        ("1,2,3", "false"),
        (",5+1", "false"),
    ],
)
def test_a_line_that_is_still_being_laid_is_not_marked_false(line, status):
    assert judged(line).equations[0].status == status


def test_without_the_options_text_keeps_its_meaning():
    assert check_equation("2x3=6").line == "2×3=6"
    assert check_equation("1.5+1=2.5").code == "unknown_symbol"
    assert check_equation("2(3)=6", SumRules(brackets=True)).code == "bad_brackets"
    assert check_board(Board.from_text("2x=6", OLDER)).equations[0].code == "no_unknown"
    assert check_board(Board.from_text("1.5+1=2.5", OLDER)).equations[0].code == "no_decimals"


def test_the_coach_names_no_mistake_and_solves_no_hand_that_it_cannot_read():
    assert name_mistake("2×(3+4)=10", OLDER).code == "brackets_ignored"
    for line in ("1.5+1.5=2.10", "2(3+4)=10", "2x=x+x+1", "-(-3)=4"):
        assert name_mistake(line, OLDER) is None
    assert solve_hand("123+=", OLDER).left == ""
    for tiles, board in [("2x3=6", None), ("1+2", Board.from_text("x=3", OLDER))]:
        with pytest.raises(ArdoiseError, match="only the box’s tiles"):
            solve_hand(tiles, OLDER, board=board)
