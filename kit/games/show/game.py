"""Mystery drawing's rules: a drawing builds up, teams call out, and the teacher gives points."""

from collections.abc import Iterator

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from kit.games.word_pictures import picture_of
from kit.rules.drawing import sketch, unveiling
from kit.rules.drawing.exhibit import Exhibit
from kit.rules.drawing.guesses import as_typed
from kit.rules.drawing.sketch import BLANK, Edit, Sketch, Sketched, SketchView, SlateOptions
from kit.rules.drawing.unveiling import Next, Revealed, Turned, Unveil, Unveiling
from kit.rules.drawing.wall import WallEntry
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
    Viewer,
    best,
    ends_at,
    require,
    with_item,
)
from kit.rules.words import Word

MAX_TEAMS = 10
OWN_POINTS = 2


class ShowOptions(Struct, frozen=True):
    """The options of Mystery drawing: a drawing for each round, the language, a time limit."""

    exhibits: tuple[Exhibit, ...]
    language: str = "en"
    minutes: int | None = None
    album: str | UnsetType = UNSET  # The key of the album that is played from, if one is.
    from_album: int | UnsetType = UNSET  # How many of the first drawings it gave.


class Award(Move, frozen=True):
    """Give a team this round's points, or take them back."""

    seat: int


class DrawOwn(Move, frozen=True):
    """Let someone draw in front of the class in place of this round's drawing, or cancel that."""

    is_own: bool = True


class NameOwn(Move, frozen=True):
    """End a round that someone drew, once the class has guessed it. The word may be blank."""

    word: str = ""


class Awarded(Event, frozen=True, tag="Awarded"):
    """A team gained these points, or gave them back."""

    seat: int
    points: int


class Switched(Event, frozen=True, tag="Switched"):
    """The round switched to a blank slate, or back to its own drawing."""

    is_own: bool


class Named(Event, frozen=True, tag="Named"):
    """The drawing on the slate became this round's, under this word."""

    word: str


class ShowState(GameState, frozen=True):
    """The round, the scores and the wall. `own` is the sketch of whoever draws, if anyone does."""

    options: ShowOptions
    scores: tuple[int, ...]
    round: Unveiling
    number: int = 1
    own: Sketch | None = None
    awarded: frozenset[int] = frozenset()
    wall: tuple[WallEntry, ...] = ()

    @property
    def is_from_album(self) -> bool:
        return self.own is None and self.number <= (self.options.from_album or 0)


class ShowView(Struct, frozen=True, kw_only=True):
    """The round and the scores. Everyone sees the same, as the teacher's screen is projected."""

    number: int
    rounds: int
    round: unveiling.UnveilingView
    sketch: SketchView | None
    is_own: bool
    scores: tuple[int, ...]
    awarded: tuple[int, ...]
    wall: tuple[WallEntry, ...]  # The seat is 0 for a model-made drawing, and 1 for the class's.
    picture: str = ""  # The word's, once that is revealed.
    is_from_album: bool = False


class Show(Game[ShowOptions, ShowState, ShowView]):
    """The game of Mystery drawing. Each seat is a team, and the teacher makes every move."""

    name = "show"
    options_type = ShowOptions
    move_type = Unveil | Next | Award | DrawOwn | NameOwn | Edit
    event_type = unveiling.UnveilEvent | Awarded | Switched | Named | Sketched
    view_type = ShowView

    def start(self, options: ShowOptions, players: int) -> ShowState:
        require(1 <= players <= MAX_TEAMS, "show.teams", most=MAX_TEAMS)
        unveiling.check_exhibits(options.exhibits)
        first = Unveiling(options.exhibits[0])
        return ShowState(options, (0,) * players, first, ends=ends_at(options.minutes))

    def decide(self, state: ShowState, actor: Actor, move: Move, context: Context) -> list[Event]:
        require(actor == TEACHER, "show.call_out")
        return [_scoring(state, move)] if state.round.revealed else list(_showing(state, move))

    def stop(self, state: ShowState, how: str, context: Context) -> list[Event]:
        return [_ending(state, how)]

    def apply(self, state: ShowState, event: Event) -> ShowState:
        match event:
            case Turned():
                round, number = Unveiling(state.options.exhibits[state.number]), state.number + 1
                return replace(state, round=round, number=number, own=None, awarded=frozenset())
            case Awarded(seat, points):
                scores = with_item(state.scores, seat, state.scores[seat] + points)
                return replace(state, scores=scores, awarded=state.awarded ^ {seat})
            case Switched(is_own):
                return replace(state, own=BLANK if is_own else None)
            case Sketched():
                return replace(state, own=sketch.after(state.own or BLANK, event))
            case Named(word):
                own = Exhibit(Word(word), (state.own or BLANK).now)
                return replace(state, round=Unveiling(own))
            case Revealed():
                seat = int(state.own is not None or state.is_from_album)
                entry = state.round.exhibit.wall_entry(state.number, seat, event.guessed)
                state = replace(state, wall=(*state.wall, entry))
        return replace(state, round=state.round.after(event))

    def view(self, state: ShowState, viewer: Viewer) -> ShowView:
        own = None if state.round.revealed else state.own
        round = unveiling.view_of(state.round)
        return ShowView(
            number=state.number,
            rounds=len(state.options.exhibits),
            round=round,
            sketch=sketch.view_of(own, SlateOptions()) if own else None,
            is_own=state.own is not None,
            scores=state.scores,
            awarded=tuple(sorted(state.awarded)),
            wall=state.wall,
            picture=picture_of(round.word, state.options.language),
            is_from_album=state.is_from_album,
        )


def _showing(state: ShowState, move: Move) -> Iterator[Event]:
    if isinstance(move, DrawOwn):
        require(not state.round.shown and move.is_own == (state.own is None), "game.not_now")
        yield Switched(move.is_own)
    elif state.own is None and isinstance(move, Unveil):
        yield unveiling.unveil(state.round, move, state.options.language)
    elif state.own and isinstance(move, Edit):
        yield sketch.edit(state.own, 0, move, SlateOptions())
    elif state.own and state.own.now and isinstance(move, NameOwn):
        yield from (Named(as_typed(move.word)), Revealed(OWN_POINTS))
    else:
        raise Refusal("game.not_now")


def _scoring(state: ShowState, move: Move) -> Event:
    if isinstance(move, Award):
        require(move.seat in range(len(state.scores)), "game.no_such_player")
        return Awarded(move.seat, state.round.worth * (-1 if move.seat in state.awarded else 1))
    require(isinstance(move, Next), "game.not_now")
    return Turned() if state.number < len(state.options.exhibits) else _ending(state, "played")


def _ending(state: ShowState, how: str) -> Ended:
    scorers = (seat for seat, score in enumerate(state.scores) if score)
    return Ended(Outcome(best(scorers, state.scores), state.scores, how))
