"""Keeps which drawings the teacher has removed from the albums.

Each has a file whose name says all, so that no race, damage or restore can bring one back.
"""

import re
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct

from kit.files.folders import data_folder, reporting_disk_errors, write_atomically
from kit.files.history_index import file_stamps
from kit.rules.codec import encode

VERSION = 1

_FOLDER = "settings"
_PATH = re.compile(rf"{_FOLDER}/removed-drawing-([0-9a-f]{{16}})\.json")


class _Removal(Struct, frozen=True, kw_only=True):
    """The content of a file. It holds nothing of the drawing or of its pupil."""

    format: Literal["ardoise-removed-drawing"] = "ardoise-removed-drawing"
    version: int = VERSION
    drawing: str


def remove_drawing(key: str) -> None:
    path = data_folder() / _FOLDER / f"removed-drawing-{key}.json"
    with reporting_disk_errors(path.parent):
        write_atomically(path, encode(_Removal(drawing=key)))


def removed_drawings() -> frozenset[str]:
    """Return the keys of the drawings that have been removed."""
    names = file_stamps(data_folder() / _FOLDER, ".json")
    return frozenset(filter(None, (removed_by(PurePosixPath(_FOLDER, name)) for name in names)))


def removed_by(path: PurePosixPath) -> str | None:
    """Return the key of the drawing that a file of the data folder removes, if it does."""
    match = _PATH.fullmatch(str(path))
    return match[1] if match else None
