"""Plays whole games of Crossed Sums on a simulated clock, between functions that choose moves."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from kit.games.computer_levels import Level, level_of
from kit.games.crossed_sums.computer_player import next_moves
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import Start
from kit.games.crossed_sums.state import SumsOptions, SumsState
from kit.games.crossed_sums.views import SumsView
from kit.language import ArdoiseError, Message
from kit.rules.game import CLOCK, TEACHER, Actor, Context, End, Event, Move, Outcome, Tick

Strategy = Callable[[SumsView, Level, int], Iterable[Move]]

MAX_TURNS = 500  # For each seat. A game that lasts longer is stopped, as a teacher would stop it.
MAX_MOVES_A_TURN = 200

_GAME = CrossedSums()


class Entrant(NamedTuple):
    """A simulated player: a level, which sets its pace, and the function that chooses its moves."""

    level: Level | str | int
    strategy: Strategy = next_moves


class Played(Struct, frozen=True):
    """A finished game. Its outcome's `how` is "stopped" if it would not end by itself."""

    outcome: Outcome
    seconds: float
    state: SumsState
    events: tuple[Event, ...]
    refusals: tuple[tuple[int, Message], ...]  # A seat, and why its move was refused.


def play_game(options: SumsOptions, entrants: Sequence[Entrant], seed: int = 0) -> Played:
    """Play one game. A refused move is noted, and ends that player's turn."""
    levels = [level_of(entrant.level) for entrant in entrants]
    if not all(0 < level.seconds <= 3600 for level in levels):
        raise ArdoiseError("players.bad_pace")
    table = _Table(options, len(entrants), Random(seed))
    # Thinking has its own chance, so that who is playing does not change the deal.
    chance = Random(f"turns {seed}")
    due = [level.seconds * (0.5 + chance.random()) for level in levels]
    stop = MAX_TURNS * min(level.seconds for level in levels) if levels else 0
    table.play(TEACHER, Start())
    while not (outcome := table.state.outcome):
        deadline, turn = _GAME.deadline(table.state), min(due)
        if deadline is not None and deadline <= turn:
            table.play(CLOCK, Tick(), deadline)
        elif turn > stop:
            table.play(TEACHER, End(), turn)
        else:
            seat = due.index(turn)
            due[seat] += levels[seat].seconds
            view = _GAME.view(table.state, seat)
            moves = entrants[seat].strategy(view, levels[seat], chance.getrandbits(32))
            table.take_turn(seat, moves, turn)
    return Played(outcome, table.now, table.state, tuple(table.events), tuple(table.refusals))


class _Table:
    def __init__(self, options: SumsOptions, players: int, random: Random) -> None:
        self.state, self.random, self.now = _GAME.start(options, players), random, 0.0
        self.events: list[Event] = []
        self.refusals: list[tuple[int, Message]] = []

    def play(self, actor: Actor, move: Move, now: float = 0) -> None:
        self.now = now
        self.state, events = _GAME.play(self.state, actor, move, Context(self.random, now))
        self.events += events

    def take_turn(self, seat: int, moves: Iterable[Move], now: float) -> None:
        if not isinstance(moves, Iterable):
            raise ArdoiseError("players.not_moves")
        for _, move in zip(range(MAX_MOVES_A_TURN), moves, strict=False):
            try:
                self.play(seat, move, now)
            except ArdoiseError as refusal:
                self.refusals.append((seat, refusal.reason))
                return
