"""The names of a table's winners, and of the people at its seats, as messages for any screen."""

from collections.abc import Iterable
from typing import Any

from kit.games.description import describe
from kit.language import Message, message
from kit.tables.seats import Snapshot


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
