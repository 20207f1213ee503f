"""Reads the mark of each exercise from a lesson's view."""

from kit.course.marks import ExerciseMark
from kit.course.tasks.task import Blanks, Form
from kit.formulas import read_dollars, rewritten, with_dollars, without_bold
from kit.games.exercise_work import ExerciseView
from kit.games.lesson.views import LessonView


def marks_of(view: LessonView) -> tuple[ExerciseMark, ...]:
    """Give a mark to each exercise, tried or not. A prediction has none."""
    return tuple(
        ExerciseMark(each.name, _question(each), each.solved, each.tries, len(each.hints))
        for each in view.exercises.values()
        if each.is_marked
    )


def _question(exercise: ExerciseView) -> str:
    # On one line, a list's dashes would read as minus signs.
    pieces = without_bold(read_dollars(f"\n{exercise.question}"))
    words = with_dollars(rewritten(pieces, lambda text: text.replace("\n- ", " • ")))
    return " ".join(f"{words} {_statement(exercise.form)}".split())


def _statement(form: Form) -> str:
    """Return the first row of a form, such as "8 + 4 = □ + 5", if it holds a figure."""
    row = form.rows[0] if isinstance(form, Blanks) and form.rows else ()
    text = " ".join(part if isinstance(part, str) else "○" if part.options else "□" for part in row)
    return text if any(map(str.isdigit, text)) else ""
