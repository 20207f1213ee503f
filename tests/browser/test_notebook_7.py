"""The two widgets and a game in Jupyter Notebook 7, which the same server serves."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.lab import PATIENCE, Notebook
from tests.browser.playing import Surface, press
from tests.ui.pressing import on_slate


def open_in_notebook_7(book):
    page = book.page
    page.goto(f"{book.lab.url}notebooks/{book.name}/test.ipynb?token={book.lab.token}")
    page.wait_for_function(
        """() => window.jupyterapp?.shell.currentWidget
            ?.sessionContext?.session?.kernel?.status === "idle" """,
        timeout=PATIENCE * 1000,
    )
    assert page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    page.evaluate("async () => { await jupyterapp.allPluginsActivated; }")
    book.errors.clear()  # Notebook 7 logs errors of its own as it starts, before any cell has run.


def test_both_widgets_and_the_start_of_a_round(notebook, monkeypatch):
    monkeypatch.setattr(Notebook, "open", open_in_notebook_7)
    book = notebook(
        "import kit; canvas = kit.DrawingCanvas(); board = kit.SumsBoard('1+2=3')",
        "display(canvas, board, kit.play())",
        viewport=(1200, 2600),
    )
    page, slate, mat = book.page, Surface(book.page), Surface(book.page, 1)
    slate.drag(on_slate(10, 20), on_slate(90, 20))
    slate.expect_colour(on_slate(50, 20), SCREEN.chalk)
    mat.element.focus()
    page.keyboard.type("1+2=3")
    book.wait_for("board.value.to_text() == '1+2=3'")
    press(page, "Lines and Circles", "Start", "Roll the die", "I am", "ready to draw")
    Surface(page, 2).drag(on_slate(10, 20), on_slate(90, 20))
    press(page, "I’ve finished")
    expect(page.locator(".cover")).to_be_visible()
    assert page.locator(".jp-CodeCell").count() == 2  # The notebook's own keys did nothing.
