"""Remake the manual's pictures, in Chromium: `python -m tools.screenshots`."""

import json
import os
from collections.abc import Callable
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect

from kit.coach.guesser.guessing import robot_guess
from kit.coach.model_drawings import load_gallery
from kit.course.catalogue import load_lesson
from kit.games.robot.description import RobotSetup
from kit.rules import Circle, Drawing, Line
from kit.rules.drawing.exhibit import Exhibit
from kit.server import DESK_PAGE, MENU_PAGE
from kit.tables.setup_links import link_to
from tests.browser.fitting import PHONE, resize
from tests.browser.lab import chromium, open_page
from tests.browser.lesson_pages import address_of, get_wrong, pages_of, turn_to
from tests.browser.playing import Surface, press
from tests.browser.tour import PageTour, mid_game
from tests.browser.voices import FAKE_VOICES
from tests.rooms.serving import Server
from tests.ui.pressing import on_slate
from tools.pictured_class import PUPIL, hold_slates_up, keep_history, practise_to_the_ending

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
LAPTOP, WIDE, GAP = (1000, 600), (1280, 800), 24
# Nothing is caught in mid-flight, and no ghost hand comes over the work.
AT_REST = {"motion": False} | {f"met {each}": True for each in ("line", "circle", "carry", "swap")}


def at_the_menu(browser: Browser, server: Server, viewport: tuple[int, int]) -> PageTour:
    page, _ = open_page(browser, viewport=viewport, touch=True)
    page.add_init_script(FAKE_VOICES)
    page.add_init_script(f"localStorage.setItem('ardoise-preferences', '{json.dumps(AT_REST)}')")
    page.goto(f"{server.url}{MENU_PAGE}?token={server.token}")
    return PageTour(page, "en", lambda name: None)


def picture_of(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    return Image.open(BytesIO(page.locator(".ardoise").screenshot()))


def menu(tour: PageTour) -> Image.Image:
    return picture_of(tour.page)


def model_drawing(word: str) -> Exhibit:
    return next(each for each in load_gallery("en") if each.word.text == word)


def draw(page: Page, element: Line | Circle) -> None:
    is_line = isinstance(element, Line)
    page.get_by_role("button", name="Line" if is_line else "Circle", exact=True).click()
    start = element.start if is_line else element.centre
    end = element.end if is_line else (start[0] + element.radius, start[1])
    Surface(page).drag(on_slate(*start), on_slate(*end))


def lines_and_circles(tour: PageTour) -> Image.Image:
    bicycle = model_drawing("bicycle")
    tour.set_up(own_words=(bicycle.word,), rounds=1)
    tour.seat(3)
    press(tour.page, "Start", "Roll the die", "I am", "ready to draw")
    for element in bicycle.drawing:
        draw(tour.page, element)
    return picture_of(tour.page)


def robot(tour: PageTour) -> Image.Image:
    """Draw a cat until the robot guesses it."""
    setups = (RobotSetup(seed=seed) for seed in count())
    setup = next(each for each in setups if each.options(1, True).cards[0].word.text == "cat")
    tour.follow(link_to(setup))
    press(tour.page, "Start")
    cat = model_drawing("cat").drawing.elements
    for shown, element in enumerate(cat, start=1):
        draw(tour.page, element)
        if str(robot_guess(Drawing(cat[:shown]), "en")) == "cat":
            break
    expect(tour.page.locator(".robot-says")).to_contain_text("cat", ignore_case=True)
    return picture_of(tour.page)


def crossed_sums(tour: PageTour) -> Image.Image:
    tour.resume(mid_game("en"))
    tour.ask_about_the_first_row()
    expect(tour.page.locator(".speech")).to_contain_text("Maybe")
    return picture_of(tour.page)


def exercise(tour: PageTour, number: int, name: str, is_missed: bool = False) -> Image.Image:
    lesson = load_lesson(number, "en")
    tour.follow(f"/{address_of(lesson)}")
    tour.page.locator(".ardoise button.primary").last.click()
    turn_to(tour.page, lesson, pages_of(lesson).index(lesson.exercises[name]))
    if is_missed:
        get_wrong(tour.page, lesson.exercises[name])
    else:
        Surface(tour.page)
    return picture_of(tour.page)


def phones(tour: PageTour) -> Image.Image:
    screens = menu(tour), exercise(tour, 1, "1"), exercise(tour, 3, "4", is_missed=True)
    width, height = screens[0].size
    row = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for place, screen in enumerate(screens):
        row.paste(screen, (place * (width + GAP), 0))
    return row


def today(tour: PageTour) -> Image.Image:
    practise_to_the_ending()
    press(tour.page, "Today", PUPIL, tour.say("today.pass"))
    expect(tour.page.locator(".won")).to_be_visible()
    return picture_of(tour.page)


def progress(tour: PageTour) -> Image.Image:
    press(tour.page, "Teacher", "Reports")
    expect(tour.page.locator(".reteach")).to_be_visible()
    return picture_of(tour.page)


def slates_up(tour: PageTour) -> Image.Image:
    tour.page.goto(tour.page.url.replace(MENU_PAGE, DESK_PAGE))
    with tour.page.expect_popup() as opening:
        press(tour.page, "Projector")
    resize(projector := opening.value, LAPTOP)
    press(tour.page, "Turn them over", "Mark them")
    expect(projector.locator(".method").first).to_be_visible()
    return picture_of(projector)


def main() -> None:
    with TemporaryDirectory() as home, Server(home) as server, chromium() as browser:
        os.environ.update({name: server.env[name] for name in ("ARDOISE_DATA", "ARDOISE_LANG")})

        def save(make: Callable[[PageTour], Image.Image], viewport: tuple[int, int]) -> None:
            picture = make(at_the_menu(browser, server, viewport))
            picture.save(PICTURES / f"{make.__name__.replace('_', '-')}.png", optimize=True)

        # The menus first, while they have no game to resume.
        save(menu, LAPTOP)
        save(phones, PHONE)
        keep_history()
        save(progress, WIDE)
        for make in (today, lines_and_circles, robot, crossed_sums):
            save(make, LAPTOP)
        hold_slates_up(server)
        save(slates_up, LAPTOP)


if __name__ == "__main__":
    main()
