"""Draws a question that a series has not had yet."""

from collections.abc import Sequence
from random import Random

from kit.course.skills.catalogue import SKILLS, question_for
from kit.course.skills.gap_sums import Sum
from kit.course.skills.question import Question

_DRAWS = 30


def unasked_question(
    skill: str,
    level: int,
    asked: Sequence[Question],
    random: Random,
    language: str,
    mistake: str = "",
) -> Question:
    """Draw a question that is new, or else, as in a table's few facts, the longest unasked."""
    last_asked = {_content(question): place for place, question in enumerate(asked)}
    repeats = []
    for draw in range(_DRAWS):
        # Few questions may show the mistake, and a new one matters more.
        question = question_for(skill, level, random, language, mistake * (2 * draw < _DRAWS))
        if _content(question) not in last_asked:
            return question
        repeats.append(question)
    return min(repeats, key=lambda question: last_asked[_content(question)])


def _content(question: Question) -> str:
    """Return what two questions share if they are the same, as are 5×6 and 6×□=30 in any table."""
    if question.numbers and (skill := SKILLS.get(question.skill)) and skill.is_by_heart:
        fact = Sum(*question.numbers)
        return repr((fact.sign, sorted((fact.a, fact.b))))
    exercise = question.exercise
    return repr((exercise.question, exercise.task.form, exercise.picture))
