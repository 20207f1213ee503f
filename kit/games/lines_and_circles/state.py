"""The state of a game of Lines and Circles, and how each event is recorded in it."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kit.games.lines_and_circles import moves as m
from kit.games.lines_and_circles.cards import Card, Picking
from kit.rules.drawing import sketch
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import BLANK, Sketch, Sketched, SlateOptions
from kit.rules.game import Event, GameState, with_item
from kit.rules.history import History
from kit.rules.words import Word

# With the "robot" as the guesser, every player draws in every round.
Mode = Literal["ring", "teams", "together", "robot"]


class DrawingOptions(Struct, frozen=True, kw_only=True):
    """The options of a game of Lines and Circles."""

    language: str = "en"  # That of the words and the guesses.
    mode: Mode = "ring"
    words: Picking = "die"
    one_screen: bool = False
    count_first: bool = False
    shape_cards: bool = False
    favourite: bool = False
    rounds: int | None = None  # None is as many as D14 or D18 say.
    minutes: int | None = None
    has_own_words: bool = False  # Whether the deck holds a teacher's list.


class SlateState(Struct, frozen=True):
    """One drawer's part in a round, and what became of their drawing."""

    seat: int
    sketch: Sketch = BLANK
    has_read: bool = False
    began: float | None = None
    finished: float | None = None
    rank: int = 0  # How many drawers had finished before this one.
    sat_out: bool = False
    revealed: bool = False
    guess: m.Guessed | None = None
    right: bool | None = None
    rejected_by: tuple[int, ...] = ()
    challengers: tuple[int, ...] = ()
    struck: bool = False

    @property
    def drawing(self) -> Drawing:
        return self.sketch.now

    @property
    def is_done(self) -> bool:
        return self.sat_out or self.finished is not None


class RoundState(Struct, frozen=True):
    """The state of one round, from the deal to the points. In teams each drawer has a guesser."""

    turn: int
    guessers: tuple[int, ...]  # None of the seats, if the robot guesses.
    slates: tuple[SlateState, ...]
    cards: tuple[Card, ...]  # Two, if the word was changed.
    shape: str | None
    points: tuple[int, ...]
    words: tuple[Word, ...] = ()
    die: int = 0
    phase: m.Phase = "roll"
    since: float = 0  # The game time at which the phase was entered.
    due: float | None = None
    order: tuple[int, ...] = ()
    favourite: int | None = None
    skips: tuple[tuple[int, int], ...] = ()

    @property
    def word(self) -> Word:
        return self.words[-1]

    @property
    def drawers(self) -> tuple[int, ...]:
        return tuple(slate.seat for slate in self.slates)

    @property
    def slate_options(self) -> SlateOptions:
        return SlateOptions(("line", "circle", self.shape)) if self.shape else SlateOptions()

    @property
    def in_order(self) -> list[SlateState]:
        return [self.slate(seat) for seat in self.order]

    @property
    def showing(self) -> SlateState:
        """The drawing that was revealed last."""
        return [slate for slate in self.in_order if slate.revealed][-1]

    def slate(self, seat: int) -> SlateState:
        return self.slates[self.drawers.index(seat)]


class DrawingState(GameState, frozen=True):
    """The options, the players who have left, and every round. The last is in play."""

    options: DrawingOptions
    players: int
    rounds: tuple[RoundState, ...] = ()
    left: tuple[int, ...] = ()

    @property
    def round(self) -> RoundState:
        return self.rounds[-1]

    @property
    def in_teams(self) -> bool:
        return self.options.mode == "teams"

    @property
    def has_robot(self) -> bool:
        return self.options.mode == "robot"

    @property
    def is_duel(self) -> bool:
        """Whether two rivals are the whole table. Neither may then strike or skip the other."""
        return self.has_robot and len(self.still_in) == 2

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that have not left. In teams, a player cannot go on without their partner."""
        out = {*self.left, *map(partner_of, self.left)} if self.in_teams else self.left
        return tuple(seat for seat in range(self.players) if seat not in out)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(r.points[seat] for r in self.rounds) for seat in range(self.players))


def partner_of(seat: int) -> int:
    """Return a seat's team mate. Teams sit in pairs: 0 with 1, 2 with 3, and so on."""
    return seat ^ 1


def apply(state: DrawingState, event: Event) -> DrawingState:
    match event:
        case m.Dealt(turn, guessers, drawers, card, shape):
            slates, points = tuple(map(SlateState, drawers)), (0,) * state.players
            new = RoundState(turn, guessers, slates, (card,), shape, points)
            return replace(state, rounds=(*state.rounds, new))
        case m.Left(seat):
            return replace(state, left=(*state.left, seat))
    index = event.round - 1 if isinstance(event, m.Struck | m.Scored) else len(state.rounds) - 1
    changed = _apply_to_round(state.rounds[index], event)
    return replace(state, rounds=with_item(state.rounds, index, changed))


def _apply_to_round(round: RoundState, event: Any) -> RoundState:
    match event:
        case m.Picked(word, die, card):
            cards = (*round.cards, card) if card else round.cards
            slates = tuple(
                replace(slate, has_read=False) if slate.began is None else SlateState(slate.seat)
                for slate in round.slates
            )
            return replace(round, words=(*round.words, word), die=die, cards=cards, slates=slates)
        case m.Entered(phase):
            return replace(round, phase=phase, since=event.at, due=None, skips=())
        case m.Timed(due):
            return replace(round, due=due)
        case m.Announced(order):
            return replace(round, order=order)
        case m.Liked(seat):
            return replace(round, favourite=seat)
        case m.Scored():
            return replace(round, points=event.points)
        case m.SkipAsked(seat, by):
            return replace(round, skips=(*round.skips, (seat, by)))
    index = round.drawers.index(event.seat)
    slate = _apply_to_slate(round, round.slates[index], event)
    return replace(round, slates=with_item(round.slates, index, slate))


def _apply_to_slate(round: RoundState, slate: SlateState, event: Event) -> SlateState:
    match event:
        case m.HasRead():
            return replace(slate, has_read=True)
        case m.Began():
            return replace(slate, began=event.at)
        case Sketched():
            return replace(slate, sketch=sketch.after(slate.sketch, event))
        case m.Finished():
            rank = sum(other.is_done for other in round.slates)
            return replace(slate, finished=event.at, rank=rank, sketch=History(slate.drawing))
        case m.SatOut():
            return replace(slate, sat_out=True)
        case m.Revealed():
            return replace(slate, revealed=True)
        case m.Guessed():
            return replace(slate, guess=event)
        case m.Rejected():
            return replace(slate, rejected_by=(*slate.rejected_by, event.by))
        case m.Judged():
            return replace(slate, right=event.right)
        case m.Challenged():
            return replace(slate, challengers=(*slate.challengers, event.by))
        case m.Struck():
            return replace(slate, struck=True)
    raise TypeError(event)
