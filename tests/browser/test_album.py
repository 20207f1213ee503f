"""The teacher's Album tab, where a drawing is removed."""

from contextlib import closing

from playwright.sync_api import expect

from kit.coach.model_drawings import load_gallery
from kit.files.saved_games import keep_games
from kit.rules.names import pupil_named
from kit.server import MENU_PAGE
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import PHONE, TABLET, expect_to_fit_at
from tests.browser.lab import open_page
from tests.browser.playing import press, take_a_look
from tests.files.drawing import drawn


def test_the_album_fits_and_a_drawing_is_removed(browser, server, monkeypatch):
    monkeypatch.setenv("ARDOISE_DATA", server.env["ARDOISE_DATA"])
    drawer = pupil_named("Jean-Christophe")
    keep_games([drawn(e.word, e.drawing, drawer, language="fr") for e in load_gallery("fr")[:14]])
    page, errors = open_page(browser, viewport=PHONE)
    drawings = page.locator(".album .hung")

    with closing(page.context):
        page.goto(f"{server.url}{MENU_PAGE}?lang=fr&token={server.token}")
        for label in ("Enseignant", "Album"):
            take_a_look(page)
            press(page, label)
        expect(drawings).to_have_count(14)
        expect_accessible(page)
        expect_to_fit_at(page, "the album", (TABLET, PHONE))
        drawings.first.click()
        take_a_look(page)
        press(page, "Retirer")
        take_a_look(page)
        page.locator("[data-key='answer yes']").click()
        expect(drawings).to_have_count(13)
    assert not errors
