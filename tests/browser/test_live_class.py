"""A teacher and three pupils, each with a browser and a kernel of their own."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.lab import Lab, wait_for
from tests.browser.playing import Surface, press, take_a_look
from tests.rooms.serving import EXTENSION

NAMES = ("Ana", "<b>Bo", "Cléo")
SIGHT = "page.link.seat.snapshot"


def shown(notebook):
    return notebook.page.locator(".ardoise")


def button(notebook, name):
    return shown(notebook).get_by_role("button", name=name)


def say_yes(notebook):
    shown(notebook).locator('[data-key="answer yes"]').click()


def whoever_has(pupils, name):
    return wait_for(lambda: next((p for p in pupils if button(p, name).count()), None), name)


def join(pupils, link):
    for pupil, name in zip(pupils, NAMES, strict=True):
        for label, text in (("Invitation", link), ("First name", name)):
            shown(pupil).get_by_role("textbox", name=label).fill(text)
            take_a_look(pupil.page)
            pupil.page.keyboard.press("Enter")
        expect(shown(pupil)).to_contain_text("You are in!")


def play_lines_and_circles(teacher, pupils, projector):
    press(teacher.page, "Lines and Circles", "More options")
    shown(teacher).get_by_label("Rounds").select_option(label="2")
    press(teacher.page, "Done")
    expect(shown(teacher).get_by_role("dialog")).to_have_count(0)
    press(teacher.page, "Start")
    for go_on in ("Next round", "See the results"):
        guesser = whoever_has(pupils, "Roll the die")
        press(guesser.page, "Roll the die")
        drawers = [pupil for pupil in pupils if pupil is not guesser]
        word = shown(drawers[0]).locator("h2.word").inner_text()
        for drawer in drawers:
            press(drawer.page, "ready to draw")
        for drawer in drawers:
            Surface(drawer.page).drag((20, 20), (80, 30))
            expect(projector.locator(".work")).to_have_count(0)
            press(drawer.page, "finished")
        press(guesser.page, "first drawing")
        shown(guesser).get_by_role("textbox").fill(word)
        take_a_look(guesser.page)
        guesser.page.keyboard.press("Enter")
        press(whoever_has(pupils, go_on).page, go_on)
    for pupil in pupils:
        expect(shown(pupil).locator(".hung")).to_have_count(4)
    press(teacher.page, "Show work", "Table 1")
    shown(teacher).get_by_role("button", name="Project", exact=True).first.click()
    expect(projector.locator(".exhibit .work")).to_have_count(1)
    press(teacher.page, "Strike")
    say_yes(teacher)
    press(teacher.page, "Close")
    for pupil in pupils:
        expect(shown(pupil).locator(".hung")).to_have_count(3)


def start_crossed_sums(teacher, pupils):
    press(teacher.page, "Lines and Circles", "Crossed Sums", "Done")
    expect(shown(teacher).get_by_role("dialog")).to_have_count(0)
    press(teacher.page, "Start")
    press(pupils[0].page, "Turn the")
    for pupil in pupils:
        expect(button(pupil, "stuck")).to_be_visible()  # Until then, it may be the puzzle.
        Surface(pupil.page)
        face = pupil.evaluate(f"{SIGHT}.view.layout.rack[0]")
        shown(pupil).get_by_role("textbox").fill(face)
        take_a_look(pupil.page)
        pupil.page.keyboard.press("Enter")
    press(teacher.page, "Show work")  # The new game has covered it again.
    expect(shown(teacher).locator(".work svg")).to_have_count(3)


def finish_crossed_sums(pupils):
    """Nobody finds a sum: they draw until the pool is used up (S11), and agree to end (S12)."""
    while pupils[0].evaluate(f"{SIGHT}.view.is_drawing"):
        for name in ("stuck", "White"):
            for pupil in pupils:
                last = button(pupil, "can’t finish")
                expect(button(pupil, name).or_(last).first).to_be_visible()
                if not last.count():
                    press(pupil.page, name)
    for pupil in pupils:
        press(pupil.page, "can’t finish")
        say_yes(pupil)
    for pupil in pupils:
        expect(shown(pupil).locator(".podium")).to_be_visible()


def test_a_teacher_and_three_pupils_play_each_game_to_its_end(browser, lab, tmp_path):
    with ExitStack() as stack:
        school = stack.enter_context(Lab(tmp_path, base_url="/user/teacher/", args=[EXTENSION]))
        teacher = stack.enter_context(school.notebook(browser, "import kit; kit.host()"))
        cell = "import kit; widget = kit.join(); page = widget.panel; widget"
        pupils = [stack.enter_context(lab.notebook(browser, cell)) for _ in NAMES]
        link = shown(teacher).get_by_role("textbox", name="Invitation").input_value()
        assert link.startswith(f"{school.url}ardoise/")
        assert school.token not in link

        join(pupils, link)
        with teacher.page.expect_popup() as opening:
            press(teacher.page, "Projector")
        projector = opening.value
        expect(projector.locator(".qr-code svg")).to_be_visible()
        expect(projector.locator(".group")).to_contain_text("<b>Bo")

        play_lines_and_circles(teacher, pupils, projector)
        press(teacher.page, "New game")
        start_crossed_sums(teacher, pupils)

        first, second, _ = pupils
        first.reload()
        second.restart_and_run()
        for pupil in (first, second):
            Surface(pupil.page)
            assert pupil.evaluate(f"len({SIGHT}.view.layout.board)") == 1
        (kept,) = first.page.evaluate(
            "Object.entries(localStorage).filter(([key]) => key.startsWith('ardoise-seat'))"
        )
        saved = first.save() + teacher.save()
        secrets = json.loads(kept[1])["secret"], first.evaluate("page.link._secret")
        assert not any(secret in saved for secret in (*secrets, "Cléo", link[-26:]))

        finish_crossed_sums(pupils)
        for pupil in pupils[:2]:
            press(pupil.page, "Play again")
        expect(button(pupils[2], "Turn the")).to_be_visible()
        pupils[2].page.goto("about:blank")
        expect(shown(teacher)).to_contain_text("offline")
