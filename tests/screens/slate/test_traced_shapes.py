import kit
from kit.rules import Circle, Shape
from tests.rules.drawing.hands import arc, pairs
from tests.ui.pressing import buttons, gesture, on_slate


def trace(shape, points):
    canvas = kit.DrawingCanvas(tools=["line", "circle", shape])
    gesture(canvas, *(on_slate(*point) for point in points), finger=True)
    return canvas


def oval(degrees, height):
    return pairs(50 + 50j + 30 * spot for spot in arc(degrees, height))


def test_D16_a_traced_heart_or_oval_is_one_element():
    heart = Shape("heart", (50, 50), 30)
    (drawn,) = trace("heart", [*heart.outline, heart.outline[0]]).value
    assert (drawn.name, round(drawn.radius), drawn.angle) == ("heart", 30, 0)
    assert [each.name for each in trace("oval", oval(360, 0.55)).value] == ["oval"]


def test_a_curve_points_to_the_shapes_button():
    canvas = trace("heart", oval(170, 1))
    assert "To draw hearts, press the “Heart” button" in canvas.panel.tree.text
    assert (canvas.value.count, "Heart" in buttons(canvas)) == (0, True)


def test_a_plump_oval_stays_a_circle_and_points_to_the_button():
    canvas = trace("oval", oval(360, 0.72))
    assert [type(each) for each in canvas.value] == [Circle]
    assert "Did you mean to draw ovals?" in canvas.panel.tree.text
    assert "Did you mean" not in trace("oval", oval(360, 1)).panel.tree.text
