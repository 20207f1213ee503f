"""A seat's work, and a table's progress, as the desk and the projector show them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from kit.games.crossed_sums.views import SumsView
from kit.games.lines_and_circles.views import DrawingView, SlateView
from kit.language import Message, message
from kit.pictures.slate import slate_scene
from kit.pictures.tiles import board_scene
from kit.rules.codec import decode, encode
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import SketchView
from kit.rules.drawing.wall import WallEntry
from kit.rules.sums.layout_view import LayoutView
from kit.tables.seats import Seat, Snapshot
from kit.ui.nodes import Child, Node, picture, timer

Work = Drawing | LayoutView


def work_of(snapshot: Snapshot[Any], seat: int) -> Work | None:
    """Return what a seat is working on, as the teacher sees it. A struck drawing is not there."""
    view = snapshot.view
    if isinstance(view, DrawingView):
        slates: Sequence[SlateView | WallEntry] = view.round.slates if view.round else view.wall
        return next((each.drawing for each in reversed(slates) if each.seat == seat), None)
    if isinstance(view, SumsView):
        return view.layouts[seat]
    if isinstance(sketch := getattr(view, "sketch", None), SketchView):
        return Drawing((*getattr(view, "given", ()), *sketch.drawing))
    return getattr(view, "layout", None)


def public_work(snapshot: Snapshot[Any], seat: int) -> Work | None:
    """Return a seat's work, unless it is a drawing that its own table has not seen yet."""
    if isinstance(snapshot.view, DrawingView) and (round := snapshot.view.round):
        is_over = round.phase in ("favourite", "result")
        seen = (s for s in round.slates if s.revealed or (is_over and s.count is not None))
        return next((slate.drawing for slate in seen if slate.seat == seat), None)
    return work_of(snapshot, seat)


def work_picture(work: Work) -> Node:
    return _painted(encode(work), type(work))


@lru_cache(maxsize=512)  # Each desk shows 40 at a time, of which few have changed.
def _painted(encoded: bytes, kind: type[Work]) -> Node:
    work = decode(encoded, kind)
    if isinstance(work, Drawing):
        return picture(slate_scene(work), style="work")
    return picture(board_scene(work.board, work.marks, work.gaps), style="work")


def progress(snapshot: Snapshot[Any]) -> Message:
    """Say how far a table has got, in words that give nothing away."""
    view = snapshot.view
    if snapshot.is_over:
        return message("desk.finished")
    if isinstance(view, DrawingView) and view.round:
        return message("round.number", n=view.round.number, of=view.rounds)
    if isinstance(view, SumsView) and view.started is not None:
        return message("desk.pool", n=view.whites + view.blues)
    return message("desk.playing")


def time_left(seat: Seat) -> Child:
    snapshot = seat.snapshot
    ends = None if snapshot.is_over else getattr(snapshot.view, "ends", None)
    return ends is not None and timer(ends - seat.now, 0 if snapshot.paused else -1)
