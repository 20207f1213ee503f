"""The rules of a construction challenge, run as a game for one seat."""

from msgspec import Struct
from msgspec.structs import replace

from kit.coach.geometry.challenge import ChallengeVerdict, check_challenge
from kit.coach.geometry.challenges import CHALLENGES
from kit.language import Message
from kit.rules.drawing import sketch
from kit.rules.drawing.elements import Drawing, Point
from kit.rules.drawing.sketch import Edit, Sketch, Sketched, SketchView
from kit.rules.game import TEACHER, Ended, Event, GameState, Move, Outcome, Viewer, require
from kit.rules.solo_game import SoloGame

HINT_AFTER = 2


class ChallengeOptions(Struct, frozen=True):
    """The name of the challenge to do, one of `CHALLENGES`."""

    challenge: str = "triangle"


class Check(Move, frozen=True):
    """Ask whether the drawing answers the challenge."""


class Checked(Event, frozen=True, tag="Checked"):
    """The drawing was judged."""

    verdict: ChallengeVerdict


class ChallengeState(GameState, frozen=True):
    """One pupil's work on a challenge. A verdict lasts until the drawing changes."""

    challenge: str
    sketch: Sketch = sketch.BLANK
    verdict: ChallengeVerdict | None = None
    checks: int = 0


class ChallengeView(Struct, frozen=True):
    """The task and the drawing. The `hint` comes after two misses, the `answer` at the end."""

    challenge: str
    title: Message
    instructions: Message
    given: Drawing
    points: tuple[Point, ...]
    sketch: SketchView
    verdict: ChallengeVerdict | None
    hint: Message | None
    answer: Drawing | None


class ChallengeGame(SoloGame[ChallengeOptions, ChallengeState, ChallengeView]):
    """The game in which a pupil draws and checks until it is right. Solving it scores 1."""

    name = "challenge"
    options_type = ChallengeOptions
    move_type = Edit | Check
    event_type = Sketched | Checked
    alone = "challenges.alone"
    view_type = ChallengeView
    slow_moves = (Check,)

    def begin(self, options: ChallengeOptions) -> ChallengeState:
        require(options.challenge in CHALLENGES, "challenges.unknown")
        return ChallengeState(options.challenge)

    def judge(self, state: ChallengeState, move: Move) -> list[Event]:
        if isinstance(move, Edit):
            return [sketch.edit(state.sketch, 0, move, CHALLENGES[state.challenge].slate_options)]
        verdict = _verdict(state)
        return _finish(verdict) if verdict else [Checked(verdict)]

    def finish(self, state: ChallengeState, how: str) -> list[Event]:
        return _finish(_verdict(state), how)

    def apply(self, state: ChallengeState, event: Sketched | Checked) -> ChallengeState:
        if isinstance(event, Sketched):
            return replace(state, sketch=sketch.after(state.sketch, event), verdict=None)
        return replace(state, verdict=event.verdict, checks=state.checks + 1)

    def view(self, state: ChallengeState, viewer: Viewer) -> ChallengeView:
        challenge = CHALLENGES[state.challenge]
        is_stuck = state.checks >= HINT_AFTER and state.outcome is None
        return ChallengeView(
            challenge=challenge.name,
            title=challenge.title,
            instructions=challenge.instructions,
            given=challenge.given,
            points=challenge.points,
            sketch=sketch.view_of(state.sketch, challenge.slate_options),
            verdict=state.verdict,
            hint=challenge.hint if is_stuck else None,
            answer=challenge.answer if state.outcome or viewer == TEACHER else None,
        )


def _verdict(state: ChallengeState) -> ChallengeVerdict:
    return check_challenge(CHALLENGES[state.challenge], state.sketch.now)


def _finish(verdict: ChallengeVerdict, how: str = "played") -> list[Event]:
    """End the game. A right answer counts even if the pupil had no time to check it."""
    return [Checked(verdict), Ended(Outcome((0,) if verdict else (), (int(verdict.ok),), how))]
