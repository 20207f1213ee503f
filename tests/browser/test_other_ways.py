"""A puzzle, a challenge, the big hand, the show and the gallery, in a real JupyterLab."""

from playwright.sync_api import expect

from kit.coach.geometry import CHALLENGES
from kit.coach.puzzles import make_puzzle
from kit.pictures.palette import SCREEN
from kit.rules import SumRules
from tests.browser.playing import Surface, press
from tests.browser.test_games import MENU, STATE, enter_on, is_wholly_visible
from tests.screens.menu.test_other_ways import a_sum_in
from tests.screens.puzzle.test_puzzles_and_challenges import middle
from tests.ui.pressing import on_slate

PLAN = "menu.local_game.screen.mat.positions"


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_a_puzzle_and_the_big_hand(notebook):
    book = notebook(MENU)
    page, screen = book.page, book.page.locator(".ardoise")
    puzzle = make_puzzle("gaps", "8-10", 1, seed=3)
    press(page, "Puzzles")
    type_in(page, "Or type a puzzle’s code", puzzle.code)
    mat = Surface(page)
    press(page, "Hint")
    expect(screen).to_contain_text("Start with this sum")
    assert is_wholly_visible(page)
    for cell in puzzle.gaps:
        face = puzzle.answer.cells[cell].face
        slot = book.evaluate(f"*{PLAN}.slot_spot({PLAN}.rack.index({face!r})), 30, 30")
        mat.drag(middle(slot), middle(book.evaluate(f"{PLAN}.box_of({cell})")))
    expect(screen).to_contain_text("Solved!")
    enter_on(page, "Next puzzle")
    expect(screen).to_contain_text("Puzzle ")
    expect(screen).not_to_contain_text(puzzle.code)

    press(page, "Menu")
    screen.locator(".ways").get_by_role("button", name="Big hand").click()
    enter_on(page, "Start")
    Surface(page)
    line = a_sum_in(book.evaluate(f"{STATE}.layout.rack"), SumRules.for_age(8))
    type_in(page, "Type a sum", line)
    expect(screen).to_contain_text("For which team?")
    assert is_wholly_visible(page)
    press(page, "Team 2", "Finish", "End the game")
    expect(screen.locator(".podium")).to_contain_text("Team 2 wins!")
    assert book.evaluate(f"{STATE}.scores") == [0, len(line)]


def test_a_challenge_the_show_and_the_gallery_on_a_tablet(notebook):
    book = notebook(MENU, viewport=(1024, 690), touch=True)
    page, screen = book.page, book.page.locator(".ardoise")
    press(page, "Constructions", "11–14", "bisector", "Start", touch=True)
    slate, challenge = Surface(page), CHALLENGES["bisector"]
    a, b = (on_slate(*point) for point in challenge.points)
    press(page, "Circle", touch=True)
    slate.drag(a, b, touch=True)
    slate.drag(b, a, touch=True)
    press(page, "Line", touch=True)
    line = challenge.answer.elements[-1]
    slate.drag(on_slate(*line.start), on_slate(*line.end), touch=True)
    press(page, "Show the geometry", touch=True)
    expect(screen.locator(".facts")).to_contain_text("perpendicular")
    assert is_wholly_visible(page)
    press(page, "Check", touch=True)
    expect(screen).to_contain_text("exactly right")

    press(page, "Menu", "Mystery drawing", "3", "Start")
    for _ in range(2):
        enter_on(page, "One more element")
    expect(screen).to_contain_text("Elements: 2 of")
    word = book.evaluate(f"{STATE}.round.exhibit.word.text")
    assert f">{word}<" not in screen.inner_html()
    type_in(page, "A team’s answer", word)
    press(page, "Team 1", "Next drawing", "We draw this one")
    slate = Surface(page)
    slate.drag(*(on_slate(x, 50) for x in (10, 35, 60, 90)), touch=True)
    slate.expect_colour(on_slate(50, 50), SCREEN.chalk)
    press(page, "It’s been found", "Team 1", "Next drawing", "One more element", "Show the word")
    enter_on(page, "See the results")
    press(page, "End the game")
    expect(screen.locator(".podium")).to_contain_text("Team 1 wins!")
    expect(screen.locator(".hung")).to_have_count(3)

    press(page, "Menu", "Gallery", "Start")
    for number in (1, 2, 3):
        expect(screen).to_contain_text(f"Drawing {number} of 3")
        expect(page.get_by_label("Your guess")).to_be_focused()
        type_in(page, "Your guess", book.evaluate(f"{STATE}.round.exhibit.word.text"))
        enter_on(page, "Next drawing" if number < 3 else "See the results")
    expect(screen).to_contain_text("9 points out of 9")
