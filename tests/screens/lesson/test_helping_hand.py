"""After repeated misses, a lesson offers its helping hand there and then."""

import pytest

from kit import exercises as ex
from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.helping_hand import extras_of, helping_hand_of
from kit.games.exercise_moves import Submit, WorkOn
from kit.games.lesson.game import TurnTo
from kit.games.lesson.marks import marks_of
from kit.language import LANGUAGES
from kit.rules.sums.layout import Lay
from kit.ui.still import still_of
from tests.screens.lesson.opening import at_exercise, with_class
from tests.ui.pressing import buttons, panel_of, press, write

OFFER = "A helping hand"


def give(panel, *answers):
    for answer in answers:
        write(panel, "Gap 1", answer)
        press(panel, "Check")


def number_shown(panel):
    return with_class(panel, "badge")[0].children[0]


@pytest.fixture
def book():
    book = ex.open_lesson(3, "en")
    book.sign("Ada")
    return book


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_has_a_helping_hand_but_the_one_where_it_is_python(language):
    found = [helping_hand_of(load_lesson(number, language)) for number in lesson_numbers()]
    assert found == [*((name,) for name in "788788676"), ()]


@pytest.mark.parametrize("place", ["page", "cell"])
def test_it_comes_at_the_second_miss_and_leads_back_to_the_work_as_it_was(place, book):
    panel = at_exercise(3, "4") if place == "page" else book.show(4)
    give(panel, "1", "1", "")
    assert OFFER not in buttons(panel)
    give(panel, "2")
    write(panel, "Gap 1", "33")
    press(panel, OFFER)
    assert number_shown(panel) == "8"
    assert {"Next", "Back", OFFER}.isdisjoint(buttons(panel))

    give(panel, "90", "91")
    assert OFFER not in buttons(panel)
    give(panel, load_lesson(3, "en").exercises["8"].key.answer.text)
    assert [each.text for each in with_class(panel, "primary")] == ["Back to 4"]
    press(panel, "Back to 4")
    assert number_shown(panel) == "4"
    assert with_class(panel, "field")[0].attributes["value"] == "33"
    assert [each.text for each in with_class(panel, "helping-hand")] == ["Hint"]


def test_it_turns_no_page_and_each_exercise_keeps_its_own_tries():
    panel = at_exercise(3, "4")
    page = panel.table.state.page
    give(panel, "1", "2")
    press(panel, OFFER)
    give(panel, "90")
    marks = marks_of(panel.table.snapshot(0).view)
    assert {each.name: (each.tries, each.hints) for each in marks if each.tries} == {
        "4": (2, 0),
        "8": (1, 0),
    }
    assert panel.table.state.page == page


def test_a_page_that_the_teacher_turns_puts_it_away():
    panel = at_exercise(3, "4")
    page = panel.table.state.page
    give(panel, "1", "2")
    press(panel, OFFER)
    for turned in (0, page):
        panel.table.play(0, TurnTo(turned))
        assert panel.tree
    assert number_shown(panel) == "4"


def test_in_a_notebook_its_own_cell_follows_and_the_first_cell_keeps_its_value_and_still(book):
    stuck, easier = book.show(4), book.show(8)
    assert panel_of(easier).tree
    give(stuck, "1", "2")
    press(stuck, OFFER)
    give(stuck, load_lesson(3, "en").exercises["8"].key.answer.text)
    assert with_class(easier, "right")
    assert stuck.value == 2
    assert still_of(stuck.panel.still()).text.startswith("4 ")


def test_with_no_easier_exercise_the_hint_is_what_stands_out():
    book = ex.Workbook("Mine")
    book.sign("Ada")
    widget = book.add(1, ex.fill_gaps("", "3+4=_", hints="Count on."))
    give(widget, "1")
    assert with_class(widget, "helping-hand") == []
    give(widget, "2")
    assert [each.text for each in with_class(widget, "helping-hand")] == ["Hint"]
    press(widget, "Hint")
    assert with_class(widget, "helping-hand") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_is_finished_without_its_helping_hand_and_its_stretch(language):
    found = [extras_of(load_lesson(number, language)) for number in lesson_numbers()]
    assert all(len(names) >= 2 for names in found)
    assert found[0] == ("7", "8")


def test_a_pupil_who_needed_no_help_and_left_the_stretch_is_celebrated():
    lesson, panel = load_lesson(3, "en"), at_exercise(3, "1")
    table = panel.table
    table.play(0, TurnTo(len(table.snapshot(0).view.pages)))
    for name, exercise in lesson.exercises.items():
        if exercise.is_marked and name not in ("8", "9"):
            assert not with_class(panel, "confetti")
            if answer := exercise.key.answer.board:
                table.play(0, WorkOn(name, Lay(answer)))
            table.play(0, Submit(name, exercise.key.answer.text))
    assert "9 of 11 done" in panel.tree.text
    assert "You have finished the lesson. The rest is extra." in panel.tree.text
    assert with_class(panel, "confetti")
