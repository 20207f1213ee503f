"""Scores and winners, as the desk and the projector show them."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from kit.games.description import describe
from kit.games.setup import PersonalSetup
from kit.language import Message, Translator, message
from kit.rules.animals import is_robot
from kit.screens.registry import screens_of
from kit.tables.seats import Snapshot
from kit.ui.nodes import Child, node


def score_label(snapshot: Snapshot[object], seat: int, say: Translator) -> Child:
    score = screens_of(snapshot.game).score(snapshot, seat)
    return score and node("span", "score" + " best" * (seat in best_seats(snapshot)), say(score))


def best_seats(snapshot: Snapshot[object]) -> Sequence[int]:
    """List a table's winners. There are none if all are level with nothing to show."""
    outcome = snapshot.outcome
    if not (outcome and _has_winner(snapshot)):
        return ()
    is_level = len(outcome.winners) == len(snapshot.names)
    return () if is_level and not any(outcome.scores) else outcome.winners


def result(snapshot: Snapshot[object], say: Translator, explains: bool = True) -> Child:
    """Say who won a game that is over. To explain how a tie was settled gives everybody's score."""
    if not (snapshot.is_over and _has_winner(snapshot)):
        return None
    winners, *why = map(say, screens_of(snapshot.game).result(snapshot))
    return node("b", "result", winners), explains and [node("span", "tie", each) for each in why]


def ranked_seats(snapshot: Snapshot[object]) -> list[int]:
    """List a table's seats: the best first once its game is over, and until then as they sit."""
    seats, outcome = range(len(snapshot.names)), snapshot.outcome
    if not outcome:
        return list(seats)
    merits = screens_of(snapshot.game).merits(snapshot)
    return sorted(seats, key=lambda seat: (seat not in outcome.winners, -merits[seat]))


def class_score(snapshots: Collection[Snapshot[object]], is_everyone: bool = True) -> Message:
    """Say how much of a task has been solved or, of pupils' own series, done. It names nobody."""
    solved, total = class_tally(snapshots)
    kinds = (describe(snapshot.game).setup_type for snapshot in snapshots)
    if any(kind and issubclass(kind, PersonalSetup) for kind in kinds):
        return message("sending.done", n=solved, of=total)
    code = "desk.score.whole_class" if is_everyone else "sending.solved"
    return message(code, n=solved, of=total)


def class_tally(snapshots: Iterable[Snapshot[object]]) -> tuple[int, int]:
    """Count the parts of a task that the class has solved, and all that it has to solve."""
    solved = total = 0
    for snapshot in snapshots:
        is_solved = bool(snapshot.outcome and snapshot.outcome.winners)
        parts, out_of = describe(snapshot.game).tally(snapshot.view) or (is_solved, 1)
        solved, total = solved + parts, total + out_of
    return solved, total


def without_names(snapshot: Snapshot[object]) -> Snapshot[object]:
    """Replace each pupil's name by the number of their seat. Their animal would name them too."""
    names = (
        name if is_computer(name) else message("game.player", n=number)
        for number, name in enumerate(snapshot.names, 1)
    )
    robots = (animals if is_robot(animals) else () for animals in snapshot.animals)
    return replace(snapshot, names=tuple(names), animals=tuple(robots))


def is_computer(name: str | Message) -> bool:
    return isinstance(name, Message) and name.code in ("game.computer", "game.only_computer")


def _has_winner(snapshot: Snapshot[object]) -> bool:
    """Tell whether a game can have a winner. A lone player only has a score."""
    return len(snapshot.names) > 1
