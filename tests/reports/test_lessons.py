from datetime import date
from itertools import permutations

import pytest
from msgspec.structs import replace

from kit.course.catalogue import load_lesson
from kit.course.lesson import Exercise, Lesson
from kit.course.marks import Score
from kit.course.tasks.sums import LayTiles
from kit.course.tasks.task import MatForm
from kit.exercises.revising import carried_over
from kit.files.lesson_work import with_idle_pupils
from kit.files.records import read_record
from kit.games.exercise_moves import TakeHint, WorkOn
from kit.games.lesson.game import HandIn, TurnTo
from kit.reports import make_report
from kit.reports.totals import Share
from kit.rules.record import Record
from kit.rules.sums.layout import TypeLine
from tests.reports.term import hand_in, lesson_of
from tests.reports.test_formats import Page, csv_rows, workbook
from tests.screens.teacher.using import SAMPLES

FOUR_TRIES = ("1", "12"), ("1", "17"), ("1", "8"), ("1", "7")


def scores(*records):
    report = make_report(records, "en")
    return [(each.who, each.score) for book in report.lessons for each in book.hand_ins]


@pytest.fixture(scope="module")
def report():
    ana = hand_in("Ana", *FOUR_TRIES, ("1", "9"), TakeHint("4"), ("4", "5"), ("8", "2"))
    return make_report([ana, hand_in("Bo", ("1", "7")), hand_in("Cy")], "en")


def test_a_score_is_out_of_every_exercise_and_an_empty_hand_in_has_one(report):
    assert {pupil.name: pupil.alone.exercises for pupil in report.pupils} == {
        "Ana": Score(solved=2, first_try=1, tried=3, total=11, tries=6, hints=1),
        "Bo": Score(solved=1, first_try=1, tried=1, total=11, tries=1, hints=0),
        "Cy": Score(solved=0, first_try=0, tried=0, total=11, tries=0, hints=0),
    }


def test_a_list_in_a_question_does_not_read_as_minus_signs():
    report = make_report([hand_in("Ana", lesson=load_lesson(8, "en"))], "en")
    assert "• 4x − 4 = 32 • 4x = 28" in " ".join(Page(report).text.split())


def test_the_page_gives_scores_tries_and_questions(report):
    page = Page(report)
    assert {"2 / 11", "1 / 11", "0 / 11", "2 / 3", "✓4"} <= set(page.texts)
    assert "Make the balance level. 8 + 4 = □ + 5" in page.texts
    assert ("aria-label", "1: Right in 4 tries") in page.attributes
    assert "nothing tried" in page.text


def test_the_csv_gives_scores_tries_and_questions(report):
    headings, *rows = csv_rows(report)
    everyone, ana, _, cy = (dict(zip(headings, row, strict=True)) for row in rows)
    counts = "Exercises solved", "Exercises tried", "Exercises set", "Solved at the first try"
    assert [[row[count] for count in counts] for row in (ana, cy)] == [
        ["2", "3", "11", "1"],
        ["0", "0", "11", "0"],
    ]
    first = "Exercise 1 (What = means): Make the balance level. 8 + 4 = □ + 5"
    results = [row[first] for row in (everyone, ana, cy)]
    assert results == ["Solved by 2 of 3", "Right in 4 tries", "Not tried"]


def test_the_workbook_gives_each_hand_in_each_exercise_and_each_mark(report):
    sheets = workbook(report)
    assert sheets["Hand-ins"][1] == ["Ana", date(2026, 9, 7), "What = means", 2, 3, 11, 1, 6]
    question = "Make the balance level. 8 + 4 = □ + 5"
    assert sheets["Exercises"][1][1:] == ["1", question, 2, 2, 3, 1, 5]
    assert sheets["Lessons"][1][3:] == ["1", "Right", 4, 0, question]
    assert len(sheets["Lessons"]) == 1 + 3 * 11


def test_a_version_1_hand_in_is_out_of_every_exercise():
    record = read_record((SAMPLES / "lesson.ardoise").read_bytes(), "")
    [(_, score)] = scores(record)
    assert score == Score(solved=0, first_try=0, tried=2, total=11, tries=2, hints=4)


@pytest.mark.parametrize(
    ("answers", "true", "false"),
    [
        ([("1", "12"), ("1", "7"), ("1", "12"), ("1", "7")], 1, 1),
        ([("3", "9;11;false")], 2, 0),
        ([("3", "9.0;11;false")], 2, 0),
        ([("3", "9;12;false")], 1, 1),
        ([("10", "10+10=20=15+5")], 1, 0),
        ([("10", "1+1=2")], 1, 0),
    ],
)
def test_a_lessons_true_sums_count_like_its_false_ones(answers, true, false):
    work = make_report([hand_in("Ana", *answers)]).whole_class
    assert (work.sums, len(work.false_lines)) == (true, false)
    assert work.progress[0].lines == Share(true, true + false)


def test_tiles_count_as_a_true_sum_once_they_are_checked():
    lesson = Lesson("Tiles", (Exercise("Lay", LayTiles(MatForm("1+2=3")), "1"),))
    laid = WorkOn("1", TypeLine("1+2=3"))
    works = (hand_in("Ana", *moves, lesson=lesson) for moves in ([laid], [laid, ("1", "")]))
    assert [make_report([work]).whole_class.sums for work in works] == [0, 1]


def test_two_hand_ins_of_one_name_both_count():
    records = hand_in("Léa", ("1", "7"), ("8", "2")), hand_in("Léa", ("1", "12"))
    assert sorted((score.solved, score.tried) for _, score in scores(*records)) == [(0, 1), (2, 2)]
    assert "More than one hand-in has the same name: Léa." in Page(make_report(records, "en")).text


def test_hand_ins_of_one_lesson_and_one_name_are_numbered_and_not_added_up():
    first = hand_in("Léa", ("1", "7"), ("8", "2"))
    second = hand_in("Léa", ("1", "12"), day=date(2026, 9, 8))
    other = hand_in("Léa", ("a", "7"), lesson=lesson_of("Other", "a"), day=date(2026, 9, 9))
    report = make_report([second, other, first], "en")
    headings, *rows = csv_rows(report)
    columns = [headings.index(each) for each in ("Work", "Exercises solved", "Exercises set")]
    assert [[row[column] for column in columns] for row in rows] == [
        ["All", "3", "23"],
        ["Own work", "1", "1"],
        ["Hand-in 1 of “What = means”", "2", "11"],
        ["Hand-in 2 of “What = means”", "0", "11"],
    ]
    names = [row[0] for row in workbook(report)["Hand-ins"][1:]]
    assert names == ["Léa (hand-in 1)", "Léa (hand-in 2)", "Léa"]
    assert {"Léa (hand-in 2)", "Hand-in 2 of “What = means”"} <= set(Page(report).texts)


def test_a_later_copy_replaces_an_earlier_one_even_if_it_is_shorter():
    turns = [TurnTo(page) for page in range(5)]
    whole = hand_in("Ana", ("1", "12"), *turns, ("1", "7"))
    earlier = Record(whole.header, whole.entries[:-1])
    later = carried_over(whole, Record(whole.header))
    assert len(later.entries) < len(earlier.entries)
    for records in permutations([earlier, later, Record(whole.header)]):
        assert scores(*records) == scores(whole)


def test_work_that_went_two_ways_from_one_start_is_kept_twice():
    ways = (hand_in("Ana", ("1", text), id="same") for text in ("7", "12"))
    assert sorted(score.solved for _, score in scores(*ways)) == [0, 1]


def test_an_exercise_whose_cell_a_pupil_never_ran_is_untried():
    short, whole = lesson_of("Mine", "b"), lesson_of("Mine", "a", "b", "c")
    bo = hand_in("Bo", lesson=whole)
    assert [s.total for _, s in scores(hand_in("Ana", ("b", "7"), lesson=short), bo)] == [3, 3]
    closed = hand_in("Ana", HandIn(), lesson=short)
    assert {who: s.total for who, s in scores(closed, bo)} == {("Ana",): 1, ("Bo",): 3}


def test_a_lesson_with_no_name_and_no_move_does_not_count():
    assert scores(hand_in("")) == []


def test_a_lesson_with_no_exercise_is_reported():
    report = make_report([hand_in("Ana", lesson=replace(load_lesson(3, "en"), steps=()))], "en")
    assert "0 / 0" in Page(report).texts
    assert len(csv_rows(report)) == 3


def test_a_class_keeps_one_empty_lesson_for_a_pupil_who_did_none_of_it():
    by_mistake = [hand_in("Ana"), hand_in("Bo"), hand_in("Bo", lesson=lesson_of("Other", "a"))]
    ana, bo = hand_in("Ana", ("1", "7")), hand_in("Bo")
    assert with_idle_pupils([ana], [*by_mistake, ana, bo]) == [by_mistake[1], ana]


def test_the_versions_of_a_corrected_lesson_are_numbered_from_the_oldest():
    def work(name, day, title, *exercises):
        record = hand_in(name, lesson=lesson_of(title, *exercises))
        return replace(record, header=replace(record.header, started=f"2026-03-0{day}T10:00:00Z"))

    records = [work("Ana", 2, "Quiz", "new"), work("Bo", 1, "Quiz", "old")]
    report = make_report([*records, work("Cy", 3, "Other", "old")], "en")
    assert [(book.lesson, book.hand_ins[0].who) for book in report.lessons] == [
        ("Quiz (version 1)", ("Bo",)),
        ("Quiz (version 2)", ("Ana",)),
        ("Other", ("Cy",)),
    ]
