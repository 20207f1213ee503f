"""Each level of computer player against the one below, at the same pace, on a simulated clock."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from kit.games.computer_levels import LEVELS
from kit.games.crossed_sums.computer_player import next_moves
from kit.games.crossed_sums.simulation import Entrant, play_game
from kit.games.crossed_sums.state import SumsOptions
from kit.rules.sums.bag import fill_bag
from kit.rules.sums.rules import PRESETS
from tests.benchmarks.figures import Figure, percentile

GAMES = 200
PACE = 30


def match(first, second, games, turns):
    """Play the presets in turn, changing seats; a shared win is not a win."""

    def timed(view, level, seed):
        start = perf_counter()
        moves = next_moves(view, level, seed)
        turns.append(perf_counter() - start)
        return moves

    for seed in range(games):
        preset, seat = list(PRESETS)[seed % 3], seed % 2
        options = SumsOptions(rules=PRESETS[preset], bag=fill_bag(preset, 2))
        levels = (second, first) if seat else (first, second)
        game = play_game(options, [Entrant(replace(x, seconds=PACE), timed) for x in levels], seed)
        yield game, game.outcome.winners == (seat,)


def run():
    games, turns = [], []
    for lower, higher in pairwise(LEVELS):
        played, wins = zip(*match(higher, lower, GAMES, turns), strict=True)
        level_wins = [won for _, won in match(lower, lower, GAMES // 4, [])]
        games += played
        yield Figure(
            f"{higher.name} beats {lower.name}, in {GAMES} games",
            f"{sum(wins) / GAMES:.1%}",
            f"{sum(level_wins) / len(level_wins):.0%} for {lower.name} against itself",
            "75%",
            sum(wins) >= 0.75 * GAMES,
        )
    hung = sum(game.outcome.how == "stopped" for game in games)
    yield Figure(f"Games that hang, of {len(games)}", str(hung), "", "0", not hung)
    yield Figure("Moves refused", str(sum(len(game.refusals) for game in games)))
    yield Figure(
        "Thought for one turn: median, 99th percentile",
        f"{1000 * median(turns):.1f} ms, {1000 * percentile(turns, 0.99):.0f} ms",
    )
