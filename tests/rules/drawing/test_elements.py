from fractions import Fraction
from itertools import repeat
from math import dist, inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.rules import ArdoiseError, Circle, Drawing, Line, Shape
from kit.rules.codec import decode, encode
from kit.rules.drawing.sketch import BLANK, Change, Draw, Erase, Redraw, SlateOptions, after, edit
from kit.rules.history import DEPTH, Redo, Undo

LINE, CIRCLE = Line((10, 80), (90, 80)), Circle((50, 40), 20)


def edited(*moves, sketch=BLANK, **slate_options):
    for move in moves:
        sketch = after(sketch, edit(sketch, 0, move, SlateOptions(**slate_options)))
    return sketch


def test_D8_a_drawings_count_is_its_lines_plus_its_circles():
    assert Drawing([LINE, CIRCLE]).count == 2


def test_whole_and_fractional_coordinates_stay_exact():
    moved = Line([0, 2.0], (Fraction(1, 3), 0.5)).moved(Fraction(2, 3), 0)
    assert [repr(n) for n in (*moved.start, *moved.end)] == ["Fraction(2, 3)", "2", "1", "0.5"]


def test_D16_a_shape_keeps_its_proportions_at_any_size_and_angle():
    a, b, c, d = Shape("square", (30, 60), 7, angle=25).outline
    assert [dist(b, c), dist(c, d), dist(d, a)] == pytest.approx([dist(a, b)] * 3)
    assert [dist(a, c), dist(b, d)] == pytest.approx([14, 14])


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (lambda: Line((nan, 0), (1, 1)), "not_a_number"),
        (lambda: Line((0, 0), ("1", 1)), "not_a_number"),
        (lambda: Line((0, 0), (inf, 1)), "too_far"),
        (lambda: Line((0, 0), (1, 1, 1)), "not_a_point"),
        (lambda: Line((1, 1), (1.0, Fraction(1))), "zero_length"),
        (lambda: Circle((0, 0), -1), "radius"),
        (lambda: Circle((0, 0), 0), "radius"),
        (lambda: Circle((0, 0), nan), "not_a_number"),
        (lambda: Shape("square", (0, 0), 1, nan), "not_a_number"),
        (lambda: Shape("arc", (0, 0), 1), "unknown_shape"),
        (lambda: Drawing(LINE), "not_an_element"),
        (lambda: Drawing(["line"]), "not_an_element"),
        (lambda: Drawing([LINE] * 501), "too_many"),
        (lambda: Drawing(repeat(LINE)), "too_many"),
        (lambda: edited(Draw((LINE,) * 500), Draw((LINE,))), "too_many"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(bad, code):
    with pytest.raises(ArdoiseError) as caught:
        bad()
    assert caught.value.reason.code == f"elements.{code}"


def test_a_drawing_holds_500_elements():
    assert Drawing([LINE] * 500).count == 500


def test_elements_are_changed_in_place_and_erased():
    sketch = edited(Draw((LINE, CIRCLE, LINE)), Change(CIRCLE, CIRCLE.moved(1, 1)), Erase((LINE,)))
    assert list(sketch.now) == [CIRCLE.moved(1, 1), LINE]


@pytest.mark.parametrize(
    ("move", "slate_options", "words"),
    [
        (Erase((CIRCLE,)), {}, "no longer there"),
        (Change(LINE, LINE.moved(20, 0)), {}, "wholly on the slate"),
        (Draw((CIRCLE,)), {"kinds": ("line",)}, "only draw lines"),
        (Draw((CIRCLE,)), {"budget": 1}, "only 1 element"),
        (Redo(), {}, "nothing to redo"),
    ],
)
def test_an_easel_refuses_what_it_does_not_allow(move, slate_options, words):
    with pytest.raises(ArdoiseError, match=words):
        edited(Draw((LINE,)), move, **slate_options)


@given(st.lists(st.lists(st.sampled_from([LINE, CIRCLE]), max_size=5), min_size=1, max_size=4))
def test_any_change_is_recorded_undone_and_redone(drawings):
    sketch = edited(*(Redraw(Drawing(elements)) for elements in drawings))
    undone = edited(*[Undo()] * len(sketch.past), sketch=sketch)
    assert (list(sketch.now), list(undone.now)) == (drawings[-1], [])
    assert edited(*[Redo()] * len(sketch.past), sketch=undone) == sketch


def test_the_past_is_bounded_and_a_new_change_drops_what_was_undone():
    sketch = edited(*[Draw((LINE,))] * (DEPTH + 5), Undo(), Draw((CIRCLE,)))
    assert (len(sketch.past), sketch.future) == (DEPTH, ())


def test_a_colour_and_a_label_are_tidied_kept_and_stored():
    line = Line((0, 0), (1, 1), color="Light Blue", label=" d ").moved(1, 0)
    assert (line.colour, line.color, line.label) == ("lightblue", "lightblue", "d")
    assert decode(encode(line), Line) == line
    assert Line((0, 0), (1, 1), colour="", label="") == Line((0, 0), (1, 1))
    assert repr(LINE) == "Line(start=(10, 80), end=(90, 80))"


@pytest.mark.parametrize(
    "style",
    [{"colour": "reddish"}, {"color": "#12"}, {"colour": 3}, {"label": 3}, {"label": "a" * 31}],
)
def test_a_bad_colour_or_label_is_refused(style):
    with pytest.raises(ArdoiseError, match=r"A (colour|label) is"):
        Circle((0, 0), 1, **style)


def test_D7_a_games_slate_keeps_no_label_or_colour():
    assert list(edited(Draw((Circle((50, 40), 20, colour="red", label="cat"),))).now) == [CIRCLE]
