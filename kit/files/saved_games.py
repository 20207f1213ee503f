"""Lists, adds and deletes the games saved on this computer, played here or imported."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Raw

from kit.files.autosave import saves_folder
from kit.files.folders import reporting_disk_errors, write_atomically
from kit.files.history_index import file_stamps, index_of
from kit.files.records import (
    SUFFIX,
    DamagedRecord,
    check_size,
    imported_name,
    read_outline,
    read_record,
    write_record,
)
from kit.games.description import describe
from kit.language import ArdoiseError, Message, message
from kit.rules.record import Header, Record

_ENDED = b'"event":"Ended"'  # No text can look like it, since JSON escapes a text's quotes.


class SavedGame(NamedTuple):
    """A saved game, of which little has been parsed, so that listing a year of them is quick."""

    outline: Header[Any]  # Its header, whose options may not have been read.
    data: bytes
    paths: tuple[Path, ...] = ()  # Its file, then its earlier copies.

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it as bytes: to pickle a term's headers would hold up the server."""
        return listed, (self.data, self.paths)

    @property
    def header(self) -> Header[Any]:
        if isinstance(self.outline.options, Raw):
            return _header_in(self.data.partition(b"\n")[0])
        return self.outline

    @property
    def key(self) -> str:
        """What tells it from another game, and from another ending of the same one."""
        return self.paths[0].name if self.paths else self.outline.id

    @property
    def is_over(self) -> bool:
        return _ENDED in self.data

    @property
    def unfinished_path(self) -> Path | None:
        """The autosave to resume, if any. An imported or archived game resumes in a new file."""
        return next((path for path in self.paths[:1] if path.parent == saves_folder()), None)

    @property
    def is_imported(self) -> bool:
        return any(path.name == imported_name(self.outline, self.data) for path in self.paths[:1])

    def record(self) -> Record:
        return read_record(self.data, self.key)

    def sound_part(self) -> tuple[Record | None, bool]:
        """Return as much of the game as can be read, and whether that is all of it."""
        try:
            return self.record(), True
        except DamagedRecord as damage:
            return damage.sound, False


def listed(data: bytes, paths: tuple[Path, ...] = ()) -> SavedGame:
    """Read only the header of a game's file."""
    name = paths[0].name if paths else ""
    return SavedGame(read_record(data.partition(b"\n")[0], name).header, data, paths)


def outlined(data: bytes, paths: tuple[Path, ...] = ()) -> SavedGame:
    """List a game that is known to be sound."""
    return SavedGame(read_outline(data), data, paths)


def as_saved(record: Record) -> SavedGame:
    return SavedGame(record.header, write_record(record))


def saved_games(others: Iterable[SavedGame] = ()) -> tuple[list[SavedGame], list[Message]]:
    """Return the games on disk and the `others`, latest first, and an error for each bad file."""
    found, troubles, sound = list(others), [], _known_to_be_sound()
    for path in (p for kind in ("unfinished", "finished") for p in _files(kind)):
        try:
            data = path.read_bytes()
            check_size(data, path.name)
            found.append((outlined if path in sound else listed)(data, (path,)))
        except ArdoiseError as error:
            troubles.append(error.reason)
        except OSError:
            troubles.append(message("saves.cannot_read", name=path.name))
    return sorted(latest_copies(found), key=lambda saved: -start_time(saved.outline)), troubles


def keep_games(records: Sequence[Record]) -> None:
    """Save imported games. One that is imported twice is saved once."""
    for record in records:
        data = write_record(record)
        with reporting_disk_errors(saves_folder().parent):
            write_atomically(saves_folder("finished") / imported_name(record.header, data), data)


def delete_game(saved: SavedGame) -> None:
    with reporting_disk_errors(saves_folder().parent):
        for path in saved.paths:
            path.unlink(missing_ok=True)


def started(header: Header[Any]) -> datetime | None:
    try:
        return datetime.fromisoformat(header.started)
    except ValueError:
        return None


def start_time(header: Header[Any]) -> float:
    """Return when a game started, as a timestamp, or 0 if that is not known."""
    moment = started(header)
    return moment.timestamp() if moment and moment.tzinfo else 0


def latest_copies(found: list[SavedGame]) -> list[SavedGame]:
    """Merge each copy of a game into the copy that continues it."""
    endings: dict[str, list[SavedGame]] = defaultdict(list)
    for saved in sorted(found, key=lambda saved: -len(saved.data)):
        kept = endings[saved.outline.id]
        for index, other in enumerate(kept):
            pairs = ((other, saved), (saved, other))
            if pair := next((pair for pair in pairs if _goes_on(*pair)), None):
                kept[index] = pair[0]._replace(paths=pair[0].paths + pair[1].paths)
                break
        else:
            kept.append(saved)
    return [saved for kept in endings.values() for saved in kept]


@lru_cache(maxsize=256)  # A list asks for those on show at each refresh.
def _header_in(line: bytes) -> Header[Any]:
    return listed(line).outline


def _known_to_be_sound() -> set[Path]:
    """Return the files that were read without trouble for the history, and have not changed."""
    indexed, sound = index_of("saves").sources(), set()
    for kind in ("unfinished", "finished"):
        for name, stamp in file_stamps(folder := saves_folder(kind), SUFFIX).items():
            if (known := indexed.get(f"games/{kind}/{name}")) and known.is_sound_at(stamp):
                sound.add(folder / name)
    return sound


def _files(kind: str) -> list[Path]:
    try:
        return sorted(saves_folder(kind).glob(f"*{SUFFIX}"))
    except OSError:
        return []


def _goes_on(later: SavedGame, earlier: SavedGame) -> bool:
    if later.data == earlier.data:
        return True
    (new, is_whole), (old, was_whole) = later.sound_part(), earlier.sound_part()
    if not (new and old):
        return bool(new)
    replaces = describe(new.header.game).replaces
    # Of two copies with the same moves, the damaged one gives way.
    return replaces(new, old) and (is_whole or not (was_whole and replaces(old, new)))
