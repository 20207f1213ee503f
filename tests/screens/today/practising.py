"""Does a series on a menu as a pupil would, knowing its keys."""

from kit.course.skills.judging import likely_mistakes
from kit.course.tasks.task import BETWEEN, Blanks
from kit.files.kept_lists import keep_class
from kit.files.practice_settings import set_age
from tests.ui.pressing import press


def class_of(*names, age=8, title="CE2"):
    kept = keep_class(title, names)
    set_age([pupil.id for pupil in kept.pupils], age)
    return kept


def state(menu):
    return menu.local_game.table.state


def give(menu, text):
    blanks = state(menu).current.exercise.task.form.blanks
    for place, (blank, part) in enumerate(zip(blanks, text.split(BETWEEN), strict=True)):
        menu.act(f"pick {place} {part}" if blank.options else f"blank {place}", part)
    menu.act("check")


def answer(menu):
    """Get the question in hand right or, if it is to be drawn, ask to be shown it."""
    exercise = state(menu).current.exercise
    if isinstance(exercise.task.form, Blanks):
        give(menu, exercise.key.answer.text)
    else:
        give_up(menu)


def miss(menu):
    """Give the answer of a wrong method, and return what the coach makes of it."""
    wrong, result = likely_mistakes(state(menu).current.question, menu.say.language)[0]
    give(menu, wrong.text)
    return result


def give_up(menu):
    press(menu, menu.say("today.show_me"), menu.say("exercises.next"))


def finish(menu, each=answer):
    while not state(menu).is_at_ending:
        each(menu)
    press(menu, menu.say("today.pass"))
