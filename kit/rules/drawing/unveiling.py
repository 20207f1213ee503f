"""Shows a drawing element by element until its word is guessed. Mystery drawing uses it too."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.drawing.guesses import as_typed, guess_matches, is_near_miss
from kit.rules.game import Event, Move, require

MAX_EXHIBITS = 100


class More(Move, frozen=True):
    """Show one more element."""


class Guess(Move, frozen=True):
    """Guess the drawing's word."""

    text: str


class Reveal(Move, frozen=True):
    """Show the word, and the whole drawing."""


class Next(Move, frozen=True):
    """Go on to the next drawing, or to the end."""


Unveil = More | Guess | Reveal


class Uncovered(Event, frozen=True, tag="Uncovered"):
    """One more element appeared."""


class Missed(Event, frozen=True, tag="Missed"):
    """A guess was wrong. If it is `near`, only its spelling was."""

    text: str
    near: bool = False


class Revealed(Event, frozen=True, tag="Revealed"):
    """The word was shown, at a moment when it was worth these points."""

    points: int
    guessed: bool = False


class Turned(Event, frozen=True, tag="Turned"):
    """The game went on to the next drawing."""


UnveilEvent = Uncovered | Missed | Revealed | Turned


class Unveiling(Struct, frozen=True):
    """The state of one round: how much of the drawing is shown, and the last guess."""

    exhibit: Exhibit
    shown: int = 0
    miss: Missed | None = None
    revealed: Revealed | None = None

    @property
    def is_whole(self) -> bool:
        return self.shown >= self.exhibit.drawing.count

    @property
    def worth(self) -> int:
        """The points for a guess: 3 with up to half of the elements, 2 before the last, then 1."""
        if self.revealed:
            return self.revealed.points
        return 1 if self.is_whole else 3 if 2 * self.shown <= self.exhibit.drawing.count else 2

    def after(self, event: Event) -> "Unveiling":
        match event:
            case Uncovered():
                return replace(self, shown=self.shown + 1, miss=None)
            case Missed():
                return replace(self, miss=event)
            case Revealed():
                return replace(self, miss=None, revealed=event)
        raise TypeError(event)


class UnveilingView(Struct, frozen=True):
    """The elements shown so far, out of `count`. The word is None until it is revealed."""

    drawing: Drawing
    count: int
    worth: int
    miss: Missed | None
    word: str | None
    guessed: bool


def view_of(unveiling: Unveiling) -> UnveilingView:
    word, drawing, revealed = unveiling.exhibit.word, unveiling.exhibit.drawing, unveiling.revealed
    return UnveilingView(
        drawing if revealed else Drawing(drawing.elements[: unveiling.shown]),
        drawing.count,
        unveiling.worth,
        unveiling.miss,
        word.text if revealed else None,
        bool(revealed and revealed.guessed),
    )


def unveil(unveiling: Unveiling, move: Unveil, language: str) -> Event:
    """Decide a move on a drawing whose word is still hidden."""
    require(not unveiling.revealed, "game.not_now")
    if isinstance(move, More):
        require(not unveiling.is_whole, "game.not_now")
        return Uncovered()
    if isinstance(move, Reveal):
        return Revealed(unveiling.worth)
    text, word = as_typed(move.text), unveiling.exhibit.word
    require(text, "drawing.type_a_guess")
    if guess_matches(text, word, language):
        return Revealed(unveiling.worth, guessed=True)
    return Missed(text, is_near_miss(text, word, language))


def check_exhibits(exhibits: Sequence[Exhibit]) -> None:
    are_drawn = all(exhibit.drawing.count > 1 for exhibit in exhibits)
    require(1 <= len(exhibits) <= MAX_EXHIBITS and are_drawn, "gallery.size", limit=MAX_EXHIBITS)
