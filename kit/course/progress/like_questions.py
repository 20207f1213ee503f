"""Decides whether a missed question is followed by another like it."""

from collections.abc import Sequence

from kit.course.progress.attempt import Attempt
from kit.course.progress.standing import needs_help
from kit.course.skills.catalogue import SKILLS, is_by_heart

FRESH_TRIES = 4  # A miss is followed up for as long as it is among a skill's last tries.

_MOST_TRIES = 5  # At one step, its like questions included.
_RIGHT = 2  # So many right answers show that one miss was a slip.


def wants_another(tries: Sequence[Attempt]) -> bool:
    """Tell whether to ask a like question, given the first tries at a step and at those like it.

    A named mistake or a forgotten fact gets enough to tell it from a slip. Others wait a day.
    """
    skill, right = SKILLS.get(tries[0].skill), sum(each.ok for each in tries)
    if tries[0].ok or not skill or len(tries) >= _MOST_TRIES or needs_help(tries):
        return False
    named = sum(bool(each.mistake) for each in tries)
    return right < _RIGHT if skill.is_by_heart else bool(named) and right <= named


def latest_mistake(tries: Sequence[Attempt]) -> str:
    """Return the wrong method that a next question should bring out, if one was just seen."""
    if not tries or is_by_heart(tries[-1].skill):
        return ""
    return next((each.mistake for each in reversed(tries[-FRESH_TRIES:]) if each.mistake), "")
