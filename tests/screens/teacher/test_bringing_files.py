"""Files as a teacher really has them: zipped by a mailbox, or brought to the wrong page."""

from zipfile import ZIP_BZIP2

import pytest

from kit.course.own_lesson import OwnLesson, Paragraph
from kit.files.backup import write_backup
from kit.files.brought_games import MOST_IN_ZIP
from kit.files.own_lessons import keep_lesson, write_lesson
from kit.files.records import write_record
from kit.files.saved_games import saved_games
from tests.files.test_backup import zipped
from tests.reports.term import hand_in
from tests.screens.teacher.using import corner, upload
from tests.ui.pressing import press


def test_a_zip_of_hand_ins_is_taken_and_each_bad_file_in_it_is_named():
    ana, bo = (write_record(hand_in(name)) for name in ("Ana", "Bo"))
    files = {"Ana/work.ardoise": ana, "Bo/work.txt": bo, "again.ardoise": ana}
    files |= {"photo.jpg": "", "__MACOSX/._work.ardoise": "", "Cy.ardoise": "{", "Di.zip": ""}
    menu = corner("Reports")
    upload(menu, "all.zip", zipped(files))
    text = menu.tree.text
    assert "2 hand-ins were added. From: Ana and Bo" in text
    assert "“all.zip/Cy.ardoise” is not" in text
    assert "“all.zip/Di.zip” is a zip file inside another" in text
    assert "photo" not in text
    assert "MACOSX" not in text


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda game: zipped({"photo.jpg": ""}), "no game or hand-in"),
        (lambda game: zipped({"a.ardoise": game})[:-30], "cannot be unzipped"),
        (lambda game: zipped({"a.ardoise": game, "b.ardoise": bytes(50 * 10**6)}), "50 MB"),
        (lambda game: zipped({"a.ardoise": bytes(51 * 10**6), "b.ardoise": game}), "50 MB"),
        (lambda game: zipped({"a.ardoise": game}, ZIP_BZIP2), "unusual compression"),
        (lambda game: zipped(dict.fromkeys(map(str, range(MOST_IN_ZIP + 1)), "")), "more than"),
    ],
    ids=["empty", "cut", "large", "large first", "bzip2", "full"],
)
def test_a_zip_that_cannot_be_taken_says_why_and_adds_nothing(make, told):
    menu = corner("Reports")
    upload(menu, "all.zip", make(write_record(hand_in("Ana"))))
    assert told in menu.tree.text
    assert saved_games() == ([], [])


def test_a_file_brought_to_the_wrong_page_is_sent_to_the_right_one():
    lesson = keep_lesson(OwnLesson(title="Quiz", pages=(Paragraph(text="Hello"),)))
    files = {
        "Reports": write_record(hand_in("Ana")),
        "Lessons": write_lesson(lesson),
        "Backup": write_backup()[0],
    }
    menu = corner("Links")
    for page in (*files, "Classes"):
        for home, data in files.items():
            press(menu, page)
            upload(menu, "file", data)
            assert (f"under “{home}”" in menu.tree.text) == (page != home)
