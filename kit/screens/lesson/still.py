"""What a saved notebook shows of a lesson that is read page by page: all of it."""

from collections.abc import Iterator

from kit.course.lesson import Exercise, Lesson, Section, Text
from kit.games.lesson.views import ExerciseView, LessonView, exercise_view, fresh_work
from kit.screens.lesson.card import ExerciseCard
from kit.screens.lesson.pictures import figure_node
from kit.screens.lesson.prose import prose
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
            yield _card(worked.get(step.name) or exercise_view(step, fresh_work(step)), panel)
        else:
            yield prose(step.text), isinstance(step, Text) and figure_node(step.picture, panel.say)


def _card(view: ExerciseView, panel: Panel) -> Node:
    return ExerciseCard(panel, lambda move, reply: None, view).render(view)
