"""The moves and events of Lines and Circles, apart from those that edit a drawing."""

from typing import Literal

from kit.games.lines_and_circles.cards import Card
from kit.rules.drawing.sketch import Edit, Sketched
from kit.rules.game import Event, Move, Skip
from kit.rules.words import Word

# A round goes through these in order. Teams "answer" in place of the four from "counts" on.
Phase = Literal["roll", "read", "draw", "counts", "guess", "judge", "favourite", "answer", "result"]


class Roll(Move, frozen=True):
    """Roll the die that picks the word. It is the guesser's move (D3)."""


class Ready(Move, frozen=True):
    """Say that you have read the word. Drawing begins when every drawer has (D5)."""


class AnotherWord(Move, frozen=True):
    """A drawer does not know the word (D5)."""


class Finish(Move, frozen=True):
    """Put your drawing face down. If the table counts first, `count` its elements (D8)."""

    count: int | None = None


class Countdown(Move, frozen=True):
    """Give the last drawer ten seconds (D9)."""


class Next(Move, frozen=True):
    """Go on: to the first drawing (D10), or to the next card (D13)."""


class Guess(Move, frozen=True):
    """Guess the word: as `text`, or `aloud` for the drawers to judge (D11, D15)."""

    text: str = ""
    aloud: bool = False


class Pass(Move, frozen=True):
    """Make no guess at this drawing (D11)."""


class Judge(Move, frozen=True):
    """Say whether the guess at the drawing by the seat `drawer` is `right` (D15)."""

    drawer: int
    right: bool


class Challenge(Move, frozen=True):
    """Say that a drawing has writing in it (D7)."""

    drawer: int


class Strike(Move, frozen=True):
    """The teacher disqualifies a drawing of this round, or of the round with that number (D7)."""

    drawer: int
    round: int | None = None


class Like(Move, frozen=True):
    """As the guesser, pick the drawing by the seat `drawer` as your favourite (D19)."""

    drawer: int


class Dealt(Event, frozen=True, tag="Dealt"):
    """A round began. `turn` counts the turns of players who have left, too."""

    turn: int
    guessers: tuple[int, ...]
    drawers: tuple[int, ...]
    card: Card
    shape: str | None = None


class Picked(Event, frozen=True, tag="Picked"):
    """The word to draw was chosen. It comes with a new card if a drawer asked for another.

    Drawings of the word that it replaces are wiped.
    """

    word: Word
    die: int = 0
    card: Card | None = None


class Entered(Event, frozen=True, tag="Entered"):
    """The round entered a new phase."""

    phase: Phase


class Timed(Event, frozen=True, tag="Timed"):
    """The current phase was given a deadline, in seconds of game time."""

    due: float


class HasRead(Event, frozen=True, tag="HasRead"):
    """A drawer has read the word."""

    seat: int


class Began(Event, frozen=True, tag="Began"):
    """A drawer's time to draw began."""

    seat: int


class Finished(Event, frozen=True, tag="Finished"):
    """A drawer finished, and put their drawing face down."""

    seat: int


class SatOut(Event, frozen=True, tag="SatOut"):
    """A drawer has no drawing to show this round."""

    seat: int


class Announced(Event, frozen=True, tag="Announced"):
    """The counts were announced, and the drawings will be revealed in this order."""

    order: tuple[int, ...]


class Revealed(Event, frozen=True, tag="Revealed"):
    """A drawing was turned over."""

    seat: int


class Guessed(Event, frozen=True, tag="Guessed"):
    """A player guessed at a drawer's drawing. With no text, it was spoken aloud, or was a pass."""

    seat: int
    by: int | None  # None is the robot.
    text: str = ""
    aloud: bool = False
    near: bool = False  # It may be the word, misspelt.


class Rejected(Event, frozen=True, tag="Rejected"):
    """One of the judges does not approve the guess."""

    seat: int
    by: int


class Judged(Event, frozen=True, tag="Judged"):
    """The guess at a drawer's drawing was right, or wrong."""

    seat: int
    right: bool


class Challenged(Event, frozen=True, tag="Challenged"):
    """A player says that a drawing has writing in it."""

    seat: int
    by: int


class Struck(Event, frozen=True, tag="Struck"):
    """A drawing was disqualified, in the round with that number (from 1)."""

    seat: int
    round: int


class Liked(Event, frozen=True, tag="Liked"):
    """The guesser liked this drawer's drawing best."""

    seat: int


class Scored(Event, frozen=True, tag="Scored"):
    """Each seat's points for the round with that number were set, or corrected."""

    round: int
    points: tuple[int, ...]


class SkipAsked(Event, frozen=True, tag="SkipAsked"):
    """A player asked to skip an idle one."""

    seat: int
    by: int


class Left(Event, frozen=True, tag="Left"):
    """A player left the game."""

    seat: int


DrawingMove = (
    Edit | Roll | Ready | AnotherWord | Finish | Countdown | Next | Guess | Pass | Judge
    | Challenge | Strike | Like | Skip
)  # fmt: skip
DrawingEvent = (
    Dealt | Picked | Entered | Timed | HasRead | Began | Sketched | Finished | SatOut | Announced
    | Revealed | Guessed | Rejected | Judged | Challenged | Struck | Liked | Scored | SkipAsked
    | Left
)  # fmt: skip
