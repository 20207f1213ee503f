"""The attempts in a pupil's lesson: the first answer to each exercise that tries a skill."""

from msgspec.structs import replace

from kit.course.progress.attempt import Attempt
from kit.course.skills.judging import line_of
from kit.course.skills.lesson_skills import skill_of_exercise
from kit.course.skills.question import Question
from kit.games.attempts import Attempts, day_of
from kit.games.exercise_moves import Submitted
from kit.games.lesson.activity import true_sums_in
from kit.games.lesson.game import LessonGame
from kit.games.sum_attempts import LaidSums
from kit.rules.record import Record


def attempts_in(record: Record) -> Attempts:
    """Give the first tries. Where an exercise leaves the sums to the pupil, give those sums."""
    game, laid, day = LessonGame(), LaidSums(record), day_of(record.header)
    state = game.start(record.header.options, 1)
    for entry in record.entries:
        for answer in (event for event in entry.events if isinstance(event, Submitted)):
            exercise, work = state.lesson.exercises[answer.exercise], state.works[answer.exercise]
            if work.tries or not exercise.is_marked:
                continue
            result = answer.result
            if tried := skill_of_exercise(exercise):
                given = work.answer(answer.text)
                line = result.line or line_of(Question(exercise), given, state.lesson.language)
                attempt = Attempt(day, *tried, result.ok, line, result.mistake, work.hints)
                yield 0, replace(attempt, game=game.name)
            else:
                laid.add_notes(entry.notes)
                laid.add_true(0, true_sums_in(state, answer))
                yield from ((0, replace(each, hints=work.hints)) for _, each in laid.attempts)
                laid.attempts.clear()
        state = game.after(state, entry.events)
