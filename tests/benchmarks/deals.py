"""Hands really dealt from a preset's bag, by the game itself."""

from random import Random

from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.moves import ForceDraw, Start
from kit.games.crossed_sums.own_seat import colour_to_take
from kit.games.crossed_sums.state import SumsOptions
from kit.rules.game import TEACHER, Context
from kit.rules.sums.bag import Take, fill_bag
from kit.rules.sums.rules import PRESETS

GAME = CrossedSums()


def as_advised(view, random):
    return colour_to_take(view, view.layout.rack)


def blindly(view, random):
    return random.choices(["white", "blue"], [view.whites, view.blues])[0]


def deal(preset, players, random, draws=None, choose=as_advised, full=False):
    """Return the hands after so many S11 draws, or once drawing has stopped."""
    options = SumsOptions(rules=PRESETS[preset], bag=fill_bag(preset, players, full=full))
    context = Context(random)
    state, _ = GAME.play(GAME.start(options, players), TEACHER, Start(), context)
    for _ in range(len(options.bag) if draws is None else draws):
        if not state.is_drawing:
            break
        state, _ = GAME.play(state, TEACHER, ForceDraw(), context)
        for seat in random.sample(range(players), players):
            if state.players[seat].owed:
                colour = choose(GAME.view(state, seat), random)
                state, _ = GAME.play(state, seat, Take(colour), context)
    return [player.layout.hand for player in state.players]


def hands(count, preset, players, seed=0, **how):
    random = Random(f"{preset} {players} {seed}")
    return [hand for _ in range(count // players) for hand in deal(preset, players, random, **how)]
