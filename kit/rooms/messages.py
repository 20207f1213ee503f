"""All that travels between a room and a kernel. Each side says `Hello` or answers it first."""

from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from kit.games.description import describe
from kit.games.setup import AnySetup
from kit.language import ArdoiseError, Message
from kit.rules.codec import decode, encode
from kit.rules.game import Move
from kit.rules.record import Pupil
from kit.tables.seats import Snapshot, TableMove

RELEASE = version("ardoise")
DESK_HEADER = "X-Ardoise-Desk"

Short = Annotated[str, Meta(max_length=100)]


class RoomMessage(Struct, frozen=True, tag=True, tag_field="is", omit_defaults=True):
    """A message of any kind."""


class Hello(RoomMessage, frozen=True):
    """Every release starts with this, so that two of them can tell that they differ."""

    release: Short
    code: Short = ""
    secret: Short = ""


class Ping(RoomMessage, frozen=True):
    """Each side hears from the other every few seconds, or takes the line for dead."""


class Goodbye(RoomMessage, frozen=True):
    """There is no use in trying again."""

    reason: Message


# What a pupil may ask.


class Enter(RoomMessage, frozen=True):
    """Join under these names. An empty one is made up."""

    names: tuple[Short, ...]
    namesakes: bool = False  # Whoever has such a name already is somebody else.
    picked: tuple[Short, ...] = ()  # Those that were tapped in a list, and so are not in doubt.


class AskSeat(RoomMessage, frozen=True):
    """Ask the teacher for the seat that a name has on another device."""

    name: Short


class StopAsking(RoomMessage, frozen=True):
    """Take back the request for a seat."""


class HandOn(RoomMessage, frozen=True):
    """Leave the room, and the device to other pupils."""


class Play(RoomMessage, frozen=True):
    """Make a move. The room knows whose it is."""

    table: Short
    move: Raw


class Again(RoomMessage, frozen=True):
    """Ask for a new game at a table that has finished."""

    table: Short


class NextPuzzle(RoomMessage, frozen=True):
    """Leave a table at which there is nothing more to do, for a puzzle."""

    table: Short


# What the teacher may order.


class Choose(RoomMessage, frozen=True):
    """Set the game that tables start from now on."""

    setup: AnySetup


class Start(RoomMessage, frozen=True):
    """Start a game at one table, or at each that is not playing."""

    group: int | None = None


class Everywhere(RoomMessage, frozen=True):
    """Make a teacher's move at every table that can take it."""

    move: Raw


class Gather(RoomMessage, frozen=True):
    """Clear the tables for another game."""


class Send(RoomMessage, frozen=True):
    """Give each device a one-seat table, while the games wait; None goes back to them."""

    setup: AnySetup | None


class Shuffle(RoomMessage, frozen=True):
    """Seat the class by lot."""


class Reseat(RoomMessage, frozen=True):
    """Move a device to a table, or to a new one: after its game, or `now` (C3)."""

    member: str
    group: int | None
    now: bool = False


class Adjust(RoomMessage, frozen=True):
    """Give one table its own preset and computer players, from its next game."""

    group: int
    preset: str | None
    robots: int
    level: int


class Rename(RoomMessage, frozen=True):
    """Change a pupil's name, in past games too."""

    pupil: str
    name: Short


class Remove(RoomMessage, frozen=True):
    """Send a device out of the room."""

    member: str


class Approve(RoomMessage, frozen=True):
    """Give a seat to the device that asks for it, or refuse."""

    asker: str
    yes: bool


class Switch(RoomMessage, frozen=True):
    """Turn one of the room's switches."""

    name: Literal["paused", "locked", "made_up_names", "hides_names", "ended"]
    on: bool


class UseList(RoomMessage, frozen=True):
    """Let pupils join by tapping their name."""

    pupils: Annotated[tuple[Pupil, ...], Meta(max_length=500)]


class Attend(RoomMessage, frozen=True):
    """Open a room again, by its code."""

    code: Short


class Open(RoomMessage, frozen=True):
    """Open a new room."""

    setup: AnySetup


class GoOn(RoomMessage, frozen=True):
    """Open a room on the packed games of a class's file."""

    name: Short
    packed: bytes
    setup: AnySetup  # For what the games do not say.


class Delete(RoomMessage, frozen=True):
    """Erase a room: its names and all its games."""

    code: Short


class Fetch(RoomMessage, frozen=True):
    """Ask for the record of each game that was played in the room."""


PupilRequest = Enter | AskSeat | StopAsking | HandOn | Play | Again | NextPuzzle
Command = (
    Choose | Start | Everywhere | Gather | Send | Shuffle | Reseat | Adjust | Rename | Remove
    | Approve | Switch | UseList | Play | Attend | Open | GoOn | Delete | Fetch
)  # fmt: skip


class Request(RoomMessage, frozen=True):
    """A wish or an order. It is sent again, under the same id, until it is answered."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Raw


class Answer(RoomMessage, frozen=True):
    """It comes once the request is stored, and after the snapshots that it leads to."""

    id: str
    refusal: Message | None = None


class Records(RoomMessage, frozen=True):
    """Each game of the room, as the text of its file."""

    files: tuple[str, ...]


class EncodedSnapshot(Struct, frozen=True):
    """A snapshot on its way. Its game says how to read it."""

    game: str
    snapshot: Raw

    def read(self) -> Snapshot[Any]:
        generic: Any = Snapshot
        snapshot: Snapshot[Any] = decode(self.snapshot, generic[describe(self.game).game.view_type])
        return snapshot


class LocalSnapshot(EncodedSnapshot, frozen=True):
    """A snapshot that has not left the room's process. On a socket it is written as any other."""

    snapshot: Any

    def read(self) -> Snapshot[Any]:
        snapshot: Snapshot[Any] = self.snapshot
        return snapshot


def raw(value: object) -> Raw:
    return Raw(encode(value))


def read_move(move: Raw, game: str) -> Move:
    try:
        found: Move = decode(move, _moves_of(game))
    except msgspec.DecodeError as error:
        raise ArdoiseError("game.not_yours") from error
    return found


@cache
def _moves_of(game: str) -> Any:
    return describe(game).game.move_type | TableMove
