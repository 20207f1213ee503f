"""Tells which of two copies of a pupil's hand-in makes the other needless."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from kit.course.lesson import Lesson
from kit.course.tasks.drawings import DrawWithin
from kit.course.tasks.task import Task
from kit.games.exercise_moves import ExerciseEvent
from kit.rules.record import Entry, Record


def replaces(later: Record, earlier: Record) -> bool:
    """Tell whether a copy holds all the work of another, and is at least as far on."""
    new, old = later.header.options, earlier.header.options
    if not isinstance(old, Lesson):
        return False
    # A lesson that is opened again forgets its page, and the work on any exercise that changed.
    same = unchanged_exercises(old, new)
    mine, theirs = _work(later, same), _work(earlier, same)
    if later.header.id != earlier.header.id or mine[: len(theirs)] != theirs:
        return False
    return len(mine) > len(theirs) or _progress(later) >= _progress(earlier)


def unchanged_exercises(old: Lesson, new: Lesson) -> set[str]:
    """Name the exercises that ask the same in two versions of a lesson, whatever their words."""
    before, after = old.exercises, new.exercises
    shared = before.keys() & after.keys()
    return {name for name in shared if _asked(before[name].task) == _asked(after[name].task)}


def _asked(task: Task) -> Task:
    """Leave out the points that only help to draw a copy: with or without them, it is the same."""
    if isinstance(task, DrawWithin) and task.like:
        return replace(task, backdrop=replace(task.backdrop, points=()))
    return task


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
