"""A lesson's marks, and how they add up. The desk's mark book and the report both use these."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kit.course.emphasis import without_bold
from kit.course.tasks.task import Blanks, Form
from kit.games.lesson.views import ExerciseView, LessonView


class ExerciseMark(Struct, frozen=True):
    """A pupil's result at one exercise. Checks made after it was solved are not tries."""

    name: str
    question: str  # On one line, with the sum or equation that it is about.
    solved: bool = False
    tries: int = 0
    hints: int = 0

    @property
    def state(self) -> Literal["solved", "tried", "untried"]:
        return "solved" if self.solved else "tried" if self.tries else "untried"


class Score(Struct, frozen=True):
    """The totals of some marks: those of a pupil, or those of a class at one exercise."""

    solved: int
    first_try: int  # Solved at the first try.
    tried: int  # Solved or not.
    total: int
    tries: int
    hints: int


def marks_of(view: LessonView) -> tuple[ExerciseMark, ...]:
    """Give a mark to each exercise, tried or not. A prediction has none."""
    return tuple(
        ExerciseMark(each.name, _question(each), each.solved, each.tries, len(each.hints))
        for each in view.exercises.values()
        if each.is_marked
    )


def score_of(marks: Sequence[ExerciseMark]) -> Score:
    return Score(
        solved=sum(mark.solved for mark in marks),
        first_try=sum(mark.solved and mark.tries == 1 for mark in marks),
        tried=sum(mark.tries > 0 for mark in marks),
        total=len(marks),
        tries=sum(mark.tries for mark in marks),
        hints=sum(mark.hints for mark in marks),
    )


def _question(exercise: ExerciseView) -> str:
    # On one line, a list's dashes would read as minus signs.
    words = without_bold(f"\n{exercise.question}").replace("\n- ", " • ")
    return " ".join(f"{words} {_statement(exercise.form)}".split())


def _statement(form: Form) -> str:
    """Return the first row of a form, such as "8 + 4 = □ + 5", if it holds a figure."""
    row = form.rows[0] if isinstance(form, Blanks) and form.rows else ()
    text = " ".join(part if isinstance(part, str) else "○" if part.options else "□" for part in row)
    return text if any(map(str.isdigit, text)) else ""
