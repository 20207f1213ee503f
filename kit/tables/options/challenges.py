"""The options of a construction challenge."""

from kit.coach.geometry.challenges import CHALLENGES
from kit.games.challenge.game import ChallengeOptions
from kit.tables.new_records import Choices


def challenge_options(choices: Choices, players: int, one_screen: bool) -> ChallengeOptions:
    return ChallengeOptions(choices.challenge)


def next_challenge(options: ChallengeOptions) -> ChallengeOptions:
    names = list(CHALLENGES)
    return ChallengeOptions(names[(names.index(options.challenge) + 1) % len(names)])
