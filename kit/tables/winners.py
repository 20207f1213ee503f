"""Who won a game, as a message for any screen: a player's, the desk or the projector."""

from collections.abc import Iterable
from typing import Any

from kit.games.lines_and_circles.points import BEST_TOGETHER
from kit.games.lines_and_circles.views import DrawingView
from kit.language import Message, message
from kit.tables.headers import TEAM_GAMES
from kit.tables.seats import Snapshot


def who_won(snapshot: Snapshot[Any]) -> Message:
    """Name the winners of a game that is over, or give the score of two who played together."""
    view, outcome = snapshot.view, snapshot.view.outcome
    if isinstance(view, DrawingView) and view.options.mode == "together":
        score = message("round.together", n=view.scores[0], of=BEST_TOGETHER * view.played)
        return score if view.played else message("screen.no_winner")
    if not outcome.winners:
        return message("screen.no_winner")
    if len(outcome.winners) == len(outcome.scores) > 1:
        return message("screen.tie")
    names = people_at(snapshot, outcome.winners)
    if snapshot.game in TEAM_GAMES and len(names) == 1 and isinstance(names[0], str):
        return message("screen.team_wins", name=names[0])  # "Red" or "The Lions": no verb fits all.
    return message("screen.wins", names=names, n=len(names))


def who_left(snapshot: Snapshot[Any]) -> list[Message]:
    """Explain the end of a drawing game that somebody left, since points alone do not."""
    view = snapshot.view
    if not isinstance(view, DrawingView) or not view.outcome:
        return []
    out = people_at(
        snapshot, (seat for seat in range(len(view.scores)) if seat not in view.still_in)
    )
    told = [message("screen.too_few")] if view.outcome.how == "too_few" else []
    if out and view.outcome.winners and view.options.mode != "together":
        told.append(message("screen.out", names=out, n=len(out)))
    return told


def people_at(snapshot: Snapshot[Any], seats: Iterable[int]) -> tuple[str | Message, ...]:
    """List the names at these seats, one for each pupil where a seat is shared (C4)."""
    people: list[str | Message] = []
    for seat in seats:
        name = snapshot.names[seat]
        sharing = name.values.get("names") if isinstance(name, Message) else None
        people += sharing if isinstance(sharing, tuple) else [name]
    return tuple(people)
