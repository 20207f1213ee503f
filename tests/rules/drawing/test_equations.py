from fractions import Fraction
from math import cos, dist, sin

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from kit.rules import ArdoiseError, Circle, Line, Shape
from kit.rules.drawing.clipping import runs_within
from kit.rules.drawing.elements import Bounds
from kit.rules.drawing.equation_text import equation_text
from kit.rules.drawing.from_equation import drawing_within, read_element

AREA = Bounds(-10, -10, 10, 10)
x, y = sympy.symbols("x y")
points = st.tuples(st.integers(-10, 10), st.integers(-10, 10))
languages = st.sampled_from(["en", "fr"])


@pytest.mark.parametrize(
    ("typed", "language", "shown"),
    [
        ("y=2x+1", "en", "y = 2x + 1"),
        ("Y = -X", "en", "y = −x"),
        ("f(x) = x/2 - 3", "en", "y = 0.5x − 3"),
        ("y = 0,5x − 1,25", "fr", "y = 0,5x − 1,25"),
        ("2x + 3y = 1", "en", "y = −(2/3)x + 1/3"),
        ("2x = -7", "en", "x = −3.5"),
        ("y = 0", "en", "y = 0"),
        ("y = 100", "en", "y = 100"),
        ("y = 1000x", "en", "y = 1000x"),
        ("y = sqrt(3)x - √2/2", "en", "y = √3 x − √2/2"),
        ("y = x/97", "en", "y ≈ 0.01x"),
        ("x^2+y^2=25", "en", "x² + y² = 25"),
        ("x² + y² − 4x + 2y = 0", "en", "(x − 2)² + (y + 1)² = 5"),
        ("2(x-√2)**2 + 2y² = 1", "fr", "(x − √2)² + y² = 0,5"),
    ],
)
def test_a_typed_equation_is_shown_as_a_textbook_writes_it(typed, language, shown):
    written = equation_text(read_element(typed, language, AREA), language)
    again = equation_text(read_element(written.text, language, AREA), language)
    assert (written.shown, again.text) == (shown, written.text)


@given(points, points, languages)
def test_whatever_is_drawn_on_a_grid_reads_back_exactly(start, end, language):
    for element in (Line(start, end), Circle(start, dist(start, end))) if start != end else ():
        text, is_rounded = equation_text(element, language)
        assert (read_element(text, language, AREA).equation, is_rounded) == (
            element.equation,
            False,
        )


def test_a_measurement_is_rounded_and_says_so():
    assert equation_text(Line((0, 0), (cos(1), sin(1))), "en").shown == "y ≈ 1.56x"
    assert equation_text(Circle((cos(1), 0), sympy.pi), "fr").shown == "(x − 0,54)² + y² ≈ 9,87"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("y = x²", "neither a line nor a circle"),
        ("x² + 2y² = 1", "neither a line nor a circle"),
        ("y = 1/x", "neither a line nor a circle"),
        ("y < x", "neither a line nor a circle"),
        ("x² + y² = 0", "greater than 0"),
        ("x² + y² = -4", "greater than 0"),
        ("x = x", "depends on x or y"),
        ("2x + 1", "one = sign"),
        ("y = 2× − 1", "type the letter x"),
        ("x² + y² = 10^100", "further than"),
        ("y = __import__('os')", "does not fit"),
    ],
)
def test_another_equation_is_refused_with_its_cause(typed, words):
    with pytest.raises(ArdoiseError, match=words):
        read_element(typed, "en", AREA)


def test_an_edited_segment_keeps_its_stretch_and_style_and_a_whole_line_stays_whole():
    old = Line((0, 0), (2, 2), colour="red", label="d")
    assert read_element("y=x+3", "en", AREA, old) == Line((0, 3), (2, 5), colour="red", label="d")
    assert read_element("x=1", "en", AREA, old) == Line((1, 0), (1, 2), colour="red", label="d")
    whole = read_element("(AB) : y=2x", "fr", AREA)
    assert whole == Line((-5, -10), (5, 10), label="(AB)")
    assert read_element("y=1", "en", AREA, whole) == Line((-10, 1), (10, 1), label="(AB)")
    assert read_element("x:2=y", "fr", AREA) == Line((-10, -5), (10, 5))


def test_sympys_lines_rays_and_equations_are_drawn_to_the_edge():
    real = sympy.Symbol("x", real=True)
    things = [
        sympy.Line((0, 0), (3, 1)),
        sympy.Ray((1, 1), (1, 0)),
        sympy.Eq(y, 0.1 * real),
        sympy.Eq(x**2 + y**2, 2),
    ]
    assert list(drawing_within(things, AREA, "en")) == [
        Line((-10, Fraction(-10, 3)), (10, Fraction(10, 3))),
        Line((1, 1), (1, -10)),
        Line((-10, -1), (10, 1)),
        Circle((0, 0), sympy.sqrt(2)),
    ]


@pytest.mark.parametrize(
    "equation",
    [sympy.Eq(y, sympy.sin(x)), sympy.Eq(y, sympy.Symbol("m")), sympy.Eq(y, sympy.I * x)],
)
def test_an_equation_of_sympys_that_cannot_be_drawn_is_refused(equation):
    with pytest.raises(ArdoiseError):
        drawing_within([equation], AREA, "en")


@given(st.tuples(*[st.integers(-30, 30)] * 2), st.integers(1, 40))
def test_clipping_keeps_what_is_in_view_and_nothing_else(centre, radius):
    kept = [spot for run in runs_within(Circle(centre, radius), AREA) for spot in run]
    assert all(max(map(abs, spot)) < 10.001 for spot in kept)
    assert all(dist(spot, centre) == pytest.approx(radius) for spot in kept)
    rim = ((centre[0] + radius * cos(n / 10), centre[1] + radius * sin(n / 10)) for n in range(63))
    for spot in filter(lambda spot: max(map(abs, spot)) < 9.999, rim):
        assert min(dist(spot, each) for each in kept) < radius / 50


def test_lines_shapes_and_huge_circles_are_cut_at_the_edge():
    assert runs_within(Line((-30, -15), (0, 0)), AREA) == [[(-10, -5), (0, 0)]]
    assert runs_within(Line((-30, 11), (30, 11)), AREA) == []
    (arc,) = runs_within(Circle((0, -(10**5)), 10**5), AREA)
    assert (arc[0][0], arc[-1][0]) == pytest.approx((10, -10))
    corner = runs_within(Shape("square", (10, 10), 2**0.5), AREA)
    assert corner == [[pytest.approx(spot) for spot in ((9, 10), (9, 9), (10, 9))]]
