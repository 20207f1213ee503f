"""A game in play, for tests of its rules."""

from random import Random

import pytest

from kit.language import LANGUAGES, ArdoiseError, Translator
from kit.rules.game import CLOCK, Context, Tick, is_due


class Playing:
    def __init__(self, game, options, players, deck=(), seed=0):
        self.game, self.deck, self.random, self.now = game, deck, Random(seed), 0.0
        self.state = game.start(options, players)
        self.wait(0)

    def play(self, actor, *moves):
        for move in moves:
            context = Context(self.random, self.now, self.deck)
            self.state, _ = self.game.play(self.state, actor, move, context)

    def refusal(self, actor, move):
        """Return the code with which a move is refused, less its area."""
        with pytest.raises(ArdoiseError) as caught:
            self.play(actor, move)
        assert all(Translator(language)(caught.value.reason) for language in LANGUAGES)
        return caught.value.reason.code.partition(".")[2]

    def wait(self, seconds):
        self.now += seconds
        if is_due(self.game.deadline(self.state), self.now):
            self.play(CLOCK, Tick())

    def view(self, viewer):
        return self.game.view(self.state, viewer)

    @property
    def outcome(self):
        return self.state.outcome
