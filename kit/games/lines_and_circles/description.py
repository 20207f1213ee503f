"""What the rest of the kit knows of Lines and Circles."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import asdict, replace

from kit.games.activity import Drawn, Found, GuessResult, one_line
from kit.games.album import GuessedDrawing
from kit.games.decks import deck_to_deal
from kit.games.description import Description
from kit.games.lines_and_circles.game import LinesAndCircles
from kit.games.lines_and_circles.guessing import is_on_show
from kit.games.lines_and_circles.overview import DrawingSeatView, replay_steps
from kit.games.lines_and_circles.points import found_in
from kit.games.lines_and_circles.robot_deck import robot_deck
from kit.games.lines_and_circles.setup import LinesAndCirclesSetup
from kit.games.lines_and_circles.state import DrawingOptions, DrawingState, RoundState
from kit.games.lines_and_circles.turns import turns_of, waiting_for
from kit.games.lines_and_circles.views import DrawingView, wall_of
from kit.games.setup import Setup, make_setup
from kit.rules.drawing.wall import WallEntry
from kit.rules.record import DeckChoice, Header, Record
from kit.rules.words import Word


class GameDescription(Description[DrawingOptions, DrawingState, DrawingView]):
    """Lines and Circles is played at tables, from a deck, and reports drawings and guesses."""

    game = LinesAndCircles()
    setup_type = LinesAndCirclesSetup
    use = "tables"
    printed_rules = (("before", 1), ("play", 5), ("end", 1), ("variants", 5))
    seat_view = DrawingSeatView
    replay_steps = staticmethod(replay_steps)

    def setup_of(self, header: Header[DrawingOptions], language: str) -> Setup | None:
        chosen = (asdict(header.deck) if header.deck else {}) | asdict(header.options)
        return None if header.options.one_screen else make_setup(header.game, **chosen)

    def deck(
        self, choice: DeckChoice, options: DrawingOptions, players: int, seed: str
    ) -> Sequence[Word]:
        needed = options.rounds or turns_of(options.mode, players)
        level = None if options.words == "die" else options.words
        make = robot_deck if options.mode == "robot" else deck_to_deal
        return make(choice, needed, level, seed)

    def still_in(self, state: DrawingState, players: int) -> Collection[int]:
        return state.still_in

    def waiting_for(self, state: DrawingState, players: int) -> Collection[int]:
        return waiting_for(state) if state.rounds and not state.outcome else ()

    def desk_view(self, state: DrawingState, view: DrawingView) -> DrawingView:
        """Add the drawings of earlier rounds, which can be struck before the table sees them."""
        if not view.round:
            return view
        return replace(view, wall=tuple(e for e in wall_of(state) if e.round < view.round.number))

    def language(self, options: DrawingOptions) -> str:
        return options.language

    def activity(self, record: Record) -> Found:
        state = self.replay(record)
        for round in state.rounds:
            if round.order:
                yield from _activity_in(state, round)

    def guessed_drawings(self, record: Record) -> Iterable[GuessedDrawing]:
        state = self.replay(record)
        for round in state.rounds:
            found = found_in(state, round)
            for slate in (each for each in round.in_order if each.right and each.revealed):
                yield GuessedDrawing(slate.seat, round.word, slate.drawing, slate not in found)

    def wall(self, record: Record) -> Iterable[WallEntry]:
        return wall_of(self.replay(record))


def _activity_in(state: DrawingState, round: RoundState) -> Found:
    """Give the drawings that the table could see, which a struck one never is, and the guesses."""
    word = one_line(round.word.text)
    slates = [slate for slate in round.slates if is_on_show(round, slate)]
    found, is_over = found_in(state, round), round.phase in ("favourite", "result")
    for slate in slates:
        if slate in found:
            yield slate.seat, Drawn(word, slate.drawing, "guessed")
        elif slate.drawing.count:
            is_missed = slate.guess and not slate.right
            yield slate.seat, Drawn(word, slate.drawing, "missed" if is_missed else "not_shown")
    for seat in round.guessers:
        tried = [slate for slate in round.slates if slate.guess and slate.guess.by == seat]
        if any(slate in found for slate in tried):
            yield seat, GuessResult(word, True)
        # A round that was cut off, or whose right guess a strike cancelled, is no miss.
        elif is_over and any(s in slates for s in tried) and not any(s.right for s in tried):
            yield seat, GuessResult(word, False)
