"""Makes a pupil's series of questions for one day."""

from random import Random

from msgspec import Struct

from kit.course.progress.needs import Why
from kit.course.progress.past import Past
from kit.course.progress.planning import plan_series
from kit.course.skills.endings import ending_for
from kit.course.skills.question import Question
from kit.course.skills.unasked import unasked_question


class Step(Struct, frozen=True, array_like=True):
    """A question of a series, and why it is asked. The fields' order is stored."""

    question: Question
    why: Why


class Series(Struct, frozen=True):
    """A day's questions, and the puzzle or the drawing that they end on."""

    steps: tuple[Step, ...]
    ending: Question


def make_series(past: Past, random: Random, language: str, only: str = "") -> Series:
    """Make the series that a pupil needs next or, given `only` one skill, a short one on that."""
    plan, asked = plan_series(past, random, only), list[Question]()
    for each in plan:
        asked.append(
            unasked_question(each.skill, each.level, asked, random, language, each.mistake)
        )
    steps = (Step(question, each.why) for question, each in zip(asked, plan, strict=True))
    level = round(sum(planned.level for planned in plan) / len(plan))
    return Series(tuple(steps), ending_for(past.age, level, random, language))
