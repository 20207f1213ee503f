"""A game that was played from code, kept so that it can be watched again."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.language import Message, message
from kit.pictures.overview import Name
from kit.rules.game import Event, GameState, Outcome


class Recording(NamedTuple):
    """A game's state before it was dealt, and all that happened. `note` explains how it ended."""

    game: str
    names: tuple[Name, ...]
    start: GameState
    events: tuple[Event, ...]
    title: Message | None = None
    note: Message | None = None
    language: str | None = None  # To show it in. None is the current one.


def seat_numbers(players: int) -> tuple[Name, ...]:
    """Name each seat by the number that code knows it by."""
    return tuple(message("code_games.seat", n=seat) for seat in range(players))


def result_of(outcome: Outcome, names: Sequence[Name]) -> Message:
    if not outcome.winners:
        return message("screen.no_winner")
    if len(outcome.winners) == len(names) > 1:
        return message("screen.tie")
    winners = tuple(names[seat] for seat in outcome.winners)
    return message("screen.wins", names=winners, n=len(winners))
