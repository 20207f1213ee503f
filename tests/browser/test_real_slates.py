"""Slates up with a projector and real slates, by keyboard and in French."""

from contextlib import closing

from playwright.sync_api import expect

from kit.course.skills.class_questions import Topic
from kit.games.real_slates.description import RealSlatesSetup
from kit.server import MENU_PAGE
from kit.tables.setup_links import link_to
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import SMALL_PHONE, expect_to_fit_at
from tests.browser.lab import open_page
from tests.browser.playing import press, take_a_look


def test_one_key_leads_from_the_question_to_its_likely_mistakes(browser, server):
    setup = RealSlatesSetup(topic=Topic(12, "add_fractions", 1), seconds=1, language="fr")
    page, errors = open_page(browser)
    go_on = page.locator("[data-key='go on']")
    with closing(page.context):
        page.goto(f"{server.url}{MENU_PAGE}{link_to(setup)}&token={server.token}")
        expect(page.locator(".skill-list")).to_be_visible()
        expect_to_fit_at(page, "the form", (SMALL_PHONE,))
        press(page, "Jouer")
        expect(page.locator(".above")).to_contain_text("Levez les ardoises")
        for key, label in (("Space", "Erreurs probables"), ("Enter", "Question suivante")):
            take_a_look(page)
            page.keyboard.press(key)
            expect(go_on).to_have_text(label)
        expect(page.locator(".method").first).to_contain_text("Dénominateurs additionnés")
        expect_to_fit_at(page, "likely mistakes", (SMALL_PHONE,))
        expect_accessible(page)
        press(page, "Une question semblable")
        expect(page.locator(".bar")).to_contain_text("Question 2 sur 11")
        expect(go_on).to_be_focused()
    assert not errors
