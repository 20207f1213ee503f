"""Draws a question that a series has not had yet."""

from collections.abc import Sequence
from random import Random

from kit.course.skills.catalogue import question_for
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
    last_asked = {
        _wording(question): place for place, question in enumerate(asked) if question.skill == skill
    }
    repeats = []
    for draw in range(_DRAWS):
        # Few questions may show the mistake, and a new one matters more.
        question = question_for(skill, level, random, language, mistake * (2 * draw < _DRAWS))
        if _wording(question) not in last_asked:
            return question
        repeats.append(question)
    return min(repeats, key=lambda question: last_asked[_wording(question)])


def _wording(question: Question) -> str:
    exercise = question.exercise
    return repr((exercise.question, exercise.task.form, exercise.picture))
