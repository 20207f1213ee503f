"""Big hand's rules: teams call out sums from one hand; the teacher lays them and gives points."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from kit.language import Message, message
from kit.rules.game import (
    TEACHER,
    Actor,
    Context,
    Ended,
    Event,
    Game,
    GameState,
    Move,
    Outcome,
    Refusal,
    Tick,
    Viewer,
    best,
    ends_at,
    require,
    with_item,
)
from kit.rules.history import Redo, Undo
from kit.rules.sums.bag import Take, draw
from kit.rules.sums.layout import Arrange, Laid, Layout, arrange
from kit.rules.sums.layout_view import LayoutView, view_of
from kit.rules.sums.referee import check_board
from kit.rules.sums.rules import SumRules, check_box_only
from kit.rules.sums.tiles import (
    BLUE_JOKER,
    OPERATIONS,
    WHITES,
    in_order,
    printed,
    read_tiles,
    without,
)

MAX_TEAMS = 10
MIN_HAND, MAX_HAND = 9, 60
MAX_POINTS = 100

_TYPICAL_SUM = (WHITES, OPERATIONS + BLUE_JOKER, WHITES, "=", WHITES, WHITES)


class BigHandOptions(Struct, frozen=True, kw_only=True):
    """The options of Big hand: the sum rules, the bag, the hand's size and a time limit."""

    rules: SumRules
    bag: str
    size: int = 24
    minutes: int | None = None

    def __post_init__(self) -> None:
        check_box_only(self.rules)


class Award(Move, frozen=True):
    """Give a team points for the new sums on the grid: by default, one for each of their tiles."""

    seat: int
    points: int | None = None


class Adjust(Move, frozen=True):
    """Give a team points for any reason, or take back some that were given by mistake."""

    seat: int
    points: int


class Dealt(Event, frozen=True, tag="Dealt"):
    """These tiles went from the pool to the hand."""

    tiles: str


class Scored(Event, frozen=True, tag="Scored"):
    """A team got points, for these new lines if there are any."""

    seat: int
    points: int
    lines: tuple[str, ...] = ()


class Unscored(Event, frozen=True, tag="Unscored"):
    """Undo took back the last points, and their lines can be awarded again."""


# What Undo takes back: some points or, for None, a change to the grid.
Step = Scored | None


class BigHandState(GameState, frozen=True):
    """The pool, the hand, the scores, and the undo and redo stacks of moves and points."""

    options: BigHandOptions
    pool: str
    scores: tuple[int, ...]
    layout: Layout = Layout()
    called: tuple[Scored, ...] = ()
    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()


class BigHandView(Struct, frozen=True, kw_only=True):
    """The hand, the scores and the size of the pool. It is the same for every viewer."""

    layout: LayoutView
    scores: tuple[int, ...]
    worth: int  # What an award would give now: 0 if there is no new sum on a valid grid.
    whites: int  # In the pool.
    blues: int


class BigHand(Game[BigHandOptions, BigHandState, BigHandView]):
    """The game of Big hand, with a seat for each team. It ends when an award empties the rack."""

    name = "big_hand"
    options_type = BigHandOptions
    move_type = Arrange | Award | Adjust | Take
    event_type = Laid | Dealt | Scored | Unscored
    view_type = BigHandView

    def start(self, options: BigHandOptions, players: int) -> BigHandState:
        require(1 <= players <= MAX_TEAMS, "big_hand.teams", most=MAX_TEAMS)
        require(
            MIN_HAND <= options.size <= MAX_HAND, "big_hand.size", least=MIN_HAND, most=MAX_HAND
        )
        pool = in_order(read_tiles(options.bag))
        require(len(pool) >= options.size, "big_hand.bag_too_small", n=options.size)
        return BigHandState(options, pool, (0,) * players, ends=ends_at(options.minutes))

    def decide(
        self, state: BigHandState, actor: Actor, move: Move, context: Context
    ) -> list[Event]:
        if isinstance(move, Tick):
            return [Dealt(_deal(state.pool, state.options.size, context.random))]
        require(actor == TEACHER, "big_hand.teacher_lays")
        require(state.layout.hand, "sums.not_started")
        return list(_play(state, move, context.random))

    def stop(self, state: BigHandState, how: str, context: Context) -> list[Event]:
        return [_ending(state.scores, how)]

    def apply(self, state: BigHandState, event: Event) -> BigHandState:
        match event:
            case Laid():
                return _after_laying(state, event)
            case Dealt(dealt):
                layout = replace(state.layout, rack=state.layout.rack + dealt)
                return replace(state, pool=without(state.pool, dealt), layout=layout)
            case Scored(lines=lines):
                called = (*state.called, event) if lines else state.called
                is_redone = state.undone[-1:] == (step := replace(event, at=0),)
                return replace(
                    state,
                    scores=_add_points(state.scores, event),
                    called=called,
                    done=(*state.done, step),
                    undone=state.undone[:-1] if is_redone else (),
                )
            case Unscored() if last := _last(state.done):
                return replace(
                    state,
                    scores=_add_points(state.scores, replace(last, points=-last.points)),
                    called=state.called[:-1] if last.lines else state.called,
                    done=state.done[:-1],
                    undone=(*state.undone, last),
                )
        raise TypeError(event)

    def view(self, state: BigHandState, viewer: Viewer) -> BigHandView:
        whites = sum(map(state.pool.count, WHITES))
        layout = view_of(state.layout, state.options.rules)
        can_undo = layout.can_undo or bool(_last(state.done))
        return BigHandView(
            layout=replace(layout, can_undo=can_undo, can_redo=bool(state.undone)),
            scores=state.scores,
            worth=_worth(_new_lines(state)[0]),
            whites=whites,
            blues=len(state.pool) - whites,
        )

    def due(self, state: BigHandState) -> float | None:
        return None if state.layout.hand else 0


def _last(steps: tuple[Step, ...]) -> Step:
    return steps[-1] if steps else None


def _after_laying(state: BigHandState, event: Laid) -> BigHandState:
    layout, done, undone = state.layout.after(event), state.done, state.undone
    if event.how == "undo":
        # An old record may undo tiles past their points, which it then keeps for good.
        done, undone = done[:-1] if _last(done) is None else (), (*undone, None)
    elif layout.board != state.layout.board:
        done, undone = (*done, None), undone[:-1] if event.how == "redo" else ()
    return replace(state, layout=layout, done=done, undone=undone)


def _deal(pool: str, size: int, random: Random) -> str:
    """Deal at random, but with an = and an operation in every six tiles, so that there are sums."""
    hand = ""
    for wanted in islice(cycle(_TYPICAL_SUM), size):
        left = without(pool, hand)
        hand += random.choice([face for face in left if face in wanted] or left)
    return in_order(hand)


def _play(state: BigHandState, move: Move, random: Random) -> Iterator[Event]:
    match move:
        case Take(colour):
            require(state.pool, "sums.pool_empty")
            yield Dealt(draw(state.pool, colour, random))
        case Adjust(seat, points):
            yield _scored(state, seat, points)
        case Award(seat, points):
            lines, fault = _new_lines(state)
            if fault:
                raise Refusal(fault)
            yield (scored := _scored(state, seat, points, lines))
            if not state.layout.rack:
                yield _ending(_add_points(state.scores, scored), "cleared")
        case Undo() if _last(state.done):
            yield Unscored()
        case Redo() if again := _last(state.undone):
            yield again
        case Redo() if not state.undone:
            raise Refusal("game.nothing_to_redo")
        case _ if isinstance(move, Arrange):
            yield arrange(state.layout, 0, move)
        case _:
            raise Refusal("game.not_yours")


def _scored(
    state: BigHandState, seat: int, points: int | None, lines: tuple[str, ...] = ()
) -> Scored:
    require(seat in range(len(state.scores)), "big_hand.no_such_team")
    require(abs(points or 0) <= MAX_POINTS, "big_hand.points", limit=MAX_POINTS)
    return Scored(seat, _worth(lines) if points is None else points, lines)


def _new_lines(state: BigHandState) -> tuple[tuple[str, ...], Message | None]:
    """Return the lines of a valid grid that no team has had yet, or why there are none."""
    if not (verdict := check_board(state.layout.board, state.options.rules)):
        return (), verdict.reason
    had = {line for scored in state.called for line in scored.lines}
    lines = tuple(dict.fromkeys(v.line for v in verdict.equations if v.line not in had))
    if not lines:
        return (), message("big_hand.had_before", line=printed(verdict.equations[-1].line))
    return lines, None


def _worth(lines: tuple[str, ...]) -> int:
    return sum(map(len, lines))


def _add_points(scores: tuple[int, ...], scored: Scored) -> tuple[int, ...]:
    return with_item(scores, scored.seat, scores[scored.seat] + scored.points)


def _ending(scores: tuple[int, ...], how: str) -> Ended:
    return Ended(Outcome(best(range(len(scores)), scores), scores, how))
