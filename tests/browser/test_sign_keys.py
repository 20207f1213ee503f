"""The keys that type √, ≤ and the like on a tablet."""

from playwright.sync_api import expect

CELLS = (
    "from kit.exercises import *; work = Workbook('Signs', teacher=True)",
    "work.add(1, solve('Solve.', '-2x+1<=7'))",
    "work.add(2, solve('Solve.', 'x²-2x=1'))",
    "work.add(3, fill_gaps('Fill.', '□+□+5=2'))",
)


def test_a_finger_types_signs_at_the_caret_of_the_field_last_used(notebook):
    book = notebook(*CELLS, viewport=(1024, 1400), touch=True)
    page = book.page
    inequality, roots, gaps = (page.locator(".exercise").nth(n) for n in range(3))

    def tap(card, *names):
        for name in names:
            card.get_by_role("button", name=name, exact=True).tap()

    tap(inequality, "x", "greater than or equal to", "minus")
    page.keyboard.type("3")
    tap(inequality, "Check")
    expect(inequality.locator(".said.right")).to_contain_text("the sign turns round")

    roots.locator("input").fill("12")
    page.keyboard.press("ArrowLeft")
    tap(roots, "plus or minus", "square root")
    expect(roots.locator("input")).to_have_value("1±√2")
    tap(roots, "Check")
    expect(roots.locator(".said.right")).to_be_visible()

    gaps.locator("input").first.fill("0")
    gaps.locator("input").last.tap()
    tap(gaps, "minus")
    page.keyboard.type("3")
    tap(gaps, "Check")
    expect(gaps.locator(".said.right")).to_be_visible()
