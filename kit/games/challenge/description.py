"""What the rest of the kit knows of construction challenges."""

from kit.coach.geometry.challenges import CHALLENGES
from kit.games.activity import Found, TaskResult
from kit.games.challenge.game import ChallengeGame, ChallengeOptions, ChallengeState, ChallengeView
from kit.games.description import Description
from kit.games.setup import Setup
from kit.language import Message
from kit.rules.record import Record


class ChallengeSetup(Setup, frozen=True, kw_only=True, tag="challenge"):
    """The construction that the teacher sets."""

    challenge: str = "triangle"

    def options(self, players: int, one_screen: bool) -> ChallengeOptions:
        return ChallengeOptions(self.challenge)


class GameDescription(Description[ChallengeOptions, ChallengeState, ChallengeView]):
    """A challenge is a task for each pupil. The next one follows in order of difficulty."""

    game = ChallengeGame()
    setup_type = ChallengeSetup
    use = "task"
    has_report_columns = True

    def next_options(self, options: ChallengeOptions) -> ChallengeOptions:
        names = list(CHALLENGES)
        return ChallengeOptions(names[(names.index(options.challenge) + 1) % len(names)])

    def task_name(self, options: ChallengeOptions) -> Message | None:
        challenge = CHALLENGES.get(options.challenge)
        return challenge.title if challenge else None

    def activity(self, record: Record) -> Found:
        outcome = self.replay(record).outcome
        yield 0, TaskResult(self.game.name, bool(outcome and outcome.winners))
