"""Today as named sheets, and their key."""

from datetime import date
from random import Random

import pytest

from kit.coach.mistakes import short_name
from kit.course.progress.past import Past
from kit.course.progress.series import make_series
from kit.course.skills.judging import likely_mistakes
from kit.language import ArdoiseError, Translator
from kit.printouts import Paper, today_sheets
from tests.printouts.reading import assert_printable, pages_of, squeezed, text_of
from tests.reports.made_up_class import BORROWS, TODAY

DAY = date(2026, 3, 2)


@pytest.mark.parametrize("paper", [Paper("Letter", "fr"), Paper("A4", "en")])
def test_each_pupil_has_one_page_of_their_own_whatever_their_age(paper):
    pupils = [(f"Léa <b>{age}", Past(DAY, age)) for age in (6, 8, 11, 14)]
    pages = pages_of(today_sheets(pupils, seed=1, key=False, paper=paper))
    assert len(pages) == len(pupils)
    for (name, _), page in zip(pupils, pages, strict=True):
        assert_printable(page)
        assert squeezed(name) in text_of(page)
        assert "9)" in text_of(page)


def test_the_key_gives_each_answer_and_names_the_likely_wrong_ones():
    past, say = Past(DAY, 8), Translator("en")
    sheet, key = map(text_of, pages_of(today_sheets([("Ana", past)], "carrying", 5)))
    for step in make_series(past, Random(5), "en", "carrying").steps:
        (wrong, result), *_ = likely_mistakes(step.question, "en")
        assert f"){step.question.exercise.key.answer.text}[{wrong.text}" in key
        assert (name := squeezed(say(short_name(result.mistake)))) in key
        assert name not in sheet


def test_the_key_names_a_pupils_own_wrong_method_before_the_usual_ones():
    past = Past(TODAY, 9, BORROWS)
    key = text_of(pages_of(today_sheets([("Ana", past)], "across_zero"))[-1])
    assert squeezed("A Smaller digit from larger") in key


def test_sheets_with_no_name_are_numbered_as_in_the_key():
    *sheets, key = map(text_of, pages_of(today_sheets([("", Past(DAY, 7))] * 2, "bonds")))
    assert all(f"Sheet{n}" in text and f"Sheet{n}" in key for n, text in enumerate(sheets, 1))


def test_too_many_pupils_are_refused():
    with pytest.raises(ArdoiseError, match="pupils"):
        today_sheets([("Ana", Past(DAY, 7))] * 1000)
