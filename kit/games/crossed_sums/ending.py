"""Handles stuck, idle and eliminated players, and scores an unclaimed game (S10-S12, C2, C5)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from kit.games.crossed_sums import moves as m
from kit.games.crossed_sums.pool import deal_owed
from kit.games.crossed_sums.state import SumsState, apply
from kit.language import Message
from kit.rules.game import Actor, Context, Ended, Event, Outcome, best, require
from kit.rules.sums.board import Board
from kit.rules.sums.referee import digit_total, tiles_used
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import without

AGREEMENT_SECONDS = 60
IDLE_SECONDS = 30


def put_out(state: SumsState, seat: int, why: Message, context: Context) -> list[Event]:
    event = m.PutOut(seat, why)
    after = apply(state, event)
    # To agree to end the game is not to agree to draw, so a pool that reopens starts afresh.
    agreed = set(state.agreed.seats) - {seat} if after.is_drawing == state.is_drawing else set()
    return [event, agreement(after, agreed, context)]


def agreement(state: SumsState, seats: set[int], context: Context) -> m.Agreed:
    if not seats or 2 * len(seats) < len(state.still_in):
        return m.Agreed(tuple(sorted(seats)))
    return m.Agreed(tuple(sorted(seats)), state.agreed.due or context.now + AGREEMENT_SECONDS)


def act_on_agreement(state: SumsState, context: Context) -> Iterable[Event]:
    if state.is_drawing:
        return [m.Owed(state.still_in), m.Agreed()]
    return score(state, "stuck", context)


def skip(state: SumsState, actor: Actor, seat: int, context: Context) -> Iterator[Event]:
    """Take an idle player's tiles for them, and count them as stuck (C2)."""
    require(seat in state.still_in and seat != actor, "game.no_such_player")
    if isinstance(actor, int):
        player = state.players[seat]
        # Otherwise, of two players, either could end the game whenever they were ahead.
        require(context.now - player.active >= IDLE_SECONDS, "sums.not_idle")
        if not set(state.still_in) <= player.skippers | {seat, actor}:
            yield m.SkipAsked(seat, actor)
            return
    yield from deal_owed(state, (seat,), context)
    yield agreement(state, {*state.agreed.seats, seat}, context)


def used_by_each(state: SumsState) -> list[str]:
    return [_used_on(player.layout.board, state.options.rules) for player in state.players]


@lru_cache(maxsize=512)  # Every view of a finished game asks again.
def _used_on(board: Board, rules: SumRules) -> str:
    cells = board.cells
    return "".join(cells[cell].face for cell in tiles_used(board, rules))


def left_to_each(state: SumsState, used: list[str]) -> list[str]:
    hands = (player.layout.hand for player in state.players)
    return [without(hand, tiles) for hand, tiles in zip(hands, used, strict=True)]


def score(state: SumsState, how: str, context: Context) -> Iterator[Event]:
    """End a game that nobody has claimed (S12, C5). A score is a number of tiles used."""
    for event in deal_owed(state, state.still_in, context):
        state = apply(state, event)
        yield event
    used = used_by_each(state)
    ranks = [(-len(tiles), -digit_total(tiles)) for tiles in left_to_each(state, used)]
    scores = tuple(map(len, used))
    winners = best(state.still_in, scores if state.options.gentle else ranks)
    yield Ended(Outcome(winners, scores, how))
