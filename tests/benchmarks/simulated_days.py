"""Has a simulated pupil play Today, day after day, through the game's own rules and clock."""

from contextlib import suppress
from datetime import date, timedelta

from kit.course.progress.past import Past
from kit.course.progress.series import Step, make_series
from kit.course.skills.catalogue import SKILLS, question_for, skills_for
from kit.course.tasks.task import SlateForm
from kit.games.exercise_moves import Submit, WorkOn
from kit.games.today.game import GoOn, ShowMe, TodayGame
from kit.games.today.state import TodayOptions
from kit.games.today.summary import attempts_in
from kit.rules.drawing.sketch import Draw
from kit.rules.game import Context, Refusal

MONDAY = date(2026, 9, 7)
A_MISS = 15  # Seconds to read the coach and try again, on top of the skill's own.


def its_own_series(past, random):
    return make_series(past, random, "en").steps


def by_lot(past, random, level=None):
    """Draw as many questions as the clock allows, from all the skills begun by the pupil's age."""
    skills = random.choices(skills_for(past.age), k=40)
    levels = (level or random.randint(1, 3) for _ in skills)
    drawn = zip(skills, levels, strict=True)
    return tuple(Step(question_for(s.code, n, random, "en"), "new") for s, n in drawn)


def one_level_for_all(past, random):
    return by_lot(past, random, level=2)


def practise(pupil, days, random, choose=its_own_series):
    """Yield each school day, with the pupil's attempts so far."""
    attempts = []
    for n in range(days):
        today = MONDAY + timedelta(n + n // 5 * 2)
        steps = choose(Past(today, pupil.age, attempts), random)
        state = _play(pupil, TodayOptions("en", pupil.age, steps, steps[0].question), random)
        attempts = [*attempts, *attempts_in(state, today)]
        yield today, attempts


def _play(pupil, options, random):
    game, now = TodayGame(), 0
    state = game.start(options, 1)
    while not state.is_at_ending:
        asked = state.current
        answer, now = pupil.answer(asked.question), now + SKILLS[asked.question.skill].seconds
        is_drawn = isinstance(asked.exercise.task.form, SlateForm)
        moves = [WorkOn(asked.name, Draw(answer.drawing.elements))] if is_drawn else []
        for move in (*moves, Submit(asked.name, answer.text)):
            with suppress(Refusal):  # Such as an empty slate, which is then given up.
                state, _ = game.play(state, 0, move, Context(random, now))
        now += A_MISS * (state.current.name == asked.name and not state.current.work.solved)
        for move in (ShowMe(asked.name), GoOn(asked.name)):  # Once it has gone, they do nothing.
            state, _ = game.play(state, 0, move, Context(random, now))
    return state
