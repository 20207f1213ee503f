"""Lists the unfinished games that the menu offers to resume, and rescues damaged ones."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kit.files.autosave import move_save, moves_made, new_path, saves_folder, unwritten
from kit.files.folders import write_atomically
from kit.files.places import folder_name
from kit.files.records import SUFFIX, DamagedRecord, read_record, write_record
from kit.language import ArdoiseError, Message, message
from kit.rules.record import Header, Record, goes_on_from

OFFERED = 3  # How many unfinished games the menu offers.


class UnfinishedGame(NamedTuple):
    """A game that can be resumed, and its file."""

    record: Record
    path: Path


def to_resume(record: Record, path: Path | None) -> tuple[Record, Path | None]:
    """Return a game as it now is, and its file if it has one among the unfinished.

    Since it was listed, another window may have gone on with it, or finished it.
    """
    if path:
        return saved_at(path), path
    copies = _copies(record.header, _first_lines(record.header.game))
    later = [copy for copy in copies if goes_on_from(copy.record, record)]
    for copy in later:
        if copy.path.parent == saves_folder():
            return copy
    if not all(goes_on_from(record, copy.record) for copy in later):
        raise ArdoiseError("saves.gone")
    return record, None


def saved_at(path: Path) -> Record:
    """Return the game of a save as it now is, or its sound part."""
    if path in unwritten:
        return unwritten[path].record()
    try:
        return _read(path)
    except DamagedRecord as damage:
        if not damage.sound:
            raise
        return damage.sound
    except FileNotFoundError as error:
        raise ArdoiseError("saves.gone") from error
    except OSError as error:
        raise ArdoiseError("saves.cannot_read", name=path.name) from error


def unfinished_games(
    most: int = OFFERED, game: str = "", but: Container[str] = ()
) -> tuple[list[UnfinishedGame], list[Message]]:
    """Return the latest games to resume, or those of one `game`, and a message for each trouble.

    One that stopped at its first move, such as turning the tiles over, gives way to the others
    unless it is the very latest. The saves of the games in `but` are not even opened.
    """
    for file in list(unwritten.values()):
        file.flush()
    unsaved = [file for file in reversed(unwritten.values()) if file.path.parent == saves_folder()]
    saves = [UnfinishedGame(file.record(), file.path) for file in unsaved if not file.is_over]
    saves = [save for save in saves if game in ("", save.record.header.game)]
    saves = [save for save in saves if save.record.header.game not in but]
    troubles = [file.trouble for file in unsaved[:1] if file.trouble]
    barely_begun: list[UnfinishedGame] = []
    first_lines = cache(_first_lines)  # There may be thousands of files to open.
    for path in _newest_first(saves_folder()):
        if len(saves) >= most:
            break
        is_skipped = path in unwritten or path.name.partition("-")[0] in but
        save, trouble = (None, None) if is_skipped else _open_save(path)
        troubles += [trouble] if trouble else []
        moves = moves_made(save.record) if save and game in ("", save.record.header.game) else 0
        if not (save and moves):
            continue
        if not _is_superseded(save, saves + barely_begun, first_lines(save.record.header.game)):
            (barely_begun if saves and moves == 1 else saves).append(save)
    return (saves + barely_begun)[:most], troubles


def stop_offering(save: UnfinishedGame) -> None:
    """Stop offering a game. It is kept with the finished ones."""
    refusal = ArdoiseError("saves.cannot_write", folder=folder_name(save.path.parent))
    if save.path in unwritten:
        unwritten[save.path].flush()
    if save.path in unwritten:
        raise refusal
    try:
        move_save(save.path, "finished")
    except FileNotFoundError:
        pass  # Another window has done so.
    except OSError as error:
        raise refusal from error


def _read(path: Path) -> Record:
    return read_record(path.read_bytes(), path.name, with_views=False)


def _open_save(path: Path) -> tuple[UnfinishedGame | None, Message | None]:
    try:
        return UnfinishedGame(_read(path), path), None
    except DamagedRecord as damage:
        return _set_aside(path, damage)
    except ArdoiseError as error:
        return None, error.reason
    except OSError:
        return None, message("saves.cannot_read", name=path.name)


def _set_aside(path: Path, damage: DamagedRecord) -> tuple[UnfinishedGame | None, Message]:
    """Put a damaged file aside, but only once the sound part of it has a file of its own."""
    save = UnfinishedGame(damage.sound, path) if damage.sound else None
    try:
        if save:
            rescued = new_path(save.record.header)
            write_atomically(rescued, write_record(save.record))
            save = save._replace(path=rescued)
        folder = folder_name(move_save(path, "damaged").parent)
    except OSError:
        return save, message("saves.cannot_write", folder=folder_name(path.parent))
    code = "saves.rescued" if save else "saves.set_aside"
    return save, message(code, name=path.name, folder=folder)


def _is_superseded(
    save: UnfinishedGame, offered: list[UnfinishedGame], first_lines: dict[Path, bytes]
) -> bool:
    """Tell whether a save is an earlier state of a game, or a copy of one that is offered."""
    mine = save.record
    return any(goes_on_from(other.record, mine) for other in offered) or any(
        goes_on_from(other, mine) and not goes_on_from(mine, other)
        for other, _ in _copies(mine.header, first_lines)
    )


def _copies(header: Header[Any], first_lines: dict[Path, bytes]) -> Iterator[UnfinishedGame]:
    for path, line in first_lines.items():
        if header.id.encode() in line:
            with suppress(ArdoiseError):
                yield UnfinishedGame(saved_at(path), path)


def _first_lines(game: str) -> dict[Path, bytes]:
    """Read the header of each save of a game, unfinished or finished."""
    lines = {}
    for kind in ("unfinished", "finished"):
        for path in saves_folder(kind).glob(f"{game}-*{SUFFIX}"):
            with suppress(OSError), path.open("rb") as file:
                lines[path] = file.readline()
    return lines


def _newest_first(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime_ns)
    except OSError:
        return []
