"""Two pupils' mistakes in lesson 10, in a copy that was made by hand and that nobody has signed."""

import shutil
from contextlib import closing

from playwright.sync_api import expect

from kit.course.catalogue import load_lesson
from kit.files.records import read_record
from kit.language import Translator
from tests.browser.lab import PATIENCE, open_page
from tools.lessons import notebook_path

RIGHT = 'def unlucky(hand):\n    return "=" not in hand and "#" not in hand'
ENDLESS = "def frequency(n):\n    while n:\n        pass\n\nfrequency(10)"
CELL = """start => jupyterapp.shell.currentWidget.content.widgets
    .find((cell) => cell.model.getMetadata("ardoise")?.starter?.startsWith(start))"""
ADD_CELL = """source => void jupyterapp.shell.currentWidget.model.sharedModel
    .insertCell(3, { cell_type: "code", source })"""

say = Translator("en")


class Lesson10:
    """The lesson on a page. A cell is named by the start of its starter code."""

    def __init__(self, page):
        self.page = page

    def command(self, name):
        self.page.evaluate("name => jupyterapp.commands.execute(name).then(() => {})", name)

    def cell(self, start):
        return self.page.evaluate_handle(CELL, start)

    def source(self, start):
        return self.cell(start).evaluate("cell => cell.model.sharedModel.getSource()")

    def output(self, start):
        return self.cell(start).evaluate("cell => JSON.stringify(cell.model.outputs.toJSON())")

    def write(self, start, source):
        """Change a cell and run it, without waiting."""
        self.cell(start).evaluate(
            """(cell, source) => {
                const { content } = jupyterapp.shell.currentWidget;
                cell.model.sharedModel.setSource(source);
                content.activeCellIndex = content.widgets.indexOf(cell);
                jupyterapp.commands.execute("notebook:run-cell");
            }""",
            source,
        )

    def wait_for_kernel(self):
        self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.sessionContext.session.kernel
                .requestExecute({ code: "", silent: true }).done.then(() => {})"""
        )

    def panel(self, call):
        """Scroll to the widget of the cell that makes this call, and return it."""
        self.page.evaluate(
            """async call => {
                const { content } = jupyterapp.shell.currentWidget;
                const cell = content.widgets.find((it) => it.model.toJSON().source.includes(call));
                cell.node.dataset.call = call.replaceAll('"', "");
                await content.scrollToCell(cell, "center");
            }""",
            call,
        )
        return self.page.locator(f"[data-call='{call.replace(chr(34), '')}'] .ardoise")

    def sign(self, name):
        field = self.panel(".hand_in(").get_by_label(say("exercises.name"))
        field.fill(name, timeout=PATIENCE * 1000)
        field.press("Enter")
        expect(field).to_have_count(0)
        self.wait_for_kernel()

    def next_pupil(self):
        panel = self.panel(".hand_in(")
        panel.get_by_role("button", name=say("exercises.next_pupil")).click()
        expect(panel.get_by_label(say("exercises.name"))).to_be_visible()

    def check(self, number):
        self.wait_for_kernel()
        panel = self.panel(f'.show("{number}")')
        panel.locator("[data-key=check]").click()
        return panel


def test_a_loop_a_syntax_error_and_the_next_pupil(browser, lab):
    name = "My copy.ipynb"
    shutil.copy(notebook_path(load_lesson(10, "en")), lab.root / name)
    (page, errors), wait = open_page(browser), {"timeout": PATIENCE * 1000}
    lesson, floating = Lesson10(page), page.locator(".ardoise-floating:visible")
    with closing(page.context):
        page.goto(f"{lab.url}doc/workspaces/lesson-10/tree/{name}?token={lab.token}", **wait)
        page.get_by_role("button", name="Start", exact=True).dblclick(**wait)
        expect(page.get_by_label(say("exercises.name")).first).to_be_in_viewport(**wait)
        expect(page.locator(".ardoise-start")).to_have_attribute("aria-busy", "false", **wait)
        expect(page.locator(".jp-Dialog")).to_have_count(0)

        # Nothing was saved, yet the exercises come back with no press.
        page.on("dialog", lambda dialog: dialog.accept())
        page.reload(**wait)
        expect(page.get_by_label(say("exercises.name")).first).to_be_visible(**wait)
        starter = lesson.source("def unlucky")
        lesson.sign("Ada")
        lesson.write("def unlucky", RIGHT)
        expect(lesson.check(1).locator(".said.right")).to_be_visible()

        lesson.write("def frequency", "import time\nfor _ in range(999): time.sleep(1)")
        expect(floating).to_have_text("■ Stop")
        floating.click()
        expect(floating).to_have_count(0)
        lesson.write("def frequency", ENDLESS)
        lesson.wait_for_kernel()
        assert "The while loop on line 2 was stopped" in lesson.output("def frequency")
        lesson.write("def frequency", "def frequency(n)\n    return 0")
        expect(lesson.check(2).locator(".said.wrong")).to_contain_text("SyntaxError")

        # Start and Run All reach the last cell past that error, and past one in an added cell.
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(floating).to_have_text("▶ Start")
        lesson.command("notebook:clear-all-cell-outputs")
        floating.click()
        expect(floating).to_have_count(0, **wait)
        lesson.sign("Ada")
        page.evaluate(ADD_CELL, "1 / 0")
        lesson.command("notebook:run-all-cells")
        lesson.sign("Ada")

        lesson.next_pupil()
        lesson.sign("Bo")
        assert lesson.source("def unlucky") == starter
        expect(lesson.check(1).locator(".said.wrong")).to_be_visible()
        lesson.next_pupil()
        lesson.sign("ada")
        assert lesson.source("def unlucky") == RIGHT
        assert lesson.source("def frequency").startswith("def frequency(n)\n")
        expect(lesson.check(1).locator(".said.right")).to_be_visible()
        with page.expect_download() as download:
            lesson.panel(".hand_in(").get_by_role("button", name=say("exercises.hand_in")).click()
        assert "not in hand" in str(read_record(download.value.path().read_bytes(), "handed in"))
    assert errors == []
