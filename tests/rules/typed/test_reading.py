from fractions import Fraction
from random import Random

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.language import LANGUAGES, Translator, message
from kit.rules import Board, check_equation
from kit.rules.typed import (
    Unreadable,
    other_readings,
    read_calculation,
    read_interval,
    read_line,
    read_number,
    read_numbers,
    read_relation,
    write_number,
)

READERS = (read_calculation, read_relation, read_line, read_number, read_numbers)
PIECES = [*"0123 ,.;/-+×^=()%±{}xy½²⁻₂e'?\"…\u200b", "000", " or ", "f(x)", "x=", "¹/₀"]


def said(read, text, language):
    try:
        return message("exercises.quoted", text=repr(read(text, language)))
    except Unreadable as error:
        return error.reason


@settings(max_examples=600)
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    for language in LANGUAGES:
        assert all(other_readings(text, language))
        for read in READERS:
            assert Translator(language)(said(read, text, language)).encode()


@pytest.mark.parametrize(
    ("language", "locale"),
    [("en", "en_GB"), ("en", "en_IN"), ("fr", "fr_FR"), ("fr", "fr_CA"), ("fr", "fr_CH")],
)
def test_numbers_are_read_as_each_country_writes_them(language, locale):
    random = Random(1)
    for _ in range(300):
        digits, places = random.randrange(-(10**9), 10**9), random.randrange(4)
        number = Fraction(digits // 10 ** random.randrange(9), 10**places)
        assert read_number(format_decimal(float(number), locale=locale), language) == number


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_reads_back_as_written_and_as_python_prints_it(language):
    random = Random(2)
    for _ in range(500):
        number = Fraction(random.randrange(-9999, 9999), random.randrange(1, 1000))
        assert read_number(write_number(number, language), language) == number
        assert read_number(str(float(number)), language) == number


@pytest.mark.parametrize("text", ["1" * 201, "9e999", "(9^99)^99", "(" * 200, "½" * 200])
def test_what_is_too_long_or_too_large_is_refused(text):
    with pytest.raises(Unreadable):
        read_calculation(text, "en")


def test_check_equation_reads_in_the_language_that_it_is_given():
    assert check_equation("1,000+1=1001", language="en").line == "1000+1=1001"
    unread = check_equation("1,000+1=1001", language="fr")
    assert unread.message.startswith("“1,000” does not fit in a sum")
    assert len({unread, check_equation("1,000+1=1001", language="fr")}) == 1


def test_a_grid_takes_the_same_characters():
    assert Board.from_text("５–3＝2\n✕\u00a0\u00a0\u00a01").to_text() == "5-3=2\n×...1"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "text", ["[1.5,3)", "x ∈ [3/2,3[", "［1,5 ; 3［", "x ≥ 1,5 and x < 3", "3>x et x>=1.5"]
)
def test_a_segment_is_read_however_its_ends_are_parted(text, language):
    assert read_interval(text, language) == {("≥", 1.5), ("<", 3)}


def test_one_condition_or_another_is_no_segment():
    with pytest.raises(Unreadable, match="all the values"):
        read_interval("x < 1 or x > 3", "en")
