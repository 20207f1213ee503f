"""Copies the shipped notebooks to the user's folder, and updates those left unchanged."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from kit.language import ArdoiseError, Message, message

OWN_FOLDER = ".ardoise"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
OUTPUT_MARK = "ardoise"  # The key, in its metadata, of an output that shows our widgets.
# JupyterLab writes these into a cell that was only run, folded or scrolled.
_INCIDENTAL = {"collapsed", "execution", "jupyter", "scrolled", "trusted"}
# The folder that holds notebooks/ and lessons/, in a wheel or else in a checkout.
_PACKED = Path(__file__).with_name("shipped")
SHIPPED = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2]


class Fingerprint(msgspec.Struct, frozen=True):
    """Digests of what a person wrote in a file, and of each result that running it left."""

    writing: str
    results: frozenset[str] = frozenset()


def shipped_files(*, teacher: bool = False) -> dict[str, Path]:
    """Return the files that a user gets, by their place in the user's folder."""
    files = dict(_files_in(SHIPPED / "notebooks"))
    for name, path in _files_in(SHIPPED / "lessons"):
        *folders, _ = name.split("/")
        # The sources hold the answers, as do the teacher/ folders.
        if "source" not in folders and (teacher or "teacher" not in folders):
            files[f"lessons/{name}"] = path
    return files


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
            yield name.as_posix(), path


def copy_files(files: Mapping[str, Path], folder: Path, *, refresh: bool = True) -> list[Message]:
    """Copy what is missing, refresh what is untouched, and return what the user should know."""
    manifest = folder / OWN_FOLDER / "copies.json"
    copied = _read_manifest(manifest)
    news: list[Message] = []
    try:
        for name, source in files.items():
            if refresh or not (folder / name).exists():
                news += _update(folder, name, source.read_bytes(), copied)
        _write(manifest, msgspec.json.encode(copied))
    except OSError as error:
        path = str(error.filename or folder)
        raise ArdoiseError("launch.cannot_copy", path=path, why=error.strerror or "") from error
    return news


def _read_manifest(path: Path) -> dict[str, Fingerprint]:
    """Return each file's fingerprint when it was copied. With none, a changed file is kept."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Fingerprint])
    except (OSError, ValueError):
        return {}


def _update(
    folder: Path, name: str, content: bytes, copied: dict[str, Fingerprint]
) -> list[Message]:
    path = folder / name
    new = _fingerprint(content)
    old = copied.get(name, new)
    present = path.read_bytes() if path.exists() else None
    theirs = _fingerprint(content if present is None else present)
    news = []
    if theirs.writing not in (old.writing, new.writing):
        return [] if copied.get(name) == new else [message("launch.kept", name=name)]
    if theirs.results - old.results - new.results:
        if old == new:
            return []
        news.append(message("launch.set_aside", name=name, copy=_set_aside(path).name))
    # Even with no new version: an untouched notebook opens afresh.
    if present != content:
        _write(path, content)
    copied[name] = new
    return news


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{date.today()}-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _write(path: Path, content: bytes) -> None:
    """Write a file atomically. Unlike `write_atomically`, leave it readable by other users."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def _fingerprint(content: bytes) -> Fingerprint:
    try:
        notebook = json.loads(content)
        # Shift+Enter on the last cell adds an empty one.
        cells = [cell for cell in notebook["cells"] if "".join(cell["source"]).strip()]
        writing = _digest([_writing(cell) for cell in cells])
        return Fingerprint(writing, frozenset(map(_digest, _results(notebook))))
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        # A picture, a table or a damaged notebook: every byte counts.
        return Fingerprint(sha256(content).hexdigest())


def _writing(cell: dict[str, Any]) -> object:
    metadata = {key: value for key, value in cell["metadata"].items() if key not in _INCIDENTAL}
    return cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or {}, metadata


def _results(notebook: dict[str, Any]) -> Iterator[object]:
    """Yield the outputs that someone might miss: not errors, nor widgets that saved nothing."""
    if widgets := notebook["metadata"].get("widgets"):
        yield widgets
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if mark := output.get("metadata", {}).get(OUTPUT_MARK):
                if mark["keeps_work"]:  # Until a pupil starts, it is as in the shipped notebook.
                    yield "".join(output["data"]["text/html"])
            elif output["output_type"] != "error" and WIDGET_VIEW not in output.get("data", {}):
                yield output.get("data"), output.get("text")


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
