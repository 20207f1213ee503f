"""A reload of JupyterLab, or a second Enter, in the middle of a round at one screen."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.playing import Surface, press, take_a_look
from tests.ui.pressing import on_slate

MENU = """
import kit
widget = kit.play("lines_and_circles")
menu = widget.panel
words = tuple(kit.rules.Word("sn" + "ark " + 3 * c) for c in "bcdfghjk")
menu.form.fields(menu.say).set("own_words", words)
widget
"""


def test_a_reload_puts_the_cover_back_and_loses_nothing(notebook):
    book = notebook(MENU)
    page, screen = book.page, book.page.locator(".ardoise")

    def expect_the_cover():
        expect(screen.get_by_text("Pass the device")).to_be_visible()
        assert "snark" not in page.content()
        expect(screen.locator("canvas, .chalk")).to_have_count(0)

    press(page, "Start")
    take_a_look(page)
    screen.get_by_role("button", name="Roll the die").press("Enter")
    expect(screen.get_by_text("Pass the device")).to_be_focused()
    take_a_look(page)
    page.keyboard.press("Enter")
    expect_the_cover()

    press(page, "I am")
    expect(screen.locator(".word-card")).to_contain_text("snark")
    book.reload()
    expect_the_cover()

    press(page, "I am", "ready to draw")
    Surface(page).drag(*(on_slate(x, 50) for x in (10, 35, 60, 90)))
    book.reload()
    expect_the_cover()
    press(page, "I am")
    Surface(page).expect_colour(on_slate(50, 50), SCREEN.chalk)
