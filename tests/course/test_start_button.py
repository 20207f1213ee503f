import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kit.course.start_button import is_start_cell, mark_as_starter, start_cell
from tools.notebooks import LABELS, PROJECT


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["Run All Cells"]), ("fr", ["toutes les cellules"]), (None, ["Run All", "toutes"])],
)
def test_without_the_extension_the_cell_says_to_run_all(language, words):
    cell = start_cell(language, for_pupils=True)
    nbformat.validate(new_notebook(cells=[cell]))
    assert cell.cell_type == "markdown"
    assert all(each in cell.source for each in words)


def test_a_start_cell_is_known_in_its_old_form_too():
    old = new_code_cell('%%html\n<button class="ardoise-start" data-commandlinker-command=…')
    cells = [start_cell("en", for_pupils=False), old, new_markdown_cell("Start")]
    assert list(map(is_start_cell, cells)) == [True, True, False]


def test_a_starter_keeps_its_source_and_its_tags():
    cell = new_code_cell("x = 1", metadata={"tags": ["pupil"]})
    mark_as_starter(cell)
    assert cell.metadata["ardoise"]["starter"] == "x = 1"
    assert cell.metadata["tags"] == ["pupil", "raises-exception"]


@pytest.mark.parametrize("name", LABELS)
def test_our_notebooks_have_a_button_and_no_script(name):
    text = (PROJECT / "notebooks" / f"{name}.ipynb").read_text(encoding="utf-8")
    assert sum(map(is_start_cell, nbformat.reads(text, as_version=4).cells)) == 1
    assert not any(each in text for each in ("onclick", "<script", "commandlinker"))
