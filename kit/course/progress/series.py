"""Makes a pupil's series of questions for one day."""

from random import Random

from msgspec import Struct

from kit.course.progress.past import Past
from kit.course.progress.planning import Planned, Why, plan_series
from kit.course.skills.catalogue import question_for
from kit.course.skills.endings import ending_for
from kit.course.skills.question import Question

_DRAWS = 8  # A small skill has few questions, so one may have to come twice.


class SeriesStep(Struct, frozen=True, omit_defaults=True):
    """A question, why it is asked, and one like it that is asked only after a miss."""

    question: Question
    why: Why
    again: Question | None = None


class Series(Struct, frozen=True):
    """A day's questions, and the puzzle or the drawing that they end on."""

    steps: tuple[SeriesStep, ...]
    ending: Question


def make_series(past: Past, random: Random, language: str, only: str = "") -> Series:
    """Make the series that a pupil needs next or, given `only` one skill, a short one on that."""
    plan, asked = plan_series(past, random, only), list[Question]()

    def fresh(planned: Planned) -> Question:
        for _ in range(_DRAWS):
            question = question_for(planned.skill, planned.level, random, language, planned.mistake)
            if question not in asked:
                break
        asked.append(question)
        return question

    questions = [fresh(planned) for planned in plan]
    steps = (SeriesStep(q, each.why, fresh(each)) for q, each in zip(questions, plan, strict=True))
    level = round(sum(planned.level for planned in plan) / len(plan))
    return Series(tuple(steps), ending_for(past.age, level, random, language))
