"""The marks of exercises, and how they add up. The desk's mark book and the report use them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct


class ExerciseMark(Struct, frozen=True):
    """A pupil's result at one exercise. Checks made after it was solved are not tries."""

    name: str
    question: str  # On one line, with its `$…$` and the sum or equation that it is about.
    solved: bool = False
    tries: int = 0
    hints: int = 0

    @property
    def state(self) -> Literal["solved", "tried", "untried"]:
        return "solved" if self.solved else "tried" if self.tries else "untried"


class Score(Struct, frozen=True):
    """The totals of some marks: those of a pupil, or those of a class at one exercise."""

    solved: int
    first_try: int  # Solved at the first try.
    tried: int  # Solved or not.
    total: int
    tries: int
    hints: int


def score_of(marks: Sequence[ExerciseMark]) -> Score:
    return Score(
        solved=sum(mark.solved for mark in marks),
        first_try=sum(mark.solved and mark.tries == 1 for mark in marks),
        tried=sum(mark.tries > 0 for mark in marks),
        total=len(marks),
        tries=sum(mark.tries for mark in marks),
        hints=sum(mark.hints for mark in marks),
    )
