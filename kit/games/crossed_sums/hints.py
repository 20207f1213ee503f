"""Hints for Crossed Sums: the coach's hint on the tiles, or else when to call, draw or agree."""

from kit.coach.hint import RUNGS, Hint
from kit.coach.hints import hint_on
from kit.games.crossed_sums.own_seat import colour_to_take, could_call, own_position
from kit.games.crossed_sums.views import Standing, SumsView
from kit.language import Message, message
from kit.rules.sums.layout_view import LayoutView

_DEAD_ENDS = {"hints.impossible", "hints.largest", "hints.not_found", "hints.done"}


def hint_for(view: SumsView, rung: int) -> Hint:
    """Return the hint at one rung, from 1 to `RUNGS`, for the player whose view this is."""
    if not (place := own_position(view)):
        return Hint(RUNGS, message("hints.not_playing"))
    (layout, standing), advice = place, _advice(view, *place)
    if could_call(view, layout.board):
        return Hint(RUNGS, advice if standing.owed else message("hints.call"))
    # A new sum on a grid that is no larger can be called, but only once (S5).
    called = view.called if view.is_drawing and not view.must_exceed else None
    hint = hint_on(layout.board, layout.rack, view.rules, rung, called=called)
    if hint.message.code not in _DEAD_ENDS:
        return hint
    if hint.message.code == "hints.done" and not view.is_drawing:
        advice = message("hints.claim")
    return Hint(RUNGS, message("hints.then", finding=hint.message, advice=advice))


def _advice(view: SumsView, layout: LayoutView, standing: Standing) -> Message:
    """Return what to do when there is no sum to suggest."""
    if not view.is_drawing:
        return message("hints.agree_to_end")
    is_white = colour_to_take(view, layout.rack + layout.board.faces) == "white"
    tile = message("hints.white_tile" if is_white else "hints.blue_tile")
    return message("hints.take" if standing.owed else "hints.agree_to_draw", tile=tile)
