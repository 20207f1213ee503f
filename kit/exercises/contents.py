"""What a workbook holds: its lesson so far, and the variants of any exercise that varies."""

import inspect
import warnings
from collections.abc import Callable
from hashlib import sha256
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from kit.course.lesson import Exercise, Lesson, Step
from kit.formulas import read_dollars, with_dollars, without_bold
from kit.language import ArdoiseError, Translator, speaking
from kit.rules.game import require
from kit.rules.names import name_key

# All are made when the cell runs, so the author hears of a faulty one, and a pupil's copy can hold
# them with none of the author's code.
VARIANTS = 100

Variants = tuple[Exercise, ...]


class Contents(Struct, frozen=True, omit_defaults=True):
    """A lesson and its variants. A pupil's copy stores it, so its field names never change."""

    lesson: Lesson
    variants: dict[str, Variants] = {}

    def for_pupils(self) -> "Contents":
        """Return it without the keys and the teacher's notes."""
        variants = {
            name: tuple(replace(each, key=None) for each in made)
            for name, made in self.variants.items()
        }
        return Contents(self.lesson.for_pupils(), variants)

    def lesson_of(self, pupil: str) -> Lesson:
        """Return the lesson with the variants that go with a pupil's name."""
        steps = (
            _variant(self.variants[step.name], pupil)
            if isinstance(step, Exercise) and step.name in self.variants
            else step
            for step in self.lesson.steps
        )
        return replace(self.lesson, steps=tuple(steps))

    def with_exercise(self, variants: Variants, place: int | None = None) -> "Contents":
        """Put an exercise in place of its namesake, or else at `place`, or else at the end."""
        lesson, first = self.lesson, variants[0]
        steps = list(lesson.steps)
        if old := lesson.exercises.get(first.name):
            steps[steps.index(old)] = first
        else:
            steps.insert(len(steps) if place is None else place, first)
        varying = {name: each for name, each in self.variants.items() if name != first.name}
        if len(variants) > 1:
            varying[first.name] = variants
        say = Translator(lesson.language)
        varied = {
            name: say(
                "copies.varies", example=with_dollars(without_bold(read_dollars(one.question)))
            )
            for name, (one, *_) in varying.items()
        }
        return Contents(replace(lesson, steps=tuple(steps), varied=varied), varying)


def variants_of(
    name: str, given: Exercise | Callable[[Random], Exercise], language: str
) -> Variants:
    """Return an exercise under this name, or all those that a function makes from its seeds."""
    if callable(given):
        try:
            inspect.signature(given).bind(Random())
        except (TypeError, ValueError):
            raise ArdoiseError("authors.needs_random") from None
        with speaking(language), warnings.catch_warnings(record=True) as heard:
            made = [given(Random(f"{name}/{number}")) for number in range(VARIANTS)]
        for first in heard[:1]:  # A mistake in the function would be told a hundred times.
            warnings.warn_explicit(first.message, first.category, first.filename, first.lineno)
    else:
        made = [given]
    require(all(isinstance(each, Exercise) for each in made), "exercises.bad.not_one")
    return tuple(replace(each, name=name) for each in made)


def _variant(variants: Variants, pupil: str) -> Exercise:
    """Pick by the name alone. Saved work depends on the pick, so the hash must never change."""
    if not pupil:
        return variants[0]
    digest = sha256(f"{name_key(pupil)}/{variants[0].name}".encode(errors="replace")).digest()
    return variants[int.from_bytes(digest) % len(variants)]


class Adaptation:
    """A lesson of the course whose exercises a notebook writes out, changed or not.

    Work and marks go by a lesson's title, so one that was changed gets a title of its own.
    """

    def __init__(self, course: Lesson, title: str) -> None:
        self._course, self._title = course, title
        self._order = list(map(_identity, course.steps))
        self._last = len(self._order) - 1

    def start(self) -> Contents:
        """Return the lesson's pages, with no exercise yet."""
        pages = tuple(step for step in self._course.steps if not isinstance(step, Exercise))
        return Contents(replace(self._course, title=self._title, steps=pages, number=0))

    def with_exercise(self, contents: Contents, variants: Variants) -> Contents:
        """Add an exercise where the course has it. A new one follows the last that was added."""
        name, present = variants[0].name, contents.lesson.exercises
        if name not in self._order:
            self._order.insert(self._last + 1, name)
        self._last = self._order.index(name)
        place = sum(each is None or each in present for each in self._order[: self._last])
        return self.titled(contents.with_exercise(variants, place))

    def titled(self, contents: Contents, *, is_whole: bool = False) -> Contents:
        """Give it its title. Once it `is_whole`, a missing exercise is one that was taken out."""
        ours, theirs = (_asked(each) for each in (self._course, contents.lesson))
        is_changed = contents.variants or any(ours.get(n) != each for n, each in theirs.items())
        title, number = self._title, 0
        if title == self._course.title:
            if is_changed or (is_whole and ours != theirs):
                title = Translator(self._course.language)("copies.adapted", title=title)
            elif ours == theirs:
                number = self._course.number
        return replace(contents, lesson=replace(contents.lesson, title=title, number=number))


def _identity(step: Step) -> str | None:
    return step.name if isinstance(step, Exercise) else None


def _asked(lesson: Lesson) -> dict[str, object]:
    """Return what each exercise asks. Other hints or replies do not make it another exercise."""
    return {n: (each.question, each.picture, each.task) for n, each in lesson.exercises.items()}
