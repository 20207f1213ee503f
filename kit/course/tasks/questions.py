"""Tasks whose answer is an option to pick or a number to type, and their checks."""

import re
from fractions import Fraction

from kit.course.figures import Figure
from kit.course.tasks.keys import is_rounded, read_key
from kit.course.tasks.task import (
    ANY_NUMBER,
    Answer,
    Blank,
    Blanks,
    Option,
    Result,
    Task,
    TypedTask,
    quoted,
    right,
    wrong,
)
from kit.language import message
from kit.rules.game import require
from kit.rules.typed import (
    Unreadable,
    approximate,
    has_sign,
    is_percentage,
    quote,
    read_calculation,
    read_number,
)

_FLOAT_ERROR = Fraction(1, 10**14)


class _ChoiceTask(Task, frozen=True):
    options: tuple[Option, ...]

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.pick"), options=self.options),),))

    def picked(self, answer: Answer) -> str:
        text = answer.text.strip()
        require(text in (option.value for option in self.options), "exercises.pick")
        return text


class Choose(_ChoiceTask, frozen=True, tag="Choose"):
    """A task: pick any of the right options."""

    rights: tuple[str, ...]

    def check(self, answer: Answer, language: str) -> Result:
        return right() if self.picked(answer) in self.rights else wrong("exercises.not_that")


class Predict(_ChoiceTask, frozen=True, tag="Predict"):
    """A task: make a guess, and only then see what happens. It is never marked."""

    then: str
    picture: Figure | None = None

    def check(self, answer: Answer, language: str) -> Result:
        self.picked(answer)
        return Result(True, (quoted(self.then),), picture=self.picture)


class GiveNumber(TypedTask, frozen=True, tag="GiveNumber"):
    """A task: type a number, in any spelling, no further than `within` from `value`.

    The lines that are `shown` lead up to its blank, which ends the last of them.
    """

    value: str
    within: str = "0"
    shown: tuple[str, ...] = ()

    @property
    def form(self) -> Blanks:
        above = ((line,) for line in self.shown[:-1])
        return Blanks((*above, (*self.shown[-1:], self._blank)))

    @property
    def _blank(self) -> Blank:
        label = message("exercises.blank.number")
        if has_sign(self.value, "√"):
            return Blank(label, "roots", signs="√−/()", keys=".")
        keys = ANY_NUMBER + "%" * is_percentage(self.value)
        return Blank(label, "number", keys=keys, is_count=self.value.isdigit())

    def check(self, answer: Answer, language: str) -> Result:
        (typed,) = answer.parts(1)
        number = read_number(typed, language, roots=True)
        key, margin = (read_key(read_calculation, k, language) for k in (self.value, self.within))
        given, value, within = map(approximate, (number, key, margin))
        if not isinstance(number, Fraction) and re.search(r"\.\d{14}", self.value):
            within += abs(value) * _FLOAT_ERROR  # The key is a float, such as Python's 2**0.5.
        if number == key or abs(given - value) <= within:
            return right()
        # To "What percentage?", 25 and 25% are the same answer, though not the same number.
        if (has_percent := is_percentage(typed)) != is_percentage(self.value):
            meant = given * 100 if has_percent else given / 100
            if abs(meant - value) <= within:
                code = "typed.without_percent" if has_percent else "typed.with_percent"
                raise Unreadable(code, text=typed)
        if language == "fr":  # The point is not its decimal sign, so "1.234" may be 1234.
            is_grouped = re.search(r"\b[1-9]\d{0,2}\.\d{3}\b", typed)
            if is_grouped and abs(given * 1000 - value) <= within:
                raise Unreadable("typed.unclear_number", text=typed)
        if not within and is_rounded(typed, number, key):
            return wrong("algebra.exact", text=quote(typed))
        return wrong("exercises.too_many" if given > value else "exercises.too_few")
