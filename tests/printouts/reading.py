"""Read a printout back."""

from io import BytesIO

import pdfplumber
import pytest

from kit.language import LANGUAGES, ArdoiseError, Translator

MM = 72 / 25.4


def pages_of(printout):
    return pdfplumber.open(BytesIO(printout.pdf)).pages


def text_of(page):
    """Give a page's letters in the order in which they were set, without spaces."""
    return squeezed("".join(char["text"] for char in page.chars))


def squeezed(text):
    return "".join(text.split())


def whole_text(printout):
    return "".join(map(text_of, pages_of(printout)))


def assert_printable(page):
    """Every letter is ours, and all ink is grey and clear of what a printer cannot reach."""
    assert {char["fontname"].partition("+")[2] for char in page.chars} <= FONTS
    for mark in (*page.chars, *page.curves, *page.lines, *page.rects):
        assert 9 * MM < mark["x0"] <= mark["x1"] < page.width - 9 * MM
        assert 9 * MM < mark["top"] <= mark["bottom"] < page.height - 9 * MM
        assert len(set(grey_levels(mark["non_stroking_color"]))) <= 1
        assert len(set(grey_levels(mark["stroking_color"]))) <= 1


FONTS = {"DejaVuSans", "DejaVuSans-Bold"}


def grey_levels(colour):
    return colour if isinstance(colour, tuple | list) else [colour]


def refusal(action):
    with pytest.raises(ArdoiseError) as caught:
        action()
    assert all(Translator(language)(caught.value.reason) for language in LANGUAGES)
    return caught.value.reason.code
