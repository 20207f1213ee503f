import pickle
from copy import deepcopy
from random import Random

import pytest
import sympy
from sympy import Rational, nan, sqrt

import kit
from kit.rules import ArdoiseError, Board, SumRules, check_equation

OLDER = SumRules(brackets=True, decimals=True, unknown=True, leading_minus=True)
IN_TURN = SumRules(left_to_right=True, brackets=True, leading_minus=True)
x = sympy.Symbol("x")


@pytest.mark.parametrize(
    ("line", "rules", "values"),
    [
        ("2+3×4=20", None, (14, 20)),
        ("2+3×4=20", IN_TURN, (20, 20)),
        ("1÷3=2÷6=1-2", None, (Rational(1, 3), Rational(1, 3), -1)),
        ("1÷0=2", None, (nan, 2)),
        ("?+2=5", None, (5, 5)),
        ("1+2", None, (3,)),
        ("2×(3+4)=14", None, (14, 14)),
        ("0.1+0.2=0.3", OLDER, (Rational(3, 10), Rational(3, 10))),
        ("2x+1=7", OLDER, (7, 7)),
        ("x×x=4", OLDER, (x**2, 4)),
        ("x+1=x", OLDER, (x + 1, x)),
        ("x÷0=1", OLDER, (nan, 1)),
    ],
)
def test_values_are_what_each_side_makes(line, rules, values):
    found = check_equation(line, rules).values
    assert found == values
    assert all(isinstance(value, sympy.Expr) for value in found)


def test_an_irrational_x_is_put_into_the_values():
    verdict = check_equation("2÷x=x", SumRules(unknown=True, never_negative=True))
    assert verdict.values == (sqrt(2), sqrt(2))


@pytest.mark.parametrize(
    "line", ["", "1+", "1++2=3", "01=1", "?+1=99", "two", "1.5=1.5", "1" * 300 + "=1", "2x"]
)
def test_a_line_that_cannot_be_read_has_no_values_and_no_equation(line):
    verdict = check_equation(line)
    assert verdict.values == ()
    with pytest.raises(ArdoiseError) as error:
        verdict.to_sympy()
    assert verdict.message in str(error.value)


@pytest.mark.parametrize(
    ("line", "rules", "text", "latex"),
    [
        ("2+3×4=20", None, "Eq(2 + 3*4, 20)", r"2 + 3 \times 4 = 20"),
        ("5-3=8÷4×1", None, "Eq(5 - 3, 8/4*1)", r"5 - 3 = 8 \div 4 \times 1"),
        ("2+2=4=8÷2", None, "Eq(2 + 2, 4) & Eq(4, 8/2)", r"2 + 2 = 4 = 8 \div 2"),
        ("1÷0=2÷0", None, "Eq(1/0, 2/0)", r"1 \div 0 = 2 \div 0"),
        ("2+3×4=-1×2", IN_TURN, "Eq((2 + 3)*4, -1*2)", r"(2 + 3) \times 4 = -1 \times 2"),
        ("1+2(x-1.5)=x", OLDER, "Eq(1 + 2*(x - 1.5), x)", "1 + 2(x - 1.5) = x"),
    ],
)
def test_an_equation_prints_as_it_was_laid(line, rules, text, latex):
    equation = check_equation(line, rules).to_sympy()
    assert (str(equation), sympy.latex(equation)) == (text, latex)
    for copy in (deepcopy(equation), pickle.loads(pickle.dumps(equation))):
        assert (copy, str(copy)) == (equation, text)


def test_french_latex_has_a_decimal_comma():
    kit.set_language("fr")
    assert sympy.latex(check_equation("1,5+1=2,5", OLDER).to_sympy()) == "1{,}5 + 1 = 2{,}5"


def test_an_equation_is_an_ordinary_eq_to_sympy():
    equation = check_equation("2+3×4=20").to_sympy()
    by_hand = sympy.Add(2, sympy.Mul(3, 4, evaluate=False), evaluate=False)
    assert {equation} == {sympy.Eq(by_hand, 20, evaluate=False)}
    assert sympy.sympify(check_equation("2+3×4=20")) == equation
    assert (equation.lhs.doit(), equation.doit()) == (14, False)
    assert str(equation.reversed).startswith("Eq(20, ")
    with_x = check_equation("2(x+1)=7", OLDER).to_sympy()
    assert sympy.solve(with_x) == [Rational(5, 2)]
    assert sympy.solveset(with_x) == {Rational(5, 2)}
    assert with_x.subs(x, 1) == sympy.false
    assert sympy.simplify(with_x) == sympy.Eq(x, Rational(5, 2))


@pytest.mark.parametrize("rules", [OLDER, IN_TURN])
def test_sympy_agrees_with_the_referee_on_random_lines(rules):
    random, truths = Random(0), set()

    def side(depth=0):
        if depth == 2 or random.random() < 0.3:
            return random.choice("0123")
        text = side(depth + 1) + random.choice("+-×÷") + side(depth + 1)
        return random.choice(["{}", "({})", "(-{})"]).format(text)

    for _ in range(300):
        line = "=".join(side() for _ in range(random.choice((2, 2, 3))))
        verdict = check_equation(line, rules)
        equation = verdict.to_sympy()
        if verdict.code in ("true", "false"):
            assert bool(equation.doit()) == verdict.ok, line
            truths.add(verdict.ok)
    assert truths == {True, False}


def test_a_board_gives_each_equation_with_its_jokers_shared():
    board = Board.from_text("?+?=5\n+...+\n4\n=\n7")
    assert list(map(str, board.to_sympy())) == ["Eq(3 + 2, 5)", "Eq(3 + 4, 7)"]
    assert Board().to_sympy() == []
    assert str(sympy.sympify(Board.from_text("1+2=3"))) == "[Eq(1 + 2, 3)]"
    assert str(Board.from_text("2+3×4=20").to_sympy(IN_TURN)) == "[Eq((2 + 3)*4, 20)]"
    assert sympy.solve(Board.from_text("2x=6\n.+\n.1\n.=\n.4", OLDER).to_sympy()) == {x: 3}
