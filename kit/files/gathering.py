"""Goes through the files that a teacher has gathered: a file, or folders and zip files of them."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from kit.files.class_files import MAX_MEGABYTES
from kit.files.file_kinds import OPENING, kind_of
from kit.files.records import SUFFIX
from kit.language import ArdoiseError, message
from kit.rules.arguments import warn
from kit.rules.game import require

Place = str | os.PathLike[str]

_DEEPEST_ZIP = 2  # In the zip of a class's work, a pupil may have zipped their own.
_ERRORS = OSError, BadZipFile, EOFError, RuntimeError, UnicodeError, zlib.error


class Gathered(NamedTuple):
    """A file, by its path from what the teacher gave. It `is_alone` if they gave just this file."""

    path: PurePosixPath
    opener: Callable[[], IO[bytes]]
    is_alone: bool = False
    entry: ZipInfo | None = None  # If it is in a zip.

    def read(self, start: int | None = None) -> bytes:
        """Return the file's bytes, or only so many from its start."""
        limit, name = MAX_MEGABYTES * 10**6, str(self.path)
        try:
            with self.opener() as file:
                data = file.read(start or limit + 1)
        except _ERRORS as error:
            raise ArdoiseError("reading.cannot_open", name=name) from error
        require(len(data) <= limit, "saves.too_large", name=name, limit=MAX_MEGABYTES)
        return data

    def holds_games(self) -> bool:
        """Tell whether its name or its first bytes are those of a file of games."""
        kind = kind_of(self.read(OPENING))
        return kind == "games" or (kind != "history" and self.path.suffix.lower() == SUFFIX)

    def give_up(self, error: ArdoiseError) -> None:
        """Raise for a file that is alone. Among others, warn and go on."""
        if self.is_alone:
            raise error
        warn(error.reason)


def gather(place: Place) -> Iterator[Gathered]:
    """Yield every file at a place, in order, but for those that a system hides."""
    require(isinstance(place, str | os.PathLike) and str(place), "hand_ins.not_a_path")
    name = os.fspath(place)[-80:]
    try:
        root = Path(place).expanduser()
        is_folder, is_file = root.is_dir(), root.is_file()
    except (OSError, RuntimeError) as error:
        raise ArdoiseError("reading.cannot_open", name=name) from error
    require(is_folder or is_file, "hand_ins.not_found", name=name)
    if is_file:
        yield from _unzipped(Gathered(PurePosixPath(root.name), partial(_open, root), True))
    for folder, folders, files in os.walk(root, onerror=_warn_of_folder) if is_folder else ():
        folders[:] = sorted(each for each in folders if not _is_hidden(each))
        for path in (Path(folder, each) for each in sorted(files) if not _is_hidden(each)):
            if path.is_file():
                inside = PurePosixPath(path.relative_to(root).as_posix())
                yield from _unzipped(Gathered(inside, partial(_open, path)))


def unzipped(data: bytes, name: str) -> Iterator[Gathered]:
    """Yield the files of an uploaded zip. A zip inside it is not opened."""
    return _members(Gathered(PurePosixPath(name), partial(BytesIO, data), True), _DEEPEST_ZIP - 1)


def _unzipped(file: Gathered, depth: int = 0) -> Iterator[Gathered]:
    is_zip = file.path.suffix.lower() == ".zip" and depth < _DEEPEST_ZIP
    return _members(file, depth) if is_zip else iter([file])


def _members(file: Gathered, depth: int) -> Iterator[Gathered]:
    try:
        # A class's zip may be full of photographs, so it is not read whole.
        with BytesIO(file.read()) if depth else file.opener() as opened, ZipFile(opened) as archive:
            for member in sorted(archive.infolist(), key=lambda each: each.filename):
                inside = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
                if not (member.is_dir() or any(map(_is_hidden, inside.parts))):
                    found = Gathered(
                        file.path / inside, partial(archive.open, member), entry=member
                    )
                    yield from _unzipped(found, depth + 1)
    except (*_ERRORS, ValueError):
        file.give_up(ArdoiseError("hand_ins.bad_zip", name=str(file.path)))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _warn_of_folder(error: OSError) -> None:
    warn(message("reading.cannot_open", name=str(error.filename)[-80:]))
