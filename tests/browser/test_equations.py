"""A canvas that lists its equations, in a real JupyterLab."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from kit.pictures.slate import Frame, colour_of
from kit.rules import Circle
from kit.rules.drawing.elements import Bounds
from tests.browser.accessibility import expect_accessible
from tests.browser.playing import Surface, press

spot = Frame(Bounds(-10, -10, 10, 10)).spot
RED = colour_of(Circle((0, 0), 1, colour="red"))
CELL = """
import kit
from kit.rules import Circle
circle = Circle((0, 0), 3, colour="red", label="C")
canvas = kit.DrawingCanvas([circle], axes=(-10, 10, -10, 10), equations=True, points={"A": (-6, 6)})
canvas
"""


def test_the_drawing_and_its_equations_follow_each_other(notebook):
    book = notebook(CELL)
    page, slate = book.page, Surface(book.page)
    field, typeset = page.get_by_label("Equation of C"), page.locator(".typeset").first
    expect(typeset.locator("math msup")).to_have_count(2)

    page.mouse.move(*slate.on_page(spot((0, 3))))
    page.mouse.down()
    page.mouse.move(*slate.on_page(spot((4, 5))), steps=4)
    expect(field).to_have_value("(x − 4)² + (y − 2)² = 9")  # The button is still down.
    page.mouse.up()
    slate.expect_colour(spot((4, -1)), RED)

    field.click()
    expect(typeset).to_be_hidden()
    field.fill("y = x^2")
    field.press("Enter")
    expect(page.locator(".refusal")).to_contain_text("neither a line nor a circle")
    expect_accessible(page)
    field.fill("(x-9)^2 + (y+5)^2 = 4")
    field.press("Enter")
    slate.expect_colour(spot((9, -3)), RED)
    slate.expect_colour(spot((10.4, -3.57)), SCREEN.slate)  # It is clipped.

    new = page.get_by_label("New equation")
    new.fill("y = 8")
    new.press("Enter")
    slate.expect_colour(spot((-8.5, 8)), SCREEN.chalk)
    expect(new).to_have_value("")
    expect(new).to_be_focused()
    expect(typeset).to_be_visible()

    slate.drag(spot((-6, 6)), spot((-5, -5)))
    assert book.evaluate("dict(canvas.points)") == {"A": [-5, -5]}
    press(page, "Undo")
    slate.expect_colour(spot((-6, 6)), SCREEN.sky)
