import io
import zipfile

import pytest

from kit.files.kept_lists import keep_class, keep_words
from kit.printouts import Printout
from kit.rules import Word
from tests.printouts.reading import pages_of, squeezed, text_of
from tests.screens.teacher.using import bring, corner
from tests.ui.pressing import press, select, write


def printed(menu):
    press(menu, "Download the PDF")
    return pages_of(Printout(menu.files[-1][1]))


@pytest.mark.parametrize("has_names", [True, False])
def test_a_report_on_games_and_hand_ins_comes_in_three_formats(has_names):
    menu = corner("Reports")
    press(menu, "Games and lessons", "Report to read")
    assert "Tick at least one" in menu.tree.text
    bring(menu, "lines_and_circles", "lesson")
    press(menu, *["Leave names out"] * (not has_names), "Report to read", "CSV", "Spreadsheet")
    assert [name.rpartition(".")[2] for name, _ in menu.files] == ["html", "csv", "xlsx"]
    page, table, workbook = (data for _, data in menu.files)
    cells = zipfile.ZipFile(io.BytesIO(workbook)).read("xl/sharedStrings.xml")
    assert {"Zoé".encode() in data for data in (page, table, cells)} == {has_names}


def test_a_game_that_is_not_ticked_stays_out_of_the_report():
    menu = corner("Reports")
    bring(menu, "puzzle", "challenge")
    press(menu, "Games and lessons", "Puzzles", "CSV")
    assert [name in menu.files[0][1].decode() for name in ("Zoé", "Léo B.")] == [False, True]


@pytest.mark.parametrize(
    ("presses", "text"),
    [
        (["Constructions"], "Name"),
        (["Wall of drawings"], "Léo"),
        (["Tiles", "6–7"], "ages 6 to 7"),
        (["Shape cards"], "shape cards"),
        (["Score sheet"], "Lines and Circles"),
        (["Rules", "Crossed Sums"], "Crossed Sums"),
    ],
)
def test_each_printout_downloads_on_the_chosen_paper(presses, text):
    menu = corner("Saved games")
    bring(menu, "lines_and_circles")
    press(menu, "Paper", *presses, "Letter")
    first, *_ = printed(menu)
    assert round(first.width) == 612
    assert squeezed(text) in text_of(first)


def test_each_pupil_gets_a_named_sheet_of_puzzles_and_a_name_that_cannot_print_a_warning():
    keep_class("CE2", ["Zoé", "小明"])
    menu = corner("Paper")
    select(menu, "For", "CE2")
    press(menu, "Different for each", "With the answers")
    first, _ = printed(menu)
    assert "Zoé" in text_of(first)
    assert "小明" in menu.tree.text


def test_a_puzzle_is_printed_from_its_code():
    menu = corner("Paper")
    write(menu, "Or type a puzzle’s code", "1n1b364x")
    assert "1N1B-364X" in text_of(printed(menu)[0])


@pytest.mark.parametrize("mixed", [False, True])
def test_word_cards_hold_every_word_of_a_kept_list(mixed):
    words = [Word(f"blick{letter}") for letter in "abcdefghijkl"]
    keep_words("Week 3", words)
    menu = corner("Paper")
    press(menu, "Word cards")
    select(menu, "Word list", "Week 3")
    press(menu, *["Mixed"] * mixed)
    pages = printed(menu)
    assert all(word.text in " ".join(map(text_of, pages)) for word in words)
    assert len(pages) == 1 + mixed
