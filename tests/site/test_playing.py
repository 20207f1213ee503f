"""Games, a lesson and a teacher's files, on the site. They share a page, which is slow to start."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Round, Text
from kit.files.records import write_record
from kit.pictures.palette import SCREEN
from tests.browser.lab import open_page
from tests.browser.playing import press
from tests.browser.test_lessons import do
from tests.browser.test_teacher import choose, downloaded
from tests.browser.tour import Tour
from tests.files.reading.saving import as_xlsx
from tests.printouts.reading import squeezed, whole_text
from tests.site.hosting import visit
from tests.tables.seating import sums_record

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture(scope="module")
def visited(browser, address):
    page, errors = open_page(browser, touch=True)
    visit(page, address)
    yield page, errors
    page.context.close()


@pytest.fixture
def tour(visited):
    page, errors = visited
    errors.clear()
    yield Tour(SimpleNamespace(page=page), "en", lambda name: None)
    assert errors == []


def do_a_lesson(tour, lesson):
    """Give each exercise its answer, page after page."""
    tour.press("menu.game.lesson", then=".lesson-list")
    press(tour.page, lesson.title, tour.say("menu.start"))
    pages = [step for step in lesson.steps if isinstance(step, Text | Round | Exercise)]
    for number, step in enumerate(pages, 1):
        expect(tour.screen.locator(".lesson > .bar")).to_contain_text(f"{number} / {len(pages)}")
        if isinstance(step, Exercise):
            do(tour.screen, step, tour.say)
        tour.press("exercises.next")
    total = sum(exercise.is_marked for exercise in lesson.exercises.values())
    tour.hear("exercises.score", "lesson done", n=total, total=total)


def test_lines_and_circles_is_played_and_its_drawing_saved_as_a_png(tour):
    tour.open("lines_and_circles")
    tour.press("options.is.together", "options.is.green", "menu.start")
    tour.everyone_draws("together", 1)
    tour.press("round.only", "round.aloud", "round.yes")
    tour.stop()
    name, data = downloaded(tour.page, "Save the wall as PNG")
    pixels = (imread(BytesIO(data))[..., :3] * 255).round().astype("uint8")
    assert (name, pixels.shape) == ("drawings.png", (900, 900, 3))
    colours = {f"#{pixel.tobytes().hex()}" for pixel in pixels[:, 450]}
    assert colours >= {SCREEN.slate, SCREEN.chalk}
    tour.leave()


def test_crossed_sums_is_played_with_a_hint_and_comes_into_a_report(tour, tmp_path):
    tour.open_tab("games")
    choose(tour.page, "Open files", tmp_path / "deep.ardoise", b'{"a":' * 100_000)
    expect(tour.screen.locator(".trouble")).to_contain_text("deep.ardoise")
    choose(tour.page, "Open files", tmp_path / "a.ardoise", write_record(sums_record("12=+75")))
    tour.screen.locator("li", has_text="Crossed Sums").get_by_role("button", name="Resume").tap()
    tour.press("mat.hint", then=".speech p:visible")
    expect(tour.screen).not_to_contain_text(tour.say("mat.thinking"))
    tour.type("mat.type", "5+7=12")
    tour.press("sums_screen.call", then=".tile-white")
    tour.stop()
    expect(tour.screen).to_contain_text("You laid 6 tiles in true sums")
    tour.leave()

    tour.open_tab("reports")
    tour.press("progress.files.chosen", then=".rows")
    tour.screen.get_by_text("Tick all").tap()
    _, report = downloaded(tour.page, tour.say("teacher.report.html"))
    assert b"The whole class" in report
    assert b"True sum" in report
    assert downloaded(tour.page, tour.say("teacher.report.xlsx"))[1].startswith(b"PK")
    tour.press("teacher.back", then=".posters")


def puzzle(tour):
    tour.open("puzzle")
    tour.press("menu.start", "mat.hint", then=".speech p:visible")
    tour.press("puzzle_screen.give_up", "puzzle_screen.skip.yes", then=".ending")
    tour.leave()


def big_hand(tour):
    tour.open("big_hand")
    tour.press("menu.start", "big_hand_screen.end", "big_hand_screen.ask.end.yes", then=".ending")
    tour.leave()


@pytest.mark.parametrize(
    "game", [puzzle, big_hand, Tour.challenge, Tour.show, Tour.gallery, Tour.robot]
)
def test_the_other_games_are_played(tour, game):
    game(tour)


def test_a_lesson_is_done(tour):
    do_a_lesson(tour, load_lesson(3, "en"))
    tour.leave()


def test_a_lesson_with_formulas_is_printed(tour):
    lesson = load_lesson(8, "en")
    tour.open_tab("lessons")
    press(tour.page, tour.say("own.print_this", name=lesson.title))
    _, pdf = downloaded(tour.page, "Download the PDF")
    assert squeezed(lesson.title) in whole_text(SimpleNamespace(pdf=pdf))
    tour.press("teacher.back", then=".posters")


def test_a_class_is_read_from_a_workbook(tour, tmp_path):
    rows = [["Prénom", "Nom"], ["Zoé", "ROY"], ["Léandre", "HAIE"]]
    tour.open_tab("classes")
    choose(tour.page, "Choose a file", tmp_path / "CE2.xlsx", as_xlsx(rows))
    expect(tour.screen.get_by_label("The list")).to_have_value("Zoé\nLéandre")
    tour.press("lists.keep", "teacher.back", then=".posters")
