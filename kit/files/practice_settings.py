"""Keeps what the teacher has chosen for practice: pupils' ages, pinned skills, the last class."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Literal

from msgspec import DecodeError, Struct
from msgspec.structs import replace

from kit.files.folders import data_folder, reporting_disk_errors, write_atomically
from kit.files.kept_lists import CLASS_LISTS, ClassList
from kit.rules.codec import decode, encode

VERSION = 1
PRACTICE_FILE = PurePosixPath("settings/practice.json")


class PracticeSettings(Struct, frozen=True, kw_only=True):
    """Ages and pinned skills, by pupil id. The last class is known by its salt."""

    format: Literal["ardoise-practice"] = "ardoise-practice"
    version: int = VERSION
    ages: dict[str, int] = {}
    pins: dict[str, tuple[str, ...]] = {}
    last_class: str = ""


def practice_settings() -> PracticeSettings:
    try:
        kept: PracticeSettings = decode(
            (data_folder() / PRACTICE_FILE).read_bytes(), PracticeSettings
        )
    except (OSError, DecodeError):
        return PracticeSettings()
    return kept


def age_of(pupil: str) -> int | None:
    return practice_settings().ages.get(pupil)


def set_age(pupils: Iterable[str], age: int) -> None:
    kept = practice_settings()
    _store(replace(kept, ages=kept.ages | dict.fromkeys(pupils, age)))


def pins_of(pupil: str) -> tuple[str, ...]:
    return practice_settings().pins.get(pupil, ())


def pin(pupils: Iterable[str], skill: str) -> None:
    kept = practice_settings()
    pins = {each: tuple(dict.fromkeys((*kept.pins.get(each, ()), skill))) for each in pupils}
    _store(replace(kept, pins=kept.pins | pins))


def unpin(pupils: Iterable[str], skill: str) -> None:
    kept = practice_settings()
    pins = {each: tuple(s for s in kept.pins.get(each, ()) if s != skill) for each in pupils}
    _store(replace(kept, pins={each: left for each, left in (kept.pins | pins).items() if left}))


def last_class() -> ClassList | None:
    """Return the class that was used last, or else the only one."""
    classes, salt = CLASS_LISTS.browse()[0], practice_settings().last_class
    only = classes[0] if len(classes) == 1 else None
    return next((kept for kept in classes if kept.salt == salt), only)


def remember_class(kept: ClassList) -> None:
    _store(replace(practice_settings(), last_class=kept.salt))


def _store(settings: PracticeSettings) -> None:
    with reporting_disk_errors((path := data_folder() / PRACTICE_FILE).parent):
        write_atomically(path, encode(settings))
