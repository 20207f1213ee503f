"""Keeps pupils' ids when a class list is imported again. In doubt, a pupil gets a new id."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from kit.files.limits import LONGEST_ENTRY
from kit.files.tidying import tidy
from kit.language import ArdoiseError
from kit.rules.names import first_name_key, name_key, name_letters
from kit.rules.record import Pupil

_ID_LENGTH = 16  # That of a typed name is shorter.


def identify(
    names: Sequence[str], before: Sequence[Pupil], salt: str, was: Mapping[str, str]
) -> tuple[Pupil, ...]:
    """Give each name the id it had `before`, under this name or the one it `was`, or a new id."""
    names = checked_names(names)
    free = {name_key(pupil.name): pupil for pupil in before}
    ids = {}
    for name, former in was.items():
        if tidy(name) not in names or name_key(former) not in free:
            raise ArdoiseError("shelf.unknown_pupil", name=name[:40], former=former[:40])
        ids[tidy(name)] = free.pop(name_key(former)).id
    for name in names:
        if name not in ids and name_key(name) in free:
            ids[name] = free.pop(name_key(name)).id
    ids |= _by_initials([name for name in names if name not in ids], list(free.values()))
    taken = {pupil.id for pupil in before}
    return tuple(Pupil(ids.get(name) or _new_id(name, salt, taken), name) for name in names)


def may_be(name: str, pupil: Pupil) -> bool:
    """Tell whether a typed name may be a listed pupil's: "Ada L" may be "Ada", or "Ada Lo."."""
    short, long = sorted((name_letters(name), name_letters(pupil.name)), key=len)
    is_alike = first_name_key(name) == first_name_key(pupil.name) and long.startswith(short)
    return is_alike or name_key(name) == name_key(pupil.name)


def is_from_a_list(id_: str) -> bool:
    """Tell whether an id was given by a class list, even one that is not kept here."""
    return len(id_) == _ID_LENGTH


def checked_names(names: Sequence[str]) -> list[str]:
    kept: dict[str, str] = {}
    for name in filter(None, map(tidy, names)):
        if len(name) > LONGEST_ENTRY:
            raise ArdoiseError("shelf.long_name", name=name[:20], most=LONGEST_ENTRY)
        if name_key(name) in kept:
            raise ArdoiseError("shelf.same_name", name=name)
        kept[name_key(name)] = name
    if not kept:
        raise ArdoiseError("reading.no_names")
    return list(kept.values())


def _by_initials(names: list[str], pupils: list[Pupil]) -> dict[str, str]:
    """Match "Léo P." with "Léo Pe." or with "Léo", where each has only one match."""
    namesakes = defaultdict(list)
    for pupil in pupils:
        namesakes[first_name_key(pupil.name)].append(pupil)
    claims = defaultdict(list)
    doubtful = set()
    for name in names:
        matches = [p for p in namesakes[first_name_key(name)] if _differ_by_initials(name, p.name)]
        if len(matches) > 1:
            doubtful.add(name)
        for pupil in matches:
            claims[pupil.id].append(name)
    return {
        claim[0]: id_
        for id_, claim in claims.items()
        if len(claim) == 1 and claim[0] not in doubtful
    }


def _differ_by_initials(one: str, other: str) -> bool:
    """Say whether two names differ only in how much of the surname they show."""
    short, long = sorted((one, other), key=lambda name: len(name_letters(name)))
    return "." in (short[-1], long[-1]) and name_letters(long).startswith(name_letters(short))


def _new_id(name: str, salt: str, taken: set[str]) -> str:
    """Derive an id from the name, so that a pupil left out by mistake comes back the same."""
    seeds = (f"{salt} {name_letters(name)} {number}" for number in count())
    ids = (hashlib.sha256(seed.encode()).hexdigest()[:_ID_LENGTH] for seed in seeds)
    return next(each for each in ids if each not in taken)
