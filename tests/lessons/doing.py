"""Give an exercise one of its key's answers, as a pupil would."""

from kit.course.pupil_functions import try_program
from kit.course.tasks.task import Answer, MatForm, Program, SlateForm
from kit.games.exercise_moves import Submit, TakeHint, WorkOn
from kit.rules.drawing.sketch import Redraw
from kit.rules.sums.layout import Lay


def moves_for(exercise, answer):
    form, name = exercise.task.form, exercise.name
    if isinstance(form, MatForm):
        return [WorkOn(name, Lay(answer.board)), Submit(name)]
    if isinstance(form, SlateForm):
        return [WorkOn(name, Redraw(answer.drawing)), Submit(name)]
    if isinstance(form, Program):
        exec(answer.text, names := {})
        answer = Answer(try_program(form, names))
    return [Submit(name, answer.text)]


def answer_all(seat, lesson, *, rightly):
    """Make each guess, take any hint, and give each exercise its answer or a wrong one."""
    for exercise in lesson.exercises.values():
        if key := exercise.key:
            moves = moves_for(exercise, key.answer if rightly else key.wrong[0])
        else:
            moves = [Submit(exercise.name, exercise.task.options[0].value)]
        for move in (*moves, TakeHint(exercise.name)):
            seat.send(move, lambda refusal: None)


def result_of(table, exercise, answer):
    for move in moves_for(exercise, answer):
        assert (refusal := table.play(0, move)) is None, refusal
    return table.snapshot(0).view.exercises[exercise.name].result
