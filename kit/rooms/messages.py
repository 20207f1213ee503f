"""The messages between a room and its clients. A connection starts with the client's `Hello`."""

from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from kit.course.skills.question import Question
from kit.games.asking import Stage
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
    """The base of every message."""


class Hello(RoomMessage, frozen=True):
    """A client's first message. It never changes, so two releases can tell that they differ."""

    release: Short
    code: Short = ""
    secret: Short = ""


class Ping(RoomMessage, frozen=True):
    """A heartbeat. A side that receives nothing for long takes the connection for lost."""


class Goodbye(RoomMessage, frozen=True):
    """The room's last message before it closes a connection."""

    reason: Message


# Pupils' requests.


class Enter(RoomMessage, frozen=True):
    """Join under these names. An empty one is made up."""

    names: tuple[Short, ...]
    namesakes: bool = False  # Confirms that a pupil who already has the name is someone else.
    picked: tuple[Short, ...] = ()  # Those that were tapped in a list, and so are not in doubt.


class AskSeat(RoomMessage, frozen=True):
    """Ask the teacher for the seat that a name has on another device."""

    name: Short


class StopAsking(RoomMessage, frozen=True):
    """Take back the request for a seat."""


class LeaveRoom(RoomMessage, frozen=True):
    """Leave the room, so that other pupils can use the device."""


class PickAnimal(RoomMessage, frozen=True):
    """Change the animal of one of the device's pupils, counted from 0."""

    pupil: int
    animal: Short


class Play(RoomMessage, frozen=True):
    """Make a move. The room knows the sender's seat."""

    table: Short
    move: Raw


class Again(RoomMessage, frozen=True):
    """Ask for a new game at a table that has finished."""

    table: Short


class NextPuzzle(RoomMessage, frozen=True):
    """Leave a table at which there is nothing more to do, for a puzzle."""

    table: Short


# The teacher's commands.


class Choose(RoomMessage, frozen=True):
    """Set the game that tables start from now on."""

    setup: AnySetup
    earlier: tuple[AnySetup, ...] = ()  # The choices to remember for other games.


class Start(RoomMessage, frozen=True):
    """Start a game at one table, or at each that is not playing."""

    group: int | None = None


class PlayEverywhere(RoomMessage, frozen=True):
    """Make a teacher's move at every table that can take it."""

    move: Raw
    games_only: bool = False  # It leaves the tasks alone.


class ClearTables(RoomMessage, frozen=True):
    """Clear the tables for another game."""


class Send(RoomMessage, frozen=True):
    """Send a task for one to some pupils, by their ids, or to everyone. None takes tasks back."""

    setup: AnySetup | None
    pupils: Annotated[tuple[Short, ...], Meta(max_length=1000)] = ()


class TakeBack(RoomMessage, frozen=True):
    """Take back one task, by its number. Its pupils return to the class's task, or to the games."""

    task: int


class Ask(RoomMessage, frozen=True):
    """Put a question on every slate. It follows the one of the number `after`, or with 0 none."""

    question: Question
    language: Short
    is_young: bool = False
    after: int = 0


class Reveal(RoomMessage, frozen=True):
    """Turn over the slates of the question of this number, or mark them."""

    number: int
    stage: Stage


class HideSlates(RoomMessage, frozen=True):
    """Keep some devices' slates off the projector, or put them back."""

    number: int
    members: tuple[Short, ...]
    hidden: bool = True


class StopSlates(RoomMessage, frozen=True):
    """End Slates up after the question of this number."""

    number: int


class Lead(RoomMessage, frozen=True):
    """Hold everyone on a page of a lesson, which is sent first if it is not the class's task."""

    setup: AnySetup
    page: int


class LetGo(RoomMessage, frozen=True):
    """Let pupils turn the lesson's pages again."""


class Shuffle(RoomMessage, frozen=True):
    """Seat the class at random."""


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
    """Turn one of the room's settings on or off."""

    name: Literal[
        "paused", "locked", "made_up_names", "hides_names", "shows_ranking", "has_sounds", "ended"
    ]
    on: bool


class UseList(RoomMessage, frozen=True):
    """Let pupils join by tapping their name."""

    pupils: Annotated[tuple[Pupil, ...], Meta(max_length=500)]


class Reopen(RoomMessage, frozen=True):
    """Open a room again, by its code."""

    code: Short


class Open(RoomMessage, frozen=True):
    """Open a new room."""

    setup: AnySetup


class OpenFromFile(RoomMessage, frozen=True):
    """Open a room from the compressed games of a class's file."""

    name: Short
    packed: bytes
    setup: AnySetup  # Used where the games give none.


class Delete(RoomMessage, frozen=True):
    """Erase a room: its names and all its games."""

    code: Short


class Fetch(RoomMessage, frozen=True):
    """Ask for the record of each game that was played in the room, or in every room."""

    every_room: bool = False


PupilRequest = Enter | AskSeat | StopAsking | LeaveRoom | PickAnimal | Play | Again | NextPuzzle
Command = (
    Choose | Start | PlayEverywhere | ClearTables | Send | TakeBack | Shuffle | Reseat | Adjust
    | Rename | Remove | Approve | Switch | UseList | Play | Reopen | Open | OpenFromFile | Delete
    | Fetch | Ask | Reveal | HideSlates | StopSlates | Lead | LetGo
)  # fmt: skip


class Request(RoomMessage, frozen=True):
    """Wraps a pupil's request or a command. It is resent, under the same id, until answered."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Raw


class Answer(RoomMessage, frozen=True):
    """The reply to a request. It is sent once that is stored, and after the views that result."""

    id: str
    refusal: Message | None = None


class Records(RoomMessage, frozen=True):
    """Each game of the room, as the text of its file."""

    files: tuple[str, ...]


class EncodedSnapshot(Struct, frozen=True):
    """A snapshot as JSON, with the name of the game whose view it holds."""

    game: str
    snapshot: Raw

    def read(self) -> Snapshot[Any]:
        generic: Any = Snapshot
        snapshot: Snapshot[Any] = decode(self.snapshot, generic[describe(self.game).game.view_type])
        return snapshot


class LocalSnapshot(EncodedSnapshot, frozen=True):
    """A snapshot that is encoded only if it leaves the room's process."""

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
