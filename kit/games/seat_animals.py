"""The animals at a record's seats.

Whoever has an animal is known by a key: a pupil's id, or "player 1" or "team 1" if there is none.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from kit.games.description import describe
from kit.rules.animals import ROBOT, filled_in, numbered
from kit.rules.record import Header, Record

SeatAnimals = tuple[tuple[str, ...], ...]


def keys_at(game: str, seat: int, pupils: Sequence[str]) -> tuple[str, ...]:
    """Return the keys of those who have an animal at a seat. A team has one for all."""
    if describe(game).use == "projector":
        return (f"team {seat + 1}",)
    return tuple(pupils) or (f"player {seat + 1}",)


def animals_by_key(header: Header[Any]) -> dict[str, str]:
    """Return everybody's animal. Those whose record has none are given one."""
    seats = list(zip(_keys(header), header.seats, strict=True))
    stored = (pair for keys, holder in seats for pair in zip(keys, holder.animals, strict=False))
    return filled_in(dict(stored), (key for keys, _ in seats for key in keys))


def seat_animals(header: Header[Any]) -> SeatAnimals:
    """Return the faces that each seat shows. Several robots are numbered from 1."""
    animals = numbered(animals_by_key(header))
    count = (seats := _keys(header)).count(())
    robots = (f"{ROBOT} {number}" if count > 1 else ROBOT for number in range(1, count + 1))
    return tuple(tuple(animals[key] for key in keys) or (next(robots),) for keys in seats)


def with_animals(record: Record, animals: Mapping[str, str]) -> Record:
    """Give these animals, by key, to those of them who are in a record."""
    header = record.header
    known = animals_by_key(header)
    if known.keys().isdisjoint(animals):
        return record
    seats = tuple(
        replace(holder, animals=tuple(animals.get(key, known[key]) for key in keys))
        for keys, holder in zip(_keys(header), header.seats, strict=True)
    )
    return replace(record, header=replace(header, seats=seats))


def _keys(header: Header[Any]) -> list[tuple[str, ...]]:
    return [
        () if holder.computer > 0 else keys_at(header.game, seat, holder.pupils)
        for seat, holder in enumerate(header.seats)
    ]
