"""The base of the games for one seat: puzzles, challenges, lessons and free play."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

from kit.rules.game import (
    TEACHER,
    Actor,
    Context,
    Ended,
    Event,
    Game,
    Leave,
    Move,
    Options,
    Outcome,
    State,
    View,
    require,
)


class SoloGame(Game[Options, State, View]):
    """A game for one seat. It checks who moves, and ends when its pupil leaves."""

    alone: ClassVar[str] = "game.players"  # The code of the refusal of any other table.
    left: ClassVar[str] = "left"  # How it is said to have ended then.
    teacher_moves: ClassVar[tuple[type[Move], ...]] = ()  # Those that the teacher may make too.
    teacher_only: ClassVar[tuple[type[Move], ...]] = ()

    @abstractmethod
    def begin(self, options: Options) -> State:
        """Return the state before any event."""

    @abstractmethod
    def judge(self, state: State, move: Any) -> Iterable[Event]:
        """Give the events that one of the game's own moves causes, or raise a `Refusal`."""

    def finish(self, state: State, how: str) -> Iterable[Event]:
        """Give the events that end the game as it stands."""
        return [Ended(Outcome((), (0,), how))]

    def start(self, options: Options, players: int) -> State:
        require(players == 1, self.alone, least=1, most=1)
        return self.begin(options)

    def decide(self, state: State, actor: Actor, move: Move, context: Context) -> Iterable[Event]:
        if actor == TEACHER:
            is_allowed = isinstance(move, (Leave, *self.teacher_moves, *self.teacher_only))
        else:
            is_allowed = actor == 0 and not isinstance(move, self.teacher_only)
        require(is_allowed, "game.not_yours")
        if isinstance(move, Leave):
            require(move.seat == 0, "game.no_such_player")
            return self.finish(state, self.left)
        return self.judge(state, move)

    def stop(self, state: State, how: str, context: Context) -> Iterable[Event]:
        return self.finish(state, how)
