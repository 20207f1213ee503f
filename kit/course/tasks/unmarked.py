"""Tasks that have no right answer: whatever is written or drawn is taken, and never marked."""

from kit.course.figures import Chalk
from kit.course.tasks.task import Answer, Blank, Blanks, Result, SlateForm, Task, right
from kit.language import message
from kit.rules.drawing.sketch import SlateOptions
from kit.rules.game import require

LONGEST_ANSWER = 40  # A whole class's answers are read together, from the back of the room.
MOST_ELEMENTS = 40


class WriteAnything(Task, frozen=True, tag="WriteAnything"):
    """A task: type a number or a few words."""

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.pick"), "line"),),))

    def check(self, answer: Answer, language: str) -> Result:
        (typed,) = answer.parts(1)
        require(len(typed) <= LONGEST_ANSWER, "exercises.algebra.too_long", limit=LONGEST_ANSWER)
        return right(message("projected.thanks"))


class DrawAnything(Task, frozen=True, tag="DrawAnything"):
    """A task: draw, on a blank slate or on a figure."""

    backdrop: Chalk = Chalk()

    @property
    def form(self) -> SlateForm:
        return SlateForm(SlateOptions(budget=MOST_ELEMENTS), self.backdrop)

    def check(self, answer: Answer, language: str) -> Result:
        require(answer.drawing, "geometry.empty")
        return right(message("projected.thanks"))
