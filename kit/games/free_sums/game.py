"""The rules of free play with tiles, the game that runs behind a `SumsBoard` widget."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from kit.rules.game import Event, GameState, Viewer
from kit.rules.solo_game import SoloGame
from kit.rules.sums.layout import Arrange, Laid, Lay, Layout, TypeLine, arrange
from kit.rules.sums.layout_view import LayoutView, view_of
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import DIGITS, JOKERS, MAX_LINE, read_tiles


class FreeSumsOptions(Struct, frozen=True):
    """The options of free play. With no `tiles`, the rack has every face and never runs out."""

    tiles: str | None = None
    rules: SumRules = DEFAULT_RULES
    coach: bool = True


class FreeSumsState(GameState, frozen=True):
    """The options, and the player's rack and grid."""

    options: FreeSumsOptions
    layout: Layout


class FreeSumsView(Struct, frozen=True):
    """The rules, the rack and the grid. It is the same for every viewer."""

    rules: SumRules
    layout: LayoutView


class FreeSums(SoloGame[FreeSumsOptions, FreeSumsState, FreeSumsView]):
    """A game for one seat that only arranges tiles, with no goal or score."""

    name = "free_sums"
    options_type = FreeSumsOptions
    move_type = Arrange
    event_type = Laid
    view_type = FreeSumsView

    def begin(self, options: FreeSumsOptions) -> FreeSumsState:
        rack = _endless_rack(options) if options.tiles is None else read_tiles(options.tiles)
        return FreeSumsState(options, Layout(rack))

    def judge(self, state: FreeSumsState, move: Arrange) -> list[Event]:
        layout, is_endless = state.layout, state.options.tiles is None
        extra = ""
        if isinstance(move, Lay):
            extra = "".join((Counter(move.board.faces) - Counter(layout.hand)).elements())
        elif isinstance(move, TypeLine) and is_endless:
            extra = read_tiles(move.text, MAX_LINE)
        event = arrange(replace(layout, rack=layout.rack + extra), 0, move)
        return [replace(event, rack=_endless_rack(state.options)) if is_endless else event]

    def apply(self, state: FreeSumsState, event: Laid) -> FreeSumsState:
        return replace(state, layout=state.layout.after(event))

    def view(self, state: FreeSumsState, viewer: Viewer) -> FreeSumsView:
        rules = state.options.rules
        layout = view_of(state.layout, rules if state.options.coach else None)
        return FreeSumsView(rules, replace(layout, is_endless=state.options.tiles is None))


def _endless_rack(options: FreeSumsOptions) -> str:
    return DIGITS + options.rules.operations + "=" + JOKERS
