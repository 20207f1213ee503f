"""The kit's own steps, verdicts and facts are typeset from their plain text."""

from fractions import Fraction

import pytest
import sympy

import kit
from kit import exercises as ex
from kit.coach import describe_drawing
from kit.formulas import Formula, plain_text, read_maths, read_message, read_row
from kit.language import Translator, message
from kit.rules import Board, Circle, Line, check_board, check_equation


@pytest.mark.parametrize(
    ("plain", "latex"),
    [
        ("y = (1/2)x − √2", r"y=\frac{1}{2}x-\sqrt{2}"),
        ("6/(2x) ≤ 3x/2", r"\frac{6}{2x}\leq\frac{3x}{2}"),
        ("(1 + √5)/2", r"\frac{1+\sqrt{5}}{2}"),
        ("√5/2", r"\frac{\sqrt{5}}{2}"),
        ("√(5/2)", r"\sqrt{\frac{5}{2}}"),
        ("(1/2)²", r"\left(\frac{1}{2}\right)^{2}"),
        ("2(1/2)", r"2\left(\frac{1}{2}\right)"),
        ("(1/2)3", r"\left(\frac{1}{2}\right)3"),
        ("1/x² = x^12", r"\frac{1}{x^{2}}=x^{12}"),
        ("(1,5 ; 3/2)", r"\left(1{,}5;\frac{3}{2}\right)"),
    ],
)
def test_plain_notation_keeps_its_meaning_and_its_text(plain, latex):
    (formula,) = read_maths(plain)
    assert (formula.latex.replace(" ", ""), formula.text) == (latex, plain)


@pytest.mark.parametrize("text", ["3 × 4 = 12", "and/or", "(1/2", "x/", "<b>x</b>", "x" * 300])
def test_a_simple_sum_and_whatever_is_not_notation_stay_text(text):
    assert read_maths(text) == [text]


def test_a_row_with_a_fraction_is_typeset_on_both_sides_of_its_blank():
    assert read_row("= 2", ("1/2 +", None, "= 2")) == [Formula("= 2", "= 2")]
    assert read_row("= 2", ("1 +", None, "= 2")) == ["= 2"]


def test_words_between_formulas_stay_words():
    first, between, second = read_maths("x = 1/2 ou x = 3")
    assert (first.text, between, second.text) == ("x = 1/2", " ou ", "x = 3")


def test_a_sympy_object_takes_its_readers_decimal_sign():
    equation = sympy.Eq(sympy.Symbol("x") / 2, 1.5)
    assert read_maths(equation, "fr")[0].latex == r"\frac{x}{2} = 1{,}5"


def test_each_equation_of_a_list_is_typeset():
    said = message("unknown.impossible", n=2, lines=("2x = 6", "x + 1 = 5"))
    pieces = read_message(said, Translator("fr"))
    assert [each.text for each in pieces if isinstance(each, Formula)] == ["2x = 6", "x + 1 = 5"]
    assert plain_text(pieces) == Translator("fr")(said)


def test_what_a_pupil_typed_is_quoted_as_typed():
    for typed in ("1/2/3", "$x$"):
        pieces = read_message(message("exercises.not_a_number", text=typed), Translator("en"))
        assert typed in pieces


def test_a_verdict_shows_its_line_reason_and_steps():
    verdict = check_equation("1÷2=3")
    assert verdict._repr_markdown_().split("\n\n") == [
        r"✗ $1 \div 2 = 3$",
        r"$1 \div 2$ makes $\frac{1}{2}$, not $3$.",
        r"- $1 \div 2 = \frac{1}{2}$",
    ]
    assert (verdict.message, verdict.steps) == ("1 ÷ 2 makes 1/2, not 3.", ("1 ÷ 2 = 1/2",))
    assert "✓ $1 + 2 = 3$" in check_board(Board.from_text("1+2=3"))._repr_markdown_()


def test_a_line_that_is_no_sum_brings_no_markup():
    shown = check_equation("<img>\x00[a](b)**c** $x$")._repr_markdown_()
    assert set(shown.replace(r"<span>\$</span>", "")).isdisjoint("<[*$\x00")


def test_a_result_shows_its_steps_and_its_authors_reply():
    assert r"$x = \frac{3}{2}$" in ex.solve("Solve.", "2x+1=4").check("3/2")._repr_markdown_()
    exercise = ex.number("Half of 1?", answer="1/2", replies={"2": r"**Not** $\frac21$ <b>"})
    assert exercise.check("2")._repr_markdown_() == r"✗ **Not** $\frac21$ &#60;b&#62;"


def test_facts_show_fractions_powers_and_symbols():
    lines = Line((0, 0), (20, 10)), Line((0, 5), (20, 15)), Line((20, 10), (10, 30))
    facts = describe_drawing([*lines, Circle((Fraction(101, 2), 50), 20)])
    shown = facts._repr_markdown_()
    assert r"$\ell_{1} \parallel \ell_{2}$" in shown
    assert r"$\ell_{1}, \ell_{2} \perp \ell_{3}$" in shown
    assert r"\left(x - \frac{101}{2}\right)^{2}" in shown
    fact = facts.of("line")[0]
    assert fact._repr_markdown_() == r"Line 1 has the equation $y = \frac{1}{2}x$."
    assert str(fact) == "Line 1 has the equation y = (1/2)x."


def test_french_facts_have_decimal_commas():
    kit.set_language("fr")
    (fact,) = describe_drawing([Line((0.0, 1.37), (10.0, 26.41))]).of("line")
    assert "$y = 2{,}5x + 1{,}37$" in fact._repr_markdown_()


def test_a_row_of_open_brackets_stays_text():
    assert read_maths("(" * 199 + "x") == ["(" * 199 + "x"]
