"""Finds the saves of a game that is made for each pupil: today's, and those to hand in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from kit.files.autosave import saves_folder, unwritten
from kit.files.history import history
from kit.files.records import SUFFIX, write_record
from kit.files.saved_games import SavedGame, latest_copies, listed, start_time
from kit.games.description import describe
from kit.games.setup import PersonalSetup
from kit.language import ArdoiseError
from kit.rules.record import Header, Pupil


def is_of_today(header: Header[Any]) -> bool:
    return header.started.startswith(date.today().isoformat())


def is_out_of_date(header: Header[Any]) -> bool:
    """Tell whether a game was made for its pupil on an earlier day."""
    is_personal = isinstance(describe(header.game).setup_of(header, "en"), PersonalSetup)
    return is_personal and not is_of_today(header)


def pupil_of(header: Header[Any]) -> str:
    """Return the id of the pupil at a game for one: "" if nameless, and no id if it is shared."""
    return " ".join(header.seats[0].pupils)


def saves_of_today(game: str) -> list[SavedGame]:
    """Return the saves of a game that were begun here today, oldest first."""
    midnight = datetime.combine(date.today(), time()).timestamp()
    return [saved for saved in _saves(game, midnight) if is_of_today(saved.header)]


def played_elsewhere_today(game: str, pupils: Sequence[Pupil], here: list[SavedGame]) -> set[str]:
    """Return the ids of those who had the day's series in a live class, or on another device."""
    today, saved = date.today().isoformat(), {each.header.id for each in here}
    return {
        pupil
        for pupil, sittings in history().sittings_of(pupils).items()
        for each in sittings
        if each.game == game and each.started.startswith(today) and each.game_id not in saved
        if len({attempt.skill for attempt in each.attempts}) > 1  # One alone was sent practice.
    }


def saves_of_pupil(game: str, pupil: str) -> list[SavedGame]:
    """Return one pupil's saves of a game, oldest first."""
    return [saved for saved in _saves(game) if pupil_of(saved.header) == pupil]


def _saves(game: str, changed_since: float = 0) -> list[SavedGame]:
    waiting = [(file.record(), path) for path, file in list(unwritten.items())]
    found = [listed(write_record(each), (path,)) for each, path in waiting]
    for path in _paths(game):
        with suppress(OSError, ArdoiseError):  # The teacher's list of games reports a bad file.
            if path not in unwritten and path.stat().st_mtime >= changed_since:
                found.append(listed(path.read_bytes(), (path,)))
    here = [saved for saved in found if saved.header.game == game and not saved.is_imported]
    return sorted(latest_copies(here), key=lambda saved: start_time(saved.header))


def _paths(game: str) -> Iterator[Path]:
    for kind in ("unfinished", "finished"):
        with suppress(OSError):
            yield from saves_folder(kind).glob(f"{game}-*{SUFFIX}")
