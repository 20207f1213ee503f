"""Decides the first half of a round: the card, the word, and the drawing (D2 to D10)."""

from collections.abc import Iterator

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.cards import Card, deal, pick
from kit.games.lines_and_circles.state import DrawingState, SlateState
from kit.games.lines_and_circles.turns import drawers_at, guessers_at, waiting_for
from kit.rules.drawing.shapes import SHAPES
from kit.rules.drawing.sketch import Edit, edit
from kit.rules.game import Context, Event, require

COUNTDOWN_SECONDS = 10


def new_round(state: DrawingState, turn: int, context: Context) -> Iterator[Event]:
    card = _next_card(state, context)
    shape = context.random.choice(list(SHAPES)) if state.options.shape_cards else None
    yield m.Dealt(turn, guessers_at(state, turn), drawers_at(state, turn), card, shape)
    if state.in_teams or state.has_robot or state.options.words != "die":
        yield from roll(state, card, context)


def roll(state: DrawingState, card: Card, context: Context) -> list[Event]:
    return [m.Picked(*pick(card, state.options.words, context.random)), m.Entered("read")]


def can_change_word(state: DrawingState, slate: SlateState) -> bool:
    """Tell whether a drawer may ask for another word: once a round, before drawing (D5)."""
    return _is_yet_to_draw(state, slate) and len(state.round.words) == 1


def another_word(state: DrawingState, slate: SlateState, context: Context) -> list[Event]:
    require(_is_yet_to_draw(state, slate), "drawing.too_late_to_change")
    require(can_change_word(state, slate), "drawing.already_changed")
    card = _next_card(state, context)
    picked = m.Picked(*pick(card, state.options.words, context.random), card)
    return [picked] if state.round.phase == "read" else [picked, m.Entered("read")]


def _is_yet_to_draw(state: DrawingState, slate: SlateState) -> bool:
    return state.round.phase in ("read", "draw") and slate.began is None and not slate.is_done


def _next_card(state: DrawingState, context: Context) -> Card:
    cards = [card for round in state.rounds for card in round.cards]
    played = [word for round in state.rounds for word in round.words]
    return deal(context.deck, cards, played, context.random)


def ready(state: DrawingState, slate: SlateState) -> list[Event]:
    is_reading = state.round.phase in ("read", "draw") and not (slate.has_read or slate.is_done)
    require(is_reading, "game.not_now")
    if state.options.one_screen:
        return [m.HasRead(slate.seat), m.Began(slate.seat), m.Entered("draw")]
    return [m.HasRead(slate.seat)]


def is_drawing(state: DrawingState, slate: SlateState) -> bool:
    return state.round.phase == "draw" and slate.began is not None and not slate.is_done


def draw(state: DrawingState, slate: SlateState, move: Edit) -> list[Event]:
    require(is_drawing(state, slate), "game.not_now")
    return [edit(slate.sketch, slate.seat, move, state.round.slate_options)]


def finish(state: DrawingState, slate: SlateState, count: int | None) -> list[Event]:
    require(is_drawing(state, slate), "game.not_now")
    require(slate.drawing, "drawing.nothing_drawn")
    require(not state.options.count_first or count == slate.drawing.count, "drawing.count_again")
    return [m.Finished(slate.seat)]


def can_count_down(state: DrawingState, seat: int) -> bool:
    round = state.round
    if round.phase != "draw" or round.due or state.options.one_screen or len(round.slates) < 2:
        return False
    return len(waiting := waiting_for(state)) == 1 and seat not in waiting


def can_skip(state: DrawingState) -> bool:
    """Tell whether players may skip the one awaited (C2). A lone rival can only count down."""
    return not (state.is_duel and state.round.phase == "draw")


def count_down(state: DrawingState, seat: int, context: Context) -> list[Event]:
    require(can_count_down(state, seat), "drawing.no_countdown")
    return [m.Timed(context.now + COUNTDOWN_SECONDS)]


def as_it_stands(slate: SlateState) -> Event:
    """End the turn of a drawer who has run out of time. With an empty slate, they sit out."""
    return m.Finished(slate.seat) if slate.drawing else m.SatOut(slate.seat)


def consequences(state: DrawingState) -> list[Event]:
    """Begin when everyone has read the word (D5), and announce when all have finished (D10)."""
    round = state.round
    busy = [slate for slate in round.slates if not slate.is_done]
    if gone := [s.seat for s in busy if s.struck or s.seat not in state.still_in]:
        return list(map(m.SatOut, gone))
    if not busy:
        shown = [slate for slate in round.slates if not (slate.sat_out or slate.struck)]
        order = tuple(slate.seat for slate in sorted(shown, key=_reveal_order))
        phase: m.Phase = "result" if not order else "answer" if state.in_teams else "counts"
        return [m.Announced(order), m.Entered(phase)]
    if round.phase == "read" and not waiting_for(state):
        return [*(m.Began(slate.seat) for slate in busy), m.Entered("draw")]
    return []


def _reveal_order(slate: SlateState) -> tuple[int, float, int]:
    """Return a drawing's sort key: fewest elements first, then the shortest drawing time."""
    return slate.drawing.count, (slate.finished or 0) - (slate.began or 0), slate.rank
