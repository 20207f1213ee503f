import pickle
from fractions import Fraction
from math import cos, pi, sqrt

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Eq, Point, Rational, Segment

from kit.coach import describe_drawing
from kit.rules import ArdoiseError, Circle, Drawing, Line, Shape
from kit.rules.codec import decode, encode
from kit.rules.drawing.shapes import SHAPES

x, y = sympy.symbols("x y")
ROOT_2, ROOT_3 = sympy.sqrt(2), sympy.sqrt(3)
points = st.tuples(*[st.fractions(-50, 50, max_denominator=12)] * 2)


def test_elements_become_sympys_shapes_and_sympify_does_the_same():
    line, circle = Line((0, 0), (2, Fraction(1, 3))), Circle((1, 2), 3)
    shapes = [Segment((0, 0), (2, Rational(1, 3))), sympy.Circle((1, 2), 3)]
    assert [line.to_sympy(), circle.to_sympy()] == shapes
    assert [sympy.sympify(line), sympy.sympify(circle)] == shapes
    assert Drawing([line, circle]).to_sympy() == sympy.sympify(Drawing([line, circle])) == shapes


@pytest.mark.parametrize(
    ("element", "equation"),
    [
        (Line((0, 1), (2, 5)), Eq(y, 2 * x + 1)),
        (Line((3, 0), (3, 5)), Eq(x, 3)),
        (Line((0, 0.1), (5, 0.1)), Eq(y, Rational(1, 10))),
        (Line((1, 0), (2, ROOT_3)), Eq(y, ROOT_3 * x - ROOT_3)),
        (Circle((1, -2), 3), Eq((x - 1) ** 2 + (y + 2) ** 2, 9)),
        (Circle((50, 50), 10 * ROOT_2), Eq((x - 50) ** 2 + (y - 50) ** 2, 200)),
        (Circle((0, 0), 13**0.5), Eq(x**2 + y**2, 13)),
    ],
)
def test_an_equation_is_the_one_that_a_textbook_gives(element, equation):
    assert element.equation == equation


@given(points, points)
def test_both_ends_of_a_line_satisfy_its_equation(start, end):
    if start != end:
        equation = Line(start, end).equation
        assert all(equation.subs({x: a, y: b}) for a, b in (start, end))


@pytest.mark.parametrize(
    "shape",
    [
        sympy.Circle((50, 50), 10 * ROOT_2),
        sympy.Circle((ROOT_2 + ROOT_3, sympy.cos(1)), sympy.pi),
        Segment((0, sympy.cbrt(2)), (Rational(1, 7), sympy.E)),
    ],
)
def test_sympys_shapes_come_back_exactly_even_from_a_move_or_a_worker(shape):
    drawing = Drawing([shape])
    assert drawing.to_sympy() == pickle.loads(pickle.dumps(drawing)).to_sympy() == [shape]
    assert drawing[0].moved(0.5, ROOT_2).to_sympy() == shape.translate(Rational(1, 2), ROOT_2)


@pytest.mark.parametrize(
    "polygon", [sympy.Triangle((0, 0), (4, 0), (0, 3)), sympy.RegularPolygon((50, 50), 20, 5)]
)
def test_a_polygon_becomes_its_sides(polygon):
    assert Drawing([polygon]).to_sympy() == polygon.sides


def test_the_facts_about_sympys_shapes_are_exact():
    facts = describe_drawing([sympy.Triangle((0, 0), (4, 0), (2, 2 * ROOT_3))])
    assert [(fact.name, fact.exact) for fact in facts.of("polygon")] == [
        ("equilateral_triangle", True)
    ]


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        (0.1 + 0.2, Rational(3, 10)),
        (1 / 3, Rational(1, 3)),
        (cos(pi / 2), 0),
        (-cos(pi / 6), -ROOT_3 / 2),
        (round(50 - 25 * sqrt(3), 9), 50 - 25 * ROOT_3),  # A crossing, as the slate keeps it.
        (0.12345678912, Rational(12345678912, 10**11)),
        (sympy.Float(2.5), Rational(5, 2)),
    ],
)
def test_a_float_becomes_the_number_that_it_stands_for(value, meant):
    assert Circle((value, 0), 1).to_sympy().center == Point(meant, 0)


def test_what_is_tiny_keeps_its_kind():
    assert isinstance(Circle((0, 0), 1e-15).to_sympy(), sympy.Circle)
    assert isinstance(Line((0, 0), (1e-15, 0)).to_sympy(), Segment)


@pytest.mark.parametrize("name", ["square", "triangle", "hexagon", "star"])
def test_a_shape_has_the_same_corners_in_sympy(name):
    shape = Shape(name, (50, 40), 10, 30)
    corners = [complex(*map(float, corner)) for corner in shape.to_sympy().vertices]
    assert len(corners) == len(SHAPES[name])
    assert all(min(abs(complex(*each) - z) for z in corners) < 1e-5 for each in shape.outline)


@pytest.mark.parametrize(
    ("thing", "code"),
    [
        (sympy.Line((0, 0), (1, 1)), "endless"),
        (sympy.Ray((0, 0), (1, 1)), "endless"),
        (sympy.Ellipse((0, 0), 2, 1), "not_round"),
        (Point(1, 2), "lone_point"),
        (sympy.Circle((0, 0), sympy.Symbol("r")), "has_symbols"),
        (Segment((0, 0, 0), (1, 1, 1)), "not_a_point"),
        (sympy.Circle((0, 0), sympy.pi * 10**400), "too_far"),
        (sympy.RegularPolygon((0, 0), 1, 10**9), "too_many"),
        (x + 1, "not_an_element"),
    ],
)
def test_what_a_drawing_cannot_hold_is_refused_with_its_cause(thing, code):
    with pytest.raises(ArdoiseError) as caught:
        Drawing([thing])
    assert caught.value.reason.code == f"elements.{code}"


@pytest.mark.parametrize("number", [sympy.I, sympy.nan, sympy.zoo, sympy.oo, sympy.true])
def test_a_coordinate_is_a_real_number(number):
    with pytest.raises(ArdoiseError):
        Circle((number, 0), 1)


def test_stored_drawings_keep_their_format():
    drawing = Drawing([Circle((Rational(1, 3), 0), ROOT_2), Shape("star", (1, 2), 3)])
    assert encode(drawing) == (
        b'{"elements":[{"kind":"circle","centre":["1/3",0],"radius":1.4142135623730951},'
        b'{"kind":"shape","name":"star","centre":[1,2],"radius":3,"angle":0}]}'
    )
    assert decode(encode(drawing), Drawing)[0].to_sympy().radius == ROOT_2
