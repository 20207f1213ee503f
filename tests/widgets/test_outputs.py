"""A notebook that is run with no browser, as by nbconvert, ends with each widget's last state."""

import json

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter, MarkdownExporter
from nbformat.v4 import new_code_cell, new_notebook

from kit.launch.server import jupyter_environment
from tools.notebooks import kernel_environment

CELLS = {
    "alone": "import ipywidgets, kit; from kit.exercises import Workbook, solve\n"
    "canvas = kit.DrawingCanvas(); board = kit.SumsBoard(); canvas",
    "twice": "display(canvas, canvas)",
    "box": "ipywidgets.HBox([board, ipywidgets.Password('hunter2')])",
    "interactive": "ipywidgets.interactive(lambda drawing, size=3: None, drawing=canvas)",
    "others": "ipywidgets.HBox([ipywidgets.IntSlider()])",
    "exercise": "work = Workbook('Homework'); work.add(1, solve('Find the number.', '3x+2=14'))",
    "game": "kit.play()",
    "later": "canvas.value = [kit.rules.Circle((50, 50), 17)]; board.value = '1+2=4'\n"
    "work.sign('Zoé')",
}


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    home = tmp_path_factory.mktemp("headless")
    notebook = new_notebook(cells=[new_code_cell(code, id=name) for name, code in CELLS.items()])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", jupyter_environment("en")["JUPYTER_PATH"])
        NotebookClient(notebook).execute(cwd=home, env=kernel_environment(home))
    nbformat.validate(notebook)
    return notebook


def shown(notebook, name):
    (cell,) = (cell for cell in notebook.cells if cell.id == name)
    return [output.data for output in cell.outputs]


def test_every_output_of_a_widget_has_the_value_that_a_later_cell_set(executed):
    outputs = [*shown(executed, "alone"), *shown(executed, "twice")]
    assert ['r="17"' in data["image/svg+xml"] for data in outputs] == [True] * 3
    (interactive,) = shown(executed, "interactive")
    assert "radius 17" in interactive["text/html"]
    assert "size = 3" in interactive["text/html"]
    (box,) = shown(executed, "box")
    assert "✗ 1 + 2 = 4" in box["text/plain"]
    assert "hunter2" not in str(box)
    assert "doctor" not in box["text/plain"]


def test_a_box_with_none_of_our_widgets_is_left_alone(executed):
    (data,) = shown(executed, "others")
    assert data.keys() == {"text/plain", "application/vnd.jupyter.widget-view+json"}
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"]


@pytest.mark.parametrize("exporter", [HTMLExporter, MarkdownExporter])
def test_an_export_shows_the_work_with_no_script(executed, exporter):
    exported, _ = exporter().from_notebook_node(executed)
    assert "<p><b>1</b> Find the number.</p>" in exported
    assert exported.count("radius 17") == 4
    assert "<p>Ardoise appears here when this cell is run.</p>" in exported


def test_the_widgets_state_holds_the_browsers_code_once(executed):
    state = json.dumps(executed.metadata.widgets)
    assert (state.count("class Patcher"), state.count(".ardoise-host::before")) == (1, 1)
