"""Every kind of exercise, before and after an answer, in a notebook and in the lesson player."""

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.exercises.sampler import ONE_OF_EACH

BOOKS = """
from kit.exercises import Workbook
from kit.games.lesson.game import TurnTo
from tests.exercises.sampler import ONE_OF_EACH
from tests.lessons.doing import answer_all

books = {name: Workbook(ONE_OF_EACH) for name in ("New", "Wrong", "Right")}
for name, book in books.items():
    book.sign(name)
answer_all(books["Wrong"].panel.seat, ONE_OF_EACH, rightly=False)
answer_all(books["Right"].panel.seat, ONE_OF_EACH, rightly=True)
"""
CELLS = """
book = Workbook(ONE_OF_EACH)
display(book, *map(book.show, ONE_OF_EACH.exercises), book.hand_in())
"""
PLAYERS = "display(*(book.pages() for book in (books['New'], books['Wrong'])))"
MARKED = sum(exercise.is_marked for exercise in ONE_OF_EACH.exercises.values())


def test_each_exercise_is_accessible_in_a_notebook(notebook):
    opened = notebook(BOOKS + CELLS)
    for name, sign, count in (
        ("", ".signing", len(ONE_OF_EACH.exercises) + 2),
        ("New", "[data-key=check]", len(ONE_OF_EACH.exercises)),
        ("Wrong", ".said.wrong", MARKED),
        ("Right", ".said.right", MARKED),
    ):
        opened.evaluate(f"book.sign({name!r})")
        expect(opened.page.locator(f".ardoise {sign}")).to_have_count(count)
        expect_accessible(opened.page)


def test_each_page_is_accessible_in_a_narrow_player_and_leaves_room_to_work(notebook):
    opened = notebook(BOOKS + PLAYERS, viewport=(800, 690), touch=True)
    page, steps = opened.page, ONE_OF_EACH.steps
    for place, step in enumerate((*steps, None)):
        opened.evaluate(f"[book.panel.seat.send(TurnTo({place}), bool) for book in books.values()]")
        turned = page.get_by_text(f"{place + 1} / {len(steps)}") if step else page.locator(".ticks")
        expect(turned).to_have_count(2)
        if getattr(step, "is_marked", False):
            expect(page.locator(".said.wrong")).to_have_count(1)
        expect_accessible(page)
        for surface in page.locator(".surface").all():
            assert surface.bounding_box()["height"] > 200, step.question
