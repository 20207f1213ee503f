import csv
import io
import re
import zipfile
from datetime import date
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from kit import reports
from kit.language import LANGUAGES, Translator
from kit.language.catalogue import sentences
from kit.reports import as_csv, as_html, as_xlsx, make_report
from kit.rules.game import Note
from tests.reports.term import (
    NAMES,
    drawing_game,
    hand_in,
    lesson_of,
    mistake,
    noted,
    only_notes,
    seated,
    sums_game,
    term,
)

NOT_LEFT_ALONE = ["=1+1", "@x", "-1", "+33", "007", "1/2", "1e5", "VRAI", "May 3", "\t=1+1"]
ORDINARY = ["<b>", "<r><t>x</t></r>", 'O"Neil; Jr, A', "Jean-Noël", "Ελένη", "{name}", "{{ say }}"]


class Page(HTMLParser):
    def __init__(self, report):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(as_html(report))
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data.strip())


@cache
def term_report(language):
    lesson = hand_in(NAMES[0], ("1", "7"))
    return make_report([*term(4, NAMES[:9], language), lesson], language)


def report_on(name, language="en"):
    """A report in which a text is a pupil's name, a lesson's and an exercise's."""
    false_lines = (mistake(0, line) for line in ("3-8=5", "2-9=7", "4-6=2"))
    games = [
        seated(noted(sums_game(), *false_lines), f"1:{name}", "Ana", 1),
        seated(drawing_game(), f"1:{name}", "Ana", "", id="drawing"),
        hand_in(f"1:{name}", (name, "7"), lesson=lesson_of(name, name)),
    ]
    return make_report(games, language)


def csv_rows(report, separator=","):
    return list(csv.reader(io.StringIO(as_csv(report).decode("utf-8-sig")), delimiter=separator))


def workbook(report):
    book = CalamineWorkbook.from_filelike(io.BytesIO(as_xlsx(report)))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_opens_with_what_to_reteach_and_has_every_pupil(language):
    report, say = term_report(language), Translator(language)
    page = Page(report)
    places = [page.text.index(say(code)) for code in ("progress.title", "reports.whole_class")]
    assert page.text.index(say("reports.sheet.reteach")) < places[0] < places[1]
    assert set(NAMES[:9]) <= set(page.texts)
    assert say("reports.chart.lines", unit=say("reports.unit.day")) in page.text
    assert say("reports.shared_means") in page.text
    assert ("lang", language) in page.attributes


def test_the_page_has_no_script_and_needs_no_other_file():
    page = Page(term_report("en"))
    assert {"script", "link", "img", "iframe", "object"}.isdisjoint(page.tags)
    assert not [name for name, _ in page.attributes if name == "src" or name.startswith("on")]
    links = {value for name, value in page.attributes if name == "href"}
    assert links == {f"#{value}" for name, value in page.attributes if name == "id"}
    assert not re.search(r"url\(|@import", page.text)


def test_every_code_in_the_template_is_in_the_catalogue():
    files = Path(reports.__file__).parent.glob("*.html")
    template = "".join(file.read_text(encoding="utf-8") for file in files)
    codes = set(re.findall(r'"((?:reports|progress)\.[\w.]+)"(?! ~)', template))
    assert len(codes) > 30
    assert codes <= sentences("en", "reports").keys() | sentences("en", "progress").keys()


def test_the_page_says_when_there_is_too_little_play():
    say = Translator("en")
    games = [seated(sums_game(), "Ana", "Ben", 1, id=str(n)) for n in range(6)]
    none, many = (Page(make_report(games[:n], "en")).text for n in (0, 6))
    assert say("progress.too_early") in none
    assert say("progress.nothing_to_reteach") in many


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_report_on_nothing_still_opens(language):
    report = make_report([], language)
    assert len(csv_rows(report)) == 2
    assert [len(rows) for rows in workbook(report).values()] == [2]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";")])
def test_csv_suits_the_spreadsheets_of_its_language_and_agrees_with_the_workbook(
    language, separator
):
    report = term_report(language)
    assert as_csv(report).startswith(b"\xef\xbb\xbf")
    rows = csv_rows(report, separator)
    summary = next(iter(workbook(report).values()))
    assert rows == [[str(int(c)) if isinstance(c, float) else c for c in row] for row in summary]
    first = dict(zip(rows[0], rows[2], strict=True))
    assert first[Translator(language)("reports.column.sums")] == str(report.pupils[0].alone.sums)


def test_the_workbook_lists_every_false_line_with_a_real_date():
    report = term_report("en")
    sheets = workbook(report)
    assert list(sheets) == [
        "Summary",
        "Pupils and skills",
        "Worth reteaching",
        "Standings",
        "Wrong first tries",
        "Mistakes",
        "Progress",
        "Words",
        "Hand-ins",
        "Exercises",
        "Lessons",
    ]
    assert len(sheets["Mistakes"]) == 1 + len(report.whole_class.false_lines)
    assert sheets["Mistakes"][1][1] == date(2026, 9, 7)


@pytest.mark.parametrize("typed", NOT_LEFT_ALONE + ORDINARY)
def test_a_name_stays_text_in_each_format(typed):
    report, name = report_on(typed), typed.strip()
    page, sheets = Page(report), workbook(report)
    assert name in page.texts
    assert page.tags.count("b") == Page(report_on("Zed")).tags.count("b")
    in_csv = f"'{name}" if typed in NOT_LEFT_ALONE else name
    assert in_csv in [row[0] for row in csv_rows(report)]
    assert [name, date(2026, 9, 7), "3 − 8 = 5"] in [row[:3] for row in sheets["Mistakes"]]
    assert sheets["Lessons"][1][2:4] == [name, name]
    with zipfile.ZipFile(io.BytesIO(as_xlsx(report))) as book:
        assert not any(b"<f>" in book.read(part) for part in book.namelist())


def test_characters_that_no_file_can_hold_are_dropped():
    line = Note("mistake", 0, {"line": "1+1=3\x00"})
    report = make_report([seated(only_notes("free_drawing", line), "1:A\x07n\ud800a\n")], "en")
    assert "A n a" in Page(report).texts
    assert csv_rows(report)[2][0] == "A n a"
    assert workbook(report)["Mistakes"][1][2] == "1 + 1 = 3"
