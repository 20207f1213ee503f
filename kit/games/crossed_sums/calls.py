"""Decides the moves of calling a sum and claiming the game (S5, S9, S10)."""

from collections.abc import Iterable
from typing import Literal

from kit.games.crossed_sums import moves as m
from kit.games.crossed_sums.ending import put_out, used_by_each
from kit.games.crossed_sums.state import Player, SumsState
from kit.language import Message, message
from kit.rules.game import Context, Ended, Event, Outcome, Refusal, require
from kit.rules.sums.referee import check_board
from kit.rules.sums.tiles import printed

BLOCKED_SECONDS = 10


def call(state: SumsState, seat: int, context: Context) -> list[Event]:
    player = state.players[seat]
    require(state.is_drawing, "sums.drawing_stopped")
    require(not player.owed, "sums.take_first")
    require(context.now >= player.blocked_until, "sums.blocked")
    lines, fault = _new_lines(state, player)
    if fault and state.options.contest:
        return [m.FalseCall(seat, context.now + BLOCKED_SECONDS)]
    if fault:
        raise Refusal(fault)
    takers = (seat,) if state.options.gentle else state.still_in
    return [m.Called(seat, lines, len(player.layout.board)), m.Owed(takers), m.Agreed()]


def _new_lines(state: SumsState, player: Player) -> tuple[tuple[str, ...], Message | None]:
    """Return the lines that a player could call, or why they cannot (S5)."""
    board = player.layout.board
    if not (verdict := check_board(board, state.options.rules)):
        return (), verdict.reason
    lines = tuple(dict.fromkeys(v.line for v in verdict.equations if v.line not in player.called))
    if not lines:
        return (), message("sums.called_before", line=printed(verdict.equations[0].line))
    if player.called_small and len(board) <= player.largest:
        return (), message("sums.grow_first", n=player.largest)
    return lines, None


def claim(state: SumsState, seat: int, context: Context) -> Iterable[Event]:
    player = state.players[seat]
    require(not player.owed, "sums.take_first")
    require(not state.is_drawing, "sums.claim_too_early")
    require(not player.layout.rack, "sums.tiles_in_rack", n=len(player.layout.rack))
    if verdict := check_board(player.layout.board, state.options.rules):
        return [Ended(Outcome((seat,), tuple(map(len, used_by_each(state))), "claimed"))]
    is_undecided = any(line.code == "name_a_joker" for line in verdict.equations)
    if not state.options.contest or len(state.players) == 1 or is_undecided:
        raise Refusal(verdict.reason)
    return put_out(state, seat, verdict.reason, context)


def ready(state: SumsState, player: Player) -> Literal["", "call", "claim"]:
    if player.owed:
        return ""
    if state.is_drawing:
        return "" if _new_lines(state, player)[1] else "call"
    is_done = not player.layout.rack and check_board(player.layout.board, state.options.rules)
    return "claim" if is_done else ""
