"""Crossed Sums from Python: deal hands, and play a function against a computer player."""

from functools import cache
from random import Random
from typing import NamedTuple

from kit.games.computer_levels import level_of
from kit.games.crossed_sums.function_player import OPTIONS, Function, FunctionPlayer
from kit.games.crossed_sums.simulation import Entrant, play_game
from kit.games.crossed_sums.true_lines import true_lines
from kit.language import Translator
from kit.rules.arguments import checked
from kit.rules.game import require
from kit.rules.sums.bag import fill_bag
from kit.rules.sums.tiles import colour_of

__all__ = ["deal", "play_against", "true_lines"]

MOST_GAMES = 50
_HAND = {"white": 5, "blue": 4}


@checked
def deal(*, seed: int | float | str | bytes | None = None) -> str:
    """Draw a first hand from the full bag for ages 11 and up. One `seed` always gives one hand."""
    random = Random(seed)
    return "".join("".join(random.sample(_bag(colour), n)) for colour, n in _HAND.items())


@cache
def _bag(colour: str) -> list[str]:
    return [face for face in fill_bag("11+", 2, full=True) if colour_of(face) == colour]


class Match(NamedTuple):
    """The result of `play_against`: games won, drawn and lost, or why it was `stopped`."""

    won: int
    drawn: int
    lost: int
    stopped: str = ""

    def __repr__(self) -> str:
        return self.stopped or f"Match(won={self.won}, drawn={self.drawn}, lost={self.lost})"


@checked
def play_against(
    player: Function, level: str | int = "easy", games: int = 5, seed: int = 0
) -> Match:
    """Play `games` games between a function and the computer at a `level`, and count the wins.

    The `player` is given tiles, and returns a sum or None. The kit crosses its sums with the grid,
    takes its tiles, and calls for it. It may also use the whole view, as in a `tournament`. The
    levels are "easy", "medium" and "hard". One `seed` always gives the same games.
    """
    rival = level_of(level)
    is_valid = type(games) is int and 1 <= games <= MOST_GAMES
    require(is_valid, "exercises.python.games", limit=MOST_GAMES)
    winners, stopped = [], ""
    for game in range(games):
        entrants = Entrant(rival, FunctionPlayer(player), can_forfeit=True), Entrant(rival)
        played = play_game(OPTIONS, entrants, seed + game)
        if played.fault:
            stopped = Translator()(played.fault)
            break
        winners.append(played.outcome.winners)
    won, lost = winners.count((0,)), winners.count((1,))
    return Match(won, len(winners) - won - lost, lost, stopped)
