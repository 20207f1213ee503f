"""A whole game of each, from the menu, in a real JupyterLab."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.accessibility import expect_accessible
from tests.browser.playing import Surface, press, take_a_look, touch_drags
from tests.ui.pressing import on_slate

MENU = "import kit; widget = kit.play(); menu = widget.panel; widget"
STATE = "menu.local_game.table.state"


def is_wholly_visible(page):
    box, size = page.locator(".ardoise .screen").bounding_box(), page.viewport_size
    fits = box["y"] >= 0 and box["y"] + box["height"] <= size["height"]
    return fits and box["x"] + box["width"] <= size["width"]


def enter_on(page, name):
    """The next thing to do has the focus, so Enter is enough."""
    expect(page.locator(".ardoise").get_by_role("button", name=name)).to_be_focused()
    take_a_look(page)
    page.keyboard.press("Enter")


def enter_at(page, name):
    button = page.locator(".ardoise").get_by_role("button", name=name)
    button.wait_for()
    take_a_look(page)
    button.press("Enter")


def tab_from(page, question):
    """Where a stray Enter would do harm, the question has the focus, and Tab leads to an answer."""
    expect(page.locator(".ardoise").get_by_text(question)).to_be_focused()
    page.keyboard.press("Tab")


def draw_by_hand(page, lines, touch, check):
    check(page)
    press(page, "I am", touch=touch)
    expect(page.locator(".word-card")).to_be_visible()
    check(page)
    press(page, "ready to draw", touch=touch)
    slate = Surface(page)
    slate.expect_colour(on_slate(50, 20), SCREEN.slate)  # Nothing is left of the last drawer's.
    for height in range(20, 20 + 20 * lines, 20):
        slate.drag(*(on_slate(x, height) for x in (10, 35, 60, 90)), touch=touch)
        slate.expect_colour(on_slate(50, height), SCREEN.chalk)
    assert is_wholly_visible(page)
    check(page)
    press(page, "I’ve finished", touch=touch)


def draw_by_keyboard(page):
    tab_from(page, "Pass the device")
    enter_on(page, "I am")
    enter_on(page, "ready to draw")
    slate = Surface(page)
    expect(slate.element).to_be_focused()
    take_a_look(page)
    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    slate.expect_colour(on_slate(53, 50), SCREEN.chalk)
    page.keyboard.press("Tab")
    enter_on(page, "I’ve finished")


def test_a_whole_game_of_lines_and_circles(notebook):
    book = notebook(MENU, touch=True)
    page, screen = book.page, book.page.locator(".ardoise")
    # Words that the page could not hold for any other reason.
    secrets = "tuple(kit.rules.Word('snark ' + letter * 3) for letter in 'bcdfghjk')"
    book.evaluate(f"menu.form.fields(menu.say).set('own_words', {secrets})")
    book.evaluate("menu.form.fields(menu.say).set('rounds', 3)")  # Each player guesses once.
    expect_accessible(page)
    press(page, "Lines and Circles")
    page.get_by_label("Player 1").fill("<i>Zoé</i>")
    expect_accessible(page)
    press(page, "Start")
    for number in range(1, 4):
        check = expect_accessible if number == 1 else lambda _: None  # The rounds look alike.
        expect(screen).to_contain_text(f"Round {number} of 3")
        check(page)
        enter_on(page, "Roll the die")
        expect(screen).to_contain_text("Pass the device")
        word = book.evaluate(f"{STATE}.round.word.text")
        draw_by_hand(page, 2, touch=number % 2 == 0, check=check)
        if number == 1:
            # The kernel restarts in the middle of a round.
            press(page, "I am")
            expect(screen).to_contain_text(word)
            assert "snark" not in book.save()
            book.restart_and_run()
            press(page, "Resume Lines and Circles")
        draw_by_keyboard(page)
        expect(screen.locator(".back")).to_have_count(2)
        check(page)
        enter_on(page, "Show the first drawing")
        expect(page.get_by_label("Your guess")).to_be_visible()
        assert "snark" not in page.content()
        check(page)
        take_a_look(page)
        page.get_by_label("Your guess").fill("xyzzy" if number == 1 else word)
        page.keyboard.press("Enter")
        if number == 1:
            expect(screen).to_contain_text("xyzzy")
            check(page)
            tab_from(page, "is that right?")
            page.keyboard.press("Tab")
            enter_on(page, "No")
            press(page, "I said it aloud", "Yes")
        expect(screen).to_contain_text("Found it!")
        check(page)
        enter_on(page, "Next round" if number < 3 else "See the results")
    expect(screen.locator(".podium")).to_contain_text("<i>Zoé</i>")
    assert sum(book.evaluate(f"{STATE}.outcome.scores")) == 9
    expect(screen.locator(".hung")).to_have_count(6)
    expect_accessible(page)
    with page.expect_download() as saved:
        press(page, "Save the wall as PNG")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "Play again")
    expect(screen).to_contain_text("Round 1 of 3")


def in_rack(book, half, face):
    plan = f"menu.local_game.screen.halves[{half}].mat.positions"
    x, y, size = book.evaluate(f"*{plan}.slot_spot({plan}.rack.index({face!r})), {plan}.slot")
    return x + size / 2, y + size / 2


def on_grid(book, half, cell, across=0.5, down=0.5):
    x, y, size, _ = book.evaluate(
        f"menu.local_game.screen.halves[{half}].mat.positions.box_of({cell})"
    )
    return x + size * across, y + size * down


# Every tile but the last two is dealt, and the hands are known, so that the game is short.
DEALT = """
from msgspec.structs import replace
from kit.rules.record import Record
from tests.tables.seating import sums_record
record = sums_record("12346+×==", "12346+×==")
options = replace(record.header.options, bag="12346+×==" * 2 + "22")
menu.open_record(Record(replace(record.header, options=options), record.entries))
menu.refresh()
"""


def test_a_whole_game_of_crossed_sums_for_two_on_one_touch_screen(notebook):
    book = notebook(MENU, viewport=(1024, 690), touch=True, dark=True)
    page, screen = book.page, book.page.locator(".ardoise")
    press(page, "Français", "Sommes croisées", touch=True)
    screen.get_by_role("button", name="2", exact=True).tap()
    expect_accessible(page)
    press(page, "Jouer", touch=True)
    expect(screen.locator(".face-down")).to_be_visible()
    expect_accessible(page)
    press(page, "Retourner les tuiles", touch=True)
    expect(screen.locator(".surface")).to_have_count(2)
    assert is_wholly_visible(page)

    book.evaluate(f"exec({DEALT!r}, globals())")
    book.wait_for("all(half.mat.size != (640, 360) for half in menu.local_game.screen.halves)")
    mats = [Surface(page, half) for half in (0, 1)]
    for column, faces in enumerate(zip("1+2=3", "1+3=4", strict=True)):
        touch_drags(
            page,
            *(
                [
                    mat.on_page(in_rack(book, half, face)),
                    mat.on_page(on_grid(book, half, (column, 0))),
                ]
                for half, (mat, face) in enumerate(zip(mats, faces, strict=True))
            ),
        )
        for mat in mats:
            mat.settle()
    for half, mat in enumerate(mats):
        mat.expect_colour(on_grid(book, half, (5, 0), 0.5, 0.27), SCREEN.true)

    press(page, "Somme", touch=True)
    expect(screen).to_contain_text("Pioche vide")
    page.get_by_label("Tape un calcul").first.fill("3*2=6")
    page.keyboard.press("Enter")
    press(page, "J’ai fini")
    expect(screen).to_contain_text("Il te reste 1 tuile")
    expect_accessible(page)

    book.reload()
    mats = [Surface(page, half) for half in (0, 1)]
    mats[0].expect_colour(on_grid(book, 0, (4, 4), 0.15), SCREEN.white_tile)
    for half, answer in enumerate(("Proposer la fin", "Terminer la partie")):
        press(page, "Je ne peux pas finir", nth=half)
        press(page, answer)
    expect(screen).to_contain_text("Joueur 1 gagne")
    expect_accessible(page)
    assert book.evaluate(f"{STATE}.outcome.scores") == [9, 5]


SOLVE = f"""
from kit.coach.solver import solve_hand
def lines_that_finish():
    hand = {STATE}.players[0].layout.hand
    solution = solve_hand(hand, {STATE}.options.rules, seconds=20)
    return [(tile.cell, tile.face) for tile in solution.board.tiles], solution.left
"""


def test_a_whole_game_of_crossed_sums_alone_by_keyboard(notebook):
    book = notebook(SOLVE, MENU)
    page, screen = book.page, book.page.locator(".ardoise")
    press(page, "Crossed Sums")
    enter_on(page, "Start")
    enter_on(page, "Turn the tiles over")
    mat = Surface(page)
    press(page, "Hint")  # It is found in another process.
    expect(screen.locator(".speech")).to_contain_text("sum")
    expect_accessible(page)
    for pool in range(12, 1, -1):
        enter_at(page, "I’m stuck")
        if pool == 12:
            expect(screen.locator(".prompt")).to_be_visible()
            expect_accessible(page)
        enter_at(page, "White")
        book.wait_for(f"len({STATE}.pool) == {pool - 1}")
    enter_at(page, "I’m stuck")

    book.wait_for(f"not {STATE}.pool")
    (tiles, left), (x, y) = book.evaluate("lines_that_finish()"), (0, 0)
    mat.element.focus()
    for (column, row), face in tiles:
        across, down = (
            ("ArrowRight" if column > x else "ArrowLeft"),
            ("ArrowDown" if row > y else "ArrowUp"),
        )
        for key in [across] * abs(column - x) + [down] * abs(row - y):
            page.keyboard.press(key)
        page.keyboard.press({"×": "*", "÷": "/"}.get(face, face))
        x, y = column + 1, row
    # Nearly every bag can be laid whole; the rest end on the fewest tiles.
    enter_at(page, "I can’t finish" if left else "Finished!")
    if left:
        press(page, "End the game")
    expect(screen).to_contain_text(f"{len(tiles)} tiles")
    expect_accessible(page)
    enter_on(page, "Play again")
    expect(screen).to_contain_text("Ready?")
