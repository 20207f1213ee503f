"""The rules of Draw for the robot.

The robot is given the slate as it is, and remembers nothing. So its wrong guesses cannot be used
up by undoing and redoing, and the drawing that scores is one that it knows on sight.
"""

from typing import Any

from msgspec.structs import replace

from kit.games.robot.state import RobotOptions, RobotState, RobotView, Round, score_of
from kit.rules.drawing import sketch
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.guesses import guess_matches
from kit.rules.drawing.sketch import BLANK, Edit, Sketched, SlateOptions
from kit.rules.drawing.unveiling import Next, Turned
from kit.rules.game import Ended, Event, Move, Outcome, Viewer, ends_at, require
from kit.rules.solo_game import SoloGame
from kit.rules.young import is_young_words

FULL_POINTS, LEAST_POINTS = 20, 5  # Each element costs a point.
MAX_LOOKS = 40  # For each word. With no limit, a line could be nudged until luck found the word.
MAX_WORDS = 20

_SLATE = SlateOptions()


class Pass(Move, frozen=True):
    """Leave a word that the robot has not found, and go on to the next."""


class Looked(Event, frozen=True, tag="Looked"):
    """The robot looked at the slate, and made a guess or had no idea. A right one has points."""

    guess: str = ""
    points: int = 0


class GaveUp(Event, frozen=True, tag="GaveUp"):
    """The robot has had its last look at this word."""


class RobotGame(SoloGame[RobotOptions, RobotState, RobotView]):
    """The robot guesses after each change of the drawing. The fewer elements, the more points."""

    name = "robot"
    options_type = RobotOptions
    move_type = Edit | Pass | Next
    event_type = Sketched | Looked | GaveUp | Turned
    view_type = RobotView

    def begin(self, options: RobotOptions) -> RobotState:
        require(1 <= len(options.cards) <= MAX_WORDS, "robot.size", limit=MAX_WORDS)
        return RobotState(options, (Round(options.cards[0]),), ends=ends_at(options.minutes))

    def judge(self, state: RobotState, move: Edit | Pass | Next) -> list[Event]:
        require(state.round.is_over == isinstance(move, Next), "game.not_now")
        if isinstance(move, Pass | Next):
            has_more = len(state.rounds) < len(state.options.cards)
            return [Turned()] if has_more else self.finish(state, "played")
        change = sketch.edit(state.sketch, 0, move, _SLATE)
        drawing = sketch.spliced(state.sketch.now, change)
        return [change, *_look(state, drawing)] if drawing else [change]

    def finish(self, state: RobotState, how: str) -> list[Event]:
        score = score_of(state.rounds)
        return [Ended(Outcome((0,) if score else (), (score,), how))]

    def apply(self, state: RobotState, event: Sketched | Looked | GaveUp | Turned) -> RobotState:
        match event:
            case Sketched():
                changed = sketch.after(state.sketch, event)
                return _with_round(replace(state, sketch=changed), drawing=changed.now, guess="")
            case Looked(guess, points):
                return _with_round(state, looks=state.round.looks + 1, guess=guess, points=points)
            case GaveUp():
                return _with_round(state, is_given_up=True)
            case Turned():
                card = state.options.cards[len(state.rounds)]
                return replace(state, rounds=(*state.rounds, Round(card)), sketch=BLANK)

    def view(self, state: RobotState, viewer: Viewer) -> RobotView:
        return RobotView(
            rounds=state.rounds,
            words=len(state.options.cards),
            sketch=sketch.view_of(state.sketch, _SLATE),
            looks_left=MAX_LOOKS - state.round.looks,
            language=state.options.language,
            is_young=is_young_words(state.options.words),
        )


def _look(state: RobotState, drawing: Drawing) -> list[Event]:
    from kit.coach.guesser.guessing import robot_guess  # A report or a menu needs no network.

    round, language = state.round, state.options.language
    guess = robot_guess(drawing, language)
    if guess and guess_matches(guess.text, round.card.word, language):
        return [Looked(guess.text, max(FULL_POINTS - drawing.count, LEAST_POINTS))]
    miss = Looked(guess.text if guess else "")
    return [miss] if round.looks + 1 < MAX_LOOKS else [miss, GaveUp()]


def _with_round(state: RobotState, **changes: Any) -> RobotState:
    return replace(state, rounds=(*state.rounds[:-1], replace(state.round, **changes)))
