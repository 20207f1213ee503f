from fractions import Fraction
from math import cos, radians, sin

import pytest

import kit
from kit.rules import ArdoiseError, Circle, Drawing, Line, Shape
from tests.ui.pressing import buttons, gesture, keys, on_slate, press, surface

LINE, CIRCLE = Line((10, 10), (40, 10)), Circle((60, 60), 20)


def drag(canvas, *points, finger=False):
    gesture(canvas, *(on_slate(*point) for point in points), finger=finger)


def arc(degrees):
    return [(50 + 30 * cos(radians(a)), 50 + 30 * sin(radians(a))) for a in range(0, degrees, 6)]


def test_the_value_can_be_read_set_and_observed():
    canvas, seen = kit.DrawingCanvas(), []
    canvas.observe(lambda change: seen.append(change.new.count), "value")
    drag(canvas, (10, 10), (40, 10))
    assert canvas.value == Drawing([LINE])
    canvas.value = [LINE, CIRCLE]
    assert "2 elements" in canvas.panel.tree.text
    press(canvas, "Undo", "Redo")
    assert (canvas.value, seen) == (Drawing([LINE, CIRCLE]), [1, 2, 1, 2])


@pytest.mark.parametrize("value", [None, "cat", [1], [Circle((5, 5), 20)]])
def test_a_bad_value_is_refused_and_nothing_is_lost(value):
    canvas = kit.DrawingCanvas([LINE])
    with pytest.raises(ArdoiseError):
        canvas.value = value
    assert canvas.value == Drawing([LINE])


@pytest.mark.parametrize(
    "options",
    [
        {"budget": 0},
        {"tools": ["arc"]},
        {"tools": []},
        {"axes": (1, 1, 0, 5)},
        {"axes": "x"},
        {"grid": 0.001},
        {"model": 3},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ArdoiseError):
        kit.DrawingCanvas(**options)


def test_D6_a_mouse_draws_straight_whatever_its_path_and_stays_on_the_slate():
    canvas = kit.DrawingCanvas()
    drag(canvas, (10, 10), (50, 90), (140, 10))
    press(canvas, "Circle")
    drag(canvas, (20, 60), (80, 60))
    assert canvas.value == Drawing([Line((10, 10), (100, 10)), Circle((20, 60), 20)])


def test_a_finger_draws_freehand_and_a_curve_fades_with_a_kind_word():
    canvas = kit.DrawingCanvas()
    drag(canvas, *arc(170), finger=True)
    assert (canvas.value.count, "Nice curve" in canvas.panel.tree.text) == (0, True)
    drag(canvas, *arc(365), finger=True)
    (circle,) = canvas.value
    assert (circle.centre, circle.radius) == (
        pytest.approx((50, 50), abs=1),
        pytest.approx(30, abs=1),
    )
    drag(canvas, (10, 90), (20, 70), (30, 50), (40, 70), (50, 90), finger=True)
    assert canvas.value.elements[1].end == canvas.value.elements[2].start
    press(canvas, "Undo")
    assert canvas.value.count == 1


def test_ends_snap_to_ends_and_centres_and_to_the_grid():
    canvas = kit.DrawingCanvas([LINE, CIRCLE])
    drag(canvas, (41.5, 11), (58.5, 61))
    press(canvas, "Grid")
    drag(canvas, (21.2, 78.9), (33.9, 91))
    assert canvas.value.elements[2:] == (Line((40, 10), (60, 60)), Line((20, 80), (35, 90)))


def test_a_lessons_axes_keep_fractions_exact():
    canvas = kit.DrawingCanvas(axes=(-5, 5, -5, 5), grid=Fraction(1, 2))
    gesture(canvas, (8.4, 52), (77, 29))
    assert canvas.value == Drawing([Line((Fraction(-9, 2), 0), (Fraction(5, 2), Fraction(5, 2)))])


def test_two_taps_draw_too():
    canvas = kit.DrawingCanvas()
    drag(canvas, (10, 10))
    assert "where the line ends" in canvas.panel.tree.text
    drag(canvas, (40, 10))
    assert canvas.value == Drawing([LINE])


def test_select_move_resize_and_erase():
    canvas = kit.DrawingCanvas([LINE, CIRCLE])
    press(canvas, "Move")
    drag(canvas, (25, 11), (-50, 31))
    drag(canvas, (30, 30), (35, 45))
    drag(canvas, (60, 80))
    drag(canvas, (80, 60), (70, 60))
    assert canvas.value == Drawing([Line((0, 30), (35, 45)), Circle((60, 60), 10)])
    press(canvas, "Erase")
    drag(canvas, (90, 60), (80, 60), (70, 60))
    assert canvas.value.count == 1


def test_D16_a_shape_is_placed_sized_and_turned():
    canvas = kit.DrawingCanvas(tools=["square"])
    drag(canvas, (50, 50), (70, 50))
    drag(canvas, (50, 70), (20, 50.5))
    assert canvas.value == Drawing([Shape("square", (50, 50), 30, 90)])


def test_everything_can_be_done_by_keyboard_and_is_announced():
    canvas = kit.DrawingCanvas()
    keys(canvas, "Enter", "ArrowRight", "ArrowRight", "Shift+ArrowUp", "Enter")
    assert "a line from (50; 50) to (60; 51)" in canvas.panel.tree.text
    keys(canvas, "3", *["ArrowDown"] * 4, "Enter", "ArrowDown", "Enter")
    assert canvas.value.elements[1] == Circle((60, 31), 5)
    keys(canvas, "n", "n", "ArrowLeft", "+", "n", "r", "Delete")
    assert canvas.value == Drawing([Circle((55, 31), 10)])
    keys(canvas, "Ctrl+z")
    assert canvas.value.elements[0].end[1] > 53


def test_a_budget_tools_and_read_only_bind_the_pupil():
    canvas = kit.DrawingCanvas([CIRCLE], budget=2, tools=["line"], model=[LINE])
    assert "Circle" not in buttons(canvas)
    drag(canvas, *arc(365), finger=True)
    assert "only draw lines" in canvas.panel.tree.text
    drag(canvas, (11, 11), (25, 10), (39, 9), finger=True)
    drag(canvas, (5, 90), (30, 90))
    assert canvas.value == Drawing([CIRCLE, LINE])
    assert "2 elements of 2" in canvas.panel.tree.text
    shown = kit.DrawingCanvas([LINE], read_only=True)
    drag(shown, (5, 90), (30, 90))
    assert (shown.value.count, buttons(shown)) == (1, [])


@pytest.mark.parametrize("junk", [None, {"spots": [[float("nan"), 1], [2, 3]]}, {"spots": 3}, {}])
def test_a_garbled_gesture_does_nothing(junk):
    canvas = kit.DrawingCanvas()
    canvas.panel.act(surface(canvas).key, junk)
    assert canvas.value == Drawing()
