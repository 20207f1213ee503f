"""JupyterLab 4.4 to 4.6 send widgets' messages to a subshell: a thread with its own event loop."""

from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.playing import Surface
from tests.ui.pressing import on_slate

AS_IN_4_4 = {
    "@jupyterlab/apputils-extension/kernels-settings": {"commsOverSubshells": "perCommTarget"}
}
CELL = """
import threading, ipywidgets, kit
def where():
    return "main" if threading.current_thread() is threading.main_thread() else "subshell"
def tell(drawing):
    print(drawing.count, "drawn in", where())
canvas, arrivals = kit.DrawingCanvas(), []
canvas.on_msg(lambda *_: arrivals.append(where()))
display(canvas, ipywidgets.interactive_output(tell, {"drawing": canvas}))
"""


def test_gestures_are_handled_in_the_main_thread_and_what_they_print_is_shown(browser, tmp_path):
    with Lab(tmp_path, settings=AS_IN_4_4) as lab, lab.notebook(browser, CELL) as book:
        for count in (1, 2):
            Surface(book.page).drag(on_slate(10, 20 * count), on_slate(90, 20 * count))
            expect(book.page.get_by_text(f"{count} drawn in main")).to_be_attached()
        assert "subshell" in book.evaluate("arrivals")
