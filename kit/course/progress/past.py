"""All that is known of a pupil when their series is made."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from kit.course.progress.attempt import Attempt


class Past(NamedTuple):
    """A pupil's attempts, oldest first, with their age and the skills that the teacher pinned."""

    today: date
    age: int
    attempts: Sequence[Attempt] = ()
    pins: Sequence[str] = ()
