"""Keeps what the teacher has chosen for practice: pupils' ages, pinned skills, the last class.

Nothing here raises, since practice must start all the same: `settings_troubles` says what is wrong.
"""

import secrets
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Lock
from typing import Literal

from msgspec import DecodeError, Struct
from msgspec.structs import replace

from kit.files.folders import data_folder, write_atomically
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.files.places import folder_name
from kit.games.setup import AGES
from kit.language import ArdoiseError, Message, message
from kit.rules.codec import decode, encode, version_of
from kit.rules.game import require

VERSION = 1
PRACTICE_FILE = PurePosixPath("settings/practice.json")
_NO_CLASS = "none"


class HandedIn(Struct, frozen=True):
    """The ids of a child's series that went to the teacher, and the name that they went under."""

    name: str = ""
    games: tuple[str, ...] = ()


class PracticeSettings(Struct, frozen=True, kw_only=True):
    """Ages and pinned skills, by pupil id. The last class is known by its salt."""

    format: Literal["ardoise-practice"] = "ardoise-practice"
    version: int = VERSION
    ages: dict[str, int] = {}
    pins: dict[str, tuple[str, ...]] = {}
    last_class: str = ""
    handed_in: dict[str, HandedIn] = {}

    def __post_init__(self) -> None:
        """Bring any age from a file within those that have skills."""
        for pupil, age in self.ages.items():
            self.ages[pupil] = min(max(age, AGES[0]), AGES[-1])


class _Damaged(ArdoiseError):
    """Raised for a file that no release can read."""


_Change = Callable[[PracticeSettings], PracticeSettings]

_unwritten: dict[Path, list[_Change]] = {}  # What cannot be stored lasts as long as Python.
_writing = Lock()  # A worker changes them too.


def practice_settings() -> PracticeSettings:
    with suppress(ArdoiseError):
        return _with_unwritten(_read())
    return _with_unwritten(PracticeSettings())


def settings_troubles() -> list[Message]:
    try:
        _read()
    except ArdoiseError as error:
        return [error.reason]
    refusal = message("history.not_kept", folder=folder_name(_path().parent))
    return [refusal] if _path() in _unwritten else []


def parse_settings(data: bytes) -> PracticeSettings:
    try:
        require(version_of(data) <= VERSION, "history.newer_settings", name=PRACTICE_FILE.name)
        kept: PracticeSettings = decode(data, PracticeSettings)
    except DecodeError as error:
        raise _Damaged("history.damaged_settings", name=PRACTICE_FILE.name) from error
    return kept


def usual_age(pupils: Iterable[str]) -> int | None:
    """Return the commonest of the ages that are kept for these pupils, if any is."""
    kept = practice_settings().ages
    ages = [kept[pupil] for pupil in pupils if pupil in kept]
    return max(ages, key=ages.count, default=None)


def set_age(pupils: Iterable[str], age: int) -> None:
    ages = dict.fromkeys(pupils, age)
    _store(lambda kept: replace(kept, ages=kept.ages | ages))


def pin(pupils: Iterable[str], skill: str) -> None:
    _store(partial(_with_pins, more=dict.fromkeys(pupils, (skill,))))


def unpin(pupils: Iterable[str], skill: str) -> None:
    ids = set(pupils)

    def unpinned(kept: PracticeSettings) -> PracticeSettings:
        pins = {each: tuple(s for s in kept.pins.get(each, ()) if s != skill) for each in ids}
        return replace(kept, pins={each: left for each, left in (kept.pins | pins).items() if left})

    _store(unpinned)


def last_class() -> ClassList | None:
    """Return the class that was used last, or else the only one."""
    classes, salt = CLASS_LISTS.browse()[0], practice_settings().last_class
    only = classes[0] if len(classes) == 1 and salt != _NO_CLASS else None
    return next((kept for kept in classes if kept.salt == salt), only)


def last_class_age() -> int | None:
    kept = last_class()
    return usual_age(pupil.id for pupil in kept.pupils) if kept else None


def remember_class(kept: ClassList | None) -> None:
    """Keep which class is in use. None is the teacher's choice to do without a list."""
    _store(partial(replace, last_class=kept.salt if kept else _NO_CLASS))


def handed_in(pupil: str) -> HandedIn:
    return practice_settings().handed_in.get(pupil, HandedIn())


def note_handed_in(pupil: str, name: str, games: Iterable[str]) -> None:
    sent = HandedIn(name, tuple(dict.fromkeys((*handed_in(pupil).games, *games))))
    _store(lambda kept: replace(kept, handed_in=kept.handed_in | {pupil: sent}))


def add_settings(other: PracticeSettings) -> bool:
    """Add the settings of a backup or a history, and return whether any was missing here."""

    def merged(kept: PracticeSettings) -> PracticeSettings:
        last = kept.last_class or other.last_class
        ages, sent = other.ages | kept.ages, other.handed_in | kept.handed_in
        return replace(_with_pins(kept, other.pins), ages=ages, last_class=last, handed_in=sent)

    after = merged(before := practice_settings())
    _store(merged)
    return (after.ages, after.pins) != (before.ages, before.pins)


def forget_settings(pupils: Collection[str]) -> None:
    def without(kept: PracticeSettings) -> PracticeSettings:
        ages = {pupil: age for pupil, age in kept.ages.items() if pupil not in pupils}
        pins = {pupil: skills for pupil, skills in kept.pins.items() if pupil not in pupils}
        sent = {pupil: each for pupil, each in kept.handed_in.items() if pupil not in pupils}
        return replace(kept, ages=ages, pins=pins, handed_in=sent)

    _store(without)


def _with_pins(kept: PracticeSettings, more: Mapping[str, tuple[str, ...]]) -> PracticeSettings:
    pins = {id_: tuple(dict.fromkeys((*kept.pins.get(id_, ()), *new))) for id_, new in more.items()}
    return replace(kept, pins=kept.pins | pins)


def _path() -> Path:
    return data_folder() / PRACTICE_FILE


def _read() -> PracticeSettings:
    try:
        return parse_settings(_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return PracticeSettings()
    except OSError as error:
        raise ArdoiseError("shelf.cannot_open", name=PRACTICE_FILE.name) from error


def _with_unwritten(kept: PracticeSettings) -> PracticeSettings:
    for change in _unwritten.get(_path(), ()):
        kept = change(kept)
    return kept


def _store(change: _Change) -> None:
    """Change what the file holds now. A damaged one is set aside, and a newer one left as it is."""
    with _writing, suppress(OSError, ArdoiseError):
        _unwritten.setdefault(path := _path(), []).append(change)
        try:
            kept = _read()
        except _Damaged:
            path.rename(path.with_suffix(f".damaged-{secrets.token_hex(3)}"))
            kept = PracticeSettings()
        if (changed := _with_unwritten(kept)) != kept:
            write_atomically(path, encode(changed))
        del _unwritten[path]
