import io
from contextlib import suppress

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.files import read_roster, read_words
from kit.files.reading.previews import WhichColumn
from kit.files.reading.roster import preview_roster
from kit.files.reading.sources import pasted
from kit.files.reading.words import preview_words
from kit.language import LANGUAGES, ArdoiseError, Translator
from tests.files.reading.saving import as_ods, as_xls, as_xlsx, as_zip

ROWS = [["owl"], ["kite"]]


def far_apart():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "owl")
        sheet.write("XFD1048576", "kite")
    return file.getvalue()


REFUSED = [
    ("empty", lambda: b""),
    ("empty", lambda: b"\xef\xbb\xbf ;;\r\n;;"),
    ("empty", lambda: as_xlsx([])),
    ("pdf", lambda: b"%PDF-1.7\nowl"),
    ("picture", lambda: b"\x89PNG\r\n\x1a\n"),
    ("picture", lambda: b"\xff\xd8\xff\xe0"),
    ("picture", lambda: b"\0\0\0\x18ftypheic"),
    ("picture", lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>'),
    ("document", lambda: as_zip({"word/document.xml": "owl"})),
    ("document", lambda: rb"{\rtf1 owl}"),
    ("not_a_list", lambda: bytes(range(256)) * 4),
    ("not_a_list", lambda: as_zip({"words.txt": "owl"})),
    ("damaged", lambda: as_xlsx(ROWS)[:-200]),
    ("damaged", lambda: as_xls(ROWS)[:700]),
    ("damaged", lambda: as_ods(ROWS)[:100]),
    ("damaged", lambda: as_zip({"xl/workbook.xml": "<owl"})),
    ("too_large", lambda: b"a" * (5 * 2**20 + 1)),
    ("too_large_unpacked", lambda: as_zip({"xl/big.xml": bytes(50 * 2**20 + 1)})),
    ("too_many_cells", lambda: b"owl\n" * 100_000),
    ("too_many_cells", lambda: b"1. " * 1_000_000),
    ("too_many_cells", lambda: b"<table>" + b"<tr><td>owl" * 200_000),
    ("too_many_cells", far_apart),
    ("no_file", lambda: "no such list.csv"),
    ("not_a_source", lambda: "owl\nkite"),
    ("not_a_source", lambda: None),
]


@pytest.mark.parametrize(("code", "source"), REFUSED)
@pytest.mark.parametrize("read", [read_words, read_roster])
def test_what_cannot_be_read_is_refused_for_its_own_reason(read, code, source):
    with pytest.raises(ArdoiseError) as caught:
        read(source())
    assert caught.value.reason.code == f"reading.{code}"


def test_a_file_is_known_by_its_content(tmp_path):
    path = tmp_path / "liste été.csv"
    path.write_bytes(as_xlsx(ROWS))
    assert read_words(path) == read_words(str(path)) == read_words(memoryview(b"owl\nkite"))


def test_garbled_letters_are_pointed_out():
    preview = preview_words("fusée\nhibou".encode().decode("cp1252").encode())
    assert [Translator()(note) for note in preview.notes] == [
        "“fusÃ©e” has garbled letters. Correct it, or copy the list from its file and paste it."
    ]


PIECES = [
    *'\n\n\n\n,,;;\t"  :#-.(|=•1\0\ud800',
    *[
        "Nom",
        "Prénom",
        "Word",
        "Level",
        "vert",
        "Élèves",
        "Tom",
        "ROY",
        "de",
        "owl",
        "1. ",
        "Total",
    ],
    *["1/2/2015", "Âge", "sep=", "<table><tr><td>", "Nom Prénom", "     ", "&nbsp;", "o", "''"],
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([None, None, None, "A", "*", 2, "Nom", "A:last"]),
    st.sampled_from([preview_words, preview_roster]),
)
def test_any_text_gives_a_list_or_a_reason_in_both_languages(text, column, preview):
    try:
        found = preview(pasted(text), column)
    except ArdoiseError as error:
        said = [error.reason]
        for choice in error.columns if isinstance(error, WhichColumn) else ():
            with suppress(ArdoiseError):
                assert preview(pasted(text), choice.key).items
    else:
        assert all(str(item).strip() for item in found.items)
        said = [*found.notes, *(column.label for column in found.columns)]
    assert all(Translator(language)(each) for each in said for language in LANGUAGES)


def test_a_missing_library_is_not_blamed_on_the_workbook(tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("import _its_missing_half", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ArdoiseError, match="ardoise doctor"):
        read_words(as_xlsx([["owl"]]))


def test_a_web_page_gives_its_cells_and_not_its_comments_or_attributes():
    page = '<table><!-- <tr><td>hen --><tr><td title="a > b">cat<tr><td>owl</table>'
    assert [word.text for word in read_words(page.encode())] == ["cat", "owl"]
