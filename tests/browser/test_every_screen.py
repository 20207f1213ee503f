"""Every screen of the games, in French, whose words are longer: axe-core, and three windows."""

import pytest

from tests.browser.accessibility import expect_accessible
from tests.browser.fitting import CHROMEBOOK, PROJECTOR, TABLET, expect_to_fit, expect_to_fit_at
from tests.browser.test_games import MENU
from tests.browser.tour import DRAWING, SUMS, Tour

UPRIGHT = 768, 950  # The shortest of upright tablets.


@pytest.mark.parametrize("parts", [DRAWING, SUMS], ids=["drawing", "sums"])
def test_every_screen_is_accessible_and_fits(notebook, parts):
    book, seen = notebook(MENU, viewport=CHROMEBOOK, touch=True), set()

    def look(name):
        if name not in seen:
            seen.add(name)
            # Playwright scrolls the notebook each time that it tries a shielded button again.
            book.page.locator(".jp-WindowedPanel-outer:visible").evaluate("(e) => e.scrollTo(0, 0)")
            expect_accessible(book.page)
            expect_to_fit_at(book.page, name, (UPRIGHT, TABLET, CHROMEBOOK))

    tour = Tour(book, "fr", look)
    for part in parts:
        part(tour)


def test_two_players_on_a_projector_each_have_the_width_of_their_half(notebook):
    book = notebook(MENU, viewport=PROJECTOR, touch=True)
    book.page.get_by_role("button", name="Full screen").click()
    book.page.wait_for_function("document.fullscreenElement")
    widths, faces = [], []

    def look(name):
        expect_to_fit(book.page, name)
        widths.extend(mat.bounding_box()["width"] for mat in book.page.locator(".mat").all())
        faces.extend(face.bounding_box()["width"] for face in book.page.locator(".ringed").all())

    Tour(book, "en", look).side_by_side()
    assert min(widths) > 900
    assert min(faces) > 60
