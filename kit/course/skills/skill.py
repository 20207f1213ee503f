"""What a skill is: how its questions are made, worked out, and got wrong."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from kit.course.figures import Figure
from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Result
from kit.language import Message, Translator, Value, message

Numbers = tuple[int, ...]  # All that sets one question apart. Records store them.


class WrongAnswer(NamedTuple):
    """What a wrong method gives. A pupil is told `maybe`, and then the skill's own working."""

    code: str
    answer: Answer
    maybe: Message
    picture: Figure | None = None  # It takes the place of the working's picture.
    # Whether a pupil's answer is this one, if having the same value is not the test.
    fits: Callable[[Answer], bool] | None = None


def wrong_answer(code: str, typed: int | str, /, **values: Value) -> WrongAnswer:
    return WrongAnswer(code, Answer(str(typed)), message(f"mistakes.maybe.{code}", **values))


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Something to learn, with its generator of questions. Records store its code."""

    code: str
    area: str
    ages: tuple[int, int]  # The first and last at which it is usually learnt.
    seconds: int  # For one question, feedback included.
    needs: tuple[str, ...] = ()
    mistakes: tuple[str, ...] = ()
    is_by_heart: bool = False  # Each of its facts must come up, whether or not it shows a mistake.

    draw: Callable[[int, Random], Numbers]  # Given a level.
    ask: Callable[[Numbers, int, Translator], Exercise]  # With its hint and its key.
    work_through: Callable[[Numbers, Translator], Result]
    wrong_answers: Callable[[Numbers, Translator], Iterable[WrongAnswer]]

    @property
    def name(self) -> Message:
        return message(f"skills.name.{self.code}")

    @property
    def can_do(self) -> Message:
        return message(f"skills.can_do.{self.code}")

    @property
    def area_name(self) -> Message:
        return message(f"skills.area.{self.area}")

    def clear_mistakes(self, numbers: Numbers, say: Translator) -> list[WrongAnswer]:
        """List the wrong answers that one of its methods gives, and no other."""
        by_answer: dict[Answer, list[WrongAnswer]] = {}
        for each in self.wrong_answers(numbers, say):
            by_answer.setdefault(each.answer, []).append(each)
        return [one for one, *others in by_answer.values() if _all_named(one.code, others)]


def _all_named(code: str, answers: list[WrongAnswer]) -> bool:
    return all(each.code == code for each in answers)
