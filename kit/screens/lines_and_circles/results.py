"""How a game of Lines and Circles ended, as messages for a player, the desk or the projector."""

from kit.games.lines_and_circles.points import BEST_TOGETHER
from kit.games.lines_and_circles.views import DrawingView
from kit.language import Message, message
from kit.tables.names import people_at, who_won
from kit.tables.seats import Snapshot


def winners(snapshot: Snapshot[DrawingView]) -> Message:
    """Name the winners, or give the score of two who played together."""
    view = snapshot.view
    if view.options.mode != "together":
        return who_won(snapshot)
    score = message("round.together", n=view.scores[0], of=BEST_TOGETHER * view.played)
    return score if view.played else message("screen.no_winner")


def who_left(snapshot: Snapshot[DrawingView]) -> list[Message]:
    """Say who left the game, since the points alone would not explain its result."""
    view = snapshot.view
    if not view.outcome:
        return []
    out = people_at(snapshot, (s for s in range(len(view.scores)) if s not in view.still_in))
    told = [message("screen.too_few")] if view.outcome.how == "too_few" else []
    if out and view.outcome.winners and view.options.mode != "together":
        told.append(message("screen.out", names=out, n=len(out)))
    return told
