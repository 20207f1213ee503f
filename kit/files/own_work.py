"""A pupil's work on the site: found again from its link, and signed to be handed in."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import time
from typing import Any

from msgspec.structs import replace

from kit.files.autosave import moves_made, new_path, unwritten
from kit.files.folders import write_atomically
from kit.files.kept_animals import kept_animals
from kit.files.pupil_ids import may_be
from kit.files.records import write_record
from kit.files.saved_games import SavedGame, saved_games, start_time
from kit.games.seat_animals import with_animals
from kit.rules.codec import encode
from kit.rules.record import Header, Pupil, Record, SeatHolder

_WEEK = 7 * 24 * 3600


def is_same_task(one: Header[Any], other: Header[Any]) -> bool:
    is_alike = (one.game, one.hints) == (other.game, other.hints)
    return is_alike and encode(one.options) == encode(other.options)


def begun_copies(task: Header[Any]) -> list[SavedGame]:
    """Return the work on a task, latest first: brothers and sisters may each have their own."""
    return [saved for saved, record in _copies(task) if saved.is_over or moves_made(record)]


def clean_copy(new: Record) -> tuple[Record, Path]:
    """Return a copy of a new record's task that nobody has begun, and its file.

    It gets that file at once, so that a second tab opens the same one.
    """
    for saved, record in _copies(new.header):
        if not (saved.is_over or moves_made(record)):
            return record, saved.paths[0]
    new, path = with_animals(new, kept_animals()), new_path(new.header)
    with suppress(OSError):  # The first move says so.
        write_atomically(path, write_record(new))
    return new, path


def done_with(header: Header[Any]) -> list[SavedGame]:
    """Return the week's other finished games of this kind, under the same names or under none."""
    return [
        saved
        for saved in _played_here(header.game)
        if saved.outline.names == header.names
        and saved.is_over
        and saved.outline.id != header.id
        and time() - start_time(saved.outline) < _WEEK
    ]


def by_the_same_hand(header: Header[Any], others: Sequence[SavedGame]) -> list[SavedGame]:
    """Guess which of `done_with` are by the author of a game, who may have given no name.

    If two tasks were each done twice, their second copies go together. Otherwise a task's copy is
    the last that was begun before this game.
    """
    if header.names:
        return list(others)
    by_task: dict[bytes, list[SavedGame]] = defaultdict(list)
    for saved in reversed(others):
        by_task[encode(saved.header.options)].append(saved)
    twins = by_task.pop(encode(header.options), [])

    def earlier(copies: list[SavedGame]) -> int:
        return sum(start_time(saved.header) <= start_time(header) for saved in copies)

    return [
        copies[earlier(twins) if len(copies) == len(twins) + 1 else max(earlier(copies) - 1, 0)]
        for copies in by_task.values()
    ]


def signed(record: Record, path: Path, pupils: Sequence[Pupil]) -> Record:
    """Put names on a finished game for one, and on its file.

    Signed again by someone else, it gets a new id, or the teacher would see only one of the two.
    """
    before = record.header.names.values()
    is_anothers = before and not any(may_be(name, pupil) for name in before for pupil in pupils)
    animals = with_animals(record, kept_animals()).header.seats[0].animals
    seat = SeatHolder(tuple(pupil.id for pupil in pupils), animals=animals)
    header = replace(record.header, seats=(seat,), names={p.id: p.name for p in pupils})
    header = replace(header, id=secrets.token_hex(8)) if is_anothers else header
    named = replace(record, header=header)
    if path not in unwritten:
        with suppress(OSError):  # With a full store, the download matters all the more.
            write_atomically(path, write_record(named))
    return named


def _copies(task: Header[Any]) -> Iterator[tuple[SavedGame, Record]]:
    for saved in _played_here(task.game):
        if is_same_task(saved.header, task) and (saved.is_over or saved.unfinished_path):
            record, is_whole = saved.sound_part()
            if record and is_whole:
                yield saved, record


def _played_here(game: str) -> list[SavedGame]:
    return [each for each in saved_games()[0] if each.outline.game == game and not each.is_imported]
