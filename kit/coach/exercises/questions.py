"""Questions with an answer to pick, or a number to give."""

from kit.coach.exercises.algebra import read_number
from kit.coach.exercises.figures import Figure
from kit.coach.exercises.task import (
    Answer,
    Blank,
    Blanks,
    Option,
    Result,
    Task,
    quoted,
    right,
    wrong,
)
from kit.language import message
from kit.rules.game import require


class _Picking(Task, frozen=True):
    options: tuple[Option, ...]

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.pick"), options=self.options),),))

    def picked(self, answer: Answer) -> str:
        text = answer.text.strip()
        require(text in (option.value for option in self.options), "exercises.pick")
        return text


class Choose(_Picking, frozen=True, tag="Choose"):
    """Pick any of the right options."""

    rights: tuple[str, ...]

    def check(self, answer: Answer) -> Result:
        return right() if self.picked(answer) in self.rights else wrong("exercises.not_that")


class Predict(_Picking, frozen=True, tag="Predict"):
    """Commit to a guess, and only then see what happens. It is never marked."""

    then: str
    picture: Figure | None = None

    def check(self, answer: Answer) -> Result:
        self.picked(answer)
        return Result(True, (quoted(self.then),), picture=self.picture)


class GiveNumber(Task, frozen=True, tag="GiveNumber"):
    """Give a number, in any spelling, to within so much."""

    value: str
    within: str = "0"

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.number"), "number"),),))

    def check(self, answer: Answer) -> Result:
        excess = read_number(answer.parts(1)[0]) - read_number(self.value)
        if abs(excess) <= read_number(self.within):
            return right()
        return wrong("exercises.too_many" if excess > 0 else "exercises.too_few")
