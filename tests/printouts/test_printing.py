import unicodedata

import pytest

from kit.language import LANGUAGES, Translator, message
from kit.pictures.scene import Box, Disc, Ink, Path, Scene, Text
from kit.printouts.blocks import Blank, Picture, Prose, Row, Sheet, grid
from kit.printouts.letters import fitted, font
from kit.printouts.printing import Paper, print_sheets
from tests.printouts.reading import (
    MM,
    assert_printable,
    pages_of,
    squeezed,
    text_of,
    whole_text,
)


def everywhere(text):
    """Print a text as a title, a name, a paragraph, a label, in a column and in a scene."""
    scene = Scene(180, 10, (Text((90, 5), text, 3, "#000000"),))
    blocks = Prose(text, label=text), Row(((Prose(text),), (Blank(),)), framed=True), Picture(scene)
    return print_sheets([Sheet(text, blocks, text)])


@pytest.mark.parametrize(("size", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_a_picture_has_its_true_size_and_place_on_either_paper(size, points):
    square = Scene(10, 10, (Box((0, 0), 10, 10, Ink(fill="#000000")),))
    (page,) = pages_of(print_sheets([Sheet("Title", (Picture(square, 50),))], Paper(size)))
    assert (round(page.width), round(page.height)) == points
    (box,) = page.rects
    assert (box["width"], box["height"]) == pytest.approx((50 * MM, 50 * MM), abs=0.1)
    assert box["x0"] + box["x1"] == pytest.approx(page.width, abs=0.1)


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Łukasz Şeyma Nguyễn",
        "Ζωή Παπαδοπούλου",
        "Дмитрий Їжак",
        unicodedata.normalize("NFD", "Léa Noël"),
        "<b>Tom</b> &amp; <br/> &",
        "<img src='no.png'/> <para",
        r"=1+1 {n} %s (\) ]]>",
    ],
)
def test_a_users_text_is_printed_as_it_is(text):
    printout = everywhere(text)
    assert printout.warnings == ()
    # The seventh is the name at the foot of the page.
    assert whole_text(printout).count(squeezed(unicodedata.normalize("NFC", text))) == 7


@pytest.mark.parametrize("word", ["李明", "محمد", "שרה", "प्रिया", "🦄"])
def test_letters_that_cannot_be_printed_leave_a_blank_and_one_warning(word):
    printout = everywhere(f"Li {word}")
    assert printout.warnings == (message("paper.unprintable", text=word),)
    assert whole_text(printout).count("Li" + "__" * len(word)) == 7


def test_invisible_characters_are_dropped():
    printout = everywhere("\ufeffLé\x00a\u200b\ud800")
    assert (printout.warnings, whole_text(printout).count("Léa")) == ((), 7)


def test_past_ten_words_the_warnings_only_count():
    words = " ".join(chr(0x4E00 + n) for n in range(25))
    *quoted, last = print_sheets([Sheet("Title", (Prose(words),))]).warnings
    assert (len(quoted), last) == (10, message("paper.more_unprintable", n=15))
    assert all(Translator(language)(said) for language in LANGUAGES for said in (quoted[0], last))


@pytest.mark.parametrize("text", ["a", "anticonstitutionnellement", "W" * 200, "ab cd " * 30])
def test_a_fitted_text_is_whole_and_within_its_room(text):
    lines = fitted(text, (0, 0), (40, 8), 4)
    assert squeezed("".join(line.text for line in lines)) == squeezed(text)
    assert all(font().stringWidth(line.text, line.size) <= 40 for line in lines)
    assert all(abs(line.spot[1]) + line.size / 2 <= 4 for line in lines)


def test_a_lesson_too_long_for_a_page_runs_on_under_its_pupils_name():
    tall = Scene(10, 900, (Box((0, 0), 10, 900, Ink("#000000")),))
    column = (Prose("word " * 500), Prose("Q" * 300))
    blocks = Prose("Aim", "heading"), *grid([column], 3, framed=True), Picture(tall, 10)
    sheets = [Sheet("W" * 300, (*blocks, *[Blank()] * 30), "Léa"), Sheet(message("paper.key"), ())]
    *pages, key = pages_of(print_sheets(sheets, Paper("Letter", "fr")))
    text = "".join(map(text_of, pages))
    assert (text.count("word"), text.count("Q"), text.count("W")) == (500, 300, 300)
    assert len(pages) > 2
    assert all("Léa" in text_of(page) for page in pages)
    assert text_of(key) == f"CorrigéArdoise·{len(pages) + 1}"
    for page in pages:
        assert_printable(page)


def test_the_same_sheets_give_the_same_bytes():
    assert everywhere("Léa") == everywhere("Léa")


def test_each_kind_of_part_is_painted_where_its_scene_puts_it():
    ink = Ink("#000000", width=0.5)
    parts = (
        Box((0, 0), 100, 50, ink),
        Disc((20, 10), 5, Ink(fill="#000000")),
        Path(((40, 5), (60, 5), (60, 20)), Ink("#000000", dashed=True), closed=True),
        Box((70, 30), 20, 10, ink, corner=2),
        Text((100, 45), "Z", 4, "#000000", "end"),
    )
    (page,) = pages_of(print_sheets([Sheet("Title", (Picture(Scene(100, 50, parts), 100),))]))
    (frame,) = page.rects

    def edges(mark):
        x, y = frame["x0"], frame["top"]
        lengths = mark["x0"] - x, mark["top"] - y, mark["x1"] - x, mark["bottom"] - y
        return tuple(round(length / MM) for length in lengths)

    assert [(edges(mark), mark["fill"], bool(mark["dash"][0])) for mark in page.curves] == [
        ((15, 5, 25, 15), True, False),
        ((40, 5, 60, 20), False, True),
        ((70, 30, 90, 40), False, False),
    ]
    (letter,) = (char for char in page.chars if char["text"] == "Z")
    assert edges(letter) == (97, 43, 100, 47)


def test_a_picture_on_many_sheets_is_stored_once():
    dots = Scene(100, 10, tuple(Disc((n / 7, 5), n / 99, Ink("#000000")) for n in range(500)))
    once, often = (print_sheets([Sheet("Title", (Picture(dots),))] * n).pdf for n in (1, 10))
    assert len(often) < 1.5 * len(once)
