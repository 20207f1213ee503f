"""The robot as a table's guesser. It has no seat and no score, and moves when the clock ticks."""

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.state import DrawingState
from kit.rules.drawing.guesses import guess_matches
from kit.rules.game import Event

SECONDS_TO_LOOK = 3  # The drawing appears stroke by stroke.
SECONDS_TO_SPEAK = 2.5


def due(state: DrawingState) -> float | None:
    """Return the game time of the robot's next step, if it is guessing."""
    round = state.round
    if not (state.has_robot and round.phase == "guess"):
        return None
    said = round.showing.guess
    return said.at + SECONDS_TO_SPEAK if said else round.since + SECONDS_TO_LOOK


def step(state: DrawingState) -> list[Event]:
    """Guess at the drawing on show, or pass (D11). Once the table has heard that, judge it (D15).

    The robot is given the drawing and its own wrong guesses, as a person would have them. It
    never misspells, so no drawer is asked to judge.
    """
    from kit.coach.guesser.guessing import robot_guess  # No other way to play needs the network.

    round, slate, language = state.round, state.round.showing, state.options.language
    if slate.guess:
        return [m.Judged(slate.seat, guess_matches(slate.guess.text, round.word, language))]
    wrong = {each.guess.text for each in round.slates if each.guess}
    word = robot_guess(slate.drawing, language, wrong)
    return [m.Guessed(slate.seat, by=None, text=word.text if word else "")]
