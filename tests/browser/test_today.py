"""Today at a shared screen, by keyboard and in French."""

from contextlib import closing

from playwright.sync_api import expect

from kit.language import Translator
from kit.server import MENU_PAGE
from tests.browser.accessibility import expect_accessible
from tests.browser.door_tour import PUPILS, Walk
from tests.browser.fitting import PHONES, TABLET, expect_to_fit_at
from tests.browser.lab import open_page
from tests.browser.playing import take_a_look
from tests.browser.voices import FAKE_VOICES
from tests.screens.today.practising import class_of

SAY = Translator("fr")


def look(page, name):
    expect_accessible(page)
    expect_to_fit_at(page, name, (*PHONES, TABLET))


def test_a_pupil_types_through_a_miss_and_wins_a_drawing(browser, server, monkeypatch):
    monkeypatch.setenv("ARDOISE_DATA", server.env["ARDOISE_DATA"])
    class_of(*PUPILS, age=7)
    page, errors = open_page(browser, touch=True)
    page.add_init_script(FAKE_VOICES)
    with closing(page.context):
        page.goto(f"{server.url}{MENU_PAGE}?lang=fr&token={server.token}")
        walk, field = Walk(page, "fr", look), page.locator(".blanks .field")
        walk.press("menu.game.today", "today.change")
        page.get_by_label(SAY("today.what")).select_option(label=SAY("skills.name.borrowing"))
        walk.press("menu.done")
        walk.look("faces", ".faces")
        take_a_look(page)
        page.get_by_role("button", name="Cléo").click()
        expect(field).to_be_focused()
        page.keyboard.type("998\n")
        walk.look("a miss", ".feedback .wrong >> visible=true")
        page.keyboard.type("999")
        expect(field).to_have_value("999")  # It was typed over the first try.
        page.keyboard.press("Enter")
        expect(page.locator("[data-key='go on']")).to_be_focused()
        walk.look("a worked answer", ".settled")
        page.locator(".listen").click()  # The short form has the same words as the hidden whole.
        assert any("colonne" in said for said in page.evaluate("speech.finishAll()"))
        page.locator("[data-key='go on']").focus()
        take_a_look(page)
        page.keyboard.type("\n\n")
        expect(field).to_be_editable()
        expect(field).to_be_focused()
        expect(page.locator(".feedback")).to_be_empty()
        walk.press("stage.pause", "stage.end", "stage.end")
        walk.look("the end", ".won")
    assert not errors
