"""Computer players: their levels, and what a table needs from those of a game."""

from abc import ABC, abstractmethod
from typing import Generic

from msgspec import Struct

from kit.language import ArdoiseError, Message, message
from kit.rules.game import Move, State, View
from kit.rules.sums.tiles import MAX_HAND


class Level(Struct, frozen=True):
    """How well a computer plays, and how long it takes over each turn."""

    name: str
    seconds: float
    longest: int  # The most tiles in a line that it thinks of.
    tiles_seen: int = MAX_HAND  # Those that it looks at in one turn, with the one to be crossed.
    replaces: bool = False  # It takes a sum apart to make a longer one.
    rebuilds: int = 0  # Steps that it spends on rearranging its whole grid.

    @property
    def title(self) -> Message:
        return message(f"players.{self.name}")


LEVELS = (
    Level("easy", seconds=45, longest=6, tiles_seen=6),
    Level("medium", seconds=35, longest=8, replaces=True),
    Level("hard", seconds=25, longest=8, replaces=True, rebuilds=60_000),
)


class ComputerPlayer(ABC, Generic[State, View]):
    """Plays a seat from that seat's view alone, and keeps nothing between turns."""

    @abstractmethod
    def moves(self, view: View, level: Level, seed: int) -> tuple[Move, ...]:
        """Choose the moves of one turn. A worker process calls this."""

    def can_begin(self, state: State) -> bool:
        return True

    def still_holds(self, before: View, now: View) -> bool:
        """Tell whether moves that were chosen for an earlier view may still be played."""
        return before == now


def level_of(level: Level | str | int) -> Level:
    """Find a level by its name, or by its place in `LEVELS`."""
    if isinstance(level, Level):
        return level
    for place, known in enumerate(LEVELS):
        if level in (place, known.name):
            return known
    raise ArdoiseError("players.bad_level", names=tuple(known.name for known in LEVELS))


def level_seated(computer: int) -> Level:
    """Return the level of a record's seat, which counts from 1. One beyond ours is the hardest."""
    return LEVELS[min(computer, len(LEVELS)) - 1]
