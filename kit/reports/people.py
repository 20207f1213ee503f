"""Matches pupils across games, and gives each a distinct name in the report."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from kit.games.activity import one_line
from kit.language import Translator
from kit.rules.names import name_key, told_apart
from kit.rules.record import Header


def names_by_id(
    headers: Sequence[Header[Any]], say: Translator, with_names: bool
) -> dict[str, str]:
    """Give each pupil a name of their own, in the report's order. Headers come oldest first."""
    latest = {id_: name for header in headers for id_, name in _seated(header).items() if name}
    pupils = _same_pupils(latest, headers)
    if with_names:
        names = told_apart([latest[ids[-1]] for ids in pupils], say)
    else:
        pupils.sort(key=lambda ids: _digest((headers[0].id, ids)))
        names = _numbers(len(pupils), say)
    return {id_: name for ids, name in zip(pupils, names, strict=True) for id_ in ids}


def numbers_by_id(ids: Collection[str], day: date, say: Translator) -> dict[str, str]:
    """Give each pupil a number in place of a name, in the report's order."""
    shuffled = sorted(ids, key=lambda id_: _digest((day, id_)))
    return dict(zip(shuffled, _numbers(len(ids), say), strict=True))


def _digest(seed: object) -> bytes:
    """Shuffle by this: in the alphabet's order, anyone with the register could put names back."""
    return hashlib.sha256(ascii(seed).encode()).digest()


def _numbers(count: int, say: Translator) -> list[str]:
    return [say("reports.pupil_number", n=n) for n in range(1, count + 1)]


def _seated(header: Header[Any]) -> dict[str, str]:
    return {
        id_: one_line(header.names.get(id_, "")) for seat in header.seats for id_ in seat.pupils
    }


def _same_pupils(names: dict[str, str], headers: Sequence[Header[Any]]) -> list[list[str]]:
    """Group the ids of each name. Once two pupils of a name have played at once, only ids tell.

    The tables of a class start together, and so do the pupils' copies of a live lesson.
    """
    keys = {id_: name_key(name) for id_, name in names.items()}
    together: dict[tuple[str, str], set[str]] = defaultdict(set)
    for header in headers:
        together[header.game, header.started] |= _seated(header).keys() & keys.keys()
    doubled = set()
    for ids in together.values():
        doubled |= {key for key, n in Counter(map(keys.get, ids)).items() if n > 1}
    groups = defaultdict(list)
    for id_, key in keys.items():
        groups[key, id_ if key in doubled else ""].append(id_)
    return [groups[key] for key in sorted(groups)]
