"""Knows Ardoise's files by their bytes, since mail and school platforms rename them."""

from typing import Literal

from kit.files.backup import LABEL
from kit.files.zips import is_zip

FileKind = Literal["games", "own_lesson", "history", "backup"]

OPENING = 40  # So many bytes tell any kind but a backup.

_FORMATS: dict[bytes, FileKind] = {
    b'{"format":"ardoise",': "games",
    b'{"format":"ardoise-room",': "games",
    b'{"format":"ardoise-lesson",': "own_lesson",
    b'"ardoise-history"': "history",  # Even if an editor has indented it.
}


def kind_of(data: bytes) -> FileKind | None:
    if is_zip(data):
        return "backup" if LABEL.encode() in data else None
    return next((kind for start, kind in _FORMATS.items() if start in data[:OPENING]), None)
