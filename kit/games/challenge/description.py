"""What the rest of the kit knows of construction challenges."""

from bisect import bisect
from typing import Self

from msgspec.structs import replace

from kit.coach.geometry.challenges import CHALLENGES
from kit.games.activity import Found, TaskResult
from kit.games.challenge.game import ChallengeGame, ChallengeOptions, ChallengeState, ChallengeView
from kit.games.description import Description
from kit.games.setup import Setup
from kit.language import Message
from kit.rules.record import Record

_LATER_GRADES = 8, 11, 14  # The ages at which those after the first begin.


class ChallengeSetup(Setup, frozen=True, kw_only=True, tag="challenge"):
    """The construction that the teacher sets."""

    challenge: str = "triangle"

    def options(self, players: int, one_screen: bool) -> ChallengeOptions:
        return ChallengeOptions(self.challenge)

    def for_age(self, age: int) -> Self:
        grade = 1 + bisect(_LATER_GRADES, age)
        first = next(name for name, each in CHALLENGES.items() if each.grade == grade)
        return replace(self, challenge=first)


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
