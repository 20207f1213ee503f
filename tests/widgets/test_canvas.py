"""`DrawingCanvas` as a figure: its options, its equations, its points, and its edge."""

from fractions import Fraction

import numpy
import pytest
import sympy

import kit
from kit.exercises import Workbook, draw, slate
from kit.pictures.palette import PAPER, SCREEN
from kit.pictures.scene import Path, Text
from kit.pictures.slate import Frame, colour_of
from kit.rules import ArdoiseError, Circle, Drawing, Line
from kit.rules.drawing.elements import Bounds
from kit.rules.history import DEPTH
from kit.ui.panel import BrowserRequest
from tests.ui.pressing import buttons, gesture, keys, label_of, nodes, press, surface, write

AXES, spot = (-10, 10, -10, 10), Frame(Bounds(-10, -10, 10, 10)).spot
LINE, CIRCLE = Line((-4, -6), (4, -6)), Circle((0, 0), 3, colour="red", label="C")


def graph(*elements, **options):
    return kit.DrawingCanvas(elements, axes=AXES, **options)


def drag(canvas, *points):
    gesture(canvas, *map(spot, points))


def listed(canvas):
    fields = nodes(canvas, "input")
    return [each.attributes["value"] for each in fields if label_of(each) != "New equation"]


def parts(canvas, kind):
    scene = surface(canvas).attributes["surface"]["scene"]
    return [part for part in scene.parts if isinstance(part, kind)]


def add(canvas, text):
    write(canvas, "New equation", text)
    press(canvas, "Add")


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("budget", 1, 0),
        ("tools", ("circle",), ["arc"]),
        ("axes", (-1, 1, -1, 1), (-10, 10)),
        ("grid", 2, "1"),
        ("model", Drawing([LINE]), 3),
        ("points", {"A": (1, 2)}, {"A": 1}),
    ],
)
def test_an_option_takes_effect_at_once_and_a_bad_one_changes_nothing(name, good, bad):
    canvas, seen = graph(LINE, CIRCLE), []
    canvas.observe(lambda change: seen.append((change.name, change.new)))
    before = canvas.panel.tree.plain()
    with pytest.raises(ArdoiseError):
        setattr(canvas, name, bad)
    assert canvas.panel.tree.plain() == before
    setattr(canvas, name, good)
    assert [change for change in seen if not change[0].startswith("_")] == [(name, good)]
    assert canvas.panel.tree.plain() != before
    assert canvas.value == Drawing([LINE, CIRCLE])


@pytest.mark.parametrize("name", ["read_only", "marks", "equations"])
def test_a_switch_takes_effect_at_once(name):
    canvas = graph(LINE, CIRCLE)
    before = canvas.panel.tree.plain()
    setattr(canvas, name, True)
    assert canvas.panel.tree.plain() != before


@pytest.mark.parametrize(("axes", "kept"), [(numpy.array(AXES), AXES), ("", ""), (0.0, 0)])
def test_axes_may_be_an_array_or_anything_false(axes, kept):
    assert kit.DrawingCanvas(axes=axes).axes == kept


def test_the_grid_button_sets_the_trait_and_brings_the_same_step_back():
    canvas, seen = graph(grid=2), []
    canvas.observe(lambda change: seen.append(change.new), "grid")
    press(canvas, "Grid", "Grid")
    drag(canvas, (0.9, 0.9), (4.9, 3.1))
    assert canvas.value == Drawing([Line((0, 0), (4, 4))])
    press(canvas, "Grid")
    canvas.axes = (0, 1000, 0, 1000)  # Too wide for that step.
    press(canvas, "Grid")
    assert seen == [False, 2, False, True]


@pytest.mark.parametrize(("language", "half"), [("en", "0.5"), ("fr", "0,5")])
def test_the_axes_are_numbered_in_the_language(language, half):
    canvas = kit.DrawingCanvas(axes=(-2, 2, -2, 2), language=language)
    assert half in {part.text for part in parts(canvas, Text)}


def saved_text(widget):
    return widget._repr_mimebundle_()[0]["text/plain"]


def test_a_saved_list_parts_each_name_from_its_equation():
    canvas = graph("d: y = x + 1", CIRCLE, equations=True)
    assert "• d : y = x + 1\n• C : x² + y² = 9\n" in saved_text(canvas)


def test_a_saved_slate_is_called_empty_only_if_it_shows_nothing():
    book = Workbook("Mine")
    book.sign("Ada")
    exercise = book.add(1, draw("Cover it.", 1, like=[LINE], on=slate(dashed=[LINE], axes=AXES)))
    assert "An empty slate" in saved_text(graph())
    for widget in (graph(model=[LINE]), graph(points={"A": (4, -6)}), exercise):
        assert "(4; -6)" in saved_text(widget)


def test_a_lowered_budget_stops_new_elements_and_keeps_the_tool_and_the_history():
    canvas = graph(LINE, CIRCLE, grid=1)
    press(canvas, "Circle")
    drag(canvas, (5, 5), (6, 5))
    canvas.budget = 1
    drag(canvas, (-5, 5), (-6, 5))
    assert (canvas.value.count, "only 1 element" in canvas.panel.tree.text) == (3, True)
    press(canvas, "Undo")
    canvas.budget = 10
    drag(canvas, (-5, 5), (-7, 5))
    assert canvas.value == Drawing([LINE, CIRCLE, Circle((-5, 5), 2)])


def test_sympys_shapes_come_back_exactly_from_the_value_and_from_a_drag():
    circle = sympy.Circle((0, 0), sympy.pi)
    canvas = graph(circle, equations=True)
    assert canvas.value.to_sympy() == [circle]
    drag(canvas, (0, 3.14), (1.2, 3.14))
    assert canvas.value.to_sympy() == [circle.translate(sympy.Rational(6, 5), 0)]


def test_dragging_changes_the_equation_and_editing_moves_the_element():
    canvas = graph(CIRCLE, LINE, equations=True, grid=1)
    drag(canvas, (0, 3), (2.1, 1.9))
    assert listed(canvas) == ["(x − 2)² + (y + 1)² = 9", "y = −6"]
    write(canvas, "Equation of C", "(x+1)^2 + y^2 = 2")
    assert canvas.value[0] == Circle((-1, 0), 2**0.5, colour="red", label="C")
    add(canvas, "y = x/2")
    press(canvas, "Erase (2)")
    assert listed(canvas) == ["(x + 1)² + y² = 2", "y = 0.5x"]
    press(canvas, *["Undo"] * 4)
    assert (canvas.value, "Undo" in buttons(canvas)) == (Drawing([CIRCLE, LINE]), False)


def test_a_whole_line_still_reaches_both_edges_after_a_drag():
    canvas = graph("d: y = 2x", equations=True, grid=1)
    drag(canvas, (1, 2), (1, 6))
    assert canvas.value[0] == Line((-7, -10), (3, 10), label="d")


def test_an_exercise_on_a_slate_with_equations_is_answered_by_typing():
    wanted = [Circle((1, 0), 2)]
    card = draw("Cover it.", 1, like=wanted, on=slate(dashed=wanted, axes=AXES, equations=True))
    book = Workbook("Mine")
    book.sign("Ada")
    widget = book.add(1, card)
    add(widget, "x² + y² = 4")
    write(widget, "Equation of (1)", "(x − 1)² + y² = 4")
    press(widget, "Check")
    assert any("said right" in each.attributes.get("class", "") for each in nodes(widget, "div"))


def test_the_equation_follows_a_drag_that_is_under_way_and_the_value_waits():
    canvas = graph(CIRCLE, equations=True)
    key = surface(canvas).attributes["surface"]["live"]

    def report(*points):
        canvas.panel.receive(BrowserRequest("measure", key, value={"spots": [*map(spot, points)]}))

    report((0, 3), (1.234, 3))
    assert (listed(canvas), canvas.value[0]) == (["(x − 1.2)² + y² = 9"], CIRCLE)
    report()
    assert listed(canvas) == ["x² + y² = 9"]


def test_a_bad_equation_gets_a_message_and_loses_neither_the_text_nor_the_element():
    canvas = graph(CIRCLE, equations=True, budget=1)
    write(canvas, "Equation of C", "x² + y = 9")
    assert (listed(canvas), canvas.value[0]) == (["x² + y = 9"], CIRCLE)
    assert "neither a line nor a circle" in canvas.panel.tree.text
    write(canvas, "Equation of C", "")
    assert listed(canvas) == ["x² + y² = 9"]
    add(canvas, "y = 1")
    assert "only 1 element" in canvas.panel.tree.text
    canvas.budget = 2
    press(canvas, "Add", "Add")
    assert listed(canvas) == ["x² + y² = 9", "y = 1"]


def test_a_rounded_equation_that_is_left_as_it_is_moves_nothing():
    canvas = graph(circle := Circle((0, 0), sympy.pi), equations=True)
    write(canvas, "Equation of (1)", listed(canvas)[0] + " ")
    assert (canvas.value[0], "≈ 9.87" in canvas.panel.tree.text) == (circle, True)


def test_a_read_only_figure_shows_its_equations_with_no_field_and_so_does_its_picture():
    canvas = graph("d: y = 2x + 1", "x = 50", equations=True, read_only=True)
    assert (nodes(canvas, "input"), buttons(canvas)) == ([], [])
    assert "d y = 2x + 1 (2) x = 50 out of view" in canvas.panel.tree.text
    assert "d : y = 2x + 1" in canvas._repr_mimebundle_()[0]["image/svg+xml"]


def test_with_axes_what_crosses_the_edge_is_clipped_and_without_it_is_refused():
    canvas = graph(Line((-30, -15), (0, 0), colour="blue"), grid=1)
    press(canvas, "Circle")
    drag(canvas, (8, 8), (8, 2))
    press(canvas, "Move")
    drag(canvas, (8, 2), (9, 4))
    assert canvas.value[1] == Circle((9, 10), 6)
    spots = [each for part in parts(canvas, Path) for each in part.spots]
    assert all(2.99 < value < 103.01 for each in spots for value in each)
    canvas.axes = False
    with pytest.raises(ArdoiseError, match="wholly on the slate"):
        canvas.value = [Circle((0, 0), 5)]


def test_a_colour_and_a_label_are_drawn_and_kept_by_every_edit():
    canvas = graph(Line((0, 0), (4, 0), colour="navy", label="d"), grid=1, tools=["move"])
    drag(canvas, (2, 0), (2, 1))
    drag(canvas, (4, 1), (5, 5))
    keys(canvas, "r", "+")
    assert (canvas.value[0].colour, canvas.value[0].label) == ("navy", "d")
    assert canvas.value[0].end != (5, 5)
    (label,) = [part for part in parts(canvas, Text) if part.text == "d"]
    assert label.colour == colour_of(canvas.value[0]) != SCREEN.chalk
    assert not {"Line", "Erase"} & set(buttons(canvas))


@pytest.mark.parametrize("palette", [SCREEN, PAPER])
@pytest.mark.parametrize("colour", ["navy", "black", "white", "yellow", "rouge", "#213238"])
def test_any_colour_can_be_read_on_the_slate_and_on_paper(colour, palette):
    def light(code):
        red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(code[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    ink = colour_of(Circle((0, 0), 1, colour=colour), palette)
    dark, bright = sorted(map(light, (ink, palette.slate)))
    assert bright / dark > 4.4


def test_a_point_takes_its_lines_along_and_is_undone_with_what_an_observer_draws():
    def figure(points):
        return [Line(points["A"], points["B"]), sympy.Circle(points["A"], points["B"][0])]

    canvas = graph(points={"A": sympy.Point(0, 0), "B": (4, 0)}, grid=1)
    canvas.value = start = Drawing(figure(canvas.points))
    drag(canvas, (0.3, 0.3), (1.1, 2.2))
    assert canvas.value == Drawing([Line((1, 2), (4, 0)), Circle((1, 2), 4)])
    canvas.observe(lambda change: setattr(canvas, "value", figure(change.new)), "points")
    drag(canvas, (4, 0), (6, 0))
    assert (canvas.points, canvas.value[1].radius) == ({"A": (1, 2), "B": (6, 0)}, 6)
    press(canvas, "Undo", "Undo")
    assert (canvas.points, canvas.value) == ({"A": (0, 0), "B": (4, 0)}, start)
    press(canvas, "Redo", "Redo")
    assert canvas.value[1] == Circle((1, 2), 6)


def test_points_are_snapped_to_and_move_by_two_taps_or_by_keys():
    third = Fraction(1, 3)
    canvas = graph(points=[(third, 0), (5, 5)], grid=1)
    drag(canvas, (5, 5))
    drag(canvas, (-5, 5))
    keys(canvas, "n", "n", "ArrowUp", "Enter")
    assert canvas.points == {"A": (third, 0), "B": (-5, 6)}
    press(canvas, "Line")
    drag(canvas, (0.1, 0.2), (-5, 6))
    assert canvas.value == Drawing([Line((third, 0), (-5, 6))])


def test_a_slider_leaves_a_bounded_history():
    canvas = graph(read_only=True)
    for step in range(1, 2 * DEPTH):
        canvas.value = [Circle((0, 0), step)]
    assert len(canvas._table.state.history.past) == DEPTH
