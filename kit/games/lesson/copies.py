"""Tells which of two copies of a pupil's hand-in makes the other needless."""

from collections.abc import Collection
from typing import Any

from kit.course.lesson import Lesson
from kit.games.lesson.game import ExerciseEvent
from kit.rules.record import Entry, Record


def replaces(later: Record, earlier: Record) -> bool:
    """Tell whether a copy holds all the work of another, and is at least as far on."""
    new, old = later.header.options, earlier.header.options
    if not isinstance(old, Lesson):
        return False
    # A lesson that is opened again forgets its page, and the work on any exercise that changed.
    before = old.exercises
    same = {n for n, each in new.exercises.items() if n in before and before[n].task == each.task}
    mine, theirs = _work(later, same), _work(earlier, same)
    if later.header.id != earlier.header.id or mine[: len(theirs)] != theirs:
        return False
    return len(mine) > len(theirs) or _progress(later) >= _progress(earlier)


def _work(record: Record, exercises: Collection[str]) -> list[Entry[Any]]:
    return [
        entry
        for entry in record.entries
        if any(isinstance(e, ExerciseEvent) and e.exercise in exercises for e in entry.events)
    ]


def _progress(record: Record) -> tuple[float, int, int, int]:
    exercises = record.header.options.exercises
    work = _work(record, exercises)
    return work[-1].at if work else 0, len(work), len(exercises), len(record.entries)
