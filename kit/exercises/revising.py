"""Carries a pupil's saved work over to a lesson that its author has changed."""

from msgspec.structs import replace

from kit.course.lesson import Lesson
from kit.games.exercise_moves import ExerciseEvent
from kit.games.lesson.copies import unchanged_exercises
from kit.rules.record import Record


def carried_over(saved: Record | None, new: Record, *, is_whole: bool = False) -> Record:
    """Keep the work on every exercise that is unchanged, or whose cell may not have run yet."""
    if not saved or not isinstance(saved.header.options, Lesson):
        return new
    lesson, old = new.header.options, saved.header.options
    before, after = old.exercises, lesson.exercises
    kept = unchanged_exercises(old, lesson)
    if not is_whole:
        events = (event for entry in saved.entries for event in entry.events)
        begun = {event.exercise for event in events if isinstance(event, ExerciseEvent)}
        waiting = {name: before[name] for name in before if name in begun and name not in after}
        varied = {name: text for name, text in old.varied.items() if name in waiting}
        steps = (*lesson.steps, *waiting.values())
        lesson = replace(lesson, steps=steps, varied=lesson.varied | varied)
        kept |= waiting.keys()
    entries = (
        entry
        for entry in saved.entries
        if all(isinstance(e, ExerciseEvent) and e.exercise in kept for e in entry.events)
    )
    return Record(replace(saved.header, options=lesson, names=new.header.names), tuple(entries))
