"""The options, the state and the view of Draw for the robot."""

from msgspec import Struct

from kit.games.robot.dealing import Difficulty
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import BLANK, Sketch, SketchView
from kit.rules.drawing.wall import WallEntry
from kit.rules.game import GameState
from kit.rules.words import Word


class Card(Struct, frozen=True, omit_defaults=True):
    """A word to draw, and the fewest elements with which it had been guessed before this game."""

    word: Word
    own_best: int | None = None
    class_best: int | None = None


class RobotOptions(Struct, frozen=True):
    """The words of one game, in their order."""

    cards: tuple[Card, ...]
    language: str = "en"
    words: Difficulty = "rising"
    minutes: int | None = None


class Round(Struct, frozen=True):
    """One word: the drawing, and what the robot last said of it. No guess means no idea."""

    card: Card
    drawing: Drawing = Drawing()
    looks: int = 0
    guess: str = ""
    points: int = 0
    is_given_up: bool = False

    @property
    def is_found(self) -> bool:
        return self.points > 0

    @property
    def is_over(self) -> bool:
        return self.is_found or self.is_given_up

    def beats(self, best: int | None) -> bool:
        return self.is_found and best is not None and self.drawing.count < best


class RobotState(GameState, frozen=True):
    """The rounds so far, of which the last is being played on the `sketch`."""

    options: RobotOptions
    rounds: tuple[Round, ...]
    sketch: Sketch = BLANK

    @property
    def round(self) -> Round:
        return self.rounds[-1]


class RobotView(Struct, frozen=True, kw_only=True):
    """All of the game but the words to come."""

    rounds: tuple[Round, ...]
    words: int
    sketch: SketchView
    looks_left: int
    language: str
    is_young: bool

    @property
    def round(self) -> Round:
        return self.rounds[-1]


def score_of(rounds: tuple[Round, ...]) -> int:
    return sum(round.points for round in rounds)


def wall_of(rounds: tuple[Round, ...]) -> list[WallEntry]:
    return [
        WallEntry(number, 0, round.card.word.text, round.drawing, round.is_found)
        for number, round in enumerate(rounds, 1)
        if round.drawing
    ]
