from math import dist
from random import Random

import pytest

from kit.rules import Shape, fit_stroke
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.strokes.shape_cards import read_stroke
from tests.rules.drawing.hands import FAMILIES, arc, box, by_hand, pairs, polygon
from tests.rules.drawing.tracing import traced

each_shape = pytest.mark.parametrize("name", SHAPES)


def shapes_in(points, *cards):
    return [each.name for each in read_stroke(points, cards).elements if isinstance(each, Shape)]


def stroke(family, rng):
    return by_hand(FAMILIES[family][1](rng), rng)


@each_shape
def test_D16_a_traced_shape_is_known_at_any_size_turn_start_and_direction(name):
    rng = Random(0)
    assert [shapes_in(traced(name, rng), name) for _ in range(6)] == [[name]] * 6


@each_shape
def test_the_shape_lies_where_it_was_traced(name):
    meant = Shape(name, (40, 55), 25, 200)
    points = pairs(polygon(*(complex(*point) for point in meant.outline)))
    (shape,) = read_stroke(points[::-1], list(SHAPES)).elements
    assert shape.name == name
    assert max(min(dist(p, q) for q in meant.outline) for p in shape.outline) < 1


@each_shape
def test_other_strokes_are_read_as_without_a_card(name):
    rng = Random(0)
    for family in ("line", "circle", "overshot circle", "V", "thin rectangle", "house", "six"):
        points = stroke(family, rng)
        assert read_stroke(points, [name]).elements == fit_stroke(points), family


@pytest.mark.parametrize(
    ("family", "name"), [("heart", "heart"), ("star", "star"), ("long oval", "oval")]
)
def test_a_shape_need_not_be_the_cards_own(family, name):
    assert shapes_in(stroke(family, Random(0)), name) == [name]


def test_an_oval_may_be_gone_round_twice():
    assert shapes_in(by_hand(arc(700, 0.55), Random(0)), "oval") == ["oval"]


def test_another_shape_is_not_taken_for_the_cards():
    heart = traced("heart", Random(0))
    assert [name for name in SHAPES if shapes_in(heart, name)] == ["heart"]


@pytest.mark.parametrize(
    ("path", "name", "doubt"),
    [
        (arc(360, 0.72), "oval", "oval"),
        (box(0.6), "square", "square"),
        (arc(150), "heart", "heart"),
        ([z * (1 + 0.06 * abs((z**3).imag)) for z in arc(360, 0.65)], "cloud", "cloud"),
        (arc(360), "cloud", None),
        (arc(360), "oval", None),
        (arc(360), "hexagon", None),
        (arc(10), "heart", None),
    ],
)
def test_only_a_doubtful_stroke_names_the_card(path, name, doubt):
    assert read_stroke(pairs(path), [name]) == (fit_stroke(pairs(path)), doubt)


@pytest.mark.parametrize(
    "points", [[], [(5, 5)] * 3, [(5, 5), (9, 9), (5, 5)], [(0, 0), (1e-9, 0), (0, 0)]]
)
def test_a_stroke_with_no_inside_is_no_shape(points):
    assert shapes_in(points, *SHAPES) == []
