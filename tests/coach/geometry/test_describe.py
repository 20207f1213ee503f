import subprocess
import sys
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import geometry

from kit.coach.geometry import DrawingFacts, describe_drawing, judges
from kit.language import LANGUAGES, ArdoiseError
from kit.pictures.labels import number_parts
from kit.pictures.marks import mark_parts
from kit.pictures.notebook import area_for
from kit.rules.codec import decode, encode
from kit.rules.drawing.elements import Circle, Drawing, Line, Shape
from tests.benchmarks.bench_geometry import lattice, scattered
from tests.coach.geometry.figures import box, moved, outline, path, regular, shaken, similarity

POLYGONS = {
    "triangle": outline((10, 10), (80, 20), (30, 50)),
    "right_triangle": outline((10, 10), (50, 10), (10, 40)),
    "isosceles_triangle": outline((10, 10), (50, 10), (30, 70)),
    "right_isosceles_triangle": outline((10, 10), (50, 10), (30, 30)),
    "equilateral_triangle": regular(3),
    "square": outline((30, 10), (70, 40), (40, 80), (0, 50)),
    "rectangle": box(10, 10, 70, 40),
    "rhombus": outline((10, 10), (60, 10), (90, 50), (40, 50)),
    "parallelogram": outline((10, 10), (70, 10), (90, 40), (30, 40)),
    "kite": outline((50, 10), (70, 60), (50, 80), (30, 60)),
    "trapezium": outline((10, 10), (90, 10), (60, 40), (30, 40)),
    "quadrilateral": outline((10, 10), (50, 30), (90, 10), (40, 80)),
    "pentagon": outline((20, 10), (80, 10), (80, 50), (50, 80), (20, 50)),
    "regular_pentagon": regular(5),
    "hexagon": outline((10, 10), (80, 10), (80, 40), (40, 40), (40, 80), (10, 80)),
    "regular_hexagon": regular(6),
    "regular_octagon": regular(8),
    "regular_polygon": regular(12, 45),
}


def said(elements, kind):
    return [str(fact) for fact in describe_drawing(elements).of(kind)]


def names(elements):
    return [fact.name for fact in describe_drawing(elements).of("polygon")]


@pytest.mark.parametrize(
    ("line", "equation"),
    [
        (Line((0, 1), (2, 5)), "y = 2x + 1"),
        (Line((0, 0), (5, -5)), "y = −x"),
        (Line((3, 0), (6, 1)), "y = (1/3)x − 1"),
        (Line((-4, 0), (-4, 9)), "x = −4"),
        (Line((0, Fraction(1, 2)), (9, Fraction(1, 2))), "y = 1/2"),
    ],
)
def test_a_line_on_the_grid_has_an_exact_equation(line, equation):
    assert said([line], "line") == [f"Line 1 has the equation {equation}."]


def test_a_compass_opened_between_grid_points_has_an_exact_equation():
    assert said([Circle((0, -3), 50**0.5)], "circle") == [
        "Circle 1 has centre (0, −3) and radius √50: x² + (y + 3)² = 50."
    ]


def test_off_the_grid_it_is_about_with_each_languages_decimal_sign():
    description = describe_drawing([Line((0, 1.5), (10, 6.5))])
    assert description.sentences("en")[-1] == "Line 1 has about the equation y = 0.5x + 1.5."
    assert description.sentences("fr")[-1].endswith("y = 0,5x + 1,5.")


@pytest.mark.parametrize("name", POLYGONS)
def test_a_polygon_keeps_its_name_in_any_order_place_or_hand(name):
    lines, random = POLYGONS[name], Random(0)
    assert names(lines) == [name]
    assert names(random.sample(lines, len(lines))) == [name]
    assert names(moved(lines, similarity(0.05, 37, -3 - 8j, flip=True))) == [name]
    (fact,) = describe_drawing(shaken(lines, random, 0.08)).of("polygon")
    assert (fact.name, fact.exact) == (name, False)


def test_a_polygon_may_have_split_sides_and_lines_that_run_on():
    assert names(outline((0, 0), (20, 0), (40, 0), (40, 40), (0, 40))) == ["square"]
    noughts_and_crosses = [Line((0, i), (90, i)) for i in (30, 60)]
    noughts_and_crosses += [Line((i, 0), (i, 90)) for i in (30, 60)]
    assert names(noughts_and_crosses) == ["square"]


def test_an_open_or_crossed_outline_is_no_quadrilateral():
    assert names(path((0, 0), (90, 0), (90, 90), (0, 90), (0, 1))) == []
    assert set(names(outline((0, 0), (40, 90), (0, 90), (40, 0)))) == {"isosceles_triangle"}


def test_on_the_grid_nearly_is_not_enough():
    assert names(box(0, 0, 100, 99)) == ["rectangle"]
    assert not said([Line((0, 0), (10**6, 1)), Line((0, 5), (10**6 - 1, 6))], "parallel")
    assert not said([Circle((0, 0), 100), Line((-100, 101), (100, 101))], "tangent")


def test_a_shaky_line_does_not_spoil_what_is_exact():
    lines = [Line((0, 0), (50, 0)), Line((0, 10), (30, 10)), Line((0, 20.1), (80, 20.4))]
    assert said(lines, "parallel") == [
        "Lines 1 and 2 are parallel.",
        "Lines 1, 2 and 3 are about parallel.",
    ]


def test_midpoints():
    elements = [Line((0, 0), (40, 0)), Line((20, 0), (20, 30)), Line((20, 0), (50, 40))]
    assert said([*elements, Circle((20, 0), 5)], "midpoint") == [
        "Line 2 is the perpendicular bisector of line 1, at its midpoint (20, 0).",
        "Line 3 meets line 1 at its midpoint, (20, 0).",
        "The centre of circle 4 is the midpoint of line 1, (20, 0).",
    ]


@pytest.mark.parametrize(
    ("other", "contact"),
    [
        (Line((-1, 7), (7, 1)), [(3, 4)]),
        (Line((7, 1), (11, -2)), []),
        (Circle((9, 12), 10), [(3, 4)]),
        (Circle((3, 0), 2), [(5, 0)]),
        (Circle((-3, 0), 8), [(5, 0)]),
        (Circle((9, 12), 9), []),
        (Circle((0, 0), 5), []),
    ],
)
def test_tangents(other, contact):
    facts = describe_drawing([Circle((0, 0), 5), other]).of("tangent")
    assert [fact.points[0] for fact in facts] == contact


def test_concentric_circles():
    circles = [Circle((5, 5), 5), Circle((5, 6), 7), Circle((5, 5), 9)]
    assert said(circles, "concentric") == ["Circles 1 and 3 are concentric."]
    assert said(circles[::2], "axis") == ["Every line through (5, 5) is an axis of symmetry."]


@pytest.mark.parametrize(
    ("name", "axes"),
    [
        ("triangle", 0),
        ("parallelogram", 0),
        ("kite", 1),
        ("rectangle", 2),
        ("rhombus", 2),
        ("equilateral_triangle", 3),
        ("square", 4),
        ("regular_pentagon", 5),
        ("regular_hexagon", 6),
    ],
)
def test_axes_of_symmetry(name, axes):
    assert len(said(POLYGONS[name], "axis")) == axes
    assert len(said(shaken(POLYGONS[name], Random(1), 0.1), "axis")) == axes


@pytest.mark.parametrize("seed", range(4))
def test_it_finds_the_pairs_that_plain_sympy_finds(seed):
    drawing = moved(scattered(14, seed), lambda p: (p[0] // 20 * 7 + p[0] % 2, p[1] // 5))
    lines = {i: geometry.Segment(e.start, e.end) for i, e in enumerate(drawing) if i % 5 != 4}
    pairs, found = list(combinations(lines, 2)), describe_drawing(drawing)

    def together(kind):
        return {pair for fact in found.of(kind) for pair in combinations(sorted(fact.elements), 2)}

    parallel = {(i, j) for i, j in pairs if lines[i].is_parallel(lines[j])}
    in_line = {(i, j) for i, j in parallel if geometry.Line(lines[i]).contains(lines[j])}
    assert parallel - in_line <= together("parallel") <= parallel
    square = {(i, j) for i, j in pairs if lines[i].is_perpendicular(lines[j])}
    assert together("perpendicular") - parallel == square
    assert together("equal") == {(i, j) for i, j in pairs if lines[i].length == lines[j].length}
    assert {fact.elements for fact in found.of("midpoint") if fact.elements[1] in lines} == {
        (i, j)
        for i, j in product(lines, lines)
        if lines[j].contains(lines[i].midpoint) and not lines[i].is_parallel(lines[j])
    }


def test_a_crowded_drawing_says_that_there_is_more():
    description = describe_drawing(lattice(500))
    assert len(description.of("line")) == 500
    assert len(description.facts) < 700
    assert description.sentences()[-1] == "There is more to find in this drawing."


@pytest.mark.parametrize(
    "lines",
    [
        [Line((i, 0), (200 - i, 0)) for i in range(60)],
        [Line((0, i), (10**6 - i, i + 1)) for i in range(60)],
    ],
)
def test_sympy_is_not_asked_about_every_pair(lines):
    judges._direction.cache_clear()
    describe_drawing(lines)
    asked = judges._direction.cache_info()
    assert asked.hits + asked.misses < 20 * len(lines)


def test_a_heap_of_shapes_is_not_searched_for_axes():
    description = describe_drawing([Shape("oval", (50, 50), 40, i) for i in range(21)])
    assert (description.of("axis"), description.complete) == ((), False)
    assert len(said([Shape("oval", (50, 50), 40, 10)], "axis")) == 2


numbers = st.one_of(
    st.integers(-2, 2), st.fractions(-9, 9), st.floats(-1, 1), st.floats(-(10**6), 10**6)
)
points = st.tuples(numbers, numbers)
radii = numbers.map(abs).filter(lambda radius: float(radius) > 0)
elements = st.one_of(
    st.tuples(points, points)
    .filter(lambda ends: complex(*ends[0]) != complex(*ends[1]))
    .map(lambda ends: Line(*ends)),
    st.builds(Circle, points, radii),
    st.builds(Shape, st.sampled_from(["star", "heart"]), points, radii),
)


@settings(max_examples=150)
@given(st.lists(elements, max_size=6).map(Drawing))
def test_any_drawing_can_be_described_sent_and_marked(drawing):
    description = describe_drawing(drawing)
    assert all(all(description.sentences(language)) for language in LANGUAGES)
    assert str(decode(encode(description), DrawingFacts)) == str(description)
    assert len(number_parts(drawing, area_for(drawing))) == drawing.count
    assert len(mark_parts(drawing, description)) < 200


@pytest.mark.parametrize("wrong", [None, 3, "square", [(0, 0)]])
def test_what_is_not_a_drawing_is_refused(wrong):
    with pytest.raises(ArdoiseError, match="A drawing is a list"):
        describe_drawing(wrong)


def test_sympy_is_not_loaded_to_check_a_challenge():
    code = (
        "import sys; from kit.coach.geometry import *;"
        "assert all(check_challenge(c, c.answer) for c in CHALLENGES.values());"
        "assert 'sympy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
