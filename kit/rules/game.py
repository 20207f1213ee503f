"""The one contract that every game, puzzle and challenge meets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kit.language import ArdoiseError
from kit.rules.words import Word

TEACHER: Final = "teacher"
CLOCK: Final = "clock"
PROJECTOR: Final = "projector"

# A player is the number of their seat, from 0.
Actor = int | Literal["teacher", "clock"]
Viewer = int | Literal["teacher", "projector"]


class Refusal(ArdoiseError):
    """A move that the rules do not allow. It changes nothing."""


class Move(Struct, frozen=True, tag=True, tag_field="move"):
    """What an actor asks for."""


class Event(Struct, frozen=True, kw_only=True, tag=True, tag_field="event", omit_defaults=True):
    """What happened, and at which second of game time. Class and field names are stored."""

    at: float = 0


class Tick(Move, frozen=True):
    """The clock's only move: a deadline has come. A game's first tick deals."""


class End(Move, frozen=True):
    """The teacher ends the game (C1)."""


class TimeLimit(Move, frozen=True):
    """The teacher gives the game so many more minutes, or no limit (C1)."""

    minutes: int | None


class Skip(Move, frozen=True):
    """The teacher, or all the other players, skip or hurry an idle player (C2)."""

    seat: int


class Leave(Move, frozen=True):
    """A player leaves, or the teacher removes them (C3)."""

    seat: int


class Limited(Event, frozen=True, tag="Limited"):
    """The game now ends at this second of game time, or has no limit."""

    ends: float | None


class Outcome(Struct, frozen=True):
    """How a game ended: who won, a score for each seat, and a code for why."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    how: str = "played"


class Ended(Event, frozen=True, tag="Ended"):
    """The game is over."""

    outcome: Outcome


class Note(Struct, frozen=True, omit_defaults=True):
    """Plain data that `apply` ignores: a hint taken, a mistake named, an exercise's result."""

    kind: str
    seat: int | None = None
    values: dict[str, str | int | bool] = {}


@dataclass(frozen=True)
class Context:
    """What the table lends a game: chance, the game time in seconds, and the deck."""

    random: Random
    now: float = 0
    deck: Sequence[Word] = ()


class GameState(Struct, frozen=True, kw_only=True):
    """What the state of every game holds: its time limit, and its end once that has come."""

    ends: float | None = None
    ended: Ended | None = None

    @property
    def outcome(self) -> Outcome | None:
        return self.ended.outcome if self.ended else None


Options = TypeVar("Options")
State = TypeVar("State", bound=GameState)
View = TypeVar("View")


class Game(ABC, Generic[Options, State, View]):
    """A game is two pure functions on frozen state: `decide` judges, `apply` only records.

    The time limit and the teacher's end (C1) are the same in every game, so they are settled here.
    """

    name: ClassVar[str]
    # The types that a record or a message is read as: a struct, or a union of structs. A game lists
    # its own moves and events, and those that every game has are added.
    options_type: ClassVar[Any]
    move_type: ClassVar[Any] = Tick
    event_type: ClassVar[Any] = Ended
    view_type: ClassVar[Any]
    late_moves: ClassVar[tuple[type[Move], ...]] = ()  # Those still allowed once it is over.
    slow_moves: ClassVar[tuple[type[Move], ...]] = ()  # Those that take long, and no chance.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.move_type |= Tick | End | TimeLimit | Leave
        cls.event_type |= Limited | Ended

    @abstractmethod
    def start(self, options: Options, players: int) -> State:
        """Return the state before any event, or refuse a table that the rules do not seat."""

    @abstractmethod
    def decide(self, state: State, actor: Actor, move: Move, context: Context) -> Iterable[Event]:
        """Give the events that one of the game's own moves causes, or raise a `Refusal`."""

    @abstractmethod
    def stop(self, state: State, how: str, context: Context) -> Iterable[Event]:
        """Give the events that end the game as it stands, with that code for why."""

    @abstractmethod
    def apply(self, state: State, event: Any) -> State:
        """Record an `event_type`. It never judges, so old records outlive a change of rules."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """Build what one viewer may know. This is the only way out for a secret."""

    def deadline(self, state: State) -> float | None:
        """Return the game time at which the clock must tick; 0 means at once."""
        return None if state.outcome else earliest(state.ends, self.due(state))

    def due(self, state: State) -> float | None:
        """Return the game time at which `decide` wants a tick, if it ever does."""
        return None

    def notes_on(self, state: State, events: Iterable[Event]) -> Iterable[Note]:
        """Give what the desk and the reports should hear of events, given the state after them."""
        return ()

    def play(
        self, state: State, actor: Actor, move: Move, context: Context
    ) -> tuple[State, tuple[Event, ...]]:
        """Decide a move, stamp its events with the time, and apply them."""
        require(isinstance(actor, int) or actor in (TEACHER, CLOCK), "game.not_yours")
        if (actor == CLOCK) != isinstance(move, Tick) or not isinstance(move, self.move_type):
            raise Refusal("game.not_yours")
        require(not state.outcome or isinstance(move, self.late_moves), "game.over")
        events = stamped(self._decide_any(state, actor, move, context), context.now)
        return self.after(state, events), events

    def _decide_any(
        self, state: State, actor: Actor, move: Move, context: Context
    ) -> Iterable[Event]:
        match move:
            case Tick() if is_due(state.ends, context.now):
                return self.stop(state, "time", context)
            case Tick() if not is_due(self.due(state), context.now):
                return ()
            case End() | TimeLimit() if actor != TEACHER:
                raise Refusal("game.not_yours")
            case End():
                return self.stop(state, "stopped", context)
            case TimeLimit(minutes):
                return [Limited(ends_at(minutes, context.now))]
        return self.decide(state, actor, move, context)

    def with_consequences(
        self,
        state: State,
        events: Iterable[Event],
        consequences: Callable[[State], Iterable[Event]],
        now: float,
    ) -> list[Event]:
        """Follow a move's events with all that they lead to, which may depend on their time."""
        happened = list(stamped(events, now))
        state = self.after(state, happened)
        while latest := stamped(consequences(state), now):
            happened += latest
            state = self.after(state, latest)
        return happened

    def after(self, state: State, events: Iterable[Event]) -> State:
        for event in events:
            match event:
                case Limited(ends):
                    state = replace(state, ends=ends)
                case Ended():
                    state = replace(state, ended=event)
                case _:
                    state = self.apply(state, event)
        return state


AnyGame = Game[Any, Any, Any]
Item = TypeVar("Item")

MAX_MINUTES = 600


def stamped(events: Iterable[Event], now: float) -> tuple[Event, ...]:
    return tuple(replace(event, at=now) for event in events)


def require(condition: object, code: str, **values: Any) -> None:
    """Refuse the move unless a condition holds."""
    if not condition:
        raise Refusal(code, **values)


def ends_at(minutes: int | None, now: float = 0) -> float | None:
    """Return the game time at which a limit of so many minutes runs out (C1)."""
    if minutes is None:
        return None
    require(1 <= minutes <= MAX_MINUTES, "game.minutes", limit=MAX_MINUTES)
    return now + minutes * 60


def earliest(*deadlines: float | None) -> float | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def is_due(deadline: float | None, now: float) -> bool:
    return deadline is not None and deadline <= now


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def best(seats: Iterable[int], scores: Sequence[Any]) -> tuple[int, ...]:
    """Return the seats with the highest score: a tie is shared."""
    seats = tuple(seats)
    top = max((scores[seat] for seat in seats), default=None)
    return tuple(seat for seat in seats if scores[seat] == top)
