"""Reads, at one go, all that is kept of some pupils' practice."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.course.progress.attempt import Attempt
from kit.files.history import history
from kit.files.practice_settings import settings_troubles
from kit.language import Message
from kit.rules.record import Pupil


class ClassProgress(NamedTuple):
    """Each pupil's attempts by id, oldest first, and a message for whatever they may lack."""

    attempts: dict[str, list[Attempt]]
    troubles: list[Message]


def class_progress(pupils: Sequence[Pupil]) -> ClassProgress:
    known = history()
    return ClassProgress(known.attempts_of(pupils), known.troubles(pupils) + settings_troubles())
