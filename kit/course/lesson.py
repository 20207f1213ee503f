"""A lesson and its steps, as plain data that can be stored and sent."""

from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kit.course.answers import answer_of
from kit.course.figures import Figure
from kit.course.pupil_functions import try_answer
from kit.course.tasks.drawings import Construct, DrawWithin, FindAxes, Reflect
from kit.course.tasks.equations import DrawEquation, WriteEquation
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.programs import FindsSums, Returns
from kit.course.tasks.questions import Choose, GiveNumber, Predict
from kit.course.tasks.solving import GiveSolutions, Solve
from kit.course.tasks.sums import FillGaps, LayTiles, TrueOrFalse, WriteSum
from kit.course.tasks.task import MAX_ANSWER, Answer, Program, Result, TypedTask, quoted
from kit.course.tasks.unmarked import DrawAnything, WriteAnything
from kit.language import current_language, known_language
from kit.rules import display
from kit.rules.game import require
from kit.rules.sums.tiles import as_faces
from kit.rules.typed import Unreadable, has_sign, read_interval, read_numbers

MAX_STEPS = 200

AnyTask = (
    FillGaps
    | FillNumbers
    | TrueOrFalse
    | WriteSum
    | LayTiles
    | Choose
    | Predict
    | GiveNumber
    | DrawWithin
    | Reflect
    | FindAxes
    | Construct
    | Solve
    | GiveSolutions
    | WriteEquation
    | DrawEquation
    | Returns
    | FindsSums
    | WriteAnything
    | DrawAnything
)


class _Step(Struct, frozen=True, tag=True, tag_field="step", omit_defaults=True):
    """The base of a lesson's steps. Their tags and field names are stored."""


class Section(_Step, frozen=True, tag="Section"):
    """The heading of a part of the lesson. One with no minutes is for some pupils only."""

    title: str
    minutes: int = 0


class Text(_Step, frozen=True, tag="Text"):
    """Paragraphs for pupils, with "- " lists and **bold**, and a picture."""

    text: str
    picture: Figure | None = None
    reveals: bool = False  # The picture answers a question above it, so on paper it is in the key.


class TeacherNote(_Step, frozen=True, tag="Advice"):
    """A note for the teacher alone: what to say, and what to watch for."""

    text: str


class Round(_Step, frozen=True, tag="Round"):
    """A round of a game. `choices` are fields of that game's set-up."""

    text: str
    choices: dict[str, Any]


class Code(_Step, frozen=True, tag="Code"):
    """A cell of Python. The teacher's copy has its `answer` instead, if there is one."""

    source: str
    answer: str = ""


class Key(Struct, frozen=True, omit_defaults=True):
    """An exercise's answer key: a model answer, other right ones, and typical wrong ones."""

    answer: Answer
    also: tuple[Answer, ...] = ()
    wrong: tuple[Answer, ...] = ()
    expect: str = ""  # Why pupils go wrong, and what to do about it.


class Exercise(_Step, frozen=True, tag="Exercise"):
    """A question with its task and hints. `replies` are the author's feedback on some answers."""

    question: str
    task: AnyTask
    name: str = ""
    picture: Figure | None = None
    hints: tuple[str, ...] = ()
    replies: dict[str, str] = {}
    key: Key | None = None
    in_digits: bool = False  # The right number is refused as a division, a power or a percentage.

    @property
    def is_marked(self) -> bool:
        return not isinstance(self.task, Predict | WriteAnything | DrawAnything)

    def check(self, answer: object, language: str | None = None) -> Result:
        """Judge an answer, written as for `answer=`. The result has `ok` and `message`.

        Give a number or a text, a tuple for several blanks, a grid or a `Board`, a list of elements
        or a `Drawing`, or a function or its source. A text is read in `language`, by default the
        current one. An answer that is empty or cannot be read raises `ArdoiseError`.
        """
        language = known_language(language) if language else current_language()
        if isinstance(answer, Answer):
            return self.judge(answer, language)
        if isinstance(form := self.task.form, Program):
            return self.judge(Answer(try_answer(form, answer)), language)
        return self.judge(answer_of(self.task, answer, language), language)

    def judge(self, answer: Answer, language: str) -> Result:
        """Judge what a pupil has done on the screen. This never runs any code of theirs."""
        require(len(answer.text) <= MAX_ANSWER, "exercises.algebra.too_long", limit=MAX_ANSWER)
        result = self.task.check(answer, language)
        if result.ok and self.in_digits and has_sign(answer.text, "÷^%"):
            raise Unreadable("typed.in_digits", text=answer.text)
        for expected, reply in self.replies.items():
            if self._normalised(expected, language) == self._normalised(answer.text, language):
                return replace(result, reasons=(quoted(reply),))
        return result

    def __repr__(self) -> str:
        return f"<Exercise: {' '.join(self.question.split())}>"  # A notebook stores it, so no key.

    def _repr_markdown_(self) -> str:
        return display.markup(self)

    def _normalised(self, text: str, language: str) -> object:
        """Return a value that is equal for every spelling of one answer."""
        if isinstance(self.task, TypedTask):
            with suppress(Unreadable):
                if has_sign(text, "<≤>≥∞"):
                    return read_interval(text, language)
                return [value for value, _ in read_numbers(text, language)]
            text = as_faces(text)
        return "".join(text.split())


Step = Section | Text | TeacherNote | Round | Code | Exercise


class Page(NamedTuple):
    """A step that has a page of its own on a screen, under the title of its section."""

    section: str
    step: Text | Round | Exercise


class Lesson(Struct, frozen=True, omit_defaults=True):
    """A lesson in one language. Those of the course have a `number`."""

    title: str
    steps: tuple[Step, ...] = ()
    language: str = "en"
    number: int = 0
    ages: str = ""
    aims: tuple[str, ...] = ()
    paper: str = ""  # How to teach it with no devices.
    # Exercises of which each pupil has a variant, and what a report calls them.
    varied: dict[str, str] = {}

    def __post_init__(self) -> None:
        require(len(self.steps) <= MAX_STEPS, "exercises.bad.steps", limit=MAX_STEPS)
        names = [step.name for step in self.steps if isinstance(step, Exercise)]
        require(all(names) and len(set(names)) == len(names), "exercises.bad.names")

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {step.name: step for step in self.steps if isinstance(step, Exercise)}

    @property
    def pages(self) -> list[Page]:
        pages, section = [], ""
        for step in self.steps:
            if isinstance(step, Section):
                section = step.title
            elif isinstance(step, Text | Round | Exercise):
                pages.append(Page(section, step))
        return pages

    @property
    def has_code(self) -> bool:
        """Whether it has cells of Python: it then needs a notebook, and the desk cannot send it."""
        return any(isinstance(step, Code) for step in self.steps)

    def for_pupils(self) -> "Lesson":
        """Return the lesson without its answers and the teacher's notes."""
        steps = (_for_pupils(step) for step in self.steps if not isinstance(step, TeacherNote))
        return replace(self, steps=tuple(steps), paper="")


def _for_pupils(step: Step) -> Step:
    if isinstance(step, Exercise):
        return replace(step, key=None)
    return replace(step, answer="") if isinstance(step, Code) else step
