"""The names of a table's seats, and of its winners, as messages for any screen."""

from collections.abc import Iterable
from typing import Any

from kit.games.computer_levels import level_seated
from kit.games.description import describe
from kit.language import Message, message
from kit.rules.record import Header
from kit.tables.seats import Snapshot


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


def who_won(snapshot: Snapshot[Any]) -> Message:
    """Name the winners of a game that is over."""
    outcome = snapshot.outcome
    if not (outcome and outcome.winners):
        return message("screen.no_winner")
    if len(outcome.winners) == len(outcome.scores) > 1:
        return message("screen.tie")
    names = people_at(snapshot, outcome.winners)
    if describe(snapshot.game).use == "projector" and len(names) == 1 and isinstance(names[0], str):
        return message("screen.team_wins", name=names[0])  # "Red" or "The Lions": no verb fits all.
    return message("screen.wins", names=names, n=len(names))


def people_at(snapshot: Snapshot[Any], seats: Iterable[int]) -> tuple[str | Message, ...]:
    """List the names at these seats, one for each pupil where a seat is shared (C4)."""
    people: list[str | Message] = []
    for seat in seats:
        name = snapshot.names[seat]
        sharing = name.values.get("names") if isinstance(name, Message) else None
        people += sharing if isinstance(sharing, tuple) else [name]
    return tuple(people)
