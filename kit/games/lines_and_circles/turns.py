"""Works out whose turn it is: who guesses, who draws, who may judge, and who is awaited."""

from random import Random

from kit.games.lines_and_circles.state import DrawingState, partner_of

PLAYERS = {"ring": (3, 6), "teams": (4, 10), "together": (2, 2), "robot": (2, 6)}
USUAL_ROUNDS = 6  # In every game but a ring.
MAX_ROUNDS = 40


def turns_of(mode: str, players: int) -> int:
    """Return how long a game is, unless the table picks a number of rounds (D14, D18)."""
    return players * (2 if players <= 4 else 1) if mode == "ring" else USUAL_ROUNDS


def first_turn(state: DrawingState, random: Random) -> int:
    """Pick the first guesser at random (D1). In a ring, a turn's guesser is `turn % players`."""
    return 0 if state.in_teams else random.choice(state.still_in)


def turns_left(state: DrawingState) -> list[int]:
    """List the turns to come. A player who has left loses theirs (C3)."""
    first, now, rounds = state.rounds[0].turn, state.round.turn, state.options.rounds
    end = first + turns_of(state.options.mode, state.players)
    turns = range(now + 1, now + 1 + rounds * state.players if rounds else end)
    kept = [turn for turn in turns if state.has_robot or guessers_at(state, turn)]
    return kept[: rounds - len(state.rounds)] if rounds else kept


def guessers_at(state: DrawingState, turn: int) -> tuple[int, ...]:
    """Return a turn's guessers. The role goes round to the left, or swaps in a team (D13, D18)."""
    if state.has_robot:
        return ()
    if state.in_teams:
        return tuple(seat for seat in state.still_in if seat % 2 != turn % 2)
    return tuple(seat for seat in state.still_in if seat == turn % state.players)


def drawers_at(state: DrawingState, turn: int) -> tuple[int, ...]:
    """Return a turn's drawers, in the order in which the device goes round at one screen."""
    seats, guessers = state.still_in, guessers_at(state, turn)
    ring = seats if state.in_teams else sorted(seats, key=lambda s: (s - turn) % state.players)
    return tuple(seat for seat in ring if seat not in guessers)


def judges_of(state: DrawingState, drawer: int) -> tuple[int, ...]:
    """Return the drawers who would not score by the guess at a drawing, or the only one (D15)."""
    drawers = [seat for seat in state.round.drawers if seat in state.still_in]
    return tuple([seat for seat in drawers if seat != drawer] or drawers)


def waiting_for(state: DrawingState) -> tuple[int, ...]:
    """Return the players without whose move the round cannot go on."""
    round = state.round
    match round.phase:
        case "read":
            return tuple(s.seat for s in round.slates if not (s.has_read or s.is_done))
        case "draw":
            return tuple(s.seat for s in round.slates if not s.is_done)
        case "judge":
            judges = judges_of(state, round.showing.seat)
            return tuple(seat for seat in judges if seat not in round.showing.rejected_by)
        case "answer":
            unanswered = (s.seat for s in round.in_order if not (s.guess or s.struck))
            return tuple(seat for seat in map(partner_of, unanswered) if seat in state.still_in)
        case "counts" | "result" if state.has_robot:
            return drawers_at(state, round.turn)[:1]  # They take turns to do what a guesser would.
        case "result":
            # One player turns the next card, so that nobody's haste cuts a challenge short.
            turns = turns_left(state)
            return (guessers_at(state, turns[0]) if turns else state.still_in)[:1]
    return round.guessers
