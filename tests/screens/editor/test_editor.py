"""The editor says how it reads an answer, and asks before it loses work."""

import pytest

from kit.course.own_lesson import OwnLesson, Question
from kit.files.kept_lists import OWN_LESSONS
from kit.files.own_lessons import keep_lesson
from tests.screens.teacher.test_lessons import add_paragraph, editor, kept, lay
from tests.screens.teacher.using import corner
from tests.ui.pressing import buttons, gesture, on_slate, press, write


def question(answer):
    menu = editor("A question")
    write(menu, "Your question", "How many?")
    write(menu, "The right answer", answer)
    return menu


@pytest.mark.parametrize(
    ("answer", "reading", "pupils"),
    [
        ("1,000", "1000", "1 000"),
        ("2 1/2", "2.5 = 5/2", "2.5"),
        ("1/3", "1/3", "2/6"),
        ("0.1+0.2", "0.3 = 3/10", ".3"),
        ("25 %", "0.25 = 1/4", "¼"),
    ],
)
def test_an_answer_is_shown_as_it_is_read_before_and_after_it_is_kept(answer, reading, pupils):
    menu = question(answer)
    assert f"Answer read as {reading}" in menu.tree.text
    press(menu, "Keep this page")
    assert f"Answer read as {reading}" in menu.tree.text
    press(menu, "Try page 1")
    write(menu, "Your number", pupils)
    press(menu, "Check")
    assert "1 of 1 done" in menu.tree.text


def test_a_french_lesson_is_read_in_french_under_an_english_menu():
    keep_lesson(OwnLesson(title="T", language="fr", pages=(Question(text="?", answer="1,250"),)))
    menu = corner("Lessons")
    press(menu, "Edit")
    assert "read as 1,25 = 5/4" in menu.tree.text
    press(menu, "Try page 1")
    write(menu, "Your number", "1,250")
    press(menu, "Check")
    assert "1 of 1 done" in menu.tree.text


@pytest.mark.parametrize("answer", ["0 5", "1234,567", "1 250/500"])
def test_an_ambiguous_answer_is_not_kept(answer):
    menu = question(answer)
    press(menu, "Keep this page")
    assert f"It is not clear which number “{answer}” is" in menu.tree.text
    assert not OWN_LESSONS.browse()[0]


@pytest.mark.parametrize(
    ("sort", "work"),
    [
        ("A paragraph", lambda menu: write(menu, "What pupils read", "Hello")),
        ("A question", lambda menu: write(menu, "Wrong answer 2", "7")),
        ("A grid", lambda menu: lay(menu, "5+7")),
        ("A grid", lambda menu: write(menu, "Type a sum", "5+7")),
        ("A figure", lambda menu: gesture(menu, on_slate(20, 20), on_slate(50, 50))),
    ],
)
def test_cancel_asks_only_when_there_is_work_to_lose(sort, work):
    menu = editor(sort, "Cancel", sort)
    work(menu)
    before = menu.tree.text
    press(menu, "Cancel")
    assert "It is not in the lesson yet" in menu.tree.text
    press(menu, "Go on editing")
    assert menu.tree.text == before
    press(menu, "Cancel", "Throw it away")
    assert "What comes first?" in menu.tree.text


def test_a_sum_that_is_typed_but_not_entered_is_made_into_the_exercise():
    menu = editor("A grid")
    write(menu, "Type a sum", "12 – 5 = 7")
    press(menu, "Make an exercise", "Use these tiles", "Keep this page")
    assert kept().pages[0].grid.to_text() == "12-5=7"


def test_cancel_on_a_kept_page_loses_only_the_changes():
    menu = editor("A grid")
    lay(menu, "5+7=12")
    press(menu, "Make an exercise", "5", "Keep this page", "Edit page 1", "Cancel")
    add_paragraph(menu, "Hello")
    press(menu, "Edit page 2")
    write(menu, "What pupils read", "Bye")
    press(menu, "Cancel")
    assert "The page stays in the lesson as it was" in menu.tree.text
    press(menu, "Throw them away")
    assert kept().pages[1].text == "Hello"
    assert "Edit page 2" in buttons(menu)


def test_the_list_of_pages_drops_the_stars_of_bold_and_keeps_those_of_a_power():
    menu = question("8")
    write(menu, "Your question", "**Work out** 2**3")
    press(menu, "Keep this page")
    assert "Work out 2**3" in menu.tree.text
