"""Checks that Ardoise can write in its data folder and its notebooks' folder."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile

from kit.files.folders import data_folder
from kit.language import Message, message
from kit.launch.doctor.findings import Finding

LEAST_DISK = 100 * 2**20


def check_data_folder() -> Iterator[Finding]:
    yield _folder(data_folder(), "doctor.data", message("doctor.choose_data"))


def check_notebooks(folder: Path) -> Iterator[Finding]:
    yield _folder(folder, "doctor.notebooks", message("doctor.choose_notebooks"))


def _folder(folder: Path, sound: str, advice: Message) -> Finding:
    """Try writing in the folder or, if it does not exist yet, in its nearest parent."""
    path = str(folder)
    try:
        places = (folder, *folder.absolute().parents)
        nearest = next((each for each in places if each.exists() or each.is_symlink()), folder)
        if shutil.disk_usage(nearest).free < LEAST_DISK:
            return Finding("fault", message("doctor.disk_full", path=path))
        with TemporaryFile(dir=nearest) as trial:
            trial.write(b"Ardoise")
    except OSError as error:
        why = error.strerror or ""
        return Finding("fault", message("doctor.cannot_write", path=path, why=why, advice=advice))
    return Finding("sound", message(sound, path=path))
