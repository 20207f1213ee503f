"""How Crossed Sums is shown to code: a player's view, and a replay of every grid, tile by tile."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from msgspec.structs import replace

from kit.games.crossed_sums import moves as m
from kit.games.crossed_sums.game import CrossedSums
from kit.games.crossed_sums.own_seat import could_call
from kit.games.crossed_sums.state import SumsState
from kit.games.crossed_sums.tie_break import tie_break
from kit.games.crossed_sums.views import SumsView
from kit.games.recordings import Recording, result_of, seat_numbers
from kit.language import Message, message
from kit.pictures.overview import Card, Name, Overview, as_html, as_text
from kit.pictures.racks import Frame, frames_round, grid_and_rack
from kit.rules.game import PROJECTOR, TEACHER, Event
from kit.rules.sums.board import Board
from kit.rules.sums.layout import Laid
from kit.rules.sums.layout_view import LayoutView
from kit.rules.sums.referee import check_board

_GAME = CrossedSums()


class SumsSeatView(SumsView, frozen=True, kw_only=True):
    """What one player knows of a game of Crossed Sums. It never holds a rival's tiles in play.

    Besides the properties here, it has the `seat`, the `rules` of a valid sum, and the `outcome`.
    """

    @property
    def rack(self) -> str:
        """The tiles that are not yet laid."""
        return self.layout.rack if self.layout else ""

    @property
    def board(self) -> Board:
        """The player's grid."""
        return self.layout.board if self.layout else Board()

    @property
    def owed(self) -> int:
        """How many tiles the player must `Take`."""
        return self.standings[self.seat or 0].owed

    @property
    def pool(self) -> int:
        """How many tiles are left to take."""
        return self.whites + self.blues

    @property
    def can_call(self) -> bool:
        """Whether the grid is ready for a `Call`, with no tile owed."""
        return not (self.owed or self.outcome) and could_call(self, self.board)

    @property
    def can_claim(self) -> bool:
        """Whether a `Claim` would win the game."""
        is_early = self.owed or self.rack or self.is_drawing
        return not (is_early or self.outcome) and check_board(self.board, self.rules).ok

    def __repr__(self) -> str:
        return as_text(self._overview())

    def _repr_html_(self) -> str:
        return as_html(self._overview())

    def _overview(self) -> Overview:
        seats = range(len(self.standings))
        layouts = self.layouts or [self.layout if seat == self.seat else None for seat in seats]
        frames = frames_round(layout.board.cells if layout else () for layout in layouts)
        return _overview(self, seat_numbers(len(seats)), layouts, frames)


def replay_steps(recording: Recording) -> list[Overview]:
    """Show every grid after each tile. The racks are secret until the game is over."""
    names, start = recording.names, recording.start
    assert isinstance(start, SumsState)
    events = list(_tile_by_tile(recording.events))
    states = list(accumulate(([event] for event in events), _GAME.after, initial=start))[1:]
    laid = [event for event in events if isinstance(event, Laid)]
    frames = frames_round(
        [tile.cell for event in laid if event.seat == seat for tile in event.put]
        for seat in range(len(names))
    )
    steps = []
    for event, state in zip(events, states, strict=True):
        news = _news(event, names)
        if news or isinstance(event, Laid | m.Started) or state.outcome:
            layouts = _GAME.view(state, TEACHER).layouts
            if not states[-1].outcome:
                layouts = tuple(replace(layout, rack="") for layout in layouts)
            step = _overview(_GAME.view(state, PROJECTOR), names, layouts, frames)
            steps.append(step._replace(lines=(*step.lines, *news)))
    return steps


def _tile_by_tile(events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        if not (isinstance(event, Laid) and event.put):
            yield event
            continue
        for done, tile in enumerate(event.put, 1):
            rack = event.rack + "".join(later.face for later in event.put[done:])
            yield Laid(event.seat, rack, event.lifted if done == 1 else (), (tile,))


def _news(event: Event, names: Sequence[Name]) -> tuple[Message, ...]:
    match event:
        case m.Called(seat):
            return (message("code_games.calls", name=names[seat]),)
        case m.Took(seat) | m.Exchanged(seat):
            return (message("code_games.takes", name=names[seat]),)
    return ()


def _overview(
    view: SumsView,
    names: Sequence[Name],
    layouts: Sequence[LayoutView | None],
    frames: Sequence[Frame],
) -> Overview:
    cards = (
        _card(view, seat, names[seat], layouts[seat], frames[seat]) for seat in range(len(names))
    )
    return Overview(tuple(_lines(view, names)), tuple(cards))


def _lines(view: SumsView, names: Sequence[Name]) -> Iterator[Message]:
    if not (outcome := view.outcome):
        pool = message("sums_screen.pool", whites=view.whites, blues=view.blues)
        yield pool if view.is_drawing else message("sums_screen.used_up")
        return
    yield result_of(outcome, names)
    if outcome.how != m.FORFEIT:
        yield tie_break(view) or message(f"sums_screen.how.{outcome.how}")


def _card(view: SumsView, seat: int, name: Name, layout: LayoutView | None, frame: Frame) -> Card:
    standing = view.standings[seat]
    notes = [
        message("sums_screen.laid", n=standing.on_grid, of=standing.on_grid + standing.in_rack)
    ]
    if standing.owed:
        notes.append(message("code_games.owes", n=standing.owed))
    if standing.stuck and not view.outcome:
        notes.append(message("sums_screen.is_stuck", n=1))
    if not layout:
        return Card(name, tuple(notes))
    rows = [layout.board.to_text(), layout.rack and f"[{layout.rack}]"]
    return Card(name, tuple(notes), grid_and_rack(layout, frame), "\n".join(filter(None, rows)))
