"""Formulas in a real notebook: ours in a widget, and MathJax's in outputs and Markdown."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE

pytestmark = pytest.mark.browser

QUESTION = r"""
from IPython.display import Markdown
from kit.exercises import Workbook, choose
from kit.formulas import with_safe_dollars
from kit.rules import check_equation

text = r"It costs $5 and $10, or 5 $ et 10 $. Find $\sqrt{\frac{x}{2}}$."
work = Workbook("Halves")
work.sign("Ana")
work.add("1", choose(text, [r"$\frac24$", r"$\frac13$"], answer=r"$\frac24$"))
"""
PRICES = "It costs $5 and $10, or 5 $ et 10 $."
COLOUR = "(element) => getComputedStyle(element).color"


def test_formulas_are_typeset_and_prices_are_not(lab, browser):
    cells = QUESTION, "Markdown(with_safe_dollars(text))", 'check_equation("1÷2=3")'
    with lab.notebook(browser, *cells, viewport=(1200, 1200), dark=True) as notebook:
        page = notebook.page
        page.set_default_timeout(PATIENCE * 1000)
        question = page.locator(".ardoise .question p")
        above, below = (question.locator(f"mfrac {tag}").bounding_box() for tag in ("mi", "mn"))
        assert above["y"] + above["height"] <= below["y"]
        assert PRICES in question.inner_text()
        assert question.locator("math").evaluate(COLOUR) == question.evaluate(COLOUR)
        page.wait_for_function(
            "[...document.fonts].some((f) => f.family.includes('Ardoise') && f.status == 'loaded')"
        )
        expect(page.get_by_role("button", name="2/4").locator("mfrac")).to_be_visible()

        markdown, verdict = (page.locator(".jp-RenderedMarkdown").nth(n) for n in (0, 1))
        markdown.locator("mjx-msqrt").wait_for()
        assert markdown.locator("mjx-container").count() == 1
        assert PRICES in markdown.inner_text()
        verdict.locator("li mjx-mfrac").wait_for()
