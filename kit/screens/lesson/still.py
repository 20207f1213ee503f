"""What a saved notebook shows of exercises that are not on screen, or of a whole lesson."""

from collections.abc import Iterator

from kit.course.lesson import Exercise, Lesson, Round, Section, Text
from kit.games.exercise_work import ExerciseView, exercise_view, fresh_work
from kit.games.lesson.views import LessonView
from kit.screens.exercise.card import ExerciseCard
from kit.screens.exercise.pictures import figure_node
from kit.screens.exercise.prose import prose
from kit.ui.nodes import Child, Node, box, heading, node, words
from kit.ui.panel import Panel


def lesson_still(lesson: Lesson, view: LessonView | None, panel: Panel) -> Node:
    """Show every step, with the work in `view`. There is none until a pupil has signed."""
    score = view and words(panel.say("exercises.score", n=view.score, total=view.out_of))
    return box("", heading(lesson.title), score, _steps(lesson, view, panel))


def _steps(lesson: Lesson, view: LessonView | None, panel: Panel) -> Iterator[Child]:
    worked = view.exercises if view else {}
    for step in lesson.steps:
        if isinstance(step, Section):
            yield node("h3", "", step.title)
        elif isinstance(step, Exercise):
            yield exercise_still(step, panel, worked.get(step.name))
        elif isinstance(step, Text | Round):
            yield prose(step.text), isinstance(step, Text) and figure_node(step.picture, panel.say)


def exercise_still(exercise: Exercise, panel: Panel, view: ExerciseView | None = None) -> Node:
    """Show an exercise with the work in `view`, or else as it starts."""
    view = view or exercise_view(exercise, fresh_work(exercise))
    return ExerciseCard(panel, lambda move, reply: None, view).render(view)
