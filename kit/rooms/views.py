"""The views of a room: what a pupil's device receives, and what the desk receives."""

from typing import Literal

from msgspec import Struct

from kit.games.asking import Asking
from kit.games.setup import AnySetup, Setup
from kit.games.slates.grouping import AnswerGroup, HeldSlate, count_votes, group_answers
from kit.language import Message, message
from kit.rooms.messages import EncodedSnapshot, RoomMessage
from kit.rooms.plan import Group
from kit.rooms.sent_tasks import SentTask, class_task, task_of
from kit.rules.record import Pupil

Doing = Literal["game", "task", "waiting"]
Status = Literal["", "away", "stuck", "idle", "waiting", "out", "done", "left"]


class LeavingCost(Struct, frozen=True):
    """The consequences if pupils leave the games that they are in (C3)."""

    names: tuple[str, ...]
    has_tiles: bool  # They would go back to the pool.
    others: tuple[str, ...]  # The pupils for whom the game would end too.


class JoinView(RoomMessage, frozen=True, kw_only=True):
    """The view of a device that has not joined the room."""

    key: str
    language: str
    class_list: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()  # Of that list.
    animals: tuple[str, ...] = ()  # One for each name of that list.
    made_up_names: bool = False
    locked: bool = False
    is_asking: bool = False
    has_sounds: bool = False


class PupilView(RoomMessage, frozen=True, kw_only=True):
    """The view of a device that has joined: its own snapshot of one table, and of no other."""

    key: str
    language: str
    names: tuple[str, ...]
    doing: Doing
    snapshot: EncodedSnapshot
    animals: tuple[str, ...] = ()  # One for each name.
    neighbours: tuple[str, ...] = ()  # The animals of the others at its table.
    now: float = 0
    is_out: bool = False
    is_late: bool = False  # Its table's game has begun, so it waits for the next game.
    can_replay: bool = False
    wants_again: bool = False
    has_task: bool = False  # Its game waits meanwhile.
    next_game: str = ""  # The game that it is waiting to play, if it is.
    has_sounds: bool = False
    moves_to: int = 0
    loss: LeavingCost | None = None


class MemberView(Struct, frozen=True, omit_defaults=True):
    """The desk's view of a device, and of its seat in the game or the task, if it has one."""

    id: str
    pupils: tuple[Pupil, ...]
    group: int
    table: str
    seat: int
    standing: Status
    moves_to: int = 0
    loss: LeavingCost | None = None
    animals: tuple[str, ...] = ()
    begun: tuple[int, ...] = ()  # The numbers of the tasks that it is in the middle of.

    @property
    def pupil_ids(self) -> tuple[str, ...]:
        return tuple(pupil.id for pupil in self.pupils)

    @property
    def name(self) -> Message:
        return message("game.group", names=tuple(pupil.name for pupil in self.pupils))


class ClassSlates(Asking, frozen=True):
    """The desk's view of Slates up. It has each slate once held up, so that any can be hidden."""

    slates: tuple[HeldSlate, ...] = ()
    waiting: tuple[str, ...] = ()  # The members who have no slate up.

    @property
    def groups(self) -> list[AnswerGroup]:
        return group_answers(self.question.exercise.task.form, self.slates, self.language)

    @property
    def votes(self) -> dict[str, int]:
        return count_votes(self.question.exercise.task.form, self.groups)


class RoomView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The desk's view of its current room."""

    code: str
    key: str
    setup: AnySetup
    tasks: tuple[SentTask, ...]
    groups: dict[int, Group]
    members: tuple[MemberView, ...]
    askers: dict[str, str]  # For each device that asks for a seat, the member who has it.
    mistake: tuple[str, int, str] | None  # The commonest: its code, how often, and an example.
    class_list: tuple[str, ...]  # The names that pupils can tap.
    made_up_names: bool
    locked: bool
    paused: bool
    awaited: int = 0  # Pupils from the class's file who have not yet joined.
    hides_names: bool = False
    shows_ranking: bool = False
    has_sounds: bool = False
    arranged: bool = False
    returning: dict[str, tuple[str, ...]] = {}  # The names of asked-for members who had left.
    left: tuple[MemberView, ...] = ()  # Those who left during a lesson. Their marks count.
    departed: tuple[MemberView, ...] = ()  # Those who left in the middle of a task or a game.
    absent: LeavingCost | None = None  # Of those who left during a task, once the games go on.
    waiting_games: dict[str, tuple[str, ...]] = {}  # By table, the members who wait to go back.
    unseated: tuple[tuple[Pupil, str], ...] = ()  # On the class list and not here, with an animal.
    slates: ClassSlates | None = None
    led_page: int | None = None  # Of the class's lesson, if everyone is held on it.
    earlier: tuple[AnySetup, ...] = ()
    damaged: tuple[tuple[str, ...], ...] = ()  # For each unreadable game, whose it was, if known.

    @property
    def task(self) -> Setup | None:
        """The task that was sent to everyone, if any. Some pupils may have another meanwhile."""
        return class_task(self.tasks)

    @property
    def tasks_on(self) -> list[SentTask]:
        """The tasks that are not set aside, starting with the class's."""
        return sorted((t for t in self.tasks if t.is_on), key=lambda task: not task.is_for_all)

    def task_of(self, member: MemberView) -> SentTask | None:
        return task_of(self.tasks, member.pupil_ids)

    def members_on(self, task: SentTask) -> list[MemberView]:
        return [each for each in (*self.members, *self.left) if self.task_of(each) == task]

    @property
    def is_playing(self) -> bool:
        return any(group.table for group in self.groups.values())

    def table_ids(self) -> set[str]:
        """Return the tables that the desk shows: the tasks', and the games that do not wait."""
        games = {group.table for group in self.groups.values()} - self.waiting_games.keys()
        return {*games, *(each.table for each in (*self.members, *self.left))} - {""}

    def members_of(self, group: int) -> list[MemberView]:
        return [member for member in self.members if member.group == group]


class ListedRoom(Struct, frozen=True):
    """A stored room, in the desk's list."""

    code: str
    opened: str
    pupils: int


class Overview(RoomMessage, frozen=True, kw_only=True):
    """The desk's view of the server. `addresses` are those at which it listens on the network."""

    room: RoomView | None
    rooms: tuple[ListedRoom, ...]
    base_url: str
    addresses: tuple[str, ...]
    is_full: bool  # The last write failed.
    devices: int  # How many may have a pupil's page at once.
    damaged: tuple[str, ...] = ()  # The codes of the rooms that cannot be read.


class Snapshots(RoomMessage, frozen=True):
    """An update for the desk: the snapshot and the game time of each table that has changed."""

    changed: tuple[tuple[EncodedSnapshot, float], ...]
