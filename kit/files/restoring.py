"""Merges a backup's files into the data folder. No work that is there is lost."""

import os
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from kit.files.autosave import move_save, new_path, saves_folder
from kit.files.backup import KeptFile, kept_files
from kit.files.folders import data_folder, write_atomically
from kit.files.kept_animals import ANIMALS_FILE, keep_animals, kept_animals, read_animals
from kit.files.kept_lists import (
    CLASS_LISTS,
    OWN_LESSONS,
    WORD_LISTS,
    ClassList,
    KeptLists,
    WordList,
    title_key,
    unnumbered,
)
from kit.files.places import brought_history_path, folder_name
from kit.files.practice_settings import PRACTICE_FILE, add_settings, parse_settings
from kit.files.records import SUFFIX, imported_name
from kit.files.removed_drawings import remove_drawing, removed_by, removed_drawings
from kit.files.saved_games import SavedGame, latest_copies, listed
from kit.files.site_address import ADDRESS_FILE, address_file
from kit.language import ArdoiseError

_LISTS: dict[str, KeptLists[Any]] = {
    "word-lists": WORD_LISTS,
    "class-lists": CLASS_LISTS,
    "own-lessons": OWN_LESSONS,
}
# As Ardoise names files. With its hyphen, it is none of the names that Windows reserves.
_PLAIN_NAME = re.compile(r"[a-z0-9_]{1,50}-[a-z0-9_.-]{1,80}")


class Restored(NamedTuple):
    """How many things of each kind a restore `brought`, and each title that it changed."""

    brought: Counter[str]
    renamed: list[tuple[str, str]]


def restore(files: Sequence[KeptFile]) -> Restored:
    """Add what the data folder lacks. A restore that stops half way can be run again."""
    restored, here = Restored(Counter(), []), kept_files()[0]
    known = {(file.path.parts[0], file.data) for file in here}
    new = [file for file in files if (file.path.parts[0], file.data) not in known]
    try:
        _restore_removals(files, restored)  # First, so that no album ever shows those drawings.
        for folder, shelf in _LISTS.items():
            _restore_lists(_within(folder, new), shelf, restored)
        hand_ins = [file for file in _within("lessons", new) if not _restore_work(file, restored)]
        _restore_games([*_within("games", new), *hand_ins], _within("games", here), restored)
        for file in (file for file in new if file.path == ADDRESS_FILE):
            if file.data != address_file() and not (path := data_folder() / file.path).exists():
                _write(path, file)
                restored.brought["address"] += 1
        for file in (file for file in new if file.path == ANIMALS_FILE):
            keep_animals(read_animals(file.data) | kept_animals())
        for file in (file for file in new if file.path == PRACTICE_FILE):
            _restore_settings(file, restored)
        for file in (file for file in new if file.path.parent.name == "history"):  # Not its index.
            _restore_history(file, restored)
    except OSError as error:
        raise ArdoiseError("backup.cannot_restore", folder=folder_name(data_folder())) from error
    return restored


def _within(folder: str, files: Iterable[KeptFile]) -> list[KeptFile]:
    return [file for file in files if file.path.parts[0] == folder]


def _restore_removals(files: Sequence[KeptFile], restored: Restored) -> None:
    for key in set(filter(None, (removed_by(file.path) for file in files))) - removed_drawings():
        remove_drawing(key)
        restored.brought["removals"] += 1


def _restore_settings(file: KeptFile, restored: Restored) -> None:
    try:
        settings = parse_settings(file.data)
    except ArdoiseError:
        _keep_unread(file, restored)
    else:
        if add_settings(settings):
            restored.brought["practice"] += 1


def _restore_history(file: KeptFile, restored: Restored) -> None:
    """Add a history that was once brought. It is read later, and its games count once."""
    _write(brought_history_path(file.data), file)
    restored.brought["history"] += 1


def _restore_games(files: list[KeptFile], here: list[KeptFile], restored: Restored) -> None:
    """Add each game that is new, is further on, or went on in another way."""
    if not files:
        return
    mine = list(filter(None, (_game(file, data_folder() / file.path) for file in here)))
    theirs, arriving = [], {}
    for file in files:
        if game := _game(file):
            theirs.append(game)
            arriving[file.data] = file
        else:
            _keep_unread(file, restored)
    ids, had = {game.header.id for game in theirs}, {game.data for game in mine}
    for game in latest_copies([each for each in mine if each.header.id in ids] + theirs):
        if game.data in had:
            continue
        _write(_path_for(game, file := arriving[game.data]), file)
        for earlier in game.paths:  # Put away, so that a window that has it open is told.
            move_save(earlier, "finished")
        restored.brought["further" if game.paths else "games"] += 1


def _path_for(game: SavedGame, file: KeptFile) -> Path:
    """Keep a save's name if possible, since it tells a game played here from an imported one."""
    name = file.path.name
    if not (_PLAIN_NAME.fullmatch(name) and name.startswith(f"{game.header.game}-")):
        name = imported_name(game.header, game.data)
    if any((saves_folder(kind) / name).exists() for kind in ("unfinished", "finished")):
        name = new_path(game.header).name
    return (
        saves_folder("unfinished" if file.path.parent.name == "unfinished" else "finished") / name
    )


def _restore_work(file: KeptFile, restored: Restored) -> bool:
    """Restore a pupil's work on a lesson, or return False if the pupil has other work here."""
    path = data_folder() / file.path
    if not (theirs := _game(file)):
        _keep_unread(file, restored)
        return True
    if not _PLAIN_NAME.fullmatch(path.name):
        return False
    if path.exists():
        mine = _game(file._replace(data=path.read_bytes()))
        if not mine or len(latest := latest_copies([mine, theirs])) > 1:
            return False
        if latest[0].data == mine.data:
            return True
    _write(path, file)
    restored.brought["work"] += 1
    return True


def _game(file: KeptFile, *paths: Path) -> SavedGame | None:
    if file.path.suffix == SUFFIX and file.path.parent.name != "damaged":
        with suppress(ArdoiseError):
            return listed(file.data, paths)
    return None


def _restore_lists(files: list[KeptFile], shelf: KeptLists[Any], restored: Restored) -> None:
    """Add each list or lesson that is not here. One whose title is taken gets a number."""
    here, arriving = shelf.browse()[0], []
    for file in files:
        if kept := _list(file, shelf):
            arriving += [] if any(_is_same(kept, other) for other in here) else [(kept, file)]
        else:
            _keep_unread(file, restored)
    taken = {title_key(kept.title) for kept in here}
    keys = {kept.key for kept in here if isinstance(kept, WordList)}
    # Those with a free title go first, or one might lose it to a list that is given a number.
    for kept, file in sorted(arriving, key=lambda pair: title_key(pair[0].title) in taken):
        if isinstance(kept, WordList):  # A game finds its list by this key.
            kept = replace(kept, id=secrets.token_hex(8) if kept.key in keys else kept.key)
        title = shelf.add(kept)
        restored.brought[file.path.parts[0].replace("-", "_")] += 1
        if title_key(title) != title_key(kept.title):
            restored.renamed.append((kept.title, title))


def _list(file: KeptFile, shelf: KeptLists[Any]) -> Any:
    if file.path.suffix == ".json":
        with suppress(ArdoiseError):
            return shelf.parse(file.data, file.path.name)
    return None


def _is_same(one: Any, other: Any) -> bool:
    """Tell whether two lists or lessons are one, which may have been numbered or renamed since."""
    if isinstance(one, ClassList):
        return bool(one.pupils == other.pupils)  # No two classes have the same ids.
    is_namesake = unnumbered(one.title) == unnumbered(other.title)
    if isinstance(one, WordList):
        return one.words == other.words and (is_namesake or one.key == other.key)
    return is_namesake and replace(one, title=other.title) == other


def _keep_unread(file: KeptFile, restored: Restored) -> None:
    """Keep a file that cannot be read: it may be mended, or a later release may open it."""
    path = data_folder() / file.path
    if not _PLAIN_NAME.fullmatch(path.name) or path.exists():
        path = path.with_name(f"restored-{secrets.token_hex(6)}.damaged-1")
    _write(path, file)
    restored.brought["unread"] += 1


def _write(path: Path, file: KeptFile) -> None:
    write_atomically(path, file.data)
    os.utime(path, (file.changed, file.changed))
