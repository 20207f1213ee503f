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
        return message("game.computer", level=level_seated(holder.computer).title, n=seat + 1)
    names = tuple(header.names[pupil] for pupil in holder.pupils if header.names.get(pupil))
    if len(names) > 1:
        return message("game.group", names=names)
    in_teams = describe(header.game).use == "projector"
    return names[0] if names else message("game.team" if in_teams else "game.player", n=seat + 1)
