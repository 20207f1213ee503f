"""The teacher's moves in Lines and Circles, in a pause and at the desk (C2, C3, D7, D15)."""

from collections.abc import Iterable, Sequence
from functools import partial

from kit.games.lines_and_circles.moves import Judge, Strike
from kit.games.lines_and_circles.views import DrawingView
from kit.language import message
from kit.rules.game import Leave, Skip
from kit.screens.description import TeacherMove


def pause_moves(view: DrawingView, names: Sequence[str]) -> Iterable[TeacherMove]:
    for seat in view.round.waiting_for[:1] if view.round else ():
        about = partial(message, name=names[seat])
        yield TeacherMove(about("screen.skip"), Skip(seat), about("stage.means.skip"))
        yield TeacherMove(about("stage.remove"), Leave(seat), about("stage.means.remove"))


def corrections(view: DrawingView, names: Sequence[str]) -> Iterable[TeacherMove]:
    for slate in view.round.slates if view.round else ():
        about = partial(message, name=names[slate.seat])
        if slate.drawing and slate.right is not None:
            code = "stage.overrule.wrong" if slate.right else "stage.overrule.right"
            yield TeacherMove(about(code), Judge(slate.seat, not slate.right))
        if slate.drawing:
            yield TeacherMove(
                about("stage.strike"), Strike(slate.seat), message("stage.means.strike")
            )


def seat_moves(view: DrawingView, seat: int, name: str, shows_work: bool) -> Iterable[TeacherMove]:
    round, strikes = view.round, message("desk.strike_means", name=name)
    if round and seat in round.waiting_for:
        means = message("desk.skip_means", name=name)
        yield TeacherMove(message("desk.skip"), Skip(seat), means, "next")
    if not shows_work:
        return
    for entry in (each for each in view.wall if each.seat == seat):
        label = message("desk.strike_word", word=entry.word)
        yield TeacherMove(label, Strike(seat, entry.round), strikes, "flag")
    if not round:
        return
    for slate in (each for each in round.slates if each.seat == seat and each.drawing):
        if slate.guess or slate.aloud:
            code, symbol = ("desk.refuse", "close") if slate.right else ("desk.accept", "tick")
            label = message(code, guess=slate.guess or message("round.spoken"))
            yield TeacherMove(label, Judge(seat, not slate.right), symbol=symbol)
        yield TeacherMove(message("desk.strike"), Strike(seat, round.number), strikes, "flag")
