"""The grid of pupils by skills, on a phone and by keyboard."""

from contextlib import closing

from playwright.sync_api import expect

from kit.course.skills.catalogue import SKILLS
from kit.server import MENU_PAGE
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import PHONE, TABLET, expect_to_fit_at
from tests.browser.lab import open_page
from tests.browser.playing import take_a_look
from tests.reports.made_up_class import BORROWS, history_of, tries
from tests.reports.term import NAMES


def test_the_grid_fits_and_a_cell_is_reached_and_left_by_keyboard(browser, server):
    tables = [skill for skill in SKILLS if skill.startswith("table")]
    work = BORROWS + [each for skill in tables for each in tries(skill, *["1×1=1"] * 3, ok=True)]
    history = history_of(dict.fromkeys(NAMES[:12], work))
    page, errors = open_page(browser, viewport=PHONE)

    def button(key):
        return page.locator(f"[data-key='{key}']")

    with closing(page.context):
        page.goto(f"{server.url}{MENU_PAGE}?lang=fr&token={server.token}")
        page.get_by_role("button", name="Enseignant").click()
        take_a_look(page)
        button("tab reports").click()
        with page.expect_file_chooser() as chooser:
            button("history in empty").click()
        chooser.value.set_files({"name": "CE2", "mimeType": "text/plain", "buffer": history})
        expect(page.locator(".reteach")).to_be_visible()
        expect_accessible(page)
        expect_to_fit_at(page, "the grid", (TABLET, PHONE))

        button(f"pupil CE2 {NAMES[10]}").focus()
        for key in ("ArrowDown", *["ArrowRight"] * 12):
            page.keyboard.press(key)
        cell = button(f"CE2 {NAMES[11]} {tables[-1]}")
        expect(cell).to_be_focused()
        for stuck in (f"pupil CE2 {NAMES[11]}", f"skill {tables[-1]}"):
            expect(button(stuck)).to_be_in_viewport()
        page.keyboard.press("Enter")
        expect(page.locator(".trend")).to_be_visible()
        expect_accessible(page)
        expect_to_fit_at(page, "a cell", (PHONE,))
        page.keyboard.press("Escape")
        expect(cell).to_be_focused()
        expect(cell).to_be_in_viewport()
    assert not errors
