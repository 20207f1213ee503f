"""The state of one pupil's lesson, and its views."""

from collections.abc import Iterator

from msgspec import Struct

from kit.course.lesson import Exercise, Lesson, Round, Text
from kit.games.exercise_work import ExerciseView, ExerciseWork, exercise_view
from kit.rules.game import GameState
from kit.rules.young import is_young_lesson


class LessonState(GameState, frozen=True):
    """The work on each exercise, by its name, and the page that is open."""

    lesson: Lesson
    works: dict[str, ExerciseWork]
    page: int = 0
    is_held: bool = False  # The teacher turns the pages.

    @property
    def held_page(self) -> int | None:
        return self.page if self.is_held else None

    @property
    def score(self) -> int:
        exercises = self.lesson.exercises.values()
        return sum(each.is_marked and self.works[each.name].solved for each in exercises)


class LessonPage(Struct, frozen=True):
    """One page of a lesson: a step, under the title of its section."""

    section: str
    step: Text | Round | ExerciseView


class LessonView(Struct, frozen=True):
    """A lesson's pages, work and score. It is the same for every viewer, the desk included."""

    title: str
    pages: tuple[LessonPage, ...]
    page: int
    score: int
    out_of: int
    is_young: bool = False
    helping_hand: tuple[str, ...] = ()  # The names of its easier exercises.
    extras: tuple[str, ...] = ()  # Those of its helping hand and its stretch.
    is_held: bool = False

    @property
    def is_complete(self) -> bool:
        """Whether all that every pupil is meant to do is solved."""
        marked = [each for each in self.exercises.values() if each.is_marked]
        due = [each for each in marked if each.name not in self.extras] or marked
        return bool(due) and all(each.solved for each in due)

    @property
    def exercises(self) -> dict[str, ExerciseView]:
        return {p.step.name: p.step for p in self.pages if isinstance(p.step, ExerciseView)}


def pages_of(state: LessonState) -> Iterator[LessonPage]:
    is_young = is_young_lesson(state.lesson.ages)
    for section, step in state.lesson.pages:
        if isinstance(step, Exercise):
            yield LessonPage(section, exercise_view(step, state.works[step.name], is_young))
        else:
            yield LessonPage(section, step)
