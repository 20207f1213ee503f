"""How often each preset's bag gives a first sum, and a final hand that can be wholly placed.

An opening hand is dealt by the game and drawn to twice, as when stuck; every true line is then
searched for. A final hand is drawn until drawing stops. The solver gets a fixed effort, so a hand
that it fails to finish is a miss. Players take blue when they lack an `=` or an operation, or have
more than three digits for two symbols, and otherwise white.
"""

from random import Random

from kit.coach.solver import true_lines
from kit.coach.solver.effort import Effort
from kit.coach.solver.hands import lay_out
from kit.rules.sums.board import Board
from kit.rules.sums.rules import PRESETS
from tests.benchmarks.deals import blindly, hands
from tests.benchmarks.figures import Figure

OPENING_HANDS = 1200
FINAL_HANDS = 240
EFFORT = 500_000  # Counted, not timed, so that every machine gives the same figures.


def share_with_a_sum(preset, players, **how):
    dealt = hands(OPENING_HANDS, preset, players, **how)
    rules = PRESETS[preset]
    found = sum(any(true_lines(hand, rules, longest=n) for n in (5, 7, 11)) for hand in dealt)
    return found / len(dealt)


def share_placed(preset, players, count, **how):
    dealt = hands(count, preset, players, **how)
    solved = [lay_out(hand, Board(), PRESETS[preset], Random(0), Effort(EFFORT)) for hand in dealt]
    return sum(not solution.left for solution in solved) / len(dealt)


def run():
    for preset in PRESETS:
        for players in (2, 4, 6):
            table = f"Ages {preset}, {players} players"
            share = share_with_a_sum(preset, players, draws=2)
            yield Figure(
                f"{table}: {OPENING_HANDS} opening hands with a sum within two draws",
                f"{share:.1%}",
                f"{share_with_a_sum(preset, players, draws=0):.1%} with no draw",
                "95%",
                share >= 0.95,
            )
            share = share_placed(preset, players, FINAL_HANDS)
            blind = share_placed(preset, players, FINAL_HANDS // 4, choose=blindly)
            yield Figure(
                f"{table}: {FINAL_HANDS} final hands wholly placed",
                f"{share:.1%}",
                f"{blind:.0%} of {FINAL_HANDS // 4} with colours taken blindly",
                "90%",
                share >= 0.9,
            )
