"""Carries a pupil's saved work over to a lesson that its author has changed."""

from msgspec.structs import replace

from kit.course.lesson import Exercise, Lesson
from kit.games.lesson.game import ExerciseEvent
from kit.rules.record import Record


def with_exercise(lesson: Lesson, exercise: Exercise) -> Lesson:
    """Put an exercise in place of the one of the same name, or else at the end."""
    old = lesson.exercises.get(exercise.name)
    steps = tuple(exercise if step is old else step for step in lesson.steps)
    return replace(lesson, steps=steps if old else (*steps, exercise))


def carried_over(saved: Record | None, new: Record) -> Record:
    """Keep the work on every exercise that is unchanged, or whose cell has not run yet."""
    if not saved or not isinstance(saved.header.options, Lesson):
        return new
    lesson, before = new.header.options, saved.header.options.exercises
    if not lesson.number:
        for name in [name for name in before if name not in lesson.exercises]:
            lesson = with_exercise(lesson, before[name])
    after = lesson.exercises
    kept = {name for name in before if name in after and before[name].task == after[name].task}
    entries = (
        entry
        for entry in saved.entries
        if all(isinstance(e, ExerciseEvent) and e.exercise in kept for e in entry.events)
    )
    return Record(replace(saved.header, options=lesson, names=new.header.names), tuple(entries))
