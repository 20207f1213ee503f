"""Takes a class's history out as one file, and brings one in. Bringing only ever adds."""

import secrets
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, count

from msgspec.structs import replace

from kit.files.folders import data_folder, reporting_disk_errors
from kit.files.history import history
from kit.files.history_format import (
    MAX_MEGABYTES,
    ClassHistory,
    GameHistory,
    PupilHistory,
    read_history,
)
from kit.files.history_sources import keep_brought
from kit.files.kept_animals import keep_animals, kept_animals
from kit.files.kept_lists import CLASS_LISTS, ClassList, title_key, unnumbered
from kit.files.limits import MOST_NAMES
from kit.files.practice_settings import PracticeSettings, add_settings, practice_settings
from kit.files.pupil_ids import checked_names
from kit.files.records import SUFFIX
from kit.files.tidying import tidy
from kit.language import ArdoiseError
from kit.rules.animals import ANIMALS
from kit.rules.codec import encode
from kit.rules.game import require
from kit.rules.names import name_key
from kit.rules.record import Pupil


def write_history(kept: ClassList) -> bytes:
    """Make the file of a class. Pupils who are on no list go as a class with no salt."""
    require(len(kept.pupils) <= MOST_NAMES, "reading.too_many_names", most=MOST_NAMES)
    sittings, settings = history().sittings_of(kept.pupils), practice_settings()
    animals = kept_animals()
    pupils = (
        PupilHistory(
            pupil.id,
            name,
            settings.ages.get(pupil.id),
            animals.get(pupil.id, ""),
            settings.pins.get(pupil.id, ()),
            tuple(
                GameHistory(each.game, each.game_id, each.seat, each.started, each.attempts)
                for each in sittings[pupil.id]
            ),
        )
        for pupil, name in zip(kept.pupils, _distinct_names(kept.pupils), strict=True)
    )
    data = encode(ClassHistory(title=kept.title, salt=kept.salt, pupils=tuple(pupils))) + b"\n"
    require(len(data) <= MAX_MEGABYTES * 10**6, "history.too_much", limit=MAX_MEGABYTES)
    return data


def history_name(kept: ClassList) -> str:
    return f"{plain_title(kept.title)} {date.today()}{SUFFIX}".strip()


def plain_title(title: str) -> str:
    """Keep only what any system allows in a file's name."""
    return " ".join("".join(c if c.isalnum() or c == "-" else " " for c in title).split())


def bring_history(data: bytes, name: str) -> ClassList:
    """Add what a file has and this computer lacks, and return its class as it now is here."""
    brought = read_history(data, name)
    pupils = tuple(Pupil(each.id, tidy(each.name)) for each in brought.pupils)
    salt = brought.salt or secrets.token_hex(16)
    kept, own = _merge_list(ClassList(title=tidy(brought.title), salt=salt, pupils=pupils), name)
    arrivals = [
        replace(each, id=pupil.id, name=pupil.name)
        for each, pupil in zip(brought.pupils, own, strict=True)
    ]
    keep_brought(_with_new_games(arrivals))
    ages = {each.id: each.age for each in arrivals if each.age}
    pins = {each.id: each.pins for each in arrivals if each.pins}
    add_settings(PracticeSettings(ages=ages, pins=pins, last_class=kept.salt))
    keep_animals({p.id: p.animal for p in arrivals if p.animal in ANIMALS} | kept_animals())
    return kept


def _distinct_names(pupils: Iterable[Pupil]) -> Iterator[str]:
    """Give namesakes a number, as a class list does: made-up names come again and again."""
    taken: set[str] = set()
    for pupil in pupils:
        names = chain([pupil.name], (f"{pupil.name} {n}" for n in count(2)))
        yield (name := next(each for each in names if name_key(each) not in taken))
        taken.add(name_key(name))


def _merge_list(brought: ClassList, name: str) -> tuple[ClassList, tuple[Pupil, ...]]:
    """Keep a class, or complete it. Return it, and each brought pupil as they are known here."""
    try:
        names = checked_names([pupil.name for pupil in brought.pupils])
        require(title_key(brought.title) and len(names) == len(brought.pupils), "history.damaged")
    except ArdoiseError as error:
        raise ArdoiseError("history.damaged", name=name) from error
    if not (here := _same_class(brought)):
        with reporting_disk_errors(data_folder()):
            return replace(brought, title=CLASS_LISTS.add(brought)), brought.pupils
    by_id, ids = {pupil.id: pupil for pupil in here.pupils}, {each.id for each in brought.pupils}
    by_name = {name_key(pupil.name): pupil for pupil in here.pupils if pupil.id not in ids}
    own = tuple(by_id.get(p.id) or by_name.get(name_key(p.name), p) for p in brought.pupils)
    taken = {name_key(pupil.name) for pupil in here.pupils}
    if new := [pupil for pupil in own if name_key(pupil.name) not in taken]:
        whole = replace(here, pupils=(*here.pupils, *new))
        require(len(whole.pupils) <= MOST_NAMES, "reading.too_many_names", most=MOST_NAMES)
        here = CLASS_LISTS.put(here.title, lambda _: whole)
    return here, own


def _same_class(brought: ClassList) -> ClassList | None:
    """Find the class itself, or else one that was typed again: its title, and most of its names."""
    classes, names = CLASS_LISTS.browse()[0], {name_key(each.name) for each in brought.pupils}

    def is_typed_again(kept: ClassList) -> bool:
        shared = sum(name_key(pupil.name) in names for pupil in kept.pupils)
        is_most = 2 * shared > max(len(names), len(kept.pupils))
        return is_most and unnumbered(kept.title) == unnumbered(brought.title)

    same = (kept for kept in classes if kept.salt == brought.salt)
    return next(same, None) or next(filter(is_typed_again, classes), None)


def _with_new_games(pupils: list[PupilHistory]) -> list[PupilHistory]:
    """Leave each pupil only the games that are not here, or that have gone further."""
    sittings = history().sittings_of([Pupil(each.id, each.name) for each in pupils])

    def new_games(pupil: PupilHistory) -> tuple[GameHistory, ...]:
        counts = {(each.game_id, each.seat): each.count for each in sittings[pupil.id]}
        return tuple(g for g in pupil.games if len(g.attempts) > counts.get((g.id, g.seat), 0))

    return [replace(pupil, games=new_games(pupil)) for pupil in pupils]
