"""How Lines and Circles is shown to code: a player's view, and a replay of what the table saw."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.state import DrawingState
from kit.games.lines_and_circles.views import DrawingView, RoundView, SlateView
from kit.games.recordings import Recording, result_of, seat_numbers
from kit.language import Message, message
from kit.pictures.overview import Card, Name, Overview, as_html, as_text
from kit.pictures.slate import slate_scene
from kit.rules.drawing.elements import Drawing
from kit.rules.game import PROJECTOR

_GAME = LinesAndCircles()
_MOVES = {
    "roll": "Roll",
    "read": "Ready",
    "draw": "Draw, Finish",
    "counts": "Next",
    "guess": "Guess, Pass",
    "answer": "Guess, Pass",
    "judge": "Judge",
    "favourite": "Like",
    "result": "Next",
}


class DrawingSeatView(DrawingView, frozen=True, kw_only=True):
    """What one player knows of a game of Lines and Circles. A guesser's never holds the word.

    Besides the properties here, it has each seat's `scores`, and the `outcome`.
    """

    @property
    def phase(self) -> str:
        """The step of the round, which tells the move to make, or "over".

        In order: "roll" (`Roll`), "read" (`Ready`), "draw" (`Draw`, then `Finish`), "counts"
        (`Next`), "guess" or in teams "answer" (`Guess` or `Pass`), "judge" (`Judge`), "favourite"
        (`Like`) and "result" (`Next`).
        """
        return self.round.phase if self.round else "over"

    @property
    def word(self) -> str | None:
        """The word to draw. A guesser has None until the guessing is over."""
        return self.round.word if self.round else None

    @property
    def drawing(self) -> Drawing | None:
        """The drawing that was last turned over, or until then the player's own."""
        return self._slate.drawing if self._slate else None

    @property
    def drawer(self) -> int | None:
        """The seat that made `drawing`."""
        return self._slate.seat if self._slate else None

    @property
    def guess(self) -> str | None:
        """The guess that was made at `drawing`."""
        return self._slate.guess if self._slate else None

    @property
    def _slate(self) -> SlateView | None:
        seen = [s for s in self.round.slates if s.drawing is not None] if self.round else []
        return ([slate for slate in seen if slate.revealed] or seen)[-1] if seen else None

    def __repr__(self) -> str:
        return as_text(_overview(self, seat_numbers(len(self.scores))))

    def _repr_html_(self) -> str:
        return as_html(_overview(self, seat_numbers(len(self.scores))))


def replay_steps(recording: Recording) -> list[Overview]:
    """Show what the whole table could see after each move that changed it."""
    assert isinstance(recording.start, DrawingState)
    moves = (events for _, events in groupby(recording.events, lambda event: event.at))
    _, *states = accumulate(moves, _GAME.after, initial=recording.start)
    steps = (_overview(_GAME.view(state, PROJECTOR), recording.names) for state in states)
    return [step for step, _ in groupby(steps)]


def _overview(view: DrawingView, names: Sequence[Name]) -> Overview:
    if view.round:
        slates = {slate.seat: slate for slate in view.round.slates}
        cards = (_card(names[n], score, slates.get(n)) for n, score in enumerate(view.scores))
        return Overview(tuple(_lines(view.round, view.rounds, names)), tuple(cards))
    lines = (result_of(view.outcome, names),) if view.outcome else ()
    return Overview(lines, tuple(map(_card, names, view.scores)))


def _lines(round: RoundView, rounds: int, names: Sequence[Name]) -> Iterator[Message]:
    yield message("round.number", n=round.number, of=rounds)
    if guessers := tuple(names[seat] for seat in round.guessers):
        yield message("round.guesser", names=guessers, n=len(guessers))
    else:
        yield message("robot_table.guesser")
    if round.word:
        yield message("round.word_is", word=round.word)
    if awaited := tuple(names[seat] for seat in round.waiting_for):
        yield message("code_games.waiting", names=awaited, moves=_MOVES[round.phase])


def _card(name: Name, score: int, slate: SlateView | None = None) -> Card:
    notes = [message("screen.points", n=score)]
    if not slate or slate.drawing is None:
        return Card(name, tuple(notes))
    notes.append(message("elements.count", n=slate.drawing.count))
    if slate.guess:
        notes.append(message("code_games.guessed", guess=slate.guess))
    if slate.found:
        notes.append(message("round.found"))
    return Card(name, tuple(notes), slate_scene(slate.drawing), "\n".join(map(repr, slate.drawing)))
