import nbformat

from tools.notebooks import LABELS, PROJECT, with_button


def test_every_notebook_has_the_button_as_it_is_now_written():
    paths = sorted(PROJECT.glob("notebooks/*.ipynb"))
    assert [path.stem for path in paths] == sorted(LABELS)
    for path in paths:
        stored, fresh = (nbformat.read(path, as_version=4) for _ in range(2))
        assert stored == with_button(path, fresh), "Run `python -m tools.notebooks`."
