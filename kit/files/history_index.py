"""An index of the sittings in saved games, rooms and brought histories, so that each is read once.

It holds nothing that its sources lack, and is checked against their stamps. So a page that is
damaged, or that another process or tab has overwritten, is simply made again.
"""

import os
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, Struct

from kit.files.folders import write_atomically
from kit.files.places import index_folder
from kit.files.sitting import Sitting
from kit.language import ArdoiseError, Message
from kit.rules.codec import decode, encode

EDITION = 2  # Raise it when games give other sittings than before, and all are read again.

_SUFFIX = ".index"
_UNDATED = "undated"


class Indexed(Struct, frozen=True, omit_defaults=True):
    """What one source held when it had this stamp, and why any of it could not be read."""

    sittings: list[Sitting] = []
    trouble: Message | None = None
    stamp: str = ""
    edition: int = 0

    def is_sound_at(self, stamp: str) -> bool:
        """Tell whether the source was read whole, as it is now."""
        return not self.trouble and (self.stamp, self.edition) == (stamp, EDITION)


class _Page(NamedTuple):
    """The sources of one day, so that a new game rewrites little, and the stamp of their file."""

    stamp: str | None
    sources: dict[str, Indexed]


class Index:
    """A folder of pages. Its state is only ever replaced whole, so threads need no lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pages: dict[str, _Page] = {}

    def sources(self) -> dict[str, Indexed]:
        """Return what is known of each source, by its key."""
        return {key: each for page in self._load().values() for key, each in page.sources.items()}

    def update(
        self, stamps: Mapping[str, str], read: Callable[[str], Indexed], seconds: float = 1e9
    ) -> dict[str, Indexed]:
        """Read the sources whose stamp has changed, forget those that are gone, and return all.

        Any that is not reached within `seconds` keeps its old stamp. One that cannot be read at
        all is tried again next time.
        """
        known, end = self.sources(), time.monotonic() + seconds
        found = {key: known[key] for key in stamps if key in known}
        for key in outdated(known, stamps):
            try:
                fresh = read(key)
                found[key] = Indexed(fresh.sittings, fresh.trouble, stamps[key], EDITION)
            except ArdoiseError as error:
                found[key] = Indexed(trouble=error.reason)
            else:
                if time.monotonic() > end:
                    break
        if found != known or not all(page.sources for page in self._pages.values()):
            self._store(found)
        return found

    def keep_only(self, keys: Container[str]) -> None:
        self._store({key: each for key, each in self.sources().items() if key in keys})

    def _load(self) -> dict[str, _Page]:
        stamps, pages = file_stamps(self._folder, _SUFFIX), {}
        for name in stamps.keys() | self._pages.keys():
            page = self._pages.get(name)
            if page and page.stamp == stamps.get(name):
                pages[name] = page
            elif name in stamps:
                pages[name] = _Page(stamps[name], _read_page(self._folder / name))
        self._pages = pages
        return pages

    def _store(self, sources: dict[str, Indexed]) -> None:
        """Write the pages that have changed. What the disk refuses lasts as long as Python."""
        by_page: dict[str, dict[str, Indexed]] = defaultdict(dict)
        for key, source in sources.items():
            by_page[_day_of(source) + _SUFFIX][key] = source
        pages = dict(self._pages)
        for name in pages.keys() - by_page.keys():
            del pages[name]
            with suppress(OSError):
                (self._folder / name).unlink()
        for name, held in by_page.items():
            if name not in pages or pages[name].sources != held:
                pages[name] = _Page(_write_page(self._folder / name, held), held)
        self._pages = pages


def index_of(kind: str) -> Index:
    return _index_at(index_folder(kind))


def outdated(known: Mapping[str, Indexed], stamps: Mapping[str, str]) -> list[str]:
    return [
        key
        for key, stamp in stamps.items()
        if not (each := known.get(key)) or each.stamp != stamp or each.edition != EDITION
    ]


def file_stamps(folder: Path, suffix: str) -> dict[str, str]:
    """Return the stamps of a folder's files of one kind, by name."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(suffix):
                try:
                    stamps[entry.name] = _stamp(entry.stat())
                except OSError:  # Another process has just moved it.
                    continue
    return stamps


@cache
def _index_at(folder: Path) -> Index:
    return Index(folder)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns}"


def _day_of(source: Indexed) -> str:
    """Name a source's page. Nothing but digits goes into a path: a game may be from elsewhere."""
    digits = source.sittings[0].started[:10].replace("-", "") if source.sittings else ""
    return digits if digits.isascii() and digits.isdigit() else _UNDATED


def _read_page(path: Path) -> dict[str, Indexed]:
    try:
        sources: dict[str, Indexed] = decode(zlib.decompress(path.read_bytes()), dict[str, Indexed])
    except (OSError, zlib.error, DecodeError):
        return {}
    return sources


def _write_page(path: Path, sources: dict[str, Indexed]) -> str | None:
    """Write a page, if the disk allows, with zlib's checksum. Return its file's stamp."""
    with suppress(OSError):
        write_atomically(path, zlib.compress(encode(sources), 1))
    try:
        return _stamp(path.stat())
    except OSError:
        return None
