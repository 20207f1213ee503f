"""The names of a record's seats, as messages for any reader."""

from typing import Any

from kit.games.computer_levels import level_seated
from kit.games.description import describe
from kit.language import Message, message
from kit.rules.record import Header


def seat_names(header: Header[Any]) -> tuple[str | Message, ...]:
    """Name each seat after all who share it (C4), or else by its number."""
    return tuple(_seat_name(header, seat) for seat in range(len(header.seats)))


def _seat_name(header: Header[Any], seat: int) -> str | Message:
    holder = header.seats[seat]
    if holder.computer > 0:
        level = level_seated(holder.computer).title
        computers = [number for number, each in enumerate(header.seats) if each.computer > 0]
        if len(computers) == 1:
            return message("game.only_computer", level=level)
        return message("game.computer", level=level, n=computers.index(seat) + 1)
    names = tuple(header.names[pupil] for pupil in holder.pupils if header.names.get(pupil))
    if len(names) > 1:
        return message("game.group", names=names)
    in_teams = describe(header.game).use == "projector"
    return names[0] if names else message("game.team" if in_teams else "game.player", n=seat + 1)
