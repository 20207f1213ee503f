"""What one viewer may know of a game of Lines and Circles."""

from msgspec import Struct

from kit.games.lines_and_circles import drawing, guessing
from kit.games.lines_and_circles.cards import Card
from kit.games.lines_and_circles.moves import Phase
from kit.games.lines_and_circles.points import found_in
from kit.games.lines_and_circles.state import (
    DrawingOptions,
    DrawingState,
    RoundState,
    SlateState,
    partner_of,
)
from kit.games.lines_and_circles.turns import turns_left, waiting_for
from kit.rules.drawing.elements import Drawing
from kit.rules.drawing.sketch import SketchView, view_of
from kit.rules.drawing.wall import WallEntry
from kit.rules.game import PROJECTOR, TEACHER, Outcome, Viewer


class SlateView(Struct, frozen=True, omit_defaults=True):
    """One drawer's slate. A drawing, a count or a guess that the viewer may not know is None."""

    seat: int
    struck: bool = False
    revealed: bool = False
    count: int | None = None
    drawing: Drawing | None = None
    guess: str | None = None  # Empty for a pass, and for a guess spoken aloud.
    aloud: bool = False
    near: bool = False
    right: bool | None = None
    found: bool = False  # The guess was right, and no strike has cancelled it.
    challengers: tuple[int, ...] = ()
    can_judge: bool = False
    can_challenge: bool = False


class RoundView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The round in play. Once the counts are announced, its slates are in the order of D10."""

    number: int
    phase: Phase
    guessers: tuple[int, ...]
    slates: tuple[SlateView, ...]
    waiting_for: tuple[int, ...]
    die: int = 0
    shape: str | None = None
    card: Card | None = None
    word: str | None = None
    changed: bool = False
    due: float | None = None
    favourite: int | None = None
    skips: tuple[tuple[int, int], ...] = ()
    can_skip: bool = True
    can_count_down: bool = False
    can_change_word: bool = False


class DrawingView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The game as one viewer sees it. Only drawers and the teacher see the word in play."""

    options: DrawingOptions
    still_in: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]  # Each round's points, by seat.
    scores: tuple[int, ...]
    rounds: int = 0  # Played and to come.
    played: int = 0  # The rounds whose guessing came to an end.
    round: RoundView | None = None
    sketch: SketchView | None = None  # While the viewer draws.
    outcome: Outcome | None = None
    wall: tuple[WallEntry, ...] = ()


def view(state: DrawingState, viewer: Viewer) -> DrawingView:
    is_playing = bool(state.rounds) and not state.outcome
    return DrawingView(
        options=state.options,
        still_in=state.still_in,
        sheet=tuple(round.points for round in state.rounds),
        scores=state.scores,
        rounds=len(state.rounds) + (len(turns_left(state)) if is_playing else 0),
        played=sum(round.phase in ("favourite", "result") for round in state.rounds),
        round=_round_view(state, viewer) if is_playing else None,
        sketch=_sketch_view(state, viewer) if is_playing else None,
        outcome=state.outcome,
        wall=wall_of(state) if state.outcome else (),
    )


def wall_of(state: DrawingState) -> tuple[WallEntry, ...]:
    """List every drawing that was finished in time and not struck, for the wall."""
    return tuple(
        WallEntry(
            number, slate.seat, round.word.text, slate.drawing, slate in found_in(state, round)
        )
        for number, round in enumerate(state.rounds, 1)
        for slate in round.in_order
        if not slate.struck
    )


def _sketch_view(state: DrawingState, viewer: Viewer) -> SketchView | None:
    for slate in state.round.slates:
        if slate.seat == viewer and drawing.is_drawing(state, slate):
            return view_of(slate.sketch, state.round.slate_options)
    return None


def _round_view(state: DrawingState, viewer: Viewer) -> RoundView:
    round = state.round
    is_told = _knows_word(round, viewer) or round.phase in ("favourite", "result")
    slates = [*round.in_order, *(s for s in round.slates if s.seat not in round.order)]
    return RoundView(
        number=len(state.rounds),
        phase=round.phase,
        guessers=round.guessers,
        slates=tuple(_slate_view(state, slate, viewer) for slate in slates),
        waiting_for=waiting_for(state),
        die=round.die,
        shape=round.shape,
        card=round.cards[-1] if _knows_word(round, viewer) else None,
        word=round.word.text if is_told and round.words else None,
        changed=len(round.words) > 1,
        due=round.due,
        favourite=round.favourite,
        skips=round.skips,
        can_skip=drawing.can_skip(state),
        can_count_down=isinstance(viewer, int) and drawing.can_count_down(state, viewer),
        can_change_word=any(
            slate.seat == viewer and drawing.can_change_word(state, slate) for slate in slates
        ),
    )


def _knows_word(round: RoundState, viewer: Viewer) -> bool:
    return viewer == TEACHER or viewer in round.drawers


def _slate_view(state: DrawingState, slate: SlateState, viewer: Viewer) -> SlateView:
    round = state.round
    is_player = isinstance(viewer, int) and viewer in state.still_in
    guess = slate.guess if slate.revealed or viewer == TEACHER else None
    # A typed guess is a pupil's own text, so the projector waits for the table's verdict on it.
    is_held_back = viewer == PROJECTOR and not (slate.right or state.has_robot)
    return SlateView(
        seat=slate.seat,
        struck=slate.struck,
        revealed=slate.revealed,
        count=slate.drawing.count if slate.seat in round.order else None,
        drawing=slate.drawing if _sees(state, slate, viewer) else None,
        guess=guess.text if guess and not is_held_back else None,
        aloud=bool(guess and guess.aloud),
        near=bool(guess and guess.near and _knows_word(round, viewer)),
        right=slate.right if guess else None,
        found=slate in found_in(state, round),
        challengers=slate.challengers,
        can_judge=is_player and guessing.can_judge(state, int(viewer), slate),
        can_challenge=is_player and guessing.can_challenge(state, int(viewer), slate),
    )


def _sees(state: DrawingState, slate: SlateState, viewer: Viewer) -> bool:
    round = state.round
    if slate.struck:
        return False
    # Everyone looks at a shared screen, so a finished drawing is face down for its drawer too.
    is_own = viewer == slate.seat and not (state.options.one_screen and slate.is_done)
    if viewer == TEACHER or is_own or guessing.is_on_show(round, slate):
        return True
    is_answering = round.phase == "answer" and slate.seat in round.order
    return is_answering and viewer in (*round.drawers, partner_of(slate.seat))  # D17
