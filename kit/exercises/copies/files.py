"""Reads a teacher's notebook, and writes the pupil's copy beside it."""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any

import nbformat

from kit.exercises.copies.notebook import is_pupils_copy, pupil_copy
from kit.language import ArdoiseError, Message, Translator, message
from kit.rules.game import require


def find_notebook(given: Path, folder: Path) -> Path:
    """Return the path given if it exists, or else the teacher's notebook so named in `folder`."""
    if given.exists() or given.is_absolute():
        return given
    ending = Path(f"{str(given).removesuffix('.ipynb')}.ipynb")
    if ending.exists():
        return ending
    found = sorted(
        path
        for path in folder.rglob("*.ipynb")
        if path.parts[-len(ending.parts) :] == ending.parts and not is_pupils_copy(_read(path))
    )
    require(len(found) < 2, "copies.several", paths="".join(f"\n  {path}" for path in found))
    return found[0] if found else given


def write_pupil_copy(path: Path) -> list[Message]:
    """Make the pupil's copy of a notebook, and return what to tell the teacher."""
    notebook, language, notes = pupil_copy(_read(path), path.absolute().parent)
    notebook.metadata["ardoise"] = {"as_made": _digest(notebook)}
    stem = f"{path.stem}-{Translator(language)('copies.suffix')}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (path.with_name(f"{each}.ipynb") for each in stems)
    try:
        target = next(each for each in paths if not each.exists() or _is_as_made(each))
        target.write_bytes(f"{nbformat.writes(notebook)}\n".encode(errors="replace"))
    except OSError as error:
        raise ArdoiseError("copies.cannot_write", folder=str(path.absolute().parent)) from error
    if target.stem != stem:
        notes.append(message("copies.kept", name=f"{stem}.ipynb"))
    return [*notes, message("copies.made", path=str(target))]


def _read(path: Path) -> Any:
    require(not path.is_dir(), "copies.not_a_notebook", name=str(path))
    try:
        text = path.read_text(encoding="utf-8-sig")
        notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        nbformat.validate(nbformat.validator.normalize(notebook)[1], relax_add_props=True)
    except OSError as error:
        raise ArdoiseError("copies.cannot_read", name=str(path)) from error
    except Exception as error:  # nbformat raises errors of many kinds for JSON of another shape.
        raise ArdoiseError("copies.not_a_notebook", name=str(path)) from error
    return notebook


def _is_as_made(path: Path) -> bool:
    """Tell whether a file is an earlier copy, with nobody's changes or work in it."""
    with suppress(ArdoiseError, AttributeError):
        notebook = _read(path)
        return bool(notebook.metadata.ardoise.as_made == _digest(notebook))
    return False


def _digest(notebook: Any) -> str:
    cells = [[c.source, c.get("attachments"), c.get("outputs")] for c in notebook.cells]
    return sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]
