"""Finds what Slates up is about when the teacher has chosen nothing."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from kit.course.progress.reteaching import to_reteach
from kit.course.progress.standing import standings
from kit.course.skills.catalogue import SKILLS
from kit.files.class_progress import untaught_skills
from kit.files.history import attempts_of
from kit.files.practice_settings import practice_settings
from kit.rules.record import Pupil

_FEWEST = 0.25  # Of the class. What fewer need is for a group, not for everybody.


def needed_skill(pupils: Sequence[Pupil]) -> str:
    """Return the skill that is pinned, else the one that the class most needs, if any."""
    kept, fewest = practice_settings(), _FEWEST * len(pupils)
    pins = Counter(skill for pupil in pupils for skill in reversed(kept.pins.get(pupil.id, ())))
    if skill := _commonest(pins, fewest):
        return skill
    attempts, needs = attempts_of(pupils), Counter[str]()
    standing = {pupil: standings(tried, date.today()) for pupil, tried in attempts.items()}
    untaught = untaught_skills()
    for each in to_reteach(attempts, standing):
        needs[each.skill] += sum(each.skill not in untaught.get(id_, ()) for id_ in each.pupils)
    return _commonest(needs, fewest)


def _commonest(counts: Counter[str], fewest: float) -> str:
    return next((code for code, n in counts.most_common() if code in SKILLS and n >= fewest), "")
