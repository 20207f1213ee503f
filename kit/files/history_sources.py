"""Where sittings come from: saved games, pupils' lessons, rooms and brought histories."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from kit.files.folders import data_folder, reporting_disk_errors, write_atomically
from kit.files.history_format import ClassHistory, PupilHistory, read_history
from kit.files.history_index import Indexed, file_stamps, index_of, outdated
from kit.files.places import brought_history_path, history_folder
from kit.files.record_sittings import sittings_in
from kit.files.records import SUFFIX, check_size
from kit.files.saved_games import listed
from kit.games.description import describe
from kit.language import ArdoiseError, message
from kit.rules.codec import encode

_SETTLED_SECONDS = 3  # Some disks give a folder's time only to the nearest two.


def sources() -> list[Indexed]:
    """Return what every source holds now. Only the server can read rooms, and it notes them."""
    return [*_saves().values(), *index_of("rooms").sources().values(), *_brought().values()]


def read_some_saves(seconds: float) -> int:
    """Spend about so long on the saves that the index lacks, and return how many are left."""
    found = index_of("saves").update(stamps := _save_stamps(), _read_save, seconds)
    # One that cannot be read has no stamp, and is not waited for.
    return sum(key not in found or bool(found[key].stamp) for key in outdated(found, stamps))


def keep_brought(pupils: Sequence[PupilHistory]) -> None:
    """Store some pupils' games. Such a file never changes, so two writers cannot clash."""
    if kept := tuple(PupilHistory(p.id, p.name, games=p.games) for p in pupils if p.games):
        data = encode(ClassHistory(pupils=kept))
        with reporting_disk_errors(history_folder()):
            write_atomically(brought_history_path(data), data)


def brought_pupils() -> set[str]:
    return {sitting.pupil for source in _brought().values() for sitting in source.sittings}


def forget_brought(is_gone: Callable[[str, str], bool]) -> None:
    """Erase from brought histories the games that are gone, by their pupil's id and their own."""
    for name, source in _brought().items():
        if any(is_gone(each.pupil, each.game_id) for each in source.sittings):
            pupils = read_history(_read(path := history_folder() / name), name).pupils
            keep_brought(
                [
                    replace(p, games=tuple(game for game in p.games if not is_gone(p.id, game.id)))
                    for p in pupils
                ]
            )
            with reporting_disk_errors(path.parent):
                path.unlink(missing_ok=True)
    _brought()


def forget_deleted_saves() -> None:
    """Take out of the index the saves that are gone, and read no other."""
    index_of("saves").keep_only(_save_stamps())


def _saves() -> dict[str, Indexed]:
    return index_of("saves").update(_save_stamps(), _read_save)


def _save_stamps() -> dict[str, str]:
    root = data_folder()
    return _stamps_in(root, "games/unfinished") | _stamps_in(root, "lessons") | _finished_stamps()


def _finished_stamps() -> dict[str, str]:
    """Return the stamps of the finished games: they are thousands, and change with their folder."""
    root, folder = data_folder(), "games/finished"
    with suppress(OSError):
        if time.time() - (changed := (root / folder).stat().st_mtime) > _SETTLED_SECONDS:
            names = tuple(os.listdir(root / folder))  # noqa: PTH208 (It is much quicker.)
            return _stamps_as_of(root, folder, (changed, names))  # FAT keeps no time for it.
    return _stamps_in(root, folder)


@lru_cache(maxsize=1)
def _stamps_as_of(root: Path, folder: str, _state: object) -> dict[str, str]:
    return _stamps_in(root, folder)


def _stamps_in(root: Path, folder: str) -> dict[str, str]:
    return {f"{folder}/{name}": each for name, each in file_stamps(root / folder, SUFFIX).items()}


def _read_save(key: str) -> Indexed:
    path = data_folder() / key
    check_size(data := _read(path), path.name)
    if not describe((saved := listed(data, (path,))).header.game).is_in_history:
        return Indexed()
    record, is_whole = saved.sound_part()
    trouble = None if is_whole else message("teacher.damaged_end", name=path.name)
    return Indexed(sittings_in(record, saved.is_imported) if record else [], trouble)


def _brought() -> dict[str, Indexed]:
    return index_of("brought").update(file_stamps(history_folder(), ".json"), _read_brought)


def _read_brought(name: str) -> Indexed:
    pupils = read_history(_read(history_folder() / name), name).pupils
    return Indexed([game.sitting(each.id, each.name) for each in pupils for game in each.games])


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ArdoiseError("saves.cannot_read", name=path.name) from error
