"""The rules of Lines and Circles: passes each move to its handler, and ends the game."""

from collections.abc import Iterable

from kit.games.lines_and_circles import drawing, guessing, robot, turns, views
from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.points import points_of
from kit.games.lines_and_circles.state import DrawingOptions, DrawingState, apply
from kit.language import known_language
from kit.rules.drawing.sketch import Edit
from kit.rules.game import (
    TEACHER,
    Actor,
    Context,
    Ended,
    Event,
    Game,
    Leave,
    Move,
    Outcome,
    Refusal,
    Skip,
    Tick,
    best,
    earliest,
    ends_at,
    require,
)


class LinesAndCircles(Game[DrawingOptions, DrawingState, views.DrawingView]):
    """The game of getting a word guessed with the fewest lines and circles (D1-D19, C1-C4)."""

    name = "lines_and_circles"
    options_type = DrawingOptions
    move_type = m.DrawingMove
    event_type = m.DrawingEvent
    view_type = views.DrawingView
    late_moves = (m.Strike,)  # A drawing can still be struck from the wall.
    apply = staticmethod(apply)
    view = staticmethod(views.view)

    def start(self, options: DrawingOptions, players: int) -> DrawingState:
        known_language(options.language)
        rounds, (least, most) = options.rounds, turns.PLAYERS[options.mode]
        if options.mode == "teams":
            require(least <= players <= most and players % 2 == 0, "drawing.pairs")
            require(rounds is None or rounds % 2 == 0, "drawing.even_rounds")
        require(least <= players <= most, "game.players", least=least, most=most)
        require(options.mode == "ring" or not options.favourite, "drawing.no_favourite")
        is_valid = rounds is None or 1 <= rounds <= turns.MAX_ROUNDS
        require(is_valid, "drawing.rounds", limit=turns.MAX_ROUNDS)
        return DrawingState(options, players, ends=ends_at(options.minutes))

    def decide(
        self, state: DrawingState, actor: Actor, move: Move, context: Context
    ) -> list[Event]:
        if isinstance(actor, int):
            require(actor in state.still_in, "game.no_such_player")
        events = _decide(state, actor, move, context)
        return self.with_consequences(state, events, _consequences, context.now)

    def stop(self, state: DrawingState, how: str, context: Context) -> list[Event]:
        return [_ended(state, how)]

    def due(self, state: DrawingState) -> float | None:
        return earliest(state.round.due, robot.due(state)) if state.rounds else 0


def _decide(state: DrawingState, actor: Actor, move: Move, context: Context) -> Iterable[Event]:
    match move:
        case Tick() if not state.rounds:
            return drawing.new_round(state, turns.first_turn(state, context.random), context)
        case Tick() if robot.due(state) is not None:
            return robot.step(state)
        case Tick():
            return _hurry(state, turns.waiting_for(state)[0], context)
        case Leave(seat) if actor in (TEACHER, seat):
            require(seat in state.still_in, "game.no_such_player")
            return [m.Left(seat)]
        case m.Strike():
            return guessing.strike(state, actor, move)
    require(state.rounds, "game.not_now")
    match move:
        case Skip(seat):
            return _skip(state, actor, seat, context)
        case m.Judge():
            return guessing.judge(state, actor, move, context)
        case m.Next() | m.Roll():
            phases = ("roll",) if isinstance(move, m.Roll) else ("counts", "result")
            require(state.round.phase in phases, "game.not_now")
            require(actor in (TEACHER, *turns.waiting_for(state)), "game.not_yours")
            return _go_on(state, context)
    if not isinstance(actor, int):
        raise Refusal("game.not_yours")
    return _play(state, actor, move, context)


def _play(state: DrawingState, seat: int, move: Move, context: Context) -> Iterable[Event]:
    round = state.round
    match move:
        case m.Guess() | m.Pass():
            return guessing.guess(state, seat, move, context)
        case m.Challenge(drawer):
            return guessing.challenge(state, seat, guessing.slate_of(round, drawer))
        case m.Like(drawer):
            return guessing.like(state, seat, guessing.slate_of(round, drawer))
        case m.Countdown():
            return drawing.count_down(state, seat, context)
    require(seat in round.drawers, "game.not_yours")
    slate = round.slate(seat)
    if isinstance(move, Edit):
        return drawing.draw(state, slate, move)
    match move:
        case m.Ready():
            return drawing.ready(state, slate)
        case m.AnotherWord():
            return drawing.another_word(state, slate, context)
        case m.Finish(count):
            return drawing.finish(state, slate, count)
    raise Refusal("game.not_yours")


def _go_on(state: DrawingState, context: Context) -> Iterable[Event]:
    if state.round.phase == "roll":
        return drawing.roll(state, state.round.cards[-1], context)
    if state.round.phase == "counts":
        return guessing.reveal_next(state)
    if left := turns.turns_left(state):
        return drawing.new_round(state, left[0], context)
    return [_ended(state, "played")]


def _skip(state: DrawingState, actor: Actor, seat: int, context: Context) -> Iterable[Event]:
    require(seat in turns.waiting_for(state) and seat != actor, "game.not_now")
    if isinstance(actor, int):
        asked = {by for idle, by in state.round.skips if idle == seat}
        require(actor not in asked and drawing.can_skip(state), "game.not_now")
        if not set(state.still_in) <= {*asked, seat, actor}:
            return [m.SkipAsked(seat, actor)]
    if state.round.phase == "judge" and not state.options.one_screen:
        return [m.Rejected(state.round.showing.seat, seat)]  # Another judge may yet approve.
    return _hurry(state, seat, context)


def _hurry(state: DrawingState, seat: int, context: Context) -> Iterable[Event]:
    """Go on without the player for whom the table is waiting (C2, D9)."""
    round = state.round
    match round.phase:
        case "read" if not state.options.one_screen:
            return [m.HasRead(seat)]
        case "read" | "draw":
            return [drawing.as_it_stands(round.slate(seat))]
        case "guess":
            return guessing.close(state)
        case "judge":
            return [m.Judged(round.showing.seat, False)]
        case "answer":
            return guessing.guess(state, seat, m.Pass(), context)
        case "favourite":
            return [m.Entered("result")]
    return _go_on(state, context)


def _consequences(state: DrawingState) -> list[Event]:
    """Return the events that follow automatically from a state, whichever move led to it."""
    for number, round in enumerate(state.rounds, 1):
        if (points := points_of(state, round)) != round.points:
            return [m.Scored(number, points)]
    if state.outcome:
        is_stale = state.outcome.scores != state.scores
        return [_ended(state, state.outcome.how)] if is_stale else []
    if len(state.still_in) < turns.PLAYERS[state.options.mode][0]:
        return [_ended(state, "too_few")]
    if not state.rounds or state.round.phase == "result":
        return []
    if not state.has_robot and set(state.round.guessers).isdisjoint(state.still_in):
        return [m.Entered("result")]
    if state.round.phase in ("read", "draw"):
        return drawing.consequences(state)
    return guessing.consequences(state)


def _ended(state: DrawingState, how: str) -> Event:
    is_void = state.left and not any(state.scores)  # Nobody wins just by staying.
    return Ended(Outcome(() if is_void else best(state.still_in, state.scores), state.scores, how))
