"""Writes and reads the backup: one zip file of what a user keeps in the data folder."""

import codecs
import re
import time
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from msgspec import DecodeError, Struct

from kit.files.autosave import unwritten
from kit.files.folders import data_folder
from kit.files.records import imported_name, write_record
from kit.files.saved_games import SavedGame
from kit.files.site import on_site
from kit.files.site_address import ADDRESS_FILE, address_file, site_warnings
from kit.files.zips import is_plain, is_zip, most_entries
from kit.language import ArdoiseError, Message, message
from kit.rules.codec import decode, encode
from kit.rules.game import require

VERSION = 1
LABEL = "ardoise-backup.json"
MAX_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 500
MAX_FILES = 30_000

# Not the rooms' database: it holds invitations, and could not be merged. Its games go as files.
# Nor the history's index, which is made again from the rest.
_KEPT = re.compile(
    r"(games/(unfinished|finished|damaged)|lessons|word-lists|class-lists|own-lessons|settings"
    r"|history)/[^./][^/]*\.(ardoise|json|damaged-\w+)"
)
_ZIP_ERRORS = BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error
_ZIP_EPOCH = 1980, 1, 1, 0, 0, 0


class KeptFile(NamedTuple):
    """A file, by its path in the data folder. The menu offers games by when they were `changed`."""

    path: PurePosixPath
    data: bytes
    changed: float


class Contents(NamedTuple):
    """The files of a backup, and how many it has lost since it was made."""

    files: list[KeptFile]
    missing: int


class _Version(Struct, frozen=True):
    """The fields of the label that every release can read."""

    format: Literal["ardoise-backup"]
    version: int


class _Label(_Version, frozen=True):
    """The file by which a zip is known for a backup. It counts the other `files`."""

    files: int


def kept_files() -> tuple[list[KeptFile], list[str]]:
    """Return the files that a backup holds, and the names of those that cannot be read."""
    root, files, unread = data_folder(), [], []
    for path in sorted(p for pattern in ("*/*", "games/*/*") for p in root.glob(pattern)):
        if _KEPT.fullmatch(str(inside := _inside(path))):
            try:
                files.append(KeptFile(inside, path.read_bytes(), path.stat().st_mtime))
            except OSError:
                unread.append(path.name)
    return files, unread


def write_backup(others: Sequence[SavedGame] = ()) -> tuple[bytes, list[Message]]:
    """Return a backup, and a warning for each file left out. `others` are games with no file."""
    found, unread = kept_files()
    files, now = {file.path: file for file in found}, time.time()
    for outline, data, _ in others:
        path = PurePosixPath("games/finished", imported_name(outline, data))
        files[path] = KeptFile(path, data, now)
    for save in list(unwritten.values()):  # A full disk is when a backup is most needed.
        path = _inside(save.path)
        files[path] = KeptFile(path, write_record(save.record()), now)
    require(files, "backup.nothing_yet")
    if on_site() and not site_warnings():  # Restored on a laptop, it gives sheets their QR codes.
        files[ADDRESS_FILE] = KeptFile(ADDRESS_FILE, address_file(), now)
    label = encode(_Label("ardoise-backup", VERSION, len(files)))
    entries = [KeptFile(PurePosixPath(LABEL), label, now), *files.values()]
    if not _fits([len(file.data) for file in entries]):
        raise ArdoiseError("backup.too_much", limits=_limits())
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for path, data, changed in entries:
            entry = ZipInfo(str(path), max(time.localtime(changed)[:6], _ZIP_EPOCH))
            archive.writestr(entry, data, ZIP_DEFLATED)
    require(zipped.tell() <= MAX_MEGABYTES * 10**6, "backup.too_much", limits=_limits())
    return zipped.getvalue(), [message("backup.left_out", name=name) for name in unread]


def read_backup(data: bytes, name: str) -> Contents:
    """Read a backup, or refuse it if any file is damaged. `name` is for the error messages."""
    try:
        return _unzipped(data, name)
    except ArdoiseError:
        raise
    except (*_ZIP_ERRORS, DecodeError) as error:
        raise ArdoiseError("backup.damaged", name=name) from error


def too_large(name: str) -> Message:
    return message("backup.too_large", name=name, limits=_limits())


def _unzipped(data: bytes, name: str, may_be_wrapped: bool = True) -> Contents:
    require(is_zip(data), "backup.wrong_file", name=name)
    # A Mac adds a hidden entry for each file.
    if len(data) > MAX_MEGABYTES * 10**6 or most_entries(data) > 3 * MAX_FILES:
        raise ArdoiseError(too_large(name))
    with ZipFile(BytesIO(data)) as archive:
        entries = _entries(archive, name)
        # Zipped again, it is in a folder of any name.
        labels = {path.parent: entry for path, entry in entries if path.name == LABEL}
        zips = [entry for path, entry in entries if path.suffix.lower() == ".zip"]
        if not labels and len(zips) == 1 and may_be_wrapped:
            return _unzipped(_read(archive, zips[0], name), name, may_be_wrapped=False)
        require(labels, "backup.wrong_file", name=name)
        expected = sum(_label(_read(archive, each, name), name).files for each in labels.values())
        files = []
        for path, entry in entries:
            root = next((folder for folder in path.parents[:3] if folder in labels), None)
            if root and _KEPT.fullmatch(str(inside := path.relative_to(root))):
                changed = min(time.mktime((*entry.date_time, 0, 0, -1)), time.time())
                files.append(KeptFile(inside, _read(archive, entry, name), changed))
    return Contents(files, max(expected - len(files), 0))


def _entries(archive: ZipFile, name: str) -> list[tuple[PurePosixPath, ZipInfo]]:
    """List the files of a zip, but for those that a system hides."""
    entries = []
    for entry in archive.infolist():
        path = PureWindowsPath(entry.filename)  # It takes both kinds of slash.
        require(not (path.anchor or ".." in path.parts), "backup.unsafe", name=name)
        if not (entry.is_dir() or path.name.startswith(".")):
            entries.append((PurePosixPath(path.as_posix()), entry))
    if not _fits([entry.file_size for _, entry in entries]):
        raise ArdoiseError(too_large(name))
    return entries


def _read(archive: ZipFile, entry: ZipInfo, name: str) -> bytes:
    require(is_plain(entry), "backup.locked", name=name)
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _label(data: bytes, name: str) -> _Label:
    data = data.removeprefix(codecs.BOM_UTF8)
    require(decode(data, _Version).version <= VERSION, "saves.newer", name=name)
    label: _Label = decode(data, _Label)
    return label


def _fits(sizes: Sequence[int]) -> bool:
    return len(sizes) <= MAX_FILES and sum(sizes) <= MAX_UNPACKED_MEGABYTES * 10**6


def _limits() -> Message:
    return message(
        "backup.limits", files=MAX_FILES, zipped=MAX_MEGABYTES, unzipped=MAX_UNPACKED_MEGABYTES
    )


def _inside(path: Path) -> PurePosixPath:
    return PurePosixPath(path.relative_to(data_folder()).as_posix())
