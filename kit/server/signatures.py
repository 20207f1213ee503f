"""Signs the shipped notebooks, so that Jupyter trusts their outputs."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path


def trust(files: Iterable[Path]) -> None:
    """Sign our own notebooks, or their Play buttons would open a warning.

    A signature belongs to the content, so it covers exact copies and nothing that a user was sent.
    """
    import nbformat
    from jupyter_core.paths import jupyter_data_dir
    from nbformat.sign import NotebookNotary

    Path(jupyter_data_dir()).mkdir(parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=jupyter_data_dir())
    with closing(notary.store):
        for path in files:
            if path.suffix == ".ipynb":
                notary.sign(nbformat.read(path, as_version=4))
