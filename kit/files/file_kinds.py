"""Knows Ardoise's files by their bytes, since mail and school platforms rename them."""

import re
from typing import Literal

from kit.files.backup import LABEL
from kit.files.zips import is_zip

FileKind = Literal["games", "own_lesson", "history", "backup"]

OPENING = 40  # So many bytes tell any kind but a backup, or a history that was edited.

_FORMATS: dict[bytes, FileKind] = {
    b'{"format":"ardoise",': "games",
    b'{"format":"ardoise-room",': "games",
    b'{"format":"ardoise-lesson",': "own_lesson",
}
# An editor may have indented it, or moved its keys. Within a text, the quotes would be escaped.
_HISTORY = re.compile(rb'"format"\s*:\s*"ardoise-history"')


def kind_of(data: bytes) -> FileKind | None:
    if is_zip(data):
        return "backup" if LABEL.encode() in data else None
    found = next((kind for start, kind in _FORMATS.items() if start in data[:OPENING]), None)
    return found or ("history" if _HISTORY.search(data) else None)
