"""A room's plan: who is in it and where they sit. It is stored beside the games' records."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from kit.games.asking import Asking
from kit.games.setup import AnySetup, Setup
from kit.language import known_language
from kit.rooms.limits import NIGHT_SECONDS, OPEN_HOURS
from kit.rooms.sent_tasks import SentTask, class_task, task_of
from kit.rules.record import Pupil
from kit.rules.sums.rules import PRESETS


class Member(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A device in a room, and the pupils at it (C4). Its games are given by their records' ids."""

    id: str
    digest: str  # Of the secret in the pupil's browser. Empty if no device has the seat.
    pupils: tuple[str, ...]
    group: int = 0
    table: str = ""
    seat: int = 0
    task: str = ""  # Its copy of the task that it is on.
    copies: dict[int, str] = {}  # By a task's number: that one, and those that are set aside.
    solo_game: str = field(default="", name="puzzle")  # What it plays while it waits.
    slate: str = ""  # Its slate, which comes before all else while the teacher asks questions.
    wants_again: bool = False
    moves_to: int = 0  # The group that it joins after its game (C3).

    @property
    def next_group(self) -> int:
        return self.moves_to or self.group

    @property
    def seats(self) -> dict[str, int]:
        """Its seat at each table at which it may play, by the table's id."""
        seats = {self.task: 0, self.solo_game: 0, self.slate: 0, self.table: self.seat}
        return {table: seat for table, seat in seats.items() if table}


class Group(Struct, frozen=True, omit_defaults=True):
    """A numbered table of the classroom. `table` is the id of the game that is on it."""

    table: str = ""
    preset: str | None = None  # None is the class's.
    robots: int = 0
    level: int = 1


class HeldPage(Struct, frozen=True):
    """The page on which the teacher holds the class, in the lesson of that task's number."""

    task: int
    page: int
    furthest: int = 0  # The class has been shown the pages up to this one.


class RoomPlan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A room's members, seating and settings. An invitation has the `code` or the long `key`."""

    code: str
    key: str
    opened: str  # ISO 8601.
    used: float
    setup: AnySetup = field(name="choices")
    earlier: tuple[AnySetup, ...] = ()  # What was chosen for other games, the latest last.
    tasks: tuple[SentTask, ...] = ()
    held: HeldPage | None = None
    asking: Asking | None = None  # Slates up, during which the tasks and the games wait.
    hidden_slates: tuple[str, ...] = ()  # By their members' ids.
    names: dict[str, str] = {}  # By pupil id. Stored records have none, so a rename reaches all.
    animals: dict[str, str] = {}  # By pupil id.
    class_list: tuple[str, ...] = ()
    members: dict[str, Member] = {}
    departed: dict[str, Member] = {}  # Those who have left, with the work that waits for them.
    groups: dict[int, Group] = {}
    made_up_names: bool = False
    arranged: bool = False  # By the teacher, so that an arrival no longer changes every table.
    locked: bool = False
    paused: bool = False
    games_paused: bool = False  # Whether the games were paused when everyone got a task.
    paused_before_asking: bool = False
    hides_names: bool = False  # On the projector.
    shows_ranking: bool = False  # On the projector, and on pupils' pages.
    has_sounds: bool = False  # On pupils' devices.
    ended: bool = False
    # The ids of the last commands, so that one sent twice counts once.
    handled: tuple[str, ...] = field(default=(), name="obeyed")
    origin: str = ""  # The digest of the class file from which it was opened, if any.
    damaged: dict[str, tuple[str, ...]] = {}  # By row, the pupils of each unreadable game.

    @property
    def task(self) -> Setup | None:
        """The task that was sent to everyone, if any. Some pupils may have another meanwhile."""
        return class_task(self.tasks)

    def task_of(self, member: Member) -> SentTask | None:
        return task_of(self.tasks, member.pupils)

    @property
    def waiting_games(self) -> set[str]:
        """The ids of the tables' games that wait, since their players are on a task."""
        if self.task:
            return {group.table for group in self.groups.values()} - {""}
        return {each.table for each in self.everyone if self.task_of(each)} - {""}

    @property
    def is_playing(self) -> bool:
        return any(group.table for group in self.groups.values())

    def is_open(self, now: float) -> bool:
        return not self.ended and now - self.used < OPEN_HOURS * 3600

    def is_idle(self, now: float) -> bool:
        """Tell whether its last class is over. Midnight may come in the middle of one."""
        return now - self.used >= NIGHT_SECONDS

    def with_everyone(self, change: Callable[[Member], Member]) -> Self:
        """Change each member, and those who have left too, since they may come back."""
        members = {id_: change(each) for id_, each in self.members.items()}
        departed = {id_: change(each) for id_, each in self.departed.items()}
        return replace(self, members=members, departed=departed)

    def members_of(self, group: int) -> list[Member]:
        return [member for member in self.members.values() if member.group == group]

    @property
    def everyone(self) -> list[Member]:
        return [*self.members.values(), *self.departed.values()]

    @property
    def absent(self) -> list[Member]:
        """The members who left during a task. Their seats are kept until the games resume."""
        return [member for member in self.departed.values() if member.table]

    def expected_at(self, group: int) -> list[Member]:
        """Return the members who have a seat in a table's next game."""
        return [each for each in (*self.members.values(), *self.absent) if each.next_group == group]

    def member_with(self, digest: str) -> Member | None:
        return next((each for each in self.members.values() if each.digest == digest), None)

    def holder_of(self, pupil: str) -> Member | None:
        return next((each for each in self.members.values() if pupil in each.pupils), None)

    def kept_seat_of(self, pupil: str) -> Member | None:
        """Return the seat reserved for a pupil by a class's file, if no device has taken it."""
        holder = self.holder_of(pupil)
        return holder if holder and not holder.digest else None

    def row_of(self, game: str) -> str:
        """Return a game's key in the store. A game from a file may be in several rooms."""
        return f"{self.code}/{game}" if self.origin else game

    def pupils_of(self, member: Member) -> list[Pupil]:
        return [Pupil(pupil, self.names[pupil]) for pupil in member.pupils]

    def animals_of(self, members: Iterable[Member]) -> tuple[str, ...]:
        return tuple(self.animals.get(pupil, "") for each in members for pupil in each.pupils)

    @property
    def expected(self) -> list[str]:
        """The ids of the pupils who are on the class list, are here, or may come back."""
        seated = (pupil for each in self.everyone for pupil in each.pupils)
        return list(dict.fromkeys((*self.class_list, *seated)))

    def table_ids(self) -> set[str]:
        """Return the ids of the records that are in use."""
        own = (id_ for each in self.everyone for id_ in (*each.copies.values(), each.solo_game))
        slates = (each.slate for each in self.everyone)
        return {*own, *slates, *(group.table for group in self.groups.values())} - {""}

    def running_ids(self) -> set[str]:
        """Return the ids of the games whose clock runs: those that somebody can play now."""
        if self.paused or self.ended:
            return set()
        if self.asking:
            return {each.slate for each in self.members.values()}
        own = (id_ for each in self.members.values() for id_ in (each.task, each.solo_game))
        games = {group.table for group in self.groups.values()} - self.waiting_games
        return {*own, *games} - {""}

    def check(self) -> None:
        """Raise an error if a stored plan names something that does not exist."""
        datetime.fromisoformat(self.opened)
        for setup in (self.setup, *(task.setup for task in self.tasks)):
            known_language(setup.language)
            setup.check()
        presets = {group.preset for group in self.groups.values()}
        is_seated = all(
            {each.group, each.next_group} <= self.groups.keys()
            and each.table in ("", self.groups[each.group].table)
            for each in (*self.members.values(), *self.absent)
        )
        has_ids = all(id_ == each.id for id_, each in (self.members | self.departed).items())
        is_known = {*self.expected} <= self.names.keys() and presets <= {None, *PRESETS}
        has_copies = all(each.task in ("", *each.copies.values()) for each in self.everyone)
        if not (is_seated and has_ids and is_known and has_copies):
            raise ValueError("The plan contradicts itself.")
