"""Decides whether a missed question is followed by another like it."""

from collections.abc import Sequence

from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS

_RIGHT = 2  # So many right answers settle a miss.
_WRONG, _WRONG_FACTS = 3, 4  # So do so many wrong ones, since the teacher is then told.


def wants_another(tries: Sequence[Attempt]) -> bool:
    """Tell whether to ask a like question, given the first tries at a step and at those like it.

    A named mistake or a forgotten fact gets enough to tell it from a slip. Others wait a day.
    """
    skill, right = SKILLS.get(tries[0].skill), sum(each.ok for each in tries)
    if tries[0].ok or not skill:
        return False
    is_telling = skill.is_by_heart or any(each.mistake for each in tries)
    wrong = _WRONG_FACTS if skill.is_by_heart else _WRONG
    return is_telling and right < _RIGHT and len(tries) - right < wrong


def latest_mistake(tries: Sequence[Attempt]) -> str:
    """Return the wrong method that a next question should bring out, if one was just seen."""
    is_by_heart = bool(tries) and SKILLS[tries[-1].skill].is_by_heart
    named = (each.mistake for each in reversed(tries[-4:]) if each.mistake)
    return "" if is_by_heart else next(named, "")
