"""A lesson in the Jupyter of May 2024. `.ci/run older` installs that, and names this file.

Those versions hide the cells that are out of view, so a pupil reaches them only by scrolling.
"""

from contextlib import closing
from importlib.metadata import version
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Round
from kit.language import Translator
from tests.browser.lab import PATIENCE, open_page, own_home, wait_for
from tests.browser.test_lessons import begin, do, press
from tests.launch.running import ardoise, started


def scroll_to(panel):
    def is_reached():
        panel.page.mouse.move(600, 400)
        return panel.is_visible() or panel.page.mouse.wheel(0, 150)

    wait_for(is_reached, "the next exercise")
    panel.scroll_into_view_if_needed()


@pytest.mark.parametrize(
    ("library", "wanted"), [("jupyterlab", "4.2."), ("notebook", "7.2."), ("ipykernel", "6.29.")]
)
def test_this_is_the_older_jupyter(library, wanted):
    assert version(library).startswith(wanted)


@pytest.mark.parametrize(
    ("front", "number", "language"), [("lab/tree", 4, "en"), ("notebooks", 3, "fr")]
)
def test_a_pupil_does_a_lesson_and_hands_it_in(browser, tmp_path, front, number, language):
    lesson, say = load_lesson(number, language), Translator(language)
    total = sum(exercise.is_marked for exercise in lesson.exercises.values())
    (page, errors), folder = open_page(browser), tmp_path / "class"
    with (
        started(ardoise(folder, "--no-browser"), own_home(tmp_path)) as server,
        closing(page.context),
    ):
        (path,) = folder.glob(f"lessons/{language}/{number:02}*.ipynb")
        address = urlsplit(server.link)._replace(path=f"/{front}/{path.relative_to(folder)}")
        page.goto(address.geturl(), timeout=PATIENCE * 1000)
        begin(page, say)

        panels = page.locator(".jp-Notebook:visible .ardoise")
        steps = [step for step in lesson.steps if isinstance(step, Exercise | Round)]
        for place, step in enumerate(steps, 1):
            scroll_to(panel := panels.nth(place))
            if isinstance(step, Round):
                press(panel, say("menu.start"))
                expect(panel.get_by_role("button", name=say("stage.pause"))).to_be_visible()
            else:
                do(panel, step, say)

        scroll_to(panels.last)
        expect(panels.last).to_contain_text(say("exercises.score", n=total, total=total))
        with page.expect_download():
            press(panels.last, say("exercises.hand_in"))
        # Notebook 7.2 throws that one by itself, for any notebook that has no checkpoint.
        assert [error for error in errors if "reading 'last_modified'" not in error] == []
