"""The state of one pupil's slate in Slates up, and its view."""

from msgspec import Struct

from kit.course.tasks.task import Answer, Result
from kit.games.asking import Asking, Stage
from kit.games.exercise_work import ExerciseView, ExerciseWork
from kit.rules.game import GameState


class Given(Struct, frozen=True):
    """An answer that a pupil has held up. One given after the turn is theirs alone."""

    answer: Answer
    result: Result
    is_late: bool = False


class SlatesState(GameState, frozen=True):
    """The question being asked, the work on it, and the last answer that was held up."""

    asking: Asking | None = None
    work: ExerciseWork = ExerciseWork()
    given: Given | None = None

    @property
    def shown(self) -> Given | None:
        """The answer that went up with the class's."""
        return None if self.given is None or self.given.is_late else self.given

    def shown_for(self, asking: Asking) -> Given | None:
        """Return it if it answers this question. A full disk may leave a slate behind."""
        return self.shown if self.asking and self.asking.number == asking.number else None


class SlatesView(Struct, frozen=True, omit_defaults=True):
    """A pupil's slate. Its exercise has no result until the teacher marks the slates."""

    exercise: ExerciseView | None = None
    stage: Stage = "writing"
    answer: Answer | None = None
    is_late: bool = False
