"""Deals and draws tiles from the pool (S2, S6, S7)."""

from collections.abc import Iterable, Iterator

from kit.games.crossed_sums import moves as m
from kit.games.crossed_sums.state import SumsState
from kit.rules.game import Context, Event, Limited, ends_at
from kit.rules.sums.bag import draw
from kit.rules.sums.tiles import Colour, without

OPENING_HAND: tuple[Colour, ...] = ("white",) * 5 + ("blue",) * 4


def deal(state: SumsState, context: Context) -> Iterator[Event]:
    pool, hands = state.pool, [""] * len(state.players)
    for colour in OPENING_HAND:
        for seat in state.still_in:
            hands[seat] += (face := draw(pool, colour, context.random))
            pool = without(pool, face)
    yield m.Started(tuple(hands))
    if state.options.minutes and state.ends is None:
        yield Limited(ends_at(state.options.minutes, context.now))


def deal_owed(state: SumsState, seats: Iterable[int], context: Context) -> Iterator[m.Took]:
    pool = state.pool
    for seat in seats:
        for _ in range(state.players[seat].owed):
            yield m.Took(seat, face := draw(pool, None, context.random))
            pool = without(pool, face)
