"""Reads, at one go, all that is kept of some pupils' practice."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS
from kit.files.history import history
from kit.files.practice_settings import practice_settings, settings_troubles
from kit.language import Message
from kit.rules.record import Pupil


class ClassProgress(NamedTuple):
    """Each pupil's attempts by id, oldest first, and a message for whatever they may lack."""

    attempts: dict[str, list[Attempt]]
    troubles: list[Message]


def class_progress(pupils: Sequence[Pupil]) -> ClassProgress:
    known = history()
    return ClassProgress(known.attempts_of(pupils), known.troubles(pupils) + settings_troubles())


def untaught_skills() -> dict[str, frozenset[str]]:
    """Return, for each pupil whose age is known, the skills that begin later and are not pinned."""
    kept = practice_settings()
    later = {
        age: frozenset(code for code, skill in SKILLS.items() if skill.ages[0] > age)
        for age in set(kept.ages.values())
    }
    return {id_: later[age].difference(kept.pins.get(id_, ())) for id_, age in kept.ages.items()}
