import base64
import json
import shutil
import zlib
from pathlib import Path

import nbformat
import pytest
from nbconvert import MarkdownExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from kit.course.start_button import is_start_cell
from kit.exercises.copies.notebook import pupil_copy
from kit.files.folders import data_folder
from kit.language import Translator, current_language
from kit.launch.command import main
from tests.lessons.notebooks import run_cells
from tools.lesson_sources import LESSONS

OPENING = 'from kit import exercises as ex\nwork = ex.Workbook("Mine", teacher=True)\nwork'
SPARE = 'ex.number("", answer=4217)'
PNG = b"\x89PNG not much of a picture"


def tagged(tag, cell):
    cell = new_code_cell(cell) if isinstance(cell, str) else cell
    cell.metadata.tags = [tag]
    return cell


def notebook_of(*cells):
    made = (new_code_cell(each) if isinstance(each, str) else each for each in (OPENING, *cells))
    return new_notebook(cells=list(made))


def copy_of(*cells, folder=Path()):
    notebook, _, notes = pupil_copy(notebook_of(*cells), folder)
    nbformat.validate(notebook)
    return notebook, [Translator()(note) for note in notes]


def packed(notebook):
    *_, source = (cell.source for cell in notebook.cells if "from_packed" in cell.source)
    return source.split('"""')[1]


def readable(notebook):
    """Return the file's text, less the base64, in which any digits may happen to be."""
    return json.dumps(notebook).replace(json.dumps(packed(notebook))[1:-1], "")


def make(path, capsys, *options):
    status = main(["lessons", str(path), *options])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


@pytest.mark.parametrize(
    "cells",
    [
        ['work.add(1, ex.number("How many?", answer=4217))  # It is 4217.'],
        ["secret = 4217", 'work.add(1, ex.number("How many?", answer=secret))'],
        ["a = 4217\nb = a", "print(a)", 'q = ex.number("How many?", answer=b)', "work.add(1, q)"],
        ['more = {"answer": 4217}\nwork.add(name=1, exercise=ex.number("How many?", **more))'],
        ["row = []\nn = 4217\nrow.append(n)", 'work.add(1, ex.number("How many?", answer=row[0]))'],
        ["n = 4217\nif False:\n  n = 1", 'work.add(1, ex.number("How many?", answer=n))'],
        ["def f():\n  return n", "n = 4217", 'work.add(1, ex.number("How many?", answer=f()))'],
        ['def ask(n):\n  return work.add(1, ex.number("How many?", answer=n))', "ask(4217)"],
        ['for a in [4217]:\n  display(work.add(1, ex.number("How many?", answer=a)))'],
        ['row = [work.add(1, ex.number("How many?", answer=a)) for a in [4217]]', "row[0]"],
        ['work.add(1, lambda random: ex.number("How many?", answer=4217))'],
        ['w = work.add(1, ex.number("How many?", answer=4217))', "w.value = 4217", "w"],
        ['work.add(1, ex.solve("How many?", "x-1=4216"))', "assert work.show(1).value != 4217"],
        ['work.add(1, ex.solve("How many?", "x-1=4216"))', 'spare = ex.number("", answer=4217)'],
        ['work.add(1, ex.solve("How many?", "x-1=4216"))', 'spares = [ex.solve("", "x=4217")]'],
        ['work.add(1, ex.solve("How many?", "x-1=4216"))', tagged("pupil", SPARE)],
        ['spares = {1: ex.solve("", "x=4217")}', 'work.add(1, ex.solve("How many?", "x-1=4216"))'],
        ['work.add(1, ex.solve("How many?", "x-1=4216"))', '# ex.number("", answer=4217)'],
        [tagged("teacher", "n = 4217"), '%env A=1\nwork.add(1, ex.number("How many?", answer=n))'],
        ['work = ex.Workbook(ex.lesson("A", ex.number("How many?", answer=4217)))', "work.show(1)"],
    ],
)
def test_an_answer_cannot_be_read_however_it_is_given_and_is_still_checked(cells):
    notebook, _ = copy_of(*cells)
    assert "4217" not in readable(notebook)
    names, shown = run_cells(notebook)
    (widget,) = {w.exercise.name: w for w in shown if hasattr(w, "exercise")}.values()
    assert "How many?" in widget.panel.tree.text
    names["work"].sign("Ada")
    for value, score in (("4216", 0), ("4217", 1)):
        widget.value = value
        assert (names["work"].score, names["work"].out_of) == (score, 1)


def test_even_unpacked_it_holds_no_key_that_its_check_can_do_without():
    notebook, _ = copy_of('work.add(1, ex.solve("", "x-1=4216", answer=4217, expect="Signs"))')
    data = zlib.decompress(base64.b64decode(packed(notebook))).decode()
    assert ("4216" in data, "4217" in data, "Signs" in data) == (True, False, False)


def test_notes_and_stored_outputs_go_and_code_is_folded_unless_it_is_the_pupils():
    printed = [new_output("stream", text="It is 4217")]
    teachers = notebook_of(
        new_markdown_cell("Read this.<!-- 4217 -->"),
        tagged("Enseignant", new_markdown_cell("Tell them 4217.")),
        new_code_cell("print(6 * 7)", outputs=printed),
        tagged("pupil", new_code_cell("n = 3  # Change me.", outputs=printed)),
        'work.add("a", ex.number("How many?", answer=n), layout={"width": "30em"})',
    )
    teachers.metadata.widgets = {"state": "4217"}
    notebook = pupil_copy(teachers, Path()).notebook
    title, start, _, text, printing, starter, exercise = notebook.cells
    assert "4217" not in readable(notebook)
    assert (title.source, is_start_cell(start)) == ("# Mine", True)
    assert (text.source, starter.source) == ("Read this.", "n = 3  # Change me.")
    assert ["jupyter" in cell.metadata for cell in (printing, starter)] == [True, False]
    assert "How many?" in exercise.outputs[0].data["text/plain"]
    assert run_cells(notebook)[1][-1].layout.width == "30em"


def test_an_export_has_the_questions_and_the_pupils_code_but_no_folded_code():
    notebook, _ = copy_of(tagged("pupil", "n = 3"), 'work.add(1, ex.solve("Find x.", "x=1"))')
    exported, _ = MarkdownExporter().from_notebook_node(nbformat.reads(json.dumps(notebook), 4))
    assert [each in exported for each in ("Find x.", "n = 3", "work")] == [True, True, False]


def test_exercises_stay_in_their_box():
    row = 'HBox([work.add(1, ex.solve("", "x=1")), work.add(2, ex.solve("", "x=2"))])'
    notebook, _ = copy_of(f"from ipywidgets import HBox\n{row}")
    assert notebook.cells[-1].source.endswith('HBox([work.show("1"), work.show("2")])')


def test_the_teacher_hears_of_code_that_is_left_out_with_an_answer():
    cells = "n = 7", 'work.add(1, ex.number("", answer=n))', "print(n)", "n = 2", "print(n + 1)"
    notebook, (note,) = copy_of(*cells)
    assert "print(n)" in note
    assert [cell.source for cell in notebook.cells[-2:]] == ["n = 2", "print(n + 1)"]


def test_the_teacher_hears_of_code_that_is_left_out_for_an_argument_s_name():
    cells = "more = dict(answer=7)", 'work.add(1, ex.number("", **more))', "dict(wrong=4217)"
    notebook, (note,) = copy_of(*cells)
    assert note.startswith("Left out: dict(wrong=4217)\n  It has “wrong=”")
    assert "4217" not in readable(notebook)


def test_pupils_keep_their_own_cells_and_what_a_spare_exercise_shares_with_other_code():
    kept = "def tell(answer): ...", "f = 3", "tell(f)"
    own = tagged("pupil", "tell(answer=3)  # Change the 3.")
    spare = "n = 4217", 'spare = ex.number("", answer=f + n)', "spare", "tell(answer=4217)"
    notebook, (note,) = copy_of('work.add(1, ex.number("", answer=1))', *kept, own, *spare)
    assert [cell.source for cell in notebook.cells[-4:]] == [*kept, own.source]
    assert "tell(answer=4217)" in note
    assert "4217" not in readable(notebook)


def test_sympys_solve_is_kept_although_ours_takes_its_name_later():
    theirs = "from sympy import Symbol, solve", 'print(solve(Symbol("x") - 3))'
    ours = "from kit.exercises import solve", 'work.add(1, solve("", "x=1"))'
    notebook, _ = copy_of(*theirs, *ours)
    assert set(theirs) < {cell.source for cell in notebook.cells}


def test_a_sympy_symbol_is_no_secret_and_cells_after_the_exercises_are_not_run():
    root = 'work.add(1, ex.number("", answer=sympy.solve(x - 3)[0]))'
    notebook, notes = copy_of('import sympy\nx = sympy.Symbol("x")', root, "x + int(input())")
    assert (notebook.cells[-1].source, notes) == ("x + int(input())", [])


def test_pupils_get_a_functions_starter_and_never_its_solution():
    solution, starter = "def double(n):\n    return n + n", "def double(n):\n    return 0"
    exercise = 'work.add(1, ex.check_function("", "double", [(2, 4)]))'
    notebook, notes = copy_of(starter, tagged("teacher", solution), exercise, "double(5)")
    assert ([cell.source for cell in notebook.cells[3::2]], notes) == ([starter, "double(5)"], [])
    assert "jupyter" not in notebook.cells[3].metadata
    notebook, (note,) = copy_of(solution, exercise)
    assert notebook.cells[3].source == "def double(n):\n    ..."
    assert "double" in note


def test_each_pupil_has_the_same_variant_in_both_copies():
    add = 'work.add(1, lambda r: ex.number(f"Write {(n := r.randint(1, 999))}.", answer=n))'
    books = [run_cells(each)[0]["work"] for each in (notebook_of(add), copy_of(add)[0])]
    for name in ("Ada", "Léo", "Zoé"):
        for book in books:
            book.sign(name)
        assert books[0].lesson == books[1].lesson


def test_pictures_travel_inside_the_copy(tmp_path):
    (tmp_path / "my cat.png").write_bytes(PNG)
    text = new_markdown_cell('![A](my%20cat.png) <img src="my cat.png"> ![B](gone.png)')
    text.source += " ![C](attachment:pasted.png)"
    text.attachments = {name: {"image/png": "AAAA"} for name in ("pasted.png", "deleted.png")}
    notebook, (note,) = copy_of(text, 'work.add(1, ex.solve("", "x=1"))', folder=tmp_path)
    assert notebook.cells[3].attachments.keys() == {"pasted.png"}
    assert notebook.cells[3].source.count(base64.b64encode(PNG).decode()) == 2
    assert "gone.png" in note


def test_making_a_copy_leaves_no_trace():
    cells = 'import kit\nkit.set_language("fr")', 'work.sign("Ada")'
    copy_of(*cells, 'work.add(1, ex.solve("", "x=1")).value = 1')
    assert (current_language(), data_folder().exists()) == ("en", False)


@pytest.mark.parametrize(
    "template", [LESSONS / "template.ipynb", Path(__file__).with_name("first_template.ipynb")]
)
def test_the_template_has_a_copy_in_either_language(template, tmp_path, capsys):
    path = Path(shutil.copy(template, tmp_path / "template.ipynb"))
    before = path.read_bytes()
    for language, suffix, title in (("en", "pupil", "Doubles"), ("fr", "eleve", "Les doubles")):
        status, said = make(path, capsys, "--lang", language)
        copy = tmp_path / f"template-{suffix}.ipynb"
        assert (status, said.count("\n"), str(copy) in said) == (0, 1, True)
        work = run_cells(nbformat.read(copy, 4))[0]["work"]
        assert (work.lesson.title, work.lesson.language) == (title, language)
        assert work.out_of >= 3
    assert path.read_bytes() == before


def test_a_notebooks_name_is_enough_wherever_the_terminal_is(tmp_path, capsys):
    teachers = notebook_of('work.add(1, ex.solve("", "x=1"))')
    (guides := tmp_path / "en" / "teacher").mkdir(parents=True)
    nbformat.write(teachers, guides / "six.ipynb")
    nbformat.write(pupil_copy(teachers, guides).notebook, tmp_path / "en" / "six.ipynb")
    folder = f"--folder={tmp_path}"
    for name in ("six.ipynb", "six", "teacher/six.ipynb"):
        assert str(guides / "six-pupil.ipynb") in make(name, capsys, folder)[1]
    nbformat.write(teachers, tmp_path / "six.ipynb")
    status, said = make("six.ipynb", capsys, folder)
    assert status == 1
    assert said.split()[-2:] == [str(guides / "six.ipynb"), str(tmp_path / "six.ipynb")]
    assert "seven.ipynb cannot be opened" in make("seven.ipynb", capsys, folder)[1]


def test_a_copy_is_replaced_only_while_nobody_has_changed_it(tmp_path, capsys):
    nbformat.write(notebook_of('work.add(1, ex.solve("", "x=1"))'), path := tmp_path / "a.ipynb")
    make(path, capsys), make(path, capsys)
    (copy,) = tmp_path.glob("a-*")
    copy.write_text(changed := copy.read_text().replace("work.show", "work. show"))
    assert "a-pupil.ipynb has somebody’s changes" in make(path, capsys)[1]
    assert (copy.read_text(), (tmp_path / "a-pupil-2.ipynb").exists()) == (changed, True)
    assert "already a pupil’s copy" in make(copy, capsys)[1]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot be opened"),
        ("Hello", "is not a notebook"),
        ("[]", "is not a notebook"),
        ('{"nbformat": 4, "cells": [3]}', "is not a notebook"),
        (notebook_of(), "adds no exercise"),
        (notebook_of("work.add(1,"), "work.add(1,\n  SyntaxError"),
        (notebook_of('work.add(1, ex.number("", answer=n))'), "NameError"),
        (notebook_of("input()", "work.add(1, None)"), "EOFError"),
        (notebook_of('%%time\nwork.add(1, ex.number("", answer=3))'), "%%time"),
        (notebook_of(tagged("teacher", 'work.add(1, ex.solve("", "x=1"))')), "is tagged"),
    ],
)
def test_no_copy_is_made_of_what_cannot_be_copied_safely(content, said, tmp_path, capsys):
    path = tmp_path / "a.ipynb"
    if content:
        path.write_text(content if isinstance(content, str) else nbformat.writes(content))
    status, english = make(path, capsys)
    assert (status, said in english) == (1, True), english
    assert make(path, capsys, "--lang=fr")[1] != english
    assert not list(tmp_path.glob("a-*"))


def test_only_the_packed_text_says_which_option_is_right():
    add = 'work.add(1, ex.choose("", ["cat", "dog"], answer="{}", replies={{"{}": "No."}}))'
    cat, dog = (copy_of(add.format(*pair))[0] for pair in (("cat", "dog"), ("dog", "cat")))
    assert readable(cat) == readable(dog)
    assert packed(cat) != packed(dog)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Read.<!-- It is `4217`", "Read."),
        ("Type `<!-- a -->`.<!-- 4217 -->", "Type `<!-- a -->`."),
        ("```html\n<!-- a -->\n```", "```html\n<!-- a -->\n```"),
    ],
)
def test_a_comment_goes_even_if_it_is_not_closed_but_not_if_it_is_shown_as_code(text, kept):
    notebook, _ = copy_of(new_markdown_cell(text), 'work.add(1, ex.solve("", "x=1"))')
    assert kept in [cell.source for cell in notebook.cells]
