"""A teacher makes a lesson, in a real browser."""

from playwright.sync_api import expect

from kit.pictures.slate import Frame
from tests.browser.accessibility import expect_accessible
from tests.browser.playing import Surface, press
from tests.browser.test_teacher import MENU, choose, downloaded


def test_a_lesson_is_made_saved_opened_from_its_file_printed_and_done(notebook, tmp_path):
    page = notebook(MENU).page
    panel = page.locator(".ardoise")
    press(page, "Teacher")
    expect(panel.locator(".poster")).to_have_count(0)  # The home page has a Lessons button too.
    press(page, "Lessons", "Make a lesson")
    panel.get_by_label("The lesson’s title").fill("<b>Twelve</b>")
    press(page, "A grid")
    panel.get_by_label("Type a sum").fill("5+7=12")
    panel.get_by_label("Type a sum").press("Enter")
    press(page, "Make an exercise", "7, column 3")
    expect(panel).to_contain_text("in just one way")
    press(page, "Keep this page", "A question")
    panel.get_by_label("Your question").fill("Half of twelve?")
    panel.get_by_label("The right answer").fill("6")
    press(page, "Keep this page", "Move page 2 up")
    expect(panel.locator(".rows li").first).to_contain_text("Half of twelve?")
    _, data = downloaded(page, "Download the lesson")

    press(page, "Back", "Delete “<b>Twelve")
    panel.get_by_role("button", name="Delete", exact=True).click()
    expect(panel).not_to_contain_text("Twelve")
    choose(page, "Open a file", tmp_path / "twelve.ardoise-lesson", data)
    expect(panel).to_contain_text("“<b>Twelve</b>” is among your lessons")
    press(page, "Print “<b>Twelve")
    assert downloaded(page, "Download the PDF")[1].startswith(b"%PDF")

    panel.locator(".rows li", has_text="Twelve").get_by_role("button", name="Open").click()
    press(page, "Start")
    panel.get_by_label("Your number").fill("6")
    press(page, "Check")
    expect(panel).to_contain_text("1 of 2 done")


def test_each_screen_of_the_editor_is_accessible_on_a_dark_tablet(notebook):
    page = notebook(MENU, viewport=(1024, 690), touch=True, dark=True).page
    panel = page.locator(".ardoise")

    def check(*names, shows):
        for name in names:
            panel.get_by_role("button", name=name, disabled=False).first.tap()
        expect(panel.locator(shows)).to_be_visible()
        expect_accessible(page)

    check("Teacher", shows=".tabs")
    check("Lessons", "Make a lesson", shows=".outline .middle")
    check("A grid", shows=".mat")
    panel.get_by_label("Type a sum").fill("5+7=12")
    panel.get_by_label("Type a sum").press("Enter")
    check("Make an exercise", "7, column 3", shows=".gaps[aria-pressed=true]")
    check("Mend it", "5, column 1", shows=".mend[aria-pressed=true]")
    check("Use these tiles", shows=".loose")
    check("Keep this page", "A figure", shows=".slate")
    Surface(page).drag(*map(Frame().spot, [(20, 20), (40, 80)]), touch=True)
    check("Make an exercise", shows=".model")
    check("Mirror it", shows=".model + .setting")
    check("Keep this page", "A question", shows=".draft .pair .setting >> nth=0")
    panel.get_by_label("The right answer").fill("2 1/2")
    panel.get_by_label("The right answer").blur()
    check(shows=".reading:has-text('read as 2.5')")
    check("Cancel", shows="[role=dialog]:has-text('will be lost')")
    check("Throw it away", "A paragraph", shows="textarea[rows='8']")
    check("Cancel", shows=".rows")
    check("Print", shows="[role=dialog]")
    check("Close", "Delete", shows="[role=dialog]:has-text('Delete')")
    check("Cancel", "Try it as a pupil", shows=".lesson")
