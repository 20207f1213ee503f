"""The two widgets on their own, in a real JupyterLab."""

from math import cos, radians, sin

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.accessibility import expect_accessible
from tests.browser.playing import Surface, press
from tests.ui.pressing import on_slate


def slot(notebook, index):
    x, y, size = notebook.evaluate(
        f"*board._mat.positions.slot_spot({index}), board._mat.positions.slot"
    )
    return x + size / 2, y + size / 2


def cell(notebook, column, row, across=0.5, down=0.5):
    x, y, size, _ = notebook.evaluate(f"board._mat.positions.box_of(({column}, {row}))")
    return x + size * across, y + size * down


def test_the_canvas_by_mouse_finger_and_keyboard_on_a_dense_screen(notebook):
    book = notebook("import kit; canvas = kit.DrawingCanvas(); canvas", scale=2, touch=True)
    page, slate = book.page, Surface(book.page)
    slate.wait_for("Math.abs(surface.canvas.width - 2 * surface.element.clientWidth) <= 2")
    circle = [(50 + 20 * cos(radians(a)), 60 + 20 * sin(radians(a))) for a in range(0, 375, 15)]
    slate.drag(*(on_slate(*point) for point in circle), touch=True)
    slate.expect_colour(on_slate(50, 80), SCREEN.chalk)
    slate.expect_colour(on_slate(50, 60), SCREEN.slate)

    press(page, "Line")
    slate.drag(on_slate(10, 20), on_slate(60, 50), on_slate(130, 20))  # Let go outside.
    slate.expect_colour(on_slate(95, 20), SCREEN.chalk)
    slate.expect_colour(on_slate(60, 50), SCREEN.slate)

    for key in ("Enter", "ArrowLeft", "ArrowLeft", "Enter", "x", "d", "d"):
        page.keyboard.press(key)
    slate.expect_colour(on_slate(45, 50), SCREEN.chalk)
    expect(page.locator(".ardoise [aria-live]")).to_contain_text("3 elements")
    expect_accessible(page)
    page.keyboard.press("Control+z")
    slate.expect_colour(on_slate(45, 50), SCREEN.slate)
    assert book.evaluate("[type(each).__name__ for each in canvas.value]") == ["Circle", "Line"]
    assert page.locator(".jp-CodeCell").count() == 1  # JupyterLab's own keys did nothing.

    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("button", name="Grid")).to_be_focused()


def test_the_board_by_mouse_finger_and_keyboard(notebook):
    book = notebook("import kit; board = kit.SumsBoard('12+=3×26='); board", touch=True)
    page, mat = book.page, Surface(book.page)
    mat.drag(slot(book, 0), cell(book, 0, 0))
    mat.expect_colour(cell(book, 0, 0, 0.15), SCREEN.white_tile)
    mat.drag(slot(book, 1), cell(book, 1, 0), touch=True)
    mat.expect_colour(cell(book, 1, 0, 0.15), SCREEN.blue_tile)
    mat.tap(slot(book, 0), touch=True)
    mat.tap(cell(book, 2, 0), touch=True)
    mat.tap(cell(book, 3, 0))
    page.keyboard.type("=6")
    mat.expect_colour(cell(book, 5, 0, 0.5, 0.27), SCREEN.false)
    mat.tap(cell(book, 5, 0))
    expect(page.locator(".speech")).to_contain_text("1 + 2 makes 3, not 6.")
    expect_accessible(page)

    mat.drag(cell(book, 4, 0), (-40, 50))  # Let go outside.
    assert book.evaluate("board.value.to_text()") == "1+2=6"
    mat.drag(cell(book, 4, 0), slot(book, 0))
    mat.tap(cell(book, 4, 0))
    page.keyboard.type("3")
    mat.expect_colour(cell(book, 5, 0, 0.5, 0.27), SCREEN.true)
    page.get_by_label("Type a sum").fill("3x2=6")
    page.keyboard.press("Enter")
    book.wait_for("not board.rack")
    assert book.evaluate("board.value.to_text()") == "1+2=3\n....×\n....2\n....=\n....6"


def test_two_widgets_and_two_views_survive_a_reload(notebook):
    book = notebook(
        "import kit; canvas = kit.DrawingCanvas(); board = kit.SumsBoard('123', value='4')",
        "display(canvas, canvas, board)",
        viewport=(1200, 2400),
    )
    for height in (30, 60):
        first, second, mat = (Surface(book.page, nth) for nth in range(3))
        second.drag(on_slate(10, height), on_slate(90, height))
        mat.drag(slot(book, 0), cell(book, height // 30, 0))
        for slate in (first, second):
            slate.expect_colour(on_slate(50, 30), SCREEN.chalk)
            slate.expect_colour(on_slate(50, height), SCREEN.chalk)
        for column in (0, height // 30):
            mat.expect_colour(cell(book, column, 0, 0.15), SCREEN.white_tile)
        if height == 30:
            book.reload()
    assert book.evaluate("canvas.value.count, board.value.to_text()") == [2, "412"]
    book.evaluate("setattr(canvas, 'value', [])")
    first.expect_colour(on_slate(50, 30), SCREEN.slate)
