"""What the rest of the kit knows of Slates up with real slates."""

from random import Random
from typing import Self

from msgspec.structs import replace

from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic, next_question
from kit.course.skills.question import LEVELS, Question
from kit.games.description import Description
from kit.games.real_slates.game import (
    RealSlates,
    RealSlatesOptions,
    RealSlatesState,
    RealSlatesView,
    check_series,
)
from kit.games.setup import Setup
from kit.rules.game import require


class RealSlatesSetup(Setup, frozen=True, kw_only=True, tag="real_slates"):
    """The teacher's choices for Slates up with real slates."""

    topic: Topic = Topic(8)
    questions: int = 10
    seconds: int | None = None

    def options(self, players: int, one_screen: bool) -> RealSlatesOptions:
        return _series(self.topic, self.questions, self.language, self.seconds)

    def for_age(self, age: int) -> Self:
        return replace(self, topic=Topic(age))


class GameDescription(Description[RealSlatesOptions, RealSlatesState, RealSlatesView]):
    """Slates up with real slates is led at the projector. It sees no answer, so reports none."""

    game = RealSlates()
    setup_type = RealSlatesSetup
    use = "projector"
    has_players = False

    def next_options(self, options: RealSlatesOptions) -> RealSlatesOptions:
        return _series(options.topic, len(options.questions), options.language, options.seconds)

    def language(self, options: RealSlatesOptions) -> str:
        return options.language


def _series(topic: Topic, count: int, language: str, seconds: int | None) -> RealSlatesOptions:
    check_series(count, seconds)
    require(topic.skill in ("", *SKILLS) and topic.level in (0, *LEVELS), "real_slates.no_topic")
    questions, random = list[Question](), Random()
    for _ in range(count):
        questions.append(next_question(topic, questions, random, language))
    return RealSlatesOptions(topic, tuple(questions), language, seconds)
