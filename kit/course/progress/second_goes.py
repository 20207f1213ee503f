"""Decides whether a missed question is followed by another like it."""

from collections.abc import Sequence

from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS

MOST = 3  # Like questions after one miss.
_RIGHT, _WRONG = 2, 3  # So many of either settle it.


def wants_another(tries: Sequence[Attempt]) -> bool:
    """Tell whether to ask a like question, given the first tries at a step and at those like it.

    A miss gets one. A named mistake or a forgotten fact gets enough to tell it from a slip.
    """
    skill, right = SKILLS.get(tries[0].skill), sum(each.ok for each in tries)
    if tries[0].ok or not skill or len(tries) > MOST:
        return False
    is_telling = skill.is_by_heart or any(each.mistake for each in tries)
    return len(tries) == 1 or (is_telling and right < _RIGHT and len(tries) - right < _WRONG)


def latest_mistake(tries: Sequence[Attempt]) -> str:
    """Return the wrong method that a next question should bring out, if one was just seen."""
    is_by_heart = bool(tries) and SKILLS[tries[-1].skill].is_by_heart
    named = (each.mistake for each in reversed(tries[-MOST:]) if each.mistake)
    return "" if is_by_heart else next(named, "")
