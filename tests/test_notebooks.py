"""nbval on every notebook, and the proof that it can fail."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from kit.launch.server import jupyter_environment
from tests.notebooks.running import batches, faults
from tools.notebooks import all_notebooks, refresh

ADVICE = "If the change is meant, run `python -m tools.notebooks` and read the difference."
LONG = ("lessons/en/teacher", "lessons/fr", "lessons/fr/teacher")
WIDGETS = """
import asyncio, ipycanvas, ipywidgets
from kit.ui import nodes, panel
from kit.widgets.panel_widget import PanelWidget
class Ours(panel.Panel):
    def render(self): return nodes.button("Go", lambda: 3 / 3)
async def divide(): 1 / 1
canvas = ipycanvas.Canvas()
canvas.stroke_circle(50, 50, 20)
button = ipywidgets.Button()
button.on_click(lambda _: print(2 / 2))
button.on_click(lambda _: asyncio.ensure_future(divide()))
display(canvas, button, PanelWidget(Ours()))
6 * 7
"""


def write(folder, *cells, **metadata):
    path = folder / "notebooks" / "test.ipynb"
    path.parent.mkdir()
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(
        new_notebook(cells=list(cells), metadata=metadata | {"kernelspec": kernel}), path
    )
    return path


@pytest.mark.parametrize(
    "batch", [pytest.param(name, marks=[pytest.mark.long] * (name in LONG)) for name in batches()]
)
def test_notebooks_give_their_stored_outputs(batch, tmp_path):
    first, *others = batches()[batch]
    if found := faults(first, tmp_path, *others):
        pytest.fail(f"{found}\n{ADVICE}", pytrace=False)


def test_the_notebooks_are_found():
    names = {path.stem for path in all_notebooks()}
    assert names >= {"start", "lines_and_circles", "crossed_sums"}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    home = tmp_path_factory.mktemp("sound")
    path = write(home, new_code_cell(WIDGETS))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", jupyter_environment("en")["JUPYTER_PATH"])
        refresh(path)
    return path


def test_a_refreshed_notebook_passes(sound, tmp_path):
    assert faults(sound, tmp_path) == ""


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        pytest.param("6 * 7", "6 * 9", "'54'", id="a changed result"),
        pytest.param("50, 20", "50, 21", "canvas 700×500", id="a changed canvas"),
        pytest.param("2 / 2", "2 / 0", "ZeroDivisionError", id="a broken button"),
        pytest.param("3 / 3", "3 / 0", "ZeroDivisionError", id="a broken button in a panel"),
        pytest.param("1 / 1", "1 / 0", "never retrieved", id="a button whose task fails"),
        pytest.param("6 * 7", "# NBVAL_IGNORE_OUTPUT\n6 * 9", "opts out", id="a cell let off"),
    ],
)
def test_a_broken_notebook_fails(sound, tmp_path, right, wrong, complaint):
    notebook = nbformat.read(sound, as_version=4)
    (cell,) = notebook.cells
    cell.source = cell.source.replace(right, wrong)
    assert complaint in faults(write(tmp_path, cell, **notebook.metadata), tmp_path)


def test_the_last_notebook_of_a_batch_is_checked_too(sound, tmp_path):
    first = write(tmp_path)
    last = first.with_name("last.ipynb")
    last.write_text(sound.read_text("utf-8").replace("6 * 7", "6 * 9"), "utf-8")
    assert "'54'" in faults(first, tmp_path, last)


def test_a_notebook_that_was_never_run_fails(tmp_path):
    assert "never run" in faults(write(tmp_path, new_code_cell("6 * 7")), tmp_path)


def test_a_cell_that_never_ends_fails(tmp_path):
    cell = new_code_cell("while True: pass", execution_count=1)
    assert "Timeout of 2 seconds" in faults(write(tmp_path, cell), tmp_path, seconds=2)
