"""Every lesson that has a source is checked here, with no line to add."""

import json
import re

import nbformat
import pytest

from kit import exercises as ex
from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.lesson import Code, Round, Section, TeacherNote, Text
from kit.course.start_button import is_start_cell
from kit.exercises import open_lesson
from kit.exercises.packing import unpack
from kit.games.exercise_moves import Submit
from kit.language import LANGUAGES, Translator, current_language
from kit.tables.new_records import record_for
from kit.tables.table import Table
from tests.lessons.doing import result_of
from tests.lessons.notebooks import run_cells
from tests.ui.pressing import press
from tools.lesson_sources import LESSONS, SOURCES, run_source, without_notebook_parts
from tools.lessons import build, notebook_path, on_disk

ADVICE = "Run `python -m tools.lessons NUMBER`."
LAST_WITHOUT_CODE = 9


@pytest.fixture(
    params=[(n, each) for n in SOURCES for each in LANGUAGES], ids="{0[0]:02}-{0[1]}".format
)
def lesson(request):
    return run_source(*request.param)


def marked(lesson):
    return [exercise for exercise in lesson.exercises.values() if exercise.is_marked]


def writing(notebook):
    """Return what each cell says. A packed lesson's bytes depend on the computer's zlib."""
    return [
        (
            unpack(cell.source.split('"""')[1]) if "from_packed" in cell.source else cell.source,
            cell.metadata,
        )
        for cell in notebook.cells
    ]


def read(lesson, *, teacher=False):
    return nbformat.read(notebook_path(lesson, teacher=teacher), as_version=4)


def test_the_course_holds_just_the_lessons_that_have_a_source():
    assert lesson_numbers() == list(SOURCES), ADVICE


@pytest.mark.parametrize("number", SOURCES, ids="{:02}".format)
def test_what_is_built_matches_its_source(number):
    notebooks = build(number)
    assert on_disk(number) == notebooks.keys(), ADVICE
    for path, notebook in notebooks.items():
        assert writing(nbformat.read(path, as_version=4)) == writing(notebook), ADVICE
    for each in LANGUAGES:
        assert load_lesson(number, each) == without_notebook_parts(run_source(number, each)), ADVICE


def test_a_section_with_code_and_no_exercise_is_for_notebooks_alone():
    first, last = (ex.section("A"), ex.solve("", "x=1")), (ex.section("C"), ex.text("Bye."))
    part = ex.section("B"), ex.text("Run this."), ex.code("1 + 1")
    assert without_notebook_parts(ex.lesson("T", *first, *part, *last)) == ex.lesson(
        "T", *first, *last
    )
    assert without_notebook_parts(ex.lesson("T", *part, first[1])).has_code


@pytest.mark.filterwarnings("error::kit.rules.arguments.ArdoiseWarning")
def test_both_copies_hold_the_courses_own_lesson_in_an_english_kernel(lesson):
    course = load_lesson(lesson.number, lesson.language)
    teachers, pupils = (run_cells(read(lesson, teacher=t), untagged=True)[0] for t in (True, False))
    assert teachers["work"].panel.contents.lesson == course
    assert pupils["work"].lesson == course.for_pupils()
    assert current_language() == "en"


def test_nothing_is_locked_or_folded_in_the_teachers_copy(lesson):
    cells = [cell for cell in read(lesson, teacher=True).cells if not is_start_cell(cell)]
    assert {key for cell in cells for key in cell.metadata} == {"tags"}
    assert sum("work.add(" in cell.source for cell in cells) == len(lesson.exercises)


@pytest.mark.parametrize("teacher", [False, True])
def test_a_notebook_holds_its_pictures(lesson, teacher):
    text = "\n".join(cell.source for cell in read(lesson, teacher=teacher).cells)
    pictures = sum(bool(step.picture) for step in lesson.steps if isinstance(step, Text))
    assert re.findall(r"!\[.*\]\((\w*)", text) == ["data"] * pictures


def test_a_lesson_has_all_its_parts(lesson):
    kinds = [type(step) for step in lesson.steps]
    minutes = [step.minutes for step in lesson.steps if isinstance(step, Section)]
    assert sum(minutes) == 45
    assert minutes.count(0) >= 2, "It needs help and a stretch."
    assert len(lesson.exercises) > len(marked(lesson)) >= 6, "It needs a guess and six exercises."
    assert {TeacherNote, Round} <= set(kinds)
    assert all((lesson.ages, lesson.aims, lesson.paper))
    assert lesson.number > LAST_WITHOUT_CODE or not without_notebook_parts(lesson).has_code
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
    cells = read(lesson).cells
    text = json.dumps(cells)
    secrets = [step.text for step in lesson.steps if isinstance(step, TeacherNote)]
    secrets += [exercise.key.expect for exercise in marked(lesson)]
    secrets += [getattr(step, "answer", "") for step in lesson.steps]
    assert [secret for secret in secrets if secret and json.dumps(secret)[1:-1] in text] == []
    unfolded = [c for c in cells if c.cell_type == "code" and "jupyter" not in c.metadata]
    starters = [step.source for step in lesson.steps if isinstance(step, Code) and step.source]
    assert [cell.source for cell in unfolded] == starters


def test_the_contents_page_links_to_both_copies(lesson):
    page = (LESSONS / "README.md").read_text(encoding="utf-8")
    for teacher in (False, True):
        assert f"({notebook_path(lesson, teacher=teacher).relative_to(LESSONS).as_posix()})" in page
    assert f"[{lesson.title}]" in page
