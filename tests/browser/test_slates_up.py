"""A pupil's slate, and a lesson that the teacher leads, on a phone and in French."""

from contextlib import closing

from playwright.sync_api import expect

from kit.games.setup import make_setup
from kit.rooms import messages as m
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import SMALL_PHONE, expect_to_fit_at
from tests.browser.lab import open_page
from tests.browser.playing import press
from tests.browser.teacher import Teacher
from tests.games.slates.questions import BORROWING


def test_a_slate_keeps_what_is_typed_through_the_turn_and_fits(browser, server):
    teacher = Teacher(server, make_setup(language="fr"))
    page, errors = open_page(browser, viewport=SMALL_PHONE, touch=True)
    with closing(page.context):
        page.goto(teacher.invitation)
        page.get_by_role("textbox").first.fill("Zoé")
        page.keyboard.press("Enter")
        expect(page.locator(".meanwhile")).to_be_visible()
        teacher.order(m.Lead(make_setup(game="lesson", lesson=3, language="fr"), 3))
        expect(page.locator(".held-page")).to_be_visible()
        expect_to_fit_at(page, "a held page")
        teacher.order(m.Ask(BORROWING, "fr"))
        field = page.locator(".own-slate input")
        field.fill("44")
        teacher.order(m.Reveal(1, "marked"))
        expect(page.get_by_text("Tu peux encore finir")).to_be_visible()
        expect(field).to_have_value("44")
        expect_to_fit_at(page, "a slate to finish")
        press(page, "Vérifier", touch=True)
        expect(page.locator(".big-slate.wrong")).to_contain_text("44")
        expect_to_fit_at(page, "a marked slate")
        expect_accessible(page)
    assert not errors
