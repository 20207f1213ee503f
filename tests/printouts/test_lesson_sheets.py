import pytest

from kit import exercises as ex
from kit.course.catalogue import course, load_lesson
from kit.course.figures import Balance
from kit.course.from_own_lesson import lesson_of
from kit.course.lesson import Text
from kit.course.own_lesson import FromFigure, FromGrid, OwnLesson, Question
from kit.course.tasks.task import SlateForm
from kit.formulas import read_dollars
from kit.language import speaking
from kit.printouts import Paper, lesson_sheets
from kit.rules import Board
from tests.course.own_lessons import EVERY_KIND, HALF
from tests.printouts.reading import (
    MM,
    assert_printable,
    pages_of,
    squeezed,
    text_of,
    whole_text,
)


@pytest.mark.parametrize("number", [each.which for each in course("en")])
def test_each_of_our_lessons_prints_every_question(number):
    lesson = load_lesson(number, ("en", "fr")[number % 2])
    printout = lesson_sheets(lesson, paper=Paper("Letter"))
    text = whole_text(printout)
    assert not printout.warnings
    for exercise in lesson.exercises.values():
        for piece in read_dollars(exercise.question.replace("**", "").split("\n")[0]):
            assert squeezed(str(piece)) in text


def test_answers_and_hints_are_in_the_key_alone():
    lesson = lesson_of(EVERY_KIND)
    bare, whole = lesson_sheets(lesson, key=False), lesson_sheets(lesson)
    for secret in ("2,5", "Commenceparlacolonne", "Corrigé"):
        assert secret in whole_text(whole)
        assert secret not in whole_text(bare)
    for page in pages_of(whole):
        assert_printable(page)


def test_a_teachers_text_stays_text():
    text = "<b>1 & 2</b> {name} <img src='x'/>"
    own = OwnLesson(title=text, pages=(Question(text=text, answer=text, others=("<",), hint=text),))
    assert whole_text(lesson_sheets(lesson_of(own))).count(squeezed(text)) == 6


def test_a_power_keeps_its_stars_and_bold_loses_them():
    own = OwnLesson(title="Powers", pages=(Question(text="**Add** 2**3 and 3**2", answer="17"),))
    assert "Add2**3and3**2" in whole_text(lesson_sheets(lesson_of(own), key=False))


def test_words_between_stars_are_printed_bold():
    text = "Find **the <larger>\nhalf** of 2**3, **now**."
    own = OwnLesson(title="T", pages=(Question(text=text, answer="4"),))
    (page,) = pages_of(lesson_sheets(lesson_of(own), key=False))
    bold = "".join(char["text"] for char in page.chars if char["fontname"].endswith("Bold"))
    assert squeezed(bold) == "T1)the<larger>halfnow"


def test_a_picture_that_reveals_an_answer_is_in_the_key_alone():
    reveal = ex.text("Mend it.", ex.tiles("5+3=8"), reveals=True)
    lesson = ex.lesson("T", reveal, ex.number("Two?", answer=2))
    sheet, key = map(text_of, pages_of(lesson_sheets(lesson)))
    assert "Mendit." in sheet
    assert "5+3=8" not in sheet
    assert "5+3=8" in key


@pytest.mark.parametrize("number", [each.which for each in course("en")])
def test_no_picture_on_our_sheets_shows_an_exercise_solved(number):
    lesson = load_lesson(number, "en")
    shown = [s.picture for s in lesson.steps if isinstance(s, Text) and not s.reveals]
    for exercise in (each for each in lesson.exercises.values() if each.key):
        answer, asked = exercise.key.answer, exercise.picture
        form = exercise.task.form
        is_traced = isinstance(form, SlateForm) and form.backdrop.dashed == answer.drawing
        for picture in filter(None, () if is_traced else shown):
            assert not answer.drawing or getattr(picture, "drawing", None) != answer.drawing
            assert not answer.board or getattr(picture, "board", None) != answer.board
        if isinstance(asked, Balance):
            pans = (asked.left, asked.right)
            filled = (tuple(int(answer.text) if n is None else n for n in pan) for pan in pans)
            assert Balance(*filled) not in shown


def test_a_questions_number_stands_apart_and_its_sum_stays_on_one_line():
    text = "2 + 2. " + "Then 31 × 4 − 50, " * 30
    own = OwnLesson(title="Sums", pages=(Question(text=text, answer="74"),))
    (page,) = pages_of(lesson_sheets(lesson_of(own), key=False))
    lines = [squeezed(line) for line in page.extract_text().splitlines()]
    assert any(line.startswith("1)2+2.") for line in lines)
    assert sum(line.count("31×4−50") for line in lines) == 30


def test_a_tick_box_stands_under_its_own_picture():
    page = pages_of(lesson_sheets(load_lesson(1, "en"), key=False))[0]
    left, _ = (char["x0"] for char in page.chars if char["text"] == "□")
    assert page.width / 2 - 65 * MM < left < page.width / 2 - 45 * MM


def test_the_tallest_and_widest_grids_with_the_longest_texts_stay_on_the_page():
    line, text = "1+" * 27 + "10=37", "word\n" * 120
    grids = Board.from_text(line), Board.from_text("\n".join(line))
    pages = [
        FromGrid(kind=kind, grid=grid, tapped=(*grid.cells,)[-2:], text=text, hint=text)
        for grid in grids
        for kind in ("gaps", "tiles", "mend")
    ]
    pages.append(FromFigure(figure=HALF, text=text, hint=text))
    for page in pages_of(lesson_sheets(lesson_of(OwnLesson(title="T", pages=tuple(pages))))):
        assert_printable(page)


def test_a_typed_key_is_printed_as_a_textbook_would():
    with speaking("fr"):
        gap = ex.fill_gaps("Complète.", "1+□=-0,75", answer=-1.75)
        lesson = ex.lesson("Clés", gap, ex.write_sum("Écris.", answer="2*3=6"))
    text = whole_text(lesson_sheets(lesson))
    assert "−1,75" in text
    assert "2×3=6" in text
