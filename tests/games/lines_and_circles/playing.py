"""A table of Lines and Circles, with a method for each stretch of a round."""

from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.moves import Finish, Guess, Next, Pass, Ready, Roll
from kit.games.lines_and_circles.state import DrawingOptions
from kit.rules import Circle, Word
from kit.rules.drawing.sketch import Draw
from kit.rules.game import TEACHER
from tests.rules.playing import Playing

DECK = tuple(
    Word(f"{level}word{i}", level=level)
    for level, count in (("plain", 72), ("green", 12), ("red", 12))
    for i in range(count)
)


def circles(count):
    return Draw(tuple(Circle((50, 50), radius + 1) for radius in range(count)))


class Table(Playing):
    def __init__(self, players, deck=DECK, seed=0, **options):
        super().__init__(LinesAndCircles(), DrawingOptions(**options), players, deck, seed)

    @property
    def round(self):
        return self.view(TEACHER).round

    @property
    def guesser(self):
        return self.round.guessers[0]

    @property
    def drawers(self):
        return self.state.round.drawers

    @property
    def points(self):
        """This round's points: the guesser's, then each drawer's."""
        return [self.view(TEACHER).sheet[-1][seat] for seat in (self.guesser, *self.drawers)]

    def seen_by(self, viewer):
        return {slate.seat for slate in self.view(viewer).round.slates if slate.drawing}

    def read(self):
        if self.round.phase == "roll":
            self.play(self.guesser, Roll())
        for seat in self.round.waiting_for:
            self.play(seat, Ready())
        return self

    def finish(self, seat, count):
        self.wait(1)
        self.play(seat, circles(count), Finish())

    def draw(self, *counts):
        """Play up to the counts; unless told otherwise, each drawer uses one more than the last."""
        drawers = self.read().round.waiting_for
        for seat, count in zip(drawers, counts or range(1, 10), strict=False):
            self.finish(seat, count)
        return self

    def reveal(self, *counts):
        self.draw(*counts).play(self.guesser, Next())
        return self

    def guess_right(self):
        self.play(self.guesser, Guess(self.round.word))

    def answer(self, *right):
        """In teams, each guesser answers rightly or passes."""
        for seat, is_right in zip(sorted(self.round.waiting_for), right, strict=False):
            self.play(seat, Guess(self.round.word) if is_right else Pass())

    def win_round(self):
        self.reveal().guess_right()
        return self

    def next_card(self):
        self.play(self.round.waiting_for[0], Next())

    def play_out(self):
        """Play to the end, and return each round's guessers."""
        guessers = []
        while not self.outcome:
            guessers.append(self.round.guessers)
            if self.state.in_teams:
                self.draw().answer(*[True] * len(self.drawers))
            else:
                self.win_round()
            self.next_card()
        return guessers
