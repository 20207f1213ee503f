"""Free play with tiles: the game at which a board on its own sits."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from kit.rules import game as base
from kit.rules.game import Actor, Context, Ended, Event, Move, Outcome, Refusal, Viewer, require
from kit.rules.sums.layout import Arrange, Laid, Lay, Layout, TypeLine, arrange
from kit.rules.sums.layout_view import LayoutView, view_of
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import DIGITS, JOKERS, MAX_LINE, read_tiles


class FreeSumsOptions(Struct, frozen=True):
    """With no tiles, the rack holds one of each, and never runs out."""

    tiles: str | None = None
    rules: SumRules = DEFAULT_RULES
    coach: bool = True


class FreeSumsState(base.GameState, frozen=True):
    """One hand of tiles."""

    options: FreeSumsOptions
    layout: Layout


class FreeSumsView(Struct, frozen=True):
    """Nothing is secret."""

    rules: SumRules
    layout: LayoutView


class FreeSums(base.Game[FreeSumsOptions, FreeSumsState, FreeSumsView]):
    """Arrange tiles for as long as you like."""

    name = "free_sums"
    options_type = FreeSumsOptions
    move_type = Arrange | base.Tick | base.End
    event_type = Laid | Ended
    view_type = FreeSumsView

    def start(self, options: FreeSumsOptions, players: int) -> FreeSumsState:
        require(players == 1, "game.players", least=1, most=1)
        rack = _box(options) if options.tiles is None else read_tiles(options.tiles)
        return FreeSumsState(options, Layout(rack))

    def decide(
        self, state: FreeSumsState, actor: Actor, move: Move, context: Context
    ) -> list[Event]:
        if actor != 0 or not isinstance(move, Arrange):
            raise Refusal("game.not_yours")
        layout, is_endless = state.layout, state.options.tiles is None
        from_the_box = ""
        if isinstance(move, Lay):
            from_the_box = "".join((Counter(move.board.faces) - Counter(layout.hand)).elements())
        elif isinstance(move, TypeLine) and is_endless:
            from_the_box = read_tiles(move.text, MAX_LINE)
        event = arrange(replace(layout, rack=layout.rack + from_the_box), 0, move)
        return [replace(event, rack=_box(state.options)) if is_endless else event]

    def stop(self, state: FreeSumsState, how: str, context: Context) -> list[Event]:
        return [Ended(Outcome((), (0,), how))]

    def apply(self, state: FreeSumsState, event: Event) -> FreeSumsState:
        if isinstance(event, Laid):
            return replace(state, layout=state.layout.after(event))
        raise TypeError(event)

    def view(self, state: FreeSumsState, viewer: Viewer) -> FreeSumsView:
        rules = state.options.rules
        layout = view_of(state.layout, rules if state.options.coach else None)
        return FreeSumsView(rules, replace(layout, is_endless=state.options.tiles is None))


def _box(options: FreeSumsOptions) -> str:
    return DIGITS + options.rules.operations + "=" + JOKERS
