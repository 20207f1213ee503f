"""A notebook in a Chromium that has been made to lack what an older iPad lacks."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.playing import Surface, press
from tests.ui.pressing import on_slate

OLDER_IPAD = """
delete AbortSignal.any;
delete AbortSignal.timeout;
delete AbortSignal.prototype.throwIfAborted;
delete window.structuredClone;
Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Macintosh) Safari/605.1.15" });
"""
SUPPLIED = """[
    AbortSignal.any, AbortSignal.timeout, AbortSignal.prototype.throwIfAborted, structuredClone,
].map((each) => !String(each).includes("[native code]"))"""


def test_widgets_work_without_the_newer_functions_that_anywidget_calls(notebook):
    book = notebook("import kit; kit.play()", "canvas = kit.DrawingCanvas(); canvas", touch=True)
    page = book.page
    full_screen = page.get_by_role("button", name="Full screen")
    expect(full_screen).to_be_visible()

    page.add_init_script(OLDER_IPAD)
    book.reload()
    assert page.evaluate(SUPPLIED) == [True] * 4
    expect(page.locator(".posters")).to_be_visible()
    expect(full_screen).to_be_hidden()
    press(page, "Crossed Sums", touch=True)
    press(page, "More", touch=True)

    # Chromium knows `inert`, so it has to be told that the focus has gone behind the dialog.
    behind = page.locator(".ardoise [inert] button").first
    behind.wait_for()
    page.evaluate("document.activeElement.blur()")
    behind.dispatch_event("focusin")
    expect(page.locator(".veil :focus")).to_have_count(1)

    slate = Surface(page)
    slate.drag(on_slate(20, 50), on_slate(50, 50), on_slate(80, 50), touch=True)
    slate.expect_colour(on_slate(50, 50), SCREEN.chalk)
    assert "application/vnd.jupyter.widget-state+json" in book.save()
