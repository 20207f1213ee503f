from random import Random

import pytest
from msgspec.structs import replace

from kit.course.catalogue import load_lesson
from kit.course.from_own_lesson import lesson_of
from kit.course.own_lesson import OwnLesson, Paragraph, Question
from kit.files import kept_lists
from kit.files.kept_lists import OWN_LESSONS
from kit.files.own_lessons import keep_lesson, read_lesson, write_lesson
from kit.games.setup import make_setup
from kit.language import ArdoiseError
from kit.rules import Circle, Line
from kit.screens.menu.home import Menu
from kit.tables.new_records import new_record
from kit.tables.setup_links import link_to, setup_in
from tests.course.own_lessons import EVERY_KIND
from tests.screens.teacher.using import corner, field, upload
from tests.ui.pressing import buttons, gesture, on_slate, press, select, write


def editor(*labels):
    menu = corner("Lessons")
    press(menu, "Make a lesson", *labels)
    return menu


def kept():
    (own,) = OWN_LESSONS.browse()[0]
    return own


def lay(menu, line):
    write(menu, "Type a sum", line)
    menu.act("mat: next")


def add_paragraph(menu, text):
    press(menu, "A paragraph")
    write(menu, "What pupils read", text)
    press(menu, "Keep this page")


def test_a_laid_grid_becomes_the_gaps_that_were_tapped_and_can_be_edited_again():
    menu = editor("A grid")
    lay(menu, "5+7=12")
    press(menu, "Make an exercise", "Keep this page")
    assert not OWN_LESSONS.browse()[0]
    press(menu, "5", "7", "+", "+")
    assert "several ways" in menu.tree.text
    write(menu, "A hint (optional)", "Count on.")
    press(menu, "Keep this page")
    exercise = lesson_of(kept()).exercises["1"]
    assert (exercise.task.tiles.rack, exercise.hints) == ("57", ("Count on.",))
    press(menu, "Edit page 1", "Change the grid", "Make an exercise", "Mend it", "Pick for me")
    press(menu, "Keep this page")
    assert lesson_of(kept()).exercises["1"].task.changes == 2
    press(menu, "Edit page 1", "Use these tiles", "Cancel", "Throw them away")
    assert kept().pages[0].kind == "mend"


@pytest.mark.parametrize("line", ["", "5+7=13", "5+7"])
def test_a_grid_that_is_not_true_stays_on_the_mat(line):
    menu = editor("A grid")
    lay(menu, line)
    press(menu, "Make an exercise")
    assert menu._notice
    assert "Make an exercise" in buttons(menu)


def test_a_rough_drawing_lands_on_the_squares_and_a_pupil_can_reflect_it():
    menu = editor("A figure")
    gesture(menu, on_slate(49, 88), on_slate(22, 51))
    press(menu, "Circle")
    gesture(menu, on_slate(21, 19), on_slate(29, 21))
    press(menu, "Make an exercise", "Mirror it", "Keep this page", "Try it as a pupil")
    assert kept().pages[0].figure.elements == (Line((50, 90), (20, 50)), Circle((20, 20), 10))
    gesture(menu, on_slate(51, 91), on_slate(79, 49))
    press(menu, "Circle")
    gesture(menu, on_slate(80, 21), on_slate(81, 31))
    press(menu, "Check")
    assert "1 of 1 done" in menu.tree.text
    press(menu, "Back to the editor", "Back", "Back")
    assert not any(label.startswith("Resume") for label in buttons(menu))


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_drawn_with_the_grid_on_can_be_copied(seed):
    menu, random = editor("A figure"), Random(seed)
    for tool in ("Line", "Circle") * 4:
        press(menu, tool)
        gesture(menu, *(on_slate(random.uniform(20, 80), random.uniform(20, 80)) for _ in "ab"))
    press(menu, "Make an exercise", "Keep this page")
    assert kept().pages[0].kind == "copy"


def test_pages_are_reordered_and_removed_and_the_lesson_is_kept_at_each_change():
    menu = editor()
    write(menu, "The lesson’s title", "Monday")
    for text in "abc":
        add_paragraph(menu, text)
    press(menu, "Move page 3 up", "Move page 1 down", "Delete “b”", "Delete")
    assert [page.text for page in kept().pages] == ["c", "a"]
    write(menu, "The lesson’s title", "Tuesday")
    select(menu, "Age", "Age 7")
    assert (kept().title, kept().age) == ("Tuesday", 7)


def test_a_refused_question_keeps_what_was_typed():
    menu = editor("A question")
    write(menu, "Your question", "Which has three sides?")
    write(menu, "The right answer", "a triangle")
    press(menu, "Keep this page")
    assert field(menu, "The right answer") == "a triangle"
    write(menu, "Wrong answer 2", "a square")
    press(menu, "Keep this page", "Try page 1", "a triangle", "Check")
    assert "1 of 1 done" in menu.tree.text


def test_a_full_lesson_takes_no_more_pages():
    keep_lesson(OwnLesson(title="Full", pages=(Paragraph(text="a"),) * 30))
    menu = corner("Lessons")
    press(menu, "Edit", "A paragraph")
    assert "at most 30 pages" in menu.tree.text


def test_when_the_disk_fails_the_lesson_can_still_be_downloaded(monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr(kept_lists, "write_atomically", fail)
    menu = editor()
    add_paragraph(menu, "Hello")
    press(menu, "Back")
    assert "Download the lesson before you go back" in menu.tree.text
    press(menu, "Cancel", "Download the lesson", "Back", "Leave anyway")
    assert read_lesson(menu.files[0][1], "").pages == (Paragraph(text="Hello"),)
    assert "Make a lesson" in buttons(menu)


def test_a_file_is_opened_once_printed_downloaded_and_deleted():
    menu, data = corner("Lessons"), write_lesson(EVERY_KIND)
    upload(menu, "a", data)
    upload(menu, "a", data)
    press(menu, "Download the lesson", "Print “Révisions", "Download the PDF")
    assert menu.files[0] == ("Révisions de mars.ardoise-lesson", data)
    assert menu.files[1][1].startswith(b"%PDF")
    press(menu, "Delete “Révisions", "Delete")
    assert not OWN_LESSONS.browse()[0]


def test_a_dialog_for_printing_that_comes_late_waits_behind_that_of_a_link():
    menu, jobs = corner("Lessons"), []
    menu.work = lambda job, then: jobs.append(lambda: then(job()))
    press(menu, "Print “What = means", "A link to “What = means")
    with menu.acting():
        jobs[0]()
    assert buttons(menu).count("Close") == 1
    assert "Download the PDF" not in menu.tree.text
    press(menu, "Close")
    assert "Download the PDF" in menu.tree.text


def test_a_file_with_a_page_that_cannot_be_solved_is_refused_by_name():
    menu = corner("Lessons")
    upload(menu, "monday", write_lesson(OwnLesson(title="T", pages=(Question(text="?"),))))
    assert "“monday” was not opened. Page 1" in menu.tree.text
    assert not OWN_LESSONS.browse()[0]


def test_lessons_are_narrowed_by_age():
    keep_lesson(EVERY_KIND)
    menu = corner("Lessons")
    select(menu, "Age", "Age 10")
    assert "What = means" in menu.tree.text
    assert not any(title in menu.tree.text for title in ("Révisions", "Make it true"))


def test_a_lesson_opens_from_the_home_page_and_is_resumed():
    keep_lesson(OwnLesson(title="Halves", pages=(Question(text="Half of 8?", answer="4"),)))
    menu = Menu()
    press(menu, "Lessons", "Halves", "Start")
    write(menu, "Your number", "4")
    press(menu, "Check", "Menu")
    OWN_LESSONS.remove("Halves")
    menu = Menu()
    assert "Halves" in menu.tree.text
    press(menu, "Resume")
    assert "1 of 1 done" in menu.tree.text


@pytest.mark.parametrize("which", [3, EVERY_KIND], ids=["ours", "own"])
def test_a_set_up_names_a_lesson_in_a_link_and_its_table_holds_no_key(which):
    choices = setup_in(link_to(make_setup(game="lesson", language="fr", lesson=which)))
    whole = load_lesson(3, "fr") if which == 3 else lesson_of(which)
    assert new_record(choices, [()]).header.options == whole.for_pupils() != whole


def test_a_lesson_that_is_too_long_for_a_link_is_refused():
    pages = tuple(Paragraph(text=Random(n).randbytes(300).hex()) for n in range(30))
    with pytest.raises(ArdoiseError, match="too long for a link"):
        link_to(make_setup(game="lesson", lesson=replace(EVERY_KIND, pages=pages)))


def test_the_site_says_which_lesson_it_lacks_and_where_to_go(monkeypatch):
    assert "Is the bag fair?" not in corner("Lessons").tree.text
    monkeypatch.setenv("ARDOISE_SITE", "https://school.example/")
    monkeypatch.setenv("ARDOISE_BINDER", "https://binder.example/")
    tree = corner("Lessons").tree
    (row,) = (node for node in tree.walk() if node.tag == "li" and "bag fair" in node.text)
    assert "Install Ardoise" in row.text
    assert "https://binder.example/" in [node.attributes.get("href") for node in row.walk()]


def test_a_lesson_that_another_window_has_changed_is_kept_too_and_says_under_what_title():
    keep_lesson(OwnLesson(title="Quiz", pages=tuple(Paragraph(text=text) for text in "abc")))
    first, second = corner("Lessons"), corner("Lessons")
    for menu in (first, second):
        press(menu, "Edit")
    press(first, first.say("own.down", n=1))
    press(second, second.say("own.down", n=2))
    assert "kept as" not in first.tree.text
    assert "kept as “Quiz (2)”" in second.tree.text
