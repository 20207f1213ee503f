"""Decides a round's second half: reveals, guesses and challenges (D7, D10, D11, D15, D17, D19)."""

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.state import DrawingState, RoundState, SlateState, partner_of
from kit.games.lines_and_circles.turns import judges_of, waiting_for
from kit.rules.drawing.guesses import as_typed, guess_matches, is_near_miss
from kit.rules.game import TEACHER, Actor, Context, Event, require

JUDGING_SECONDS = 30
SECONDS_AFTER_A_NO = 5


def reveal_next(state: DrawingState) -> list[Event]:
    for slate in state.round.in_order:
        if not (slate.revealed or slate.struck):
            return [m.Revealed(slate.seat), m.Entered("guess")]
    return close(state)


def close(state: DrawingState) -> list[Event]:
    """End the guessing."""
    has_choice = any(not slate.struck for slate in state.round.in_order)
    return [m.Entered("favourite" if state.options.favourite and has_choice else "result")]


def guess(state: DrawingState, seat: int, move: m.Guess | m.Pass, context: Context) -> list[Event]:
    round, language = state.round, state.options.language
    require(round.phase in ("guess", "answer") and seat in waiting_for(state), "game.not_now")
    drawer = partner_of(seat) if state.in_teams else round.showing.seat
    if isinstance(move, m.Pass):
        return [m.Guessed(drawer, seat), m.Judged(drawer, False)]
    text = as_typed(move.text)
    require(text or (move.aloud and not state.in_teams), "drawing.type_a_guess")
    is_right = guess_matches(text, round.word, language)
    event = m.Guessed(drawer, seat, text, not text, is_near_miss(text, round.word, language))
    if is_right or state.in_teams:
        return [event, m.Judged(drawer, is_right)]
    # Every other guess is judged, near or not: else the wait itself would tell the guesser.
    timed = [] if state.options.one_screen else [m.Timed(context.now + JUDGING_SECONDS)]
    return [event, m.Entered("judge"), *timed]


def can_judge(state: DrawingState, seat: int, slate: SlateState) -> bool:
    round = state.round
    if state.in_teams:
        is_open = round.phase == "result" and slate.guess and slate.guess.text and not slate.right
        return bool(is_open) and not slate.struck and seat in judges_of(state, slate.seat)
    return round.phase == "judge" and slate is round.showing and seat in waiting_for(state)


def judge(state: DrawingState, actor: Actor, move: m.Judge, context: Context) -> list[Event]:
    slate = slate_of(state.round, move.drawer)
    require(slate.guess, "game.not_now")
    if not isinstance(actor, int):
        return [m.Judged(slate.seat, move.right)]
    require(actor != slate.seat or actor in judges_of(state, actor), "drawing.cannot_judge")
    require(can_judge(state, actor, slate), "game.not_now")
    if move.right or state.options.one_screen or state.in_teams:
        return [m.Judged(slate.seat, move.right)]
    due = min(state.round.due or context.now, context.now + SECONDS_AFTER_A_NO)
    return [m.Rejected(slate.seat, actor), m.Timed(due)]


def is_on_show(round: RoundState, slate: SlateState) -> bool:
    """Tell whether the whole table can see a drawing. At the end of a round it sees them all."""
    is_over = round.phase in ("favourite", "result")
    return not slate.struck and (slate.revealed or (is_over and slate.seat in round.order))


def can_challenge(state: DrawingState, seat: int, slate: SlateState) -> bool:
    has_spoken = {_voter(state, other) for other in (slate.seat, *slate.challengers)}
    is_open = is_on_show(state.round, slate) and not state.is_duel
    return is_open and _voter(state, seat) not in has_spoken


def challenge(state: DrawingState, seat: int, slate: SlateState) -> list[Event]:
    require(is_on_show(state.round, slate), "drawing.not_revealed")
    require(not state.is_duel, "game.not_yours")
    require(_voter(state, seat) != _voter(state, slate.seat), "drawing.own_drawing")
    require(can_challenge(state, seat, slate), "drawing.already_challenged")
    votes = 1 + sum(other in state.still_in for other in slate.challengers)
    voters = {_voter(state, other) for other in state.still_in} - {_voter(state, slate.seat)}
    is_struck = 2 * votes > len(voters) and (votes > 1 or not state.in_teams)
    struck = [m.Struck(slate.seat, len(state.rounds))] if is_struck else []
    return [m.Challenged(slate.seat, seat), *struck]


def _voter(state: DrawingState, seat: int) -> int:
    return seat // 2 if state.in_teams else seat


def strike(state: DrawingState, actor: Actor, move: m.Strike) -> list[Event]:
    require(actor == TEACHER, "game.not_yours")
    number = len(state.rounds) if move.round is None else move.round
    require(1 <= number <= len(state.rounds), "game.not_now")
    return [m.Struck(slate_of(state.rounds[number - 1], move.drawer).seat, number)]


def like(state: DrawingState, seat: int, slate: SlateState) -> list[Event]:
    require(state.round.phase == "favourite" and seat in state.round.guessers, "game.not_now")
    require(is_on_show(state.round, slate), "drawing.not_revealed")
    return [m.Liked(slate.seat), m.Entered("result")]


def slate_of(round: RoundState, seat: int) -> SlateState:
    require(seat in round.drawers, "game.no_such_player")
    return round.slate(seat)


def consequences(state: DrawingState) -> list[Event]:
    """End the guessing at a right guess or a strike; after a wrong one, reveal the next (D11)."""
    round = state.round
    if round.phase == "answer" and not waiting_for(state):
        return [*(m.Revealed(s.seat) for s in round.in_order if not s.struck), m.Entered("result")]
    if round.phase == "favourite" and all(slate.struck for slate in round.in_order):
        return [m.Entered("result")]
    if round.phase not in ("guess", "judge"):
        return []
    if any(slate.right or slate.struck for slate in round.in_order if slate.revealed):
        return close(state)
    if round.showing.right is False:
        return reveal_next(state)
    return [] if state.has_robot or waiting_for(state) else [m.Judged(round.showing.seat, False)]
