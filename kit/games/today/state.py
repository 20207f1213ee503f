"""The options and the state of one pupil's series."""

from datetime import date
from string import ascii_lowercase

from msgspec import Struct
from msgspec.structs import replace

from kit.course.lesson import Exercise
from kit.course.progress.attempt import Attempt
from kit.course.progress.series import Step
from kit.course.progress.standing import Status
from kit.course.skills.question import Question
from kit.course.tasks.task import Result
from kit.games.exercise_work import ExerciseWork, fresh_work
from kit.rules.game import GameState

_LONGEST_THOUGHT = 90  # In seconds.


class Before(Struct, frozen=True, array_like=True):
    """How the pupil stood in a skill before the series. The fields' order is stored."""

    status: Status
    chance: float
    weight: float
    has_habit: bool = False


class Collection(Struct, frozen=True, omit_defaults=True):
    """A pupil's drawings: one for each of the `days` practised, in the `order` that is theirs."""

    order: int = 0
    days: int = 0
    has_today: bool = False  # This is a second go, and the day's drawing is among them.


class TodayOptions(Struct, frozen=True, omit_defaults=True):
    """A series. One that is for nobody in particular has no `before` and no `collection`."""

    language: str
    age: int
    steps: tuple[Step, ...]
    ending: Question
    skill: str = ""  # If it is practice of that one skill.
    before: dict[str, Before] = {}
    collection: Collection | None = None


class FirstTry(Struct, frozen=True):
    """What counts of a question. A pupil who asks to be shown has missed it, with no line."""

    ok: bool
    hints: int
    line: str = ""
    mistake: str = ""

    def attempt(self, question: Question, day: date) -> Attempt:
        skill, level = question.skill, question.level
        return Attempt(day, skill, level, self.ok, self.line, self.mistake, self.hints)


class Asked(Struct, frozen=True):
    """A question that has come up, and the work on it. The ending's `place` is after the last."""

    question: Question
    place: int
    repeat: int  # From 1, for the like questions that follow a miss.
    work: ExerciseWork
    first: FirstTry | None = None
    worked: Result | None = None  # The answer, once it has been shown.

    @property
    def name(self) -> str:
        return f"{self.place + 1}{ascii_lowercase[self.repeat % 26] if self.repeat else ''}"

    @property
    def exercise(self) -> Exercise:
        return replace(self.question.exercise, name=self.name)

    @property
    def is_settled(self) -> bool:
        return self.work.solved or self.worked is not None


class TodayState(GameState, frozen=True):
    """The questions asked so far. The last is on show."""

    options: TodayOptions
    asked: tuple[Asked, ...]
    played: float = 0  # Seconds of play up to the latest event, which came at `latest`.
    latest: float = 0

    def played_by(self, now: float) -> float:
        """Return the seconds of play. A pupil who was called away does not lose their series."""
        return self.played + min(now - self.latest, _LONGEST_THOUGHT)

    @property
    def current(self) -> Asked:
        return self.asked[-1]

    @property
    def is_at_ending(self) -> bool:
        return self.current.place == len(self.options.steps)

    @property
    def tried(self) -> list[tuple[Question, FirstTry]]:
        """The first try at each question, the ending apart."""
        steps = len(self.options.steps)
        return [(a.question, a.first) for a in self.asked if a.first and a.place < steps]

    @property
    def tries_at_this_step(self) -> list[Attempt]:
        here = (each for each in self.asked if each.place == self.current.place)
        return [each.first.attempt(each.question, date.min) for each in here if each.first]


def ask(options: TodayOptions, place: int, again: Question | None = None, repeat: int = 0) -> Asked:
    is_step = place < len(options.steps)
    question = again or (options.steps[place].question if is_step else options.ending)
    return Asked(question, place, repeat, fresh_work(question.exercise))
