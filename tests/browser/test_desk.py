"""The desk, its projector and its plain notices, with a full class, in French, which is longer."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playwright.sync_api import expect

from kit.course.skills.question import Question
from kit.course.typed_question import TypedQuestion, exercise_of
from kit.files.class_files import write_room
from kit.games.crossed_sums.moves import Start
from kit.games.exercise_moves import Submit
from kit.games.setup import make_setup
from kit.rooms import messages as m
from kit.rooms.invitations import DESK_VARIABLE
from kit.rooms.limits import MAX_DEVICES
from kit.rooms.remote import DeskLink
from kit.server import DESK_PAGE
from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import expect_to_fit, resize
from tests.browser.lab import PATIENCE, Lab, open_page
from tests.browser.playing import press, take_a_look
from tests.browser.whole_page import expect_whole_page_accessible, reads
from tests.rooms.serving import done, move, open_room, records, seat, start, until

KEY = secrets.token_hex(20)


def apart(coroutine):
    """Run it in a thread of its own, since Playwright holds this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("desk"))
    lab.env |= {DESK_VARIABLE: KEY, "ARDOISE_LANG": "fr"}
    with lab:
        yield lab


async def last_week(server):
    """Play in a full class. Return its file, and leave the server with no class."""
    desk = await open_room(server.url, KEY, make_setup(game="crossed_sums", language="fr"))
    pupils = [await seat(server.url, desk, f"Marie-Charlotte {n}") for n in range(MAX_DEVICES)]
    await start(desk, pupils)
    for pupil in {each.seat.snapshot.table: each for each in pupils}.values():
        await done(pupil, move(pupil, Start()))
    file = write_room(await records(desk))
    for room in desk.overview.rooms:
        await done(desk, m.Delete(room.code))
    return file


def upload(page, label, data):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files({"name": "lundi.ardoise", "mimeType": "text/plain", "buffer": data})


def bar_is_one_line(page):
    tops = "all => all.map(each => each.getBoundingClientRect().top)"
    found = page.locator(".desk > .bar button").evaluate_all(tops)
    return max(found) - min(found) < 10


def no_name_is_cut(page):
    is_whole = "all => all.map(each => each.scrollWidth <= each.clientWidth + 1)"
    return set(page.locator(".desk .pupil .name").evaluate_all(is_whole)) == {True}


def test_a_full_class_goes_on_from_its_file_and_fits_the_desk_and_the_wall(browser, server):
    file = apart(last_week(server))
    page, errors = open_page(browser, viewport=(1024, 690))
    with closing(page.context):
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"{server.url}{DESK_PAGE}?token={server.token}")
        upload(page, "Ouvrir le fichier", file[:-9])
        reads(page, "lundi.ardoise")
        notice, bar = (page.locator(each).bounding_box() for each in (".notice", ".row.last"))
        assert notice["y"] >= bar["y"] + bar["height"]

        upload(page, "Ouvrir le fichier", file)
        expect(page.get_by_role("dialog", name="Invitation")).to_be_visible()
        press(page, "Fermer", "Voir le travail")
        reads(page, "Cacher le travail")
        for size in ((768, 950), (1366, 620), (1024, 690)):
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            expect(page.locator(".ardoise")).to_have_css("--view-width", f"{size[0]}px")
            assert bar_is_one_line(page), size

        with page.expect_popup() as opening:
            press(page, "Projecteur")
        wall = opening.value
        for width, height in ((1920, 1080), (1024, 768)):
            wall.set_viewport_size({"width": width, "height": height})
            expect(wall.locator(".group p").last).to_be_in_viewport(ratio=0.99)
        expect_whole_page_accessible(wall)

        press(page, "Envoyer un travail", "Leçons", "Envoyer à tous")
        reads(page, f"0 / {MAX_DEVICES}")
        assert bar_is_one_line(page)
        assert no_name_is_cut(page)  # Namesakes differ only at the end.
        press(page, "Enseignant")
        for tab in ("Leçons", "Listes de mots", "Parties", "Bilans", "À imprimer", "Liens"):
            press(page, tab)
            expect(page.locator(".tabs [aria-pressed=true]")).to_have_text(tab)
            expect_accessible(page)
        press(page, "Retour", "Temps")
        hide = page.get_by_role("button", name="prénoms").last
        take_a_look(page)
        hide.dblclick()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
        press(page, "Temps")
        expect(hide).to_have_attribute("aria-pressed", "true")
        press(page, "Mes classes")
        reads(page, "Nouvelle classe")
        assert errors == []


async def invitations(server):
    """Return the keys of a class that has ended, and of one that is open."""
    desk, keys = DeskLink(server.url, KEY), []
    for is_ended in (True, False):
        await done(desk, m.Open(make_setup()))
        keys.append(desk.room.key)
        await done(desk, m.Switch("ended", is_ended))
    return keys


def test_a_wrong_or_old_code_gets_a_sentence_and_a_right_one_needs_no_cookie(browser, server):
    ended, open_now = apart(invitations(server))
    page, _ = open_page(browser, viewport=(768, 950))
    with closing(page.context):
        switches = page.context.new_cdp_session(page)
        switches.send("Emulation.setDocumentCookieDisabled", {"disabled": True})
        told = {"BBB-BBB": "Aucune classe", ended: "est terminée"}
        for code, sentence in told.items():
            page.goto(f"{server.url}ardoise/{code}")
            expect(page.locator("p:visible")).to_contain_text(sentence)
            expect_whole_page_accessible(page)
        page.goto(f"{server.url}ardoise/{open_now}")
        expect(page.get_by_role("textbox", name="First name")).to_be_visible()


def test_the_games_options_fit_the_desks_dialog(browser, server):
    apart(invitations(server))
    page, _ = open_page(browser, viewport=(1200, 800))
    with closing(page.context):
        page.goto(f"{server.url}{DESK_PAGE}?token={server.token}")
        page.locator(".seating .game").click()
        press(page, "More options")
        reads(page, "Time limit")
        for width, height in ((1200, 800), (1024, 690), (768, 950)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".ardoise")).to_have_css("--view-width", f"{width}px")
            expect_to_fit(page, f"the options at {width}")


async def slates_held_up(server):
    """Leave a full class with a different answer on each slate."""
    desk = await open_room(server.url, KEY, make_setup(language="fr"))
    pupils = [await seat(server.url, desk, f"Élève {n}") for n in range(MAX_DEVICES)]
    await done(desk, m.Ask(Question(exercise_of(TypedQuestion("62-28"), "fr")), "fr"))
    for answer, pupil in enumerate(pupils, 10):
        await until(lambda pupil=pupil: pupil.seat.snapshot.game == "slates")
        await done(pupil, move(pupil, Submit("1", str(answer))))


def test_a_full_class_of_different_slates_is_read_on_the_wall(browser, server):
    apart(slates_held_up(server))
    page, errors = open_page(browser, viewport=(1366, 620))
    with closing(page.context):
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"{server.url}{DESK_PAGE}?token={server.token}")
        with page.expect_popup() as opening:
            press(page, "Projecteur")
        wall = opening.value
        page.get_by_role("button", name="Retourner les ardoises").dblclick()
        expect(wall.locator(".small-slate")).to_have_count(MAX_DEVICES)
        expect(wall.locator(".seal")).to_have_count(0)
        take_a_look(page)
        press(page, "Corriger")
        expect(wall.locator(".seal")).to_have_count(MAX_DEVICES)
        expect_to_fit(page, "marked slates")
        expect_accessible(page)
        smallest = """least => [...document.querySelectorAll(".contents")].every(each =>
            each.offsetHeight <= each.parentElement.clientHeight
            && parseFloat(each.style.fontSize) >= least * innerHeight)"""
        for size in ((1920, 1080), (1024, 768)):
            resize(wall, size)
            wall.wait_for_function(smallest, arg=1 / 40)
            expect(wall.locator(".small-slate").last).to_be_in_viewport(ratio=0.99)
        expect_whole_page_accessible(wall)
        assert errors == []
