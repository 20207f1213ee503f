"""A question's formulas reach the screens, the editor, reports and paper."""

import pytest

import kit
from kit.course.from_own_lesson import lesson_of
from kit.course.lesson import Lesson, Text
from kit.course.own_lesson import OwnLesson, Question
from kit.files.own_lessons import keep_lesson
from kit.printouts import lesson_sheets
from kit.reports import make_report
from kit.reports.page import as_html
from kit.rules import Drawing, Line
from tests.printouts.reading import assert_printable, pages_of, squeezed, text_of, whole_text
from tests.reports.term import hand_in
from tests.reports.test_formats import csv_rows
from tests.screens.teacher.using import corner
from tests.ui.pressing import nodes, press

HALVES = OwnLesson(
    title="Halves",
    pages=(
        Question(
            text=r"Of $5 and $10, **which is $\frac{1}{2}$** <b>?",
            answer=r"$\frac24$",
            others=(r"$\frac13$",),
            hint=r"Halve $\frac44$.",
        ),
    ),
)


def typeset(shown):
    return {span.text for span in nodes(shown, "span") if "mathml" in span.attributes}


def printed(text):
    return lesson_sheets(Lesson("T", (Text(text),)))


def test_a_question_its_options_and_its_hint_are_typeset_in_the_editors_preview():
    keep_lesson(HALVES)
    menu = corner("Lessons")
    press(menu, "Edit")
    assert typeset(menu) == {"1/2"}
    press(menu, "Try page 1", "Hint")
    assert typeset(menu) == {"1/2", "2/4", "1/3", "4/4"}
    assert "Of $5 and $10," in menu.tree.text
    press(menu, "2/4", "Check")
    assert "1 of 1 done" in menu.tree.text


def test_the_editor_says_which_formula_is_wrong():
    keep_lesson(OwnLesson(title="T", pages=(Question(text="?", answer="1", hint=r"$\fraq12$"),)))
    menu = corner("Lessons")
    press(menu, "Edit")
    assert r"There is no command \fraq." in menu.tree.text


def test_a_canvas_typesets_its_facts():
    canvas = kit.DrawingCanvas(value=Drawing([Line((0, 0), (20, 10))]), marks=True)
    assert "y = (1/2)x" in typeset(canvas)


def test_a_report_typesets_a_question_and_a_spreadsheet_has_it_in_plain():
    report = make_report([hand_in("Ana", lesson=lesson_of(HALVES))], "en")
    page = as_html(report)
    assert 'Of $5 and $10, which is <span class="formula"><math' in page
    assert "</math></span> &lt;b&gt;?" in page
    assert "data:font/woff" in page
    assert any("Of $5 and $10, which is 1/2 <b>?" in each for each in csv_rows(report)[0])


def test_on_paper_a_fraction_is_drawn_and_can_be_searched_for():
    sheet, key = pages_of(lesson_sheets(lesson_of(HALVES)))
    assert squeezed("Of $5 and $10, which is 1/2 <b>?") in text_of(sheet)
    bars = [bar for bar in sheet.rects if bar["height"] < 1 and bar["width"] < 12]
    assert len(bars) == 3
    assert "Halve4/4." in text_of(key)
    assert_printable(sheet)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\left(" * 20 + "x" + r"\right)" * 20, "(" * 20 + "x" + ")" * 20),
        ("123x+" * 60 + "1", "123x+" * 60 + "1"),
        (r"\fraq12", r"$\fraq12$"),
    ],
    ids=["deep", "wide", "bad"],
)
def test_what_cannot_be_drawn_is_printed_as_text(latex, text):
    (page,) = pages_of(printed(f"${latex}$"))
    assert text in text_of(page)
    assert len(page.curves) < 3
    assert_printable(page)


def test_a_letter_that_no_font_has_is_reported():
    assert [each.values["text"] for each in printed(r"$\text{漢}$").warnings] == ["漢"]


def test_a_paragraph_of_formulas_runs_on_to_the_next_page():
    printout = printed(r"Take $\frac12$ away." + "\n- $x$, $\\frac13$" * 40 + " $$y$$ $$x$$ End")
    assert len(pages_of(printout)) > 1
    assert whole_text(printout).count("1/3") == 40
