"""The grid, what to reteach, and the downloads that say the same."""

import io
import pickle
import zipfile

import pytest

from kit.coach.puzzles import puzzle_from_code
from kit.coach.puzzles.practice import traps_in
from kit.course.progress.reteaching import ToReteach
from kit.course.skills.catalogue import SKILLS
from kit.language import Translator
from kit.reports import as_csv, as_html, as_xlsx, report_of_grid
from kit.reports.reteaching import puzzles_for, worked_example
from kit.reports.wording import example_text, method_text
from tests.reports.made_up_class import BORROWS, CLASS, GUESSES, grid_of, tries
from tests.reports.test_formats import Page, csv_rows, workbook

HABIT = "Needs help: Smaller digit from larger"


def test_a_shared_wrong_method_comes_before_larger_groups_who_are_merely_weak():
    weak = [each for n in (3, 4, 6) for each in tries(f"table_{n}", *["1×1=2"] * 4)]
    grid = grid_of({"A": BORROWS + weak, "B": BORROWS + weak, "C": weak})
    assert [(each.mistake, grid.names_of(each.pupils)) for each in grid.reteach] == [
        ("smaller_from_larger", ("A", "B")),
        ("", ("A", "B", "C")),
        ("", ("A", "B", "C")),
    ]


def test_a_skill_that_one_pupil_only_touched_has_no_column_but_stays_in_their_row():
    touched = tries("percentages", "?", ok=True) + tries("a_later_skill", "?", "?", "?")
    grid = grid_of({"A": BORROWS + touched} | dict.fromkeys("BCDEF", GUESSES))
    assert grid.skills == ("borrowing", "table_7")
    assert list(grid.row("id-0")) == ["borrowing", "percentages"]


def test_a_wrong_method_has_one_card_in_the_skill_that_is_taught_first():
    zeros = tries("across_zero", *["203-14=211"] * 3, mistake="smaller_from_larger")
    grid = grid_of(dict.fromkeys("AB", zeros + BORROWS))
    assert [each.skill for each in grid.reteach] == ["borrowing"]


def test_the_tables_stand_together_in_the_order_of_their_numbers():
    codes = "borrowing", "across_zero", "table_2", "table_7", "table_10", "division"
    assert grid_of({"A": [each for code in codes for each in tries(code, "?")]}).skills == codes


@pytest.mark.parametrize("with_names", [True, False])
def test_the_downloads_reteach_nothing_that_is_untaught(with_names):
    grid = grid_of(CLASS).with_untaught({"id-0": frozenset({"table_7"})})
    assert [len(each.pupils) for each in grid.reteach] == [2, 2]
    reported = report_of_grid(grid, "", "en", with_names).grid
    assert [len(each.pupils) for each in reported.reteach] == [2, 2]


@pytest.mark.parametrize(
    ("latest", "is_weak"), [("mrmrm", True), ("mrrmrm", False), ("xrxrxrrx", True), ("xxx", False)]
)
def test_the_words_on_the_method_give_the_rule_that_is_used(latest, is_weak):
    told = method_text(Translator("en"))[1]
    assert "the same wrong method in 3 of the last 5 tries, 4 misses in the last 8" in told
    work = [
        each
        for kind in "r" * 20 + latest
        for each in tries(
            "borrowing", "?", ok=kind == "r", mistake="borrow_not_paid" * (kind == "m")
        )
    ]
    assert bool(grid_of({"A": work}).needing_help("borrowing")) == is_weak


def test_a_grid_reaches_a_worker_whole():
    assert pickle.loads(pickle.dumps(grid_of(CLASS))) == grid_of(CLASS)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_mistake_of_a_skill_has_an_example_that_shows_it(skill):
    for mistake in ("", *SKILLS[skill].mistakes):
        example = worked_example(ToReteach(skill, mistake, (), ()), "fr")
        assert (example.right.ok, " | " in example_text(example, Translator("fr"))) == (True, True)
        assert ("" if example.wrong is None else example.wrong.mistake) == mistake


def test_each_download_has_the_grid_and_what_to_reteach():
    report = report_of_grid(grid_of(CLASS), "CE2", "en")
    borrowing, table = "Subtracting with an exchange", "7 times table"
    point = f"{borrowing}: Smaller digit from larger"
    rows = [
        ["Pupil", "Worth reteaching", borrowing, table],
        ["Ana", f"{point} | {table}", HABIT, "Needs help"],
        ["Bo", point, HABIT, "Too little to tell"],
        ["Cléo", table, "Secure", "Needs help"],
        ["Dan", table, "", "Needs help"],
        ["Eve", "", "", ""],
    ]
    sheets, page = workbook(report), Page(report)
    assert sheets["Pupils and skills"] == rows
    assert [[cell.lstrip("'") for cell in row] for row in csv_rows(report)] == rows
    titles = [value for name, value in page.attributes if name == "title"]
    assert titles == [cell for row in rows[1:] for cell in row[2:] if cell]
    assert page.text.index(point) < page.text.index("3 pupils: Ana, Cléo and Dan")
    _, first, second = sheets["Worth reteaching"]
    assert (first[2], second[2]) == ("Ana, Bo", "Ana, Cléo, Dan")
    assert len(sheets["Wrong first tries"]) == 1 + 2 * len(BORROWS) + 3 * len(GUESSES)


def test_a_wrong_method_comes_with_puzzles_that_trap_it_and_their_qr_codes():
    report = report_of_grid(grid_of(CLASS), "CE2", "en")
    puzzles, none = map(puzzles_for, report.grid.reteach)
    assert (len(puzzles), none) == (4, ())
    assert all(traps_in(puzzle_from_code(each.code), "smaller_from_larger") for each in puzzles)
    pages = as_html(report), as_html(report, "https://school.example/")
    assert [page.count('class="qr-code"') for page in pages] == [0, 4]


def test_without_names_no_file_has_a_name_an_id_or_the_registers_order():
    grid = grid_of({f"Zz{n}": tries("table_7", *["7×2=14"] * n, ok=True) for n in range(1, 21)})
    report = report_of_grid(grid, "Zz class", "en", with_names=False)
    cells = zipfile.ZipFile(io.BytesIO(as_xlsx(report))).read("xl/sharedStrings.xml")
    for data in (as_html(report).encode(), as_csv(report), cells):
        assert (b"Zz" in data, b"id-1" in data, b"Pupil 20" in data) == (False, False, True)
    counts = [len(own) for own in report.grid.attempts.values()]
    assert counts != sorted(counts) == list(range(1, 21))


def test_a_name_and_a_pupils_line_stay_text():
    grid = grid_of({"=1+1": GUESSES, "<script>": tries("table_7", *["=<script>"] * 4)})
    report = report_of_grid(grid, "<script>", "en")
    assert [row[0] for row in csv_rows(report)[1:]] == ["'=1+1", "<script>"]
    assert workbook(report)["Pupils and skills"][1][0] == "=1+1"
    assert "script" not in Page(report).tags
