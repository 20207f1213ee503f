"""Remake the manual's pictures, in a real JupyterLab: `python -m tools.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from kit.coach.model_drawings import load_gallery
from kit.rules import Line
from tests.browser.lab import Lab, Notebook, chromium
from tests.browser.playing import Surface, press
from tests.browser.tour import MID_GAME
from tests.ui.pressing import on_slate

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.locator(".ardoise").screenshot(path=PICTURES / f"{name}.png")


def lines_and_circles(book: Notebook) -> None:
    page = book.page
    (bicycle,) = [each for each in load_gallery("en") if each.word.text == "bicycle"]
    book.evaluate("menu.form.fields(menu.say).set('own_words', (kit.rules.Word('bicycle'),))")
    book.evaluate("menu.form.fields(menu.say).set('rounds', 1)")
    press(page, "Lines and Circles")
    for number, name in enumerate(("Ana", "Bo", "Cléo"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Start", "Roll the die", "I am", "ready to draw")
    slate = Surface(page)
    for element in bicycle.drawing:
        is_line = isinstance(element, Line)
        page.get_by_role("button", name="Line" if is_line else "Circle", exact=True).click()
        start = element.start if is_line else element.centre
        end = element.end if is_line else (start[0] + element.radius, start[1])
        slate.drag(on_slate(*start), on_slate(*end))
    save(page, "lines-and-circles")


def crossed_sums(book: Notebook) -> None:
    book.evaluate(f"exec({MID_GAME!r}, globals())")
    expect(book.page.locator(".mat")).to_be_visible()
    mat = Surface(book.page)
    x, y, size, _ = book.evaluate("menu.local_game.screen.halves[0].mat.positions.box_of((8, 0))")
    mat.tap((x + size / 2, y + size / 2))
    expect(book.page.locator(".speech")).to_contain_text("Maybe")
    save(book.page, "crossed-sums")


def main() -> None:
    cell = "import kit; widget = kit.play(); menu = widget.panel; widget"
    with (
        TemporaryDirectory() as home,
        Lab(home) as lab,
        chromium() as browser,
        lab.notebook(browser, cell, viewport=(1080, 700)) as book,
    ):
        expect(book.page.locator(".poster").first).to_be_visible()
        save(book.page, "menu")
        lines_and_circles(book)
        crossed_sums(book)


if __name__ == "__main__":
    main()
