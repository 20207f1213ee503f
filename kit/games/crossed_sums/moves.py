"""The moves and events of Crossed Sums, apart from those that rearrange a player's tiles."""

from kit.language import Message
from kit.rules.game import Event, Move, Skip
from kit.rules.sums.bag import Take
from kit.rules.sums.layout import Arrange, Laid
from kit.rules.sums.tiles import Colour

FORFEIT = "forfeit"  # How a game ends that a function has lost by a fault.


class Start(Move, frozen=True):
    """Turn the tiles over and begin (S2)."""


class Call(Move, frozen=True):
    """Call "Sum!" on a grid of true sums, one of them new. Everyone then owes a tile (S5)."""


class Claim(Move, frozen=True):
    """Claim the game, with every tile in true sums, once the pool is used up (S9)."""


class Stuck(Move, frozen=True):
    """Say that you are stuck; with `stuck=False`, that you no longer are.

    When all are, everyone owes a tile (S11) or, if the pool is used up, the game ends (S12).
    """

    stuck: bool = True


class ForceDraw(Move, frozen=True):
    """The teacher makes everyone take a tile (C2)."""


class Exchange(Move, frozen=True):
    """In a gentle game, swap the rack's tile `face` for one of `colour` "white" or "blue" (C5)."""

    face: str
    colour: Colour


class Started(Event, frozen=True, tag="Started"):
    """The hands were dealt."""

    hands: tuple[str, ...]


class Called(Event, frozen=True, tag="Called"):
    """A call succeeded, with these new lines on a grid of this size."""

    seat: int
    lines: tuple[str, ...]
    size: int


class FalseCall(Event, frozen=True, tag="FalseCall"):
    """A call failed in contest mode, which blocks that player's calls for a while."""

    seat: int
    until: float


class Owed(Event, frozen=True, tag="Owed"):
    """Each of these players must take one more tile."""

    seats: tuple[int, ...]


class Took(Event, frozen=True, tag="Took"):
    """A player took a tile that they owed."""

    seat: int
    face: str


class Exchanged(Event, frozen=True, tag="Exchanged"):
    """A player gave a tile to the pool, and got another."""

    seat: int
    gave: str
    got: str


class Agreed(Event, frozen=True, tag="Agreed"):
    """These players say that they are stuck. It takes effect at `due`, whatever the rest say."""

    seats: tuple[int, ...] = ()
    due: float | None = None


class SkipAsked(Event, frozen=True, tag="SkipAsked"):
    """A player asked to skip an idle one."""

    seat: int
    by: int


class PutOut(Event, frozen=True, tag="PutOut"):
    """A player is out, and their tiles are back in the pool."""

    seat: int
    why: Message


SumsMove = Arrange | Start | Call | Take | Claim | Stuck | ForceDraw | Exchange | Skip
SumsEvent = (
    Laid | Started | Called | FalseCall | Owed | Took | Exchanged | Agreed | SkipAsked | PutOut
)
