"""What the rest of the kit knows of lessons."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from kit.course.catalogue import LessonChoice, course, lesson_for
from kit.course.lesson import Lesson
from kit.games.activity import Found
from kit.games.attempts import Attempts
from kit.games.description import Description
from kit.games.exercise_moves import ExerciseEvent
from kit.games.exercise_work import ExerciseView
from kit.games.lesson import copies
from kit.games.lesson.activity import read_lesson
from kit.games.lesson.game import Hold, LessonGame
from kit.games.lesson.views import LessonState, LessonView, pages_of
from kit.games.setup import Setup
from kit.rules.game import Event, Move, require
from kit.rules.record import Record


class LessonSetup(Setup, frozen=True, kw_only=True, tag="lesson"):
    """The lesson that the teacher sets: one of ours by its number, or their own."""

    lesson: LessonChoice = 1

    def options(self, players: int, one_screen: bool) -> Lesson:
        return _for_pupils(self.lesson, self.language)

    def for_age(self, age: int) -> Self:
        """Pick the first of our lessons that the pupils will not outgrow this year."""
        suited = (each.which for each in course(self.language) if each.suits(age + 1))
        return replace(self, lesson=next(suited, self.lesson))


@lru_cache(maxsize=2, typed=True)  # A whole class has the one copy.
def _for_pupils(which: LessonChoice, language: str) -> Lesson:
    return lesson_for(which, language).for_pupils()


class GameDescription(Description[Lesson, LessonState, LessonView]):
    """A lesson is a task for each pupil, whose marked work is handed in."""

    game = LessonGame()
    setup_type = LessonSetup
    use = "task"
    is_hand_in = True
    replaces = staticmethod(copies.replaces)

    def check_for_class(self, options: Lesson) -> None:
        require(not options.has_code, "desk.has_code")

    def move_to_follow(
        self, state: LessonState, asking: object, held_page: int | None
    ) -> Move | None:
        return None if state.outcome or state.held_page == held_page else Hold(held_page)

    def tally(self, view: LessonView) -> tuple[int, int]:
        return view.score, view.out_of

    def title(self, options: Lesson) -> str:
        return options.title

    def language(self, options: Lesson) -> str:
        return options.language

    def in_playback(self, state: LessonState, events: Sequence[Event]) -> LessonState:
        """Turn to the page that these events are about. Notebooks turn no pages."""
        names = {event.exercise for event in events if isinstance(event, ExerciseEvent)}
        for place, page in enumerate(pages_of(state)):
            if isinstance(page.step, ExerciseView) and page.step.name in names:
                return replace(state, page=place)
        return state

    def activity(self, record: Record) -> Found:
        return ((0, each) for each in read_lesson(record))

    def attempts(self, record: Record) -> Attempts:
        from kit.games.lesson.attempts import attempts_in  # A lesson itself needs no skills.

        return attempts_in(record)
