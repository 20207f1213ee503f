"""Scores and winners, as the desk and the projector show them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from kit.games.crossed_sums.tie_break import tie_break, tiles_left
from kit.games.crossed_sums.views import SumsView
from kit.games.lesson.views import LessonView
from kit.games.lines_and_circles.views import DrawingView
from kit.language import Message, Translator, message
from kit.tables.seats import Snapshot
from kit.tables.winners import who_left, who_won
from kit.ui.nodes import Child, node


def score_of(snapshot: Snapshot[Any], seat: int) -> Message | None:
    """Return a seat's score as its game counts it, or None if it has none."""
    view = snapshot.view
    if isinstance(view, DrawingView):
        code = "desk.score.points" if seat in view.still_in else "desk.score.points_out"
        return message(code, n=view.scores[seat])
    if isinstance(view, SumsView):
        standing = view.standings[seat]
        if view.started is None or standing.out:
            return None
        if not view.outcome:
            laid = standing.on_grid
            return message("desk.score.laid", n=laid, of=laid + standing.in_rack)
        if view.gentle:
            return message("sums_screen.tiles_used", n=view.outcome.scores[seat])
        return message("sums_screen.tiles_left", n=tiles_left(view)[seat])
    if isinstance(view, LessonView):
        return message("desk.score.exercises", n=view.score, of=view.out_of)
    return message("desk.state.solved") if _solved(snapshot) else None


def score_label(snapshot: Snapshot[Any], seat: int, say: Translator) -> Child:
    score, outcome = score_of(snapshot, seat), snapshot.view.outcome
    has_won = outcome is not None and seat in outcome.winners and _has_winner(snapshot)
    return score and node("span", "score" + " best" * has_won, say(score))


def result(snapshot: Snapshot[Any], say: Translator) -> Child:
    """Say who won a game that is over, how a tie was settled, and who could not win."""
    if not (snapshot.is_over and _has_winner(snapshot)):
        return None
    tie = isinstance(snapshot.view, SumsView) and tie_break(snapshot.view)
    why = (node("span", "tie", say(each)) for each in ([tie] if tie else who_left(snapshot)))
    return node("b", "result", say(who_won(snapshot))), why


def class_score(snapshots: Iterable[Snapshot[Any]]) -> Message:
    """Say how much of a task the whole class has solved, which singles nobody out."""
    solved = total = 0
    for snapshot in snapshots:
        view = snapshot.view
        solved += view.score if isinstance(view, LessonView) else _solved(snapshot)
        total += view.out_of if isinstance(view, LessonView) else 1
    return message("desk.score.whole_class", n=solved, of=total)


def without_names(snapshot: Snapshot[Any]) -> Snapshot[Any]:
    """Call each pupil's seat by its number."""
    names = (
        name if is_computer(name) else message("game.player", n=number)
        for number, name in enumerate(snapshot.names, 1)
    )
    return replace(snapshot, names=tuple(names))


def is_computer(name: str | Message) -> bool:
    return isinstance(name, Message) and name.code == "game.computer"


def _has_winner(snapshot: Snapshot[Any]) -> bool:
    """One who plays alone beats nobody, and only has a score."""
    return len(snapshot.names) > 1


def _solved(snapshot: Snapshot[Any]) -> bool:
    return bool(snapshot.view.outcome and snapshot.view.outcome.winners)
