"""Plays whole games of Crossed Sums on a simulated clock, between functions that choose moves."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kit.games.computer_levels import Level
from kit.games.crossed_sums.computer_player import next_moves
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import FORFEIT, Start
from kit.games.crossed_sums.state import SumsOptions
from kit.games.crossed_sums.views import SumsView
from kit.language import ArdoiseError, Message, message
from kit.rules.game import CLOCK, TEACHER, Actor, Context, End, Ended, Event, Move, Outcome, Tick

Strategy = Callable[[SumsView, Level, int], Iterable[Move]]

MAX_TURNS = 500  # For each seat. A game that lasts longer is stopped, as a teacher would stop it.

_GAME = CrossedSums()


class Entrant(NamedTuple):
    """A simulated player: a level, which sets its pace, and the function that chooses its moves."""

    level: Level
    strategy: Strategy = next_moves
    can_forfeit: bool = False  # It loses the game if its strategy raises, or a move is refused.


class Played(Struct, frozen=True):
    """A finished game. Its outcome's `how` is "stopped" if it would not end by itself."""

    outcome: Outcome
    events: tuple[Event, ...]
    refusals: tuple[tuple[int, Message], ...]  # A seat, and why its move was refused.
    fault: Message | None = None  # Why the loser forfeited.


def play_game(options: SumsOptions, entrants: Sequence[Entrant], seed: int = 0) -> Played:
    """Play one game. A refused move is noted, and ends that player's turn."""
    state, random = _GAME.start(options, len(entrants)), Random(seed)
    events: list[Event] = []
    refusals: list[tuple[int, Message]] = []

    def play(actor: Actor, move: Move, now: float) -> None:
        nonlocal state
        state, happened = _GAME.play(state, actor, move, Context(random, now))
        events.extend(happened)

    def forfeit(seat: int, fault: Message, now: float) -> Played:
        *last, ended = _GAME.stop(state, FORFEIT, Context(random, now))
        assert isinstance(ended, Ended)
        outcome = replace(ended.outcome, winners=tuple(n for n in state.still_in if n != seat))
        return Played(outcome, (*events, *last, Ended(outcome)), tuple(refusals), fault)

    # Thinking has its own chance, so that who is playing does not change the deal.
    chance = Random(f"turns {seed}")
    due = [each.level.seconds * (0.5 + chance.random()) for each in entrants]
    stop = MAX_TURNS * min(each.level.seconds for each in entrants)
    play(TEACHER, Start(), 0)
    while not (outcome := state.outcome):
        deadline, turn = _GAME.deadline(state), min(due)
        if deadline is not None and deadline <= turn:
            play(CLOCK, Tick(), deadline)
        elif turn > stop:
            play(TEACHER, End(), turn)
        else:
            seat = due.index(turn)
            level, strategy, can_forfeit = entrants[seat]
            due[seat] += level.seconds
            try:
                moves = strategy(_GAME.view(state, seat), level, chance.getrandbits(32))
            except ArdoiseError as error:
                if not can_forfeit:
                    raise
                return forfeit(seat, error.reason, turn)
            try:
                for move in moves:
                    play(seat, move, turn)
            except ArdoiseError as refusal:
                if can_forfeit and not state.outcome:
                    name, why = type(move).__name__, refusal.reason
                    return forfeit(seat, message("code_games.refused", name=name, why=why), turn)
                refusals.append((seat, refusal.reason))
    return Played(outcome, tuple(events), tuple(refusals))
