"""An author's `$…$`: what is a formula, what is a price, and what can never come in."""

from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.formulas import (
    Formula,
    latex_faults,
    mathml_of,
    paragraphs,
    plain_and_bold,
    plain_text,
    read_dollars,
    with_dollars,
    with_safe_dollars,
)
from kit.language import LANGUAGES, Translator


def formulas(text):
    return [piece.latex for piece in read_dollars(text) if isinstance(piece, Formula)]


def elements(latex):
    return list(fromstring(f"<span>{mathml_of(latex)}</span>").iter())


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $10.",
        "5 $ et 10 $",
        "5\xa0$ et 10\xa0$, puis 15\xa0$.",
        "5$ et 10$, ou 5$+10$",
        "5 $ + 10 $ = 15 $",
        "5 $ + ___ $ = 12 $",
        "□ $ + 3 $ = 5 $",
        "$5-$10",
        "$5 + $10 = $□",
        "$□ + $3 = $8",
        "$5+$x",
        "$ 5 + $ 10",
        "From $5 to 10$",
        "Tom has $5 and Ann has $x.",
        "Sam has $x and Ann has $y.",
        "Price ($) and cost ($)",
        "3 $/kg ou 4 $/kg",
        "US$5 or CA$7",
        "Cheap is $, dear is $$, and luxury is $$$.",
        "$5 each\n\nin all 9$",
        "Type `$x$`.",
    ],
)
def test_prices_stay_as_they_are(text):
    assert read_dollars(text) == [text]
    assert not latex_faults(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Find $x$ and $y$.", ["x", "y"]),
        ("Solve $ 2x + 1 = 5 $.", ["2x + 1 = 5"]),
        ("It costs $5. Find $x$, then add $10.", ["x"]),
        ("It costs $5 ($x$ each).", ["x"]),
        ("Il paie 5 $ pour $n$ objets et 10 $ en tout.", ["n"]),
        ("$2+3=$?", ["2+3="]),
        ("10$^3$ cm$^2$", ["^3", "^2"]),
        (r"$\$5 + \$10$", [r"\$5 + \$10"]),
        ("$$\nx = 1\n$$", ["x = 1"]),
        ("$3,5 + 20%$", [r"3{,}5 + 20\%"]),
        ("$]0;1[$", ["]0;1["]),
    ],
)
def test_formulas_are_found(text, found):
    assert formulas(text) == found


def test_an_escaped_dollar_is_a_dollar():
    assert read_dollars(r"\$x\$") == ["$x$"]


@pytest.mark.parametrize(
    ("latex", "code"),
    [
        (r"\frac{1}", "malformed"),
        (r"\left(x", "malformed"),
        (r"\text{&#xD800;}", "malformed"),
        (r"\frac{1}{2", "braces"),
        (r"\fraq{1}{2}", "unknown"),
        ("\frac12", "not_raw"),
        ("2\times3", "not_raw"),
        (r"\href{javascript:alert(1)}{x}", "refused"),
        (r"\style{position:fixed}{x}", "refused"),
        (r"\color{white}x", "refused"),
        (r"\def\a{\a\a}\a", "refused"),
        ("x+" * 400 + "1", "too_long"),
        (r"\sqrt" * 90 + "2", "too_deep"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_latex_shows_as_typed_and_its_author_can_be_told_why(latex, code):
    text = f"See ${latex}$."
    (fault,) = latex_faults(text)
    assert read_dollars(text) == [text]
    assert fault.values["why"].code == f"formulas.{code}"
    assert len({Translator(language)(fault) for language in LANGUAGES}) == 2
    assert "$" not in with_safe_dollars(text).replace(r"<span>\$</span>", "")


def test_past_the_limit_of_a_text_formulas_show_as_typed():
    text = "$x+1$ " * 1000
    assert (len(formulas(text)), len(latex_faults(text))) == (800, 200)


_BITS = r"\frac \sqrt \text{ \hspace{999em} \mathbf \left( \right) \boxed \begin{cases} \end{cases}"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*_BITS.split(), *'{}^_&x2,"$ ', "<img>", "&#x3C;"]), max_size=9))
def test_whatever_is_typed_only_mathematics_comes_out(bits):
    for latex in formulas(f"${''.join(bits)}$"):
        for element in elements(latex)[1:]:
            assert element.tag.startswith("m")
            assert {"href", "style", "class"}.isdisjoint(element.attrib)
            assert "999" not in element.get("width", "")


def test_a_tag_in_a_formula_is_text():
    assert "&lt;img&gt;" in mathml_of(r"\text{<img>}")
    assert with_safe_dollars(r"$\text{<img> [a](b)}$") == r"$\text{< img> [a] (b)}$"


def test_a_decimal_comma_is_part_of_its_number():
    assert [each.text for each in elements(*formulas("$3,25$")) if each.text] == ["3,25"]


def test_a_long_formula_can_wrap_but_not_inside_brackets():
    parts = [each for each in elements("2(x+1+x+1)+3(x-1)=-27+x") if each.tag == "math"]
    assert ["".join(part.itertext()) for part in parts] == ["2(x+1+x+1)+", "3(x−1)=", "−27+x"]


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{x+1}{2}=-3", "(x + 1)/2 = −3"),
        (r"\dfrac12x", "(1/2)x"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"2\frac12", "2 1/2"),
        (r"\sqrt{x^2+1} \le 2^{n+1}", "√(x² + 1) ≤ 2^(n + 1)"),
        (r"\widehat{ABC}=90^\circ", "∠ABC = 90°"),
    ],
)
def test_as_plain_text_a_formula_keeps_its_meaning(latex, text):
    assert plain_text(read_dollars(f"${latex}$")) == text


def test_bold_and_lists_do_not_reach_inside_a_formula():
    ((lead, items),) = paragraphs(read_dollars("**Find $x$** in $$a\n- b$$\n- $y$"))
    assert list(map(plain_text, plain_and_bold(lead))) == ["", "Find x", " in a − b"]
    assert list(map(plain_text, items)) == ["y"]


@pytest.mark.parametrize("text", ["$5 and $10", r"\$x\$", r"\$5 for $\frac12$"])
def test_pieces_can_be_written_and_read_again(text):
    assert read_dollars(with_dollars(read_dollars(text))) == read_dollars(text)


def test_markdown_keeps_its_formulas_and_code_and_hides_its_prices_from_mathjax():
    dollar = r"<span>\$</span>"
    safe = with_safe_dollars(r"**$5** or \$6, `$a$`, $ x $")
    assert safe == f"**{dollar}5** or {dollar}6, `$a$`, $x$"


@pytest.mark.parametrize("text", [r"What is $\frac{1}{2} of 10?", r"What is \frac{1}{2} of 10?"])
def test_a_formula_that_lacks_a_dollar_is_a_fault(text):
    (fault,) = map(Translator("en"), latex_faults(text))
    assert fault == r"The formula \frac{1}{2} will show as typed. It needs a $ at each end."


def test_latex_that_is_quoted_as_code_is_no_fault():
    assert not latex_faults(r"Type `\frac12` in C:\lessons\division")
