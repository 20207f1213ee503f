"""Split a class of any size into tables that the rules allow."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from kit.games.lines_and_circles.turns import PLAYERS
from kit.rules.sums.bag import MAX_PLAYERS
from kit.tables.new_records import Choices

Device = TypeVar("Device")

_BEST_SIZE = 4
_BEST_PAIRS = 3


def table_sizes(choices: Choices, devices: int) -> list[int]:
    """Return how many devices sit at each table, as evenly as can be."""
    if not devices:
        return []
    if _mode(choices) not in ("teams", "together"):
        return _spread(devices, round(devices / _BEST_SIZE))
    pairs, odd = divmod(devices, 2)
    tables = round(pairs / _BEST_PAIRS) if choices.mode == "teams" else pairs
    *sizes, last = (2 * size for size in _spread(pairs, tables))
    return [*sizes, last + odd]


def capacity(choices: Choices) -> int:
    """Return the most devices at one table. Where players come in pairs, one more shares a seat."""
    if (mode := _mode(choices)) is None:
        return MAX_PLAYERS
    return PLAYERS[mode][1] + (mode != "ring")


def fit(choices: Choices, devices: Sequence[Device]) -> tuple[Choices, list[list[Device]]]:
    """Return the nearest game that so many can play, and who has each of its seats."""
    seats = [[device] for device in devices]
    if (mode := _mode(choices)) is None:
        return choices, seats
    if len(seats) == 1:
        return replace(choices, game="challenge"), seats
    if len(seats) == 2:
        mode = "together"
    elif len(seats) < PLAYERS[mode][0]:
        mode = "ring"
    if mode != "ring" and len(seats) % 2:
        odd = seats.pop()
        seats[-1] += odd
    return replace(choices, mode=mode), seats


def _mode(choices: Choices) -> str | None:
    return choices.mode if choices.game == "lines_and_circles" else None


def _spread(total: int, tables: int) -> list[int]:
    size, larger = divmod(total, tables := max(1, tables))
    return [size + (table < larger) for table in range(tables)]
