"""A construction challenge, and the verdict on an answer to it."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from kit.coach.geometry.attempt import Attempt, Forgives
from kit.language import Message, Translator, message
from kit.rules.drawing.elements import Drawing, Element, Point
from kit.rules.drawing.sketch import SlateOptions, kind_of
from kit.rules.game import Refusal


class Challenge(Struct, frozen=True):
    """A figure to construct, of `grade` 1 to 4. Its `points` are called A, B and C in turn.

    An answer holds only what the pupil draws, and the `given` elements cost nothing.
    """

    goal: Callable[[Attempt], None]
    grade: int
    budget: int
    answer: Drawing
    tools: tuple[str, ...] = ("line", "circle")
    given: Drawing = Drawing()
    points: tuple[Point, ...] = ()

    @property
    def name(self) -> str:
        return self.goal.__name__

    @property
    def title(self) -> Message:
        return message(f"challenges.{self.name}.title")

    @property
    def instructions(self) -> Message:
        return message(f"challenges.{self.name}.instructions")

    @property
    def hint(self) -> Message:
        return message(f"challenges.{self.name}.hint")

    @property
    def slate_options(self) -> SlateOptions:
        return SlateOptions(self.tools, budget=self.budget, construction=self.is_construction)

    @property
    def is_construction(self) -> bool:
        """Tell whether it takes both ruler and compass."""
        return len(self.tools) > 1


class ChallengeVerdict(Struct, frozen=True):
    """The result of checking an answer: `ok`, also its truth value, and a message."""

    ok: bool
    message: Message

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return Translator()(self.message)


def check_challenge(challenge: Challenge, drawing: Iterable[Element]) -> ChallengeVerdict:
    """Judge an answer. A freehand element may be a little out. One that snapped must be exact."""
    drawn = Drawing(tuple(drawing))
    if fault := _against_the_rules(challenge, drawn):
        return ChallengeVerdict(False, fault)
    if not _missing(challenge, drawn, "none"):
        return ChallengeVerdict(True, message("challenges.right"))
    if not (fault := _missing(challenge, drawn, "freehand")):
        return ChallengeVerdict(True, message("challenges.about_right"))
    # To deny what a figure looks like would puzzle a child, but a construction needs the reason.
    looks_right = not challenge.is_construction and not _missing(challenge, drawn, "all")
    return ChallengeVerdict(False, message("challenges.nearly") if looks_right else fault)


def _against_the_rules(challenge: Challenge, drawn: Drawing) -> Message | None:
    if not drawn:
        return message("geometry.empty")
    if any(kind_of(element) not in challenge.tools for element in drawn):
        tools = tuple(message(f"elements.many.{tool}") for tool in challenge.tools)
        return message("challenges.tools", tools=tools)
    if drawn.count > challenge.budget:
        return message("challenges.budget", drawn=drawn.count, budget=challenge.budget)
    return None


def _missing(challenge: Challenge, drawn: Drawing, forgives: Forgives) -> Message | None:
    attempt = Attempt(challenge.given.elements, challenge.points, drawn.elements, forgives)
    try:
        challenge.goal(attempt)
    except Refusal as refusal:
        return refusal.reason
    return None
