"""The base of every task, the forms that pupils fill in, their answers, and a check's result."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from kit.coach.mistakes import name_mistake
from kit.course.figures import Chalk, Figure
from kit.formulas import outcome_markdown
from kit.language import Message, Translator, Value, message
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import SlateOptions
from kit.rules.game import require
from kit.rules.sums.board import Board, Cell
from kit.rules.sums.verdicts import Verdict

MAX_ANSWER = 4000
BETWEEN = ";"  # Separates the answers to several blanks.
ANY_NUMBER = "−/."  # With digits, these write any number, so they give no answer away.


class Answer(Struct, frozen=True, omit_defaults=True):
    """A pupil's answer: text that was typed or picked, a grid, or a drawing."""

    text: str = ""
    board: Board = Board()
    drawing: Drawing = Drawing()

    def parts(self, count: int) -> list[str]:
        """Return what is in each of so many blanks, or refuse if one is empty."""
        parts = [part.strip() for part in self.text.split(BETWEEN, count - 1)]
        require(len(parts) == count and all(parts), "exercises.empty", n=count)
        return parts


class Result(Struct, frozen=True, omit_defaults=True):
    """The result of a check. `ok`, which is also its truth value, says if the answer is right.

    `message` is what a pupil is told, and `steps` are the lines of working shown after `solve`.
    """

    ok: bool
    reasons: tuple[Message, ...]
    steps: tuple[str, ...] = ()
    picture: Figure | None = None
    line: str = ""  # A false line, and the code of the mistake that it shows.
    mistake: str = ""

    @property
    def message(self) -> str:
        """The reasons for the result, in the current language."""
        return " ".join(map(Translator(), self.reasons))

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<Result {'right' if self.ok else 'wrong'}: {self.message}>"

    def _repr_markdown_(self) -> str:
        return outcome_markdown(self.ok, self.reasons, self.steps, Translator())


class Option(Struct, frozen=True, omit_defaults=True):
    """An option to pick. An answer holds its `value`."""

    value: str
    label: str | Message
    picture: Figure | None = None


class Blank(Struct, frozen=True, omit_defaults=True):
    """A field of a form: a box to type in, or options to pick from.

    Each of its `signs` gets a key on the screen, since a tablet's keyboard lacks or hides them.
    A touch screen adds the digits and its `keys`, in place of that keyboard, unless they are None.
    """

    label: Message
    size: Literal["digits", "number", "roots", "line"] = "digits"
    options: tuple[Option, ...] = ()
    signs: str = ""
    keys: str | None = None
    is_count: bool = False  # Its answer is in digits alone, so the young are spared its `keys`.


class Blanks(Struct, frozen=True, tag="Blanks"):
    """The form of a task that is typed or picked: rows of text and blanks."""

    rows: tuple[tuple[str | Blank, ...], ...]

    @property
    def blanks(self) -> list[Blank]:
        return [piece for row in self.rows for piece in row if isinstance(piece, Blank)]


class MatForm(Struct, frozen=True, tag="Tiles", omit_defaults=True):
    """The form of a task with tiles: the rack and the grid at the start, fixed if `pinned`."""

    rack: str = ""
    board: Board = Board()
    gaps: tuple[Cell, ...] = ()
    pinned: bool = True


class SlateForm(Struct, frozen=True, tag="Sheet"):
    """The form of a drawing task: the slate's options, and what it shows at the start."""

    slate_options: SlateOptions = field(name="easel")
    backdrop: Chalk = Chalk()
    needed: tuple[str, ...] = ()  # The kinds of element in an answer, if not all that are allowed.


class Program(Struct, frozen=True, tag="Program"):
    """The form of a Python task: the function's name, and each call's arguments as JSON."""

    name: str
    calls: tuple[str, ...]


Form = Blanks | MatForm | SlateForm | Program


class Task(Struct, frozen=True, tag=True, omit_defaults=True):
    """What an exercise asks for: a form and its check. Tags and field names are stored."""

    @property
    def form(self) -> Form:
        raise NotImplementedError

    def check(self, answer: Answer, language: str) -> Result:
        """Judge an answer. One that is empty or cannot be read is refused, and is not a try."""
        raise NotImplementedError


class TypedTask(Task, frozen=True):
    """A task with typed maths, which is read in the lesson's language."""


def right(*reasons: Message, steps: tuple[str, ...] = ()) -> Result:
    return Result(True, reasons or (message("exercises.right"),), steps)


def wrong(code: str, /, **values: Value) -> Result:
    return Result(False, (message(code, **values),))


def quoted(text: str) -> Message:
    """Wrap an author's own words in a message."""
    return message("exercises.quoted", text=text)


def coached(verdict: Verdict, reason: Message | None = None) -> Result:
    """Give the referee's reason, and name the mistake that a false line shows."""
    reasons: tuple[Message, ...] = (reason or verdict.reason,)
    if verdict.code != "false":
        return Result(verdict.ok, reasons)
    rules = verdict.rules
    if set(verdict.line).isdisjoint("×÷"):  # The pupil may not have met them yet.
        operations = rules.operations.rstrip("×÷") or rules.operations
        rules = replace(rules, operations=operations, required_operation=None)
    if mistake := name_mistake(verdict.line, rules):
        reasons = (*reasons, mistake.message)
        return Result(False, reasons, (), mistake.picture, verdict.line, mistake.code)
    return Result(False, reasons, line=verdict.line)
