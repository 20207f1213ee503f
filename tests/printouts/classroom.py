"""Games that a class has played, with the gallery's drawings."""

from itertools import cycle
from random import Random

from kit.coach.model_drawings import load_gallery
from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.moves import Finish, Guess, Next, Ready, Roll, Strike
from kit.games.lines_and_circles.state import DrawingOptions
from kit.rules.drawing.sketch import Draw
from kit.rules.game import CLOCK, TEACHER, Context, Tick
from kit.rules.record import Entry, Header, Record, SeatHolder


def played(names, deck, rounds=1, strike=None, drawings=None):
    """Return the record of a game in which the teacher strikes every drawing of one seat."""
    game, options, entries = LinesAndCircles(), DrawingOptions(rounds=rounds), []
    state, context = game.start(options, len(names)), Context(Random(0), 0.0, tuple(deck))
    drawings = drawings or cycle(exhibit.drawing.elements for exhibit in load_gallery("en"))

    def play(actor, *moves):
        nonlocal state
        for move in moves:
            state, events = game.play(state, actor, move, context)
            entries.append(Entry(0.0, actor, events=events))

    play(CLOCK, Tick())
    for _ in range(rounds):
        (guesser,), drawers = state.round.guessers, state.round.drawers
        play(guesser, Roll())
        for seat in drawers:
            play(seat, Ready())
        for seat in drawers:
            play(seat, Draw(next(drawings)), Finish())
        play(guesser, Next(), Guess(state.round.word.text))
        if strike in drawers:
            play(TEACHER, Strike(strike))
        play(game.view(state, TEACHER).round.waiting_for[0], Next())
    seats = tuple(SeatHolder((str(seat),)) for seat in range(len(names)))
    known = {str(seat): name for seat, name in enumerate(names)}
    header = Header(id="", started="", game=game.name, options=options, seats=seats, names=known)
    return Record(header, tuple(entries))
