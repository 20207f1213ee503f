"""A question, as a game stores it."""

from msgspec import Struct

from kit.course.lesson import Exercise

LEVELS = (1, 2, 3)


class Question(Struct, frozen=True, omit_defaults=True):
    """An exercise with its key. One that was generated has a skill, a level and its `numbers`.

    The answers that wrong methods give are worked out from those numbers, and are not stored.
    """

    exercise: Exercise
    skill: str = ""
    level: int = 0
    numbers: tuple[int, ...] = ()
