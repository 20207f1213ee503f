"""Every lesson that has a source is checked here, with no line to add."""

import re

import nbformat
import pytest

from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.lesson import Round, Section, TeacherNote
from kit.exercises import open_lesson
from kit.files.notebooks import copy_files, shipped_files
from kit.games.lesson.game import Submit
from kit.language import LANGUAGES, Translator
from kit.tables.new_records import record_for
from kit.tables.table import Table
from tests.lessons.doing import result_of
from tests.ui.pressing import press
from tools.lesson_sources import LESSONS, SOURCES, run_source
from tools.lessons import build, notebook_path, on_disk

ADVICE = "Run `python -m tools.lessons NUMBER`."
LAST_WITHOUT_CODE = 8


@pytest.fixture(
    params=[(n, each) for n in SOURCES for each in LANGUAGES], ids="{0[0]:02}-{0[1]}".format
)
def lesson(request):
    return run_source(*request.param)


def marked(lesson):
    return [exercise for exercise in lesson.exercises.values() if exercise.is_marked]


def writing(notebook):
    return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]


def test_the_course_holds_just_the_lessons_that_have_a_source():
    assert lesson_numbers() == list(SOURCES), ADVICE


@pytest.mark.parametrize("number", SOURCES, ids="{:02}".format)
def test_what_is_built_matches_its_source(number):
    notebooks, files = build(number)
    assert on_disk(number) <= {*notebooks, *files}, ADVICE
    for path, text in files.items():
        assert path.read_text(encoding="utf-8") == text, ADVICE
    for path, notebook in notebooks.items():
        assert writing(nbformat.read(path, as_version=4)) == writing(notebook), ADVICE
    assert all(load_lesson(number, each) == run_source(number, each) for each in LANGUAGES), ADVICE


@pytest.mark.parametrize("teacher", [False, True])
def test_a_users_folder_holds_just_the_pictures_that_its_notebooks_show(teacher, tmp_path):
    copy_files(shipped_files(teacher=teacher), tmp_path)
    shown = {
        (path.parent / link).resolve()
        for path in tmp_path.rglob("*.ipynb")
        for link in re.findall(r"\]\(([^()]+\.svg)\)", path.read_text(encoding="utf-8"))
    }
    assert shown == set(tmp_path.resolve().rglob("*.svg"))
    assert len({path.read_bytes() for path in shown}) == len(shown) > 0


def test_a_lesson_has_all_its_parts(lesson):
    kinds = [type(step) for step in lesson.steps]
    minutes = [step.minutes for step in lesson.steps if isinstance(step, Section)]
    assert sum(minutes) == 45
    assert minutes.count(0) >= 2, "It needs help and a stretch."
    assert len(lesson.exercises) > len(marked(lesson)) >= 6, "It needs a guess and six exercises."
    assert {TeacherNote, Round} <= set(kinds)
    assert all((lesson.ages, lesson.aims, lesson.paper))
    assert lesson.number > LAST_WITHOUT_CODE or not lesson.has_code
    assert [e.name for e in marked(lesson) if not (e.hints and e.key and e.key.wrong)] == []


def test_every_answer_of_the_key_is_judged_properly(lesson):
    table, say = Table(record_for("lesson", lesson.for_pupils())), Translator(lesson.language)
    for exercise in marked(lesson):
        key = exercise.key
        for answer in (*key.wrong, *key.also, key.answer):
            result = result_of(table, exercise, answer)
            said = " ".join(map(say, result.reasons))
            assert result.ok == (answer not in key.wrong), f"{exercise.name}: {answer}: {said}"
    assert table.snapshot(0).view.score == len(marked(lesson))


def test_an_untouched_copy_scores_nothing(lesson):
    book = open_lesson(lesson.number, lesson.language)
    book.sign("Ada")
    for name in lesson.exercises:
        assert book.show(name).panel.tree
        book.panel.seat.send(Submit(name), lambda refusal: None)
    assert book.panel.seat.snapshot.view.score == 0


def test_each_round_starts_at_one_press(lesson):
    book = open_lesson(lesson.number, lesson.language)
    for number, step in enumerate((s for s in lesson.steps if isinstance(s, Round)), 1):
        menu = book.play(number)
        press(menu, menu.panel.say("menu.start"))
        assert menu.panel.local_game.table.header.game == step.choices.get(
            "game", "lines_and_circles"
        )
        menu.close()


def test_the_pupils_copy_has_nothing_of_the_teachers(lesson):
    cells = nbformat.read(notebook_path(lesson), as_version=4).cells
    text = "\n".join(cell.source for cell in cells)
    secrets = [step.text for step in lesson.steps if isinstance(step, TeacherNote)]
    secrets += [exercise.key.expect for exercise in marked(lesson)]
    secrets += [getattr(step, "answer", "") for step in lesson.steps]
    assert [secret for secret in secrets if secret and secret in text] == []
    unfolded = [c for c in cells if c.cell_type == "code" and "jupyter" not in c.metadata]
    assert bool(unfolded) == lesson.has_code


def test_the_contents_page_links_to_both_copies(lesson):
    page = (LESSONS / "README.md").read_text(encoding="utf-8")
    for teacher in (False, True):
        assert f"({notebook_path(lesson, teacher=teacher).relative_to(LESSONS).as_posix()})" in page
    assert f"[{lesson.title}]" in page
