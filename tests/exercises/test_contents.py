"""Variants, a workbook's own language, and a lesson of the course that a teacher has changed."""

import nbformat
import pytest

import kit
from kit import exercises as ex
from kit.course.catalogue import load_lesson
from kit.exercises.copies.notebook import pupil_copy
from kit.files.records import read_record
from kit.language import ArdoiseError, current_language
from kit.reports import make_report
from tests.exercises.sampler import SAMPLER
from tests.lessons.notebooks import run_cells
from tests.ui.pressing import press
from tools.lesson_sources import LESSONS
from tools.lessons import notebook_path


def doubling(random):
    n = random.randint(1, 999)
    return ex.number(f"Double {n}.", answer=2 * n)


def handed_in(work, monkeypatch):
    files, widget = [], work.hand_in()
    monkeypatch.setattr(widget, "download", lambda name, data, kind: files.append((data, name)))
    press(widget, "Hand in")
    return read_record(*files[0])


def books_of(records):
    return make_report(records).lessons


def test_a_pupils_variant_goes_by_their_name_and_the_report_has_one_book(monkeypatch):
    work, records, asked = ex.Workbook("Doubles"), [], {}
    widget = work.add(1, doubling)
    assert "This is an example" in widget.panel.tree.text
    for name in ("Ada", "Léo", "Zoé", " LEO"):
        work.sign(name)
        asked[name] = int(widget.exercise.question[7:-1])
        assert widget.exercise.question in widget.panel.tree.text
        assert work.score == (name == " LEO")
        widget.value = 2 * asked[name]
        records.append(handed_in(work, monkeypatch))
    # Saved work and copies already given out depend on these very picks.
    assert list(asked.values()) == [84, 603, 286, 603]
    (book,) = books_of(records[:3])
    assert [(mark.question[:10], score.solved) for mark, score in book.exercises] == [
        ("Each pupil", 3)
    ]


def test_the_author_hears_once_of_a_fault_in_any_variant():
    work = ex.Workbook("Mine")
    with pytest.raises(ZeroDivisionError):
        work.add(1, lambda random: ex.number("", answer=6 // random.randint(0, 9)))
    with pytest.raises(ArdoiseError, match="not an exercise"):
        work.add(1, lambda random: None)
    with pytest.warns(UserWarning, match="4") as heard:
        work.add(1, lambda random: ex.solve("", "x=3", answer=4))
    assert len(heard) == 1


def test_a_french_workbook_reads_french_keys_and_leaves_other_widgets_alone():
    work = ex.Workbook("À moi", language="fr", teacher=True)
    widget = work.add(1, ex.fill_gaps("Combien ?", "1 000+_=1 001", answer="1,000"))
    assert widget.exercise.question == "Combien\u00a0?"
    assert "Vérifier" in widget.panel.tree.text
    widget.value = "1,000"
    assert (work.score, current_language(), kit.SumsBoard().panel.say.language) == (1, "en", "en")
    ex.Workbook("Mine")
    assert ex.t("English", "français") == "English"


def lesson_3(*edits, teacher=False):
    notebook = nbformat.read(notebook_path(load_lesson(3, "en"), teacher=True), as_version=4)
    for old, new in edits:
        (cell,) = (cell for cell in notebook.cells if old in cell.source)
        cell.source = cell.source.replace(old, new)
    return run_cells(notebook if teacher else pupil_copy(notebook, LESSONS).notebook)


def test_work_from_a_released_notebook_opens_in_the_new_one_and_back():
    released = ex.open_lesson(3, "en")
    released.sign("Ada")
    released.show("1").value = 7
    for work in (lesson_3()[0]["work"], lesson_3(teacher=True)[0]["work"], ex.open_lesson(3, "en")):
        work.sign("Ada")
        assert (work.show(1).value, work.score, work.out_of) == (7, 1, released.out_of)


EDITS = ('"8+4=□+5"', '"8+4=□+6"'), ("answer=7,", "answer=6,")


def test_a_changed_number_shows_in_the_teachers_pages_and_key():
    names, shown = lesson_3(*EDITS, teacher=True)
    pages = names["work"].pages().panel.still().text
    assert "What = means (adapted)" in pages
    widget = next(w for w in shown if hasattr(w, "exercise") and w.exercise.name == "1")
    assert "Answer8+4=6+6" in "".join(widget.panel.tree.text.split())
    assert "Answer" not in pages
    kinds = [
        [type(step) for step in each.steps]
        for each in (names["work"].lesson, ex.open_lesson(3).lesson)
    ]
    assert kinds[0] == kinds[1]


@pytest.mark.parametrize("edits", [EDITS, [("work.add(1, exercise)", "")]])
def test_a_changed_lesson_has_its_own_work_and_marks(edits, monkeypatch):
    records = []
    for work in (ex.open_lesson(3, "en"), lesson_3(*edits)[0]["work"]):
        work.sign("Ada")
        assert work.score == 0
        work.show(2).value = load_lesson(3, "en").exercises["2"].key.answer.text
        if "1" in work.lesson.exercises:
            work.show(1).value = 7
        records.append(handed_in(work, monkeypatch))
    assert {book.lesson for book in books_of(records)} == {"What = means", "What = means (adapted)"}
    course = ex.open_lesson(3, "en")
    course.sign("Ada")
    assert course.score == 2


def test_a_new_exercise_follows_the_cell_above_it():
    extra = 'work.add(1, exercise)\nwork.add("1b", ex.solve("", "x=1"))'
    names = list(lesson_3(("work.add(1, exercise)", extra))[0]["work"].lesson.exercises)
    assert names[names.index("1") + 1] == "1b"


def test_a_damaged_packed_lesson_is_refused():
    with pytest.raises(ArdoiseError, match="damaged"):
        ex.Workbook.from_packed("eNpLyQ==")


def test_the_teacher_sees_a_key_of_every_kind():
    work = ex.Workbook("All", based_on=1, teacher=True)
    for name, exercise in SAMPLER.exercises.items():
        assert ("Answer" in work.add(name, exercise).panel.tree.text) == bool(exercise.key)
