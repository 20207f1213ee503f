"""A saved notebook keeps the work: in its file, after a reload, and reopened with no kernel."""

import json

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from kit.files.notebooks import WIDGET_VIEW
from tests.browser.lab import PATIENCE, Lab, wait_for
from tests.browser.playing import Surface, press
from tests.ui.pressing import on_slate

CELLS = (
    "import ipywidgets, kit; from kit.exercises import Workbook, solve\n"
    "canvas = kit.DrawingCanvas(); canvas",
    "board = kit.SumsBoard('1+2=3'); ipywidgets.HBox([canvas, board])",
    "work = Workbook('Homework'); work.sign('Zoé')\n"
    "display(work.add(1, solve('Find the number.', '3x+2=14')), work.hand_in())",
    "board.value = '1+2=3'",
    "kit.play()",
)
SCREEN = (1300, 3000)
LINE = "a line from (10; 20) to (90; 20)"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Return a JupyterLab that, as by default, does not save its widgets' state."""
    settings = {"@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": False}}
    with Lab(tmp_path_factory.mktemp("saved"), settings=settings) as running:
        yield running


def is_changed(page):
    return page.evaluate("jupyterapp.shell.currentWidget.model.dirty")


def saved_outputs(book):
    cells = nbformat.reads(book.save(), as_version=4).cells
    return [output.data for cell in cells for output in cell.outputs]


def expect_the_work(area):
    expect(area.get_by_alt_text(LINE)).to_have_count(2)
    expect(area.get_by_alt_text(LINE).first).to_have_js_property("complete", True)
    expect(area.get_by_alt_text("1 + 2 = 3")).to_be_visible()
    for text in ("1 ✓ Find the number.", "1 of 1 done", "Ardoise appears here"):
        expect(area.get_by_text(text)).to_be_visible()
    expect(area.get_by_text("Error displaying")).to_have_count(0)


def test_the_work_is_saved_comes_back_live_and_shows_with_no_kernel(notebook):
    book = notebook(*CELLS, viewport=SCREEN)
    page, slate = book.page, Surface(book.page)
    field = page.locator("[data-key='blank 0']")
    field.fill("4")
    field.press("Enter")
    expect(page.locator(".said.right")).to_be_visible()

    def save_by_keyboard():
        page.keyboard.press("ControlOrMeta+s")
        page.evaluate("new Promise(requestAnimationFrame)")
        return "1 ✓" in book.path.read_text(encoding="utf-8")

    wait_for(save_by_keyboard, "the verdict to be saved")
    expect(field).to_be_focused()

    press(page, "Lines and Circles", "Start", "Roll the die")
    page.get_by_role("button", name="I am").wait_for()
    assert not is_changed(page)
    view = slate.element.element_handle()
    slate.drag(on_slate(10, 20), on_slate(90, 20))
    wait_for(lambda: is_changed(page), "the stroke to count as a change")
    assert view.evaluate("view => view.isConnected && view === document.activeElement")
    assert not any(WIDGET_VIEW in data for data in saved_outputs(book))

    # What was done since the last save is in the kernel, and must reach the next one.
    book.evaluate("setattr(canvas, 'value', [*canvas.value, kit.rules.Circle((50, 50), 9)])")
    page.reload(timeout=PATIENCE * 1000)
    expect(page.locator(".ardoise .frame")).to_have_count(6, timeout=PATIENCE * 1000)
    wait_for(lambda: "radius 9" in saved_outputs(book)[1]["text/plain"], "the circle to be saved")
    book.evaluate("setattr(canvas, 'value', list(canvas.value)[:1])")
    wait_for(lambda: "radius 9" not in book.save(), "the circle to go")
    book.reload()
    expect(page.locator(".ardoise .frame")).to_have_count(6)
    Surface(page, 2).settle()
    assert not is_changed(page)

    # A copy that came by email: it has no kernel, and no signature.
    copy = json.loads(book.save())
    copy["metadata"]["authors"] = [{"name": "Zoé"}]
    book.path.with_name("copy.ipynb").write_text(json.dumps(copy), encoding="utf-8")
    no_kernel = {"shouldStart": False, "canStart": False}
    book.command("docmanager:open", path=f"{book.name}/copy.ipynb", kernelPreference=no_kernel)
    expect_the_work(page.locator(".jp-Notebook:visible"))

    exported, _ = HTMLExporter().from_filename(str(book.path))
    other = page.context.new_page()
    other.set_content(exported)
    expect_the_work(other.locator(".jp-OutputArea"))

    # With no kernel, ipywidgets logs an error of its own, at any time until the page is closed.
    page.close()
    book.errors[:] = [each for each in book.errors if "null (reading 'kernel')" not in each]


def test_the_code_outlasts_the_first_widget_and_needs_no_extension_of_ours(browser, tmp_path):
    lab = Lab(tmp_path)
    lab.disable("ardoise")
    cells = "import kit; first = kit.SumsBoard(); first", "first.close(); kit.DrawingCanvas()"
    with lab, lab.notebook(browser, *cells, viewport=SCREEN) as book:
        assert not book.page.evaluate("jupyterapp.hasPlugin('ardoise:saved')")
        book.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).outputs.clear()")
        book.reload()
        Surface(book.page).drag(on_slate(10, 20), on_slate(90, 20))
        expect(book.page.locator(".count")).to_contain_text("1")
        assert book.save().count("class Patcher") == 1
