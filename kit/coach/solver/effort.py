"""Limits a search by the clock, or by a count of steps that is the same on every machine."""

from math import inf
from time import perf_counter


class OutOfEffort(Exception):
    """The error that ends a search which has used up its steps or its time."""


class Effort:
    """An allowance of steps and of seconds. A step is roughly a microsecond of work."""

    def __init__(self, steps: float = inf, seconds: float = inf) -> None:
        self.steps = steps
        self.deadline = perf_counter() + seconds
        self._whole: Effort | None = None

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self._whole:
            self._whole.spend(steps)
        if self.is_spent:
            raise OutOfEffort

    @property
    def is_spent(self) -> bool:
        return self.steps < 0 or perf_counter() > self.deadline

    def part(self, steps: float) -> "Effort":
        """Set some steps aside for one stage of a search; they count against the whole too."""
        part = Effort(steps)
        part._whole = self
        return part
