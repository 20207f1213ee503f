"""Computes a round's points. They are recomputed after each move, so a strike can undo a score."""

from kit.games.lines_and_circles.state import DrawingState, RoundState, SlateState, partner_of

# Playing together, a drawing of at most so many elements scores 5, 4, 3 or 2; any other, 1.
COUNT_LIMITS = (3, 6, 10, 15)
BEST_TOGETHER = 1 + len(COUNT_LIMITS)


def points_of(state: DrawingState, round: RoundState) -> tuple[int, ...]:
    points = [0] * state.players
    found = found_in(state, round)
    if state.in_teams:
        for slate in found + found[:1]:  # The order is by count, so the first gets 1 more (D18).
            points[slate.seat] += 1
            points[partner_of(slate.seat)] += 1
    elif found:
        if state.options.mode == "together":
            earned = 1 + sum(found[0].drawing.count <= most for most in COUNT_LIMITS)
            return (earned,) * state.players
        points[found[0].seat] += 2
        for guesser in round.guessers:
            points[guesser] += 1
    if round.favourite is not None and not round.slate(round.favourite).struck:
        points[round.favourite] += 1
    return tuple(points)


def found_in(state: DrawingState, round: RoundState) -> list[SlateState]:
    """Return the drawings whose right guess counts (D12, D18).

    A strike cancels the guess at that drawing, and in a ring any later one too (D7).
    """
    if state.in_teams:
        # Answers are written in silence, so the score must not give them away early.
        return [s for s in round.in_order if s.right and not s.struck and s.revealed]
    for slate in round.in_order:
        if slate.struck and slate.revealed:
            return []
        if slate.right:
            return [slate]
    return []
