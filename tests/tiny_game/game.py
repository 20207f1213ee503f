"""Race to ten: in turn, each player adds 1 or 2 to a total. Whoever reaches the goal wins."""

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.game import Ended, Event, Game, GameState, Leave, Move, Outcome, require


class Add(Move, frozen=True):
    n: int


class Added(Event, frozen=True, tag="Added"):
    seat: int
    n: int


class RaceOptions(Struct, frozen=True):
    goal: int


class RaceState(GameState, frozen=True):
    goal: int
    players: int
    total: int = 0
    turn: int = 0


class RaceView(Struct, frozen=True):
    total: int
    is_my_turn: bool


class Race(Game):
    name = "race"
    options_type = RaceOptions
    move_type = Add
    event_type = Added
    view_type = RaceView

    def start(self, options, players):
        return RaceState(options.goal, players)

    def decide(self, state, actor, move, context):
        if isinstance(move, Leave):
            return self.stop(state, "left", context)
        require(actor == state.turn and move.n in (1, 2), "game.not_now")
        if state.total + move.n < state.goal:
            return [Added(actor, move.n)]
        scores = tuple(int(seat == actor) for seat in range(state.players))
        return [Added(actor, move.n), Ended(Outcome((actor,), scores))]

    def stop(self, state, how, context):
        return [Ended(Outcome((), (0,) * state.players, how))]

    def apply(self, state, event):
        return replace(state, total=state.total + event.n, turn=(event.seat + 1) % state.players)

    def view(self, state, viewer):
        return RaceView(state.total, viewer == state.turn)
