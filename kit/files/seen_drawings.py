"""Keeps which of the albums' drawings the teacher has been shown. No other is ever projected.

It is kept with the history's index, and not backed up: without it, the teacher only looks again.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kit.files.folders import write_atomically
from kit.files.places import index_folder


def seen_drawings() -> frozenset[str]:
    """Return the keys of the drawings that have been seen."""
    with suppress(OSError):
        return frozenset(_path().read_text("ascii", "replace").split())
    return frozenset()


def note_as_seen(keys: Iterable[str]) -> None:
    seen = seen_drawings()
    if new := set(keys) - seen:
        with suppress(OSError):
            write_atomically(_path(), "\n".join(sorted(seen | new)).encode())


def _path() -> Path:
    return index_folder("albums") / "seen.txt"
